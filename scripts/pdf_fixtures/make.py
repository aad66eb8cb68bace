#!/usr/bin/env python3
"""Writes a fictional statement in each layout, as the tests do."""

import argparse
from datetime import date
from pathlib import Path

import american
import cards
import commonwealth
import continental
from accounts import Account, Layout, invent

MONTHLY_ROWS = 60
LAYOUTS: dict[str, Layout] = {
    layout.__name__: layout
    for group in (american, cards, commonwealth, continental) for layout in group.LAYOUTS
}


def account_for(name: str, seed: int, count: int = 0) -> Account:
    return invent(seed, LAYOUTS[name] in cards.LAYOUTS, count)


def write_layouts(folder: Path) -> None:
    for seed, (name, layout) in enumerate(LAYOUTS.items()):
        (folder / f"{name}.pdf").write_bytes(layout(account_for(name, seed, 30)))


def write_months(folder: Path, count: int) -> None:
    opening = 500_000
    for month in range(count):
        first = date(2019 + month // 12, month % 12 + 1, 1)
        account = invent(month, False, MONTHLY_ROWS, first, opening)
        (folder / f"{first:%Y-%m}.pdf").write_bytes(american.sections(account))
        opening = account.closing
    print(count * MONTHLY_ROWS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--months", type=int, help="write one account's months, and count the rows")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.months:
        write_months(arguments.folder, arguments.months)
    else:
        write_layouts(arguments.folder)


if __name__ == "__main__":
    main()
