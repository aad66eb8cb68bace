#!/usr/bin/env python3
"""Times the import of seven years of monthly PDFs beside pdftotext alone on the same files.

The two take turns, and the ratio is the median over those pairs. Use a release build and a quiet
machine. Exits 1 if the ratio is above 1.5.
"""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from speed import BIN, duration, time_command

MONTHS, RUNS, MOST_RATIO = 84, 7, 1.5
MAKE = Path(__file__).resolve().parents[1] / "scripts" / "pdf_fixtures" / "make.py"


def main(folder: Path) -> None:
    statements, home = folder / "statements", folder / "home"
    rows = int(subprocess.check_output([sys.executable, MAKE, statements, "--months", str(MONTHS)]))
    pairs = []
    for _ in range(RUNS):
        alone = sum(time_command("pdftotext", "-tsv", file, "-") for file in statements.iterdir())
        shutil.rmtree(home, ignore_errors=True)
        pairs.append((time_command(BIN / "ledgerveil", "--home", home, "import", statements),
                      alone))
    with closing(sqlite3.connect(home / "public" / "view.db")) as view:
        (stored,) = view.execute("SELECT count(*) FROM transactions").fetchone()
    if stored != rows:
        sys.exit(f"The view has {stored} rows, not {rows}.")
    ratio = median(ours / alone for ours, alone in pairs)
    ours, alone = (median(times) for times in zip(*pairs))
    print(f"{MONTHS} PDFs, {rows:,} rows: import {duration(ours)}, "
          f"pdftotext alone {duration(alone)}, ratio {ratio:.2f}")
    sys.exit(ratio > MOST_RATIO)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
