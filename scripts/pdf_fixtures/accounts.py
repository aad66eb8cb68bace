"""Invents an account's month, and spells its amounts."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import accumulate

SHOPS = [
    "GREENFIELD MARKET 0412", "HALYARD ROPEWORKS", "QUILL AND VELLUM", "SORREL STUDIO",
    "TOTAL WINE 1207", "NEW BALANCE OUTLET", "BLUE HERON CAFE", "24 HOUR FITNESS", "MAY FLOWERS",
    "7-ELEVEN 33021", "NORTHGATE PARKING", "OPEN ROAD CYCLES",
]
NOTES = ["", "", "", "Card 4821 Ref 77120934", "USD 12.50 rate 1.0842", "Invoice 2209 of 03/02"]


@dataclass(frozen=True)
class Row:
    day: date
    bought: date
    cents: int  # Money out is negative.
    name: str
    note: str
    kind: str  # purchase, check, fee, interest, credit or payment.
    balance: int = 0  # After it. What is owed is negative.


@dataclass(frozen=True)
class Account:
    """`rows` give the balances and totals, and `shown` are printed. Damage parts the two."""

    first: date
    last: date
    opening: int
    rows: list[Row]
    shown: list[Row]

    @property
    def closing(self) -> int:
        return self.opening + self.total()

    @property
    def money_in(self) -> int:
        return sum(row.cents for row in self.rows if row.cents > 0)

    @property
    def money_out(self) -> int:
        return self.money_in - self.total()

    def total(self, *kinds: str) -> int:
        return sum(row.cents for row in self.rows if not kinds or row.kind in kinds)

    def listed(self, *kinds: str) -> list[Row]:
        return [row for row in self.shown if row.kind in kinds]

    def by_day(self) -> Iterator[tuple[Row, bool, bool]]:
        """Each row, and whether it is the first and the last of its day."""
        days = [None, *(row.day for row in self.shown), None]
        for index, row in enumerate(self.shown):
            yield row, days[index] != row.day, days[index + 2] != row.day

    def day_ends(self) -> list[tuple[date, int]]:
        return list({row.day: row.balance for row in self.rows}.items())


def invent(seed: int, is_card: bool, count: int = 0, first: date | None = None,
           opening: int | None = None) -> Account:
    dice = random.Random(seed)
    first = first or date(2025, dice.choice([3, 7, 12, 12]), dice.choice([1, 1, 9, 17]))
    last = (first.replace(day=1) + timedelta(31)).replace(day=first.day) - timedelta(1)
    if opening is None:
        opening = -dice.randint(0, 300_000) if is_card else dice.randint(-20_000, 900_000)
    kinds = ["purchase"] * 9 + ["credit", "credit", "fee", "purchase" if is_card else "check"]
    rows = []
    for index in range(count or dice.choice([4, 12, 30, 75])):
        kind = dice.choice(kinds) if index else "payment" if is_card else "credit"
        day = first + timedelta(dice.randint(0, (last - first).days))
        name, cents = {
            "purchase": (dice.choice(SHOPS), -dice.randint(100, dice.choice([3_000, 150_000]))),
            "check": (f"CHECK {1040 + index}", -dice.randint(2_000, 90_000)),
            "fee": ("SERVICE FEE", -dice.randint(100, 3_500)),
            "payment": ("PAYMENT - THANK YOU", dice.randint(5_000, 90_000)),
            "credit": (dice.choice(SHOPS), dice.randint(500, 4_000)) if is_card else
                      ("NORTHWIND LABS PAYROLL", dice.randint(20_000, 300_000)),
        }[kind]
        note = dice.choice(NOTES) if kind == "purchase" else ""
        rows.append(Row(day, day - timedelta(dice.randint(0, 3)), cents, name, note, kind))
    if is_card and dice.random() < 0.6:
        rows.append(Row(last, last, -dice.randint(50, 6_000), "INTEREST CHARGE", "", "interest"))
    rows.sort(key=lambda row: row.day)
    moved = accumulate(row.cents for row in rows)
    rows = [replace(row, balance=opening + total) for row, total in zip(rows, moved)]
    return Account(first, last, opening, rows, rows)


def spell(cents: int, plus: str = "{}", minus: str = "-{}", marks: str = ",.") -> str:
    """`marks` group the thousands and start the cents."""
    digits = f"{abs(cents) / 100:,.2f}".translate(str.maketrans(",.", marks))
    return (minus if cents < 0 else plus).format(digits)


def size(cents: int, marks: str = ",.") -> str:
    return spell(abs(cents), marks=marks)


def dollars(cents: int) -> str:
    return spell(cents, "${}", "-${}")


def sides(row: Row, marks: str = ",.", empty: str = "") -> str:
    """Two cells: money out, and money in."""
    amount = size(row.cents, marks)
    return f"{amount}|{empty}" if row.cents < 0 else f"{empty}|{amount}"


def abreast(cells: Iterable[str], count: int) -> list[str]:
    """The lines of a list that is set in `count` columns."""
    items = list(cells)
    depth = -(-len(items) // count)
    return ["|".join(items[line::depth]) for line in range(depth)]


Layout = Callable[[Account], bytes]
