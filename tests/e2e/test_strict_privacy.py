"""Under strict privacy the view does not depend on how private text is spelt."""

import random
import re

import pytest
from harness import Ledger, ofx

SHAPES = ["ZELLE TO {} {}", "SQ *{} COFFEE", "{} BAKERY #12 DENVER CO", "{} DENTAL CLINIC",
          "{} {} PLUMBING", "{} PAYROLL", "{}", "NETFLIX.COM", "STARBUCKS STORE 0412"]
BUILT_IN_NAMES = {"Netflix", "Starbucks"}


def invented_word(rng):
    return "".join(rng.choice("BDGKPVZ") + rng.choice("AOU") for _ in range(4)) + "X"


def load(ledger, plan_seed, text_seed):
    """The plan fixes dates, amounts and who is paid; the text only how each is spelt."""
    plan, spelling = random.Random(plan_seed), random.Random(text_seed)
    parties = [shape.format(invented_word(spelling), invented_word(spelling))
               for shape in SHAPES * 2]
    rows = []
    for _ in range(80):
        party = plan.choice(parties)
        sign = "" if "PAYROLL" in party else "-"
        rows.append((f"2026-03-{plan.randint(1, 28):02}", f"{sign}{plan.randint(1, 300)}.25", party,
                     f"<MEMO>{invented_word(spelling)} {spelling.randrange(10**9, 10**10)}"))
    ledger.load(ofx(rows, number=str(spelling.randrange(10**9))))
    ledger.run("show", "--businesses", "--yes")
    ledger.run("privacy", "strict")
    ledger.run("label", ledger.sql("SELECT merchant_norm FROM transactions")[0][0], "a label")


def tables(ledger):
    names = [name for name, in ledger.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    content = {name: ledger.sql(f"SELECT * FROM {name}") for name in names}
    content["ledger"] = [row[1:] for row in content["ledger"]]  # Its first column is random.
    return content


@pytest.mark.parametrize("seed", range(5))
def test_ledgers_that_differ_only_in_private_text_have_one_view(tmp_path, seed):
    one, other = Ledger(tmp_path / "one"), Ledger(tmp_path / "other")
    load(one, seed, 100 + seed)
    load(other, seed, 200 + seed)
    assert len(tables(one)["transactions"]) == 80
    assert tables(one) == tables(other)
    for name, in one.sql("SELECT DISTINCT merchant_norm FROM transactions"):
        assert name in {*BUILT_IN_NAMES, "a label"} or re.fullmatch(
            r"(Person|Business|Employer|Party) \d+", name)
    assert not re.search(rb"(?i)([BDGKPVZ][AOU]){4}X", one.view.read_bytes())


def test_preview_lists_every_string_in_the_view_and_why(ledger):
    load(ledger, 1, 1)
    assert not any("statement" in s["reason"] for s in ledger.json("preview")["strings"])
    ledger.run("privacy", "standard")
    reasons = {s["text"]: s["reason"] for s in ledger.json("preview")["strings"]}
    cells = {cell for rows in tables(ledger).values() for row in rows for cell in row}
    texts = {c for c in cells if isinstance(c, str) and not re.fullmatch(r"\d{4}-\d\d-\d\d", c)}
    assert texts <= reasons.keys()
    assert reasons["a label"] == "your label" and reasons["Netflix"].startswith("built in")
    shop = next(text for text in texts if text.endswith("Coffee"))
    assert reasons[shop].startswith("from a statement") and shop in ledger.run("preview")
