"""Tags: what they cover, how they come off, and that they last."""

import csv
import io

import pytest
from harness import ofx
from sample_ledger import asking

MARCH = [
    ("2026-03-01", "-900.00", "ZELLE TO OTTOLINE BRACKWATER"),
    ("2026-03-09", "-41.20", "THE HOME DEPOT #1502 DENVER CO"),
    ("2026-03-12", "-310.00", "MARRIOTT DOWNTOWN AUSTIN TX"),
    ("2026-03-13", "-6.40", "STARBUCKS STORE 0412 AUSTIN TX"),
    ("2026-03-30", "-5.10", "STARBUCKS STORE 0077 DENVER CO"),
]
APRIL = [("2026-04-02", "-20.00", "CHEVRON 0041 AUSTIN TX"),
         ("2026-04-20", "50.00", "MARRIOTT REFUND")]


@pytest.fixture
def march(ledger):
    ledger.load(ofx(MARCH), "--account", "main")
    return ledger


def tagged(ledger, tag):
    return sorted(amount for (amount,) in ledger.sql(
        "SELECT amount FROM transactions JOIN tags ON id = transaction_id"
        f" WHERE tag = '{tag}'"))


def id_of(ledger, amount):
    return ledger.sql(f"SELECT id FROM transactions WHERE amount = {amount}")[0][0]


def test_a_row_must_meet_every_condition_of_a_line(march):
    march.load(ofx([("2026-03-12", "-3.00", "STARBUCKS AUSTIN TX")], "5100", "CARD"))
    said = march.run("tag", "trip", "--party", "starbucks", "--account", "main",
                     "--to", "2026-03-20")
    assert "on 1 transaction" in said and tagged(march, "trip") == [-6.4]
    march.run("tag", "TRIP", "--from", "2026-03-12", "--to", "2026-03-12")
    assert tagged(march, "trip") == [-310, -6.4, -3]


def test_it_covers_later_rows_and_the_refund_of_a_tagged_purchase(march):
    march.run("tag", "austin", "--pattern", "austin", "--to", "2026-04-10")
    march.load(ofx(APRIL))
    assert tagged(march, "austin") == [-310, -20, -6.4, 50]
    with asking(march) as ask:
        trip = ask("get_spending", tag="Austin")
        assert (trip["from"], trip["to"], trip["spend"]) == ("2026-03-12", "2026-04-20", "286.40")
        assert ask("get_profit_and_loss", tag="austin", to="2026-03")["spend"] == "316.40"
        found = ask("search_transactions", tag="austin")
        assert found["total"] == 4 and found["transactions"][0]["tags"] == ["austin"]
        assert "Use one of: austin" in ask.refusal("get_spending", tag="austen")


def test_removing_takes_back_a_line_or_makes_an_exception(march):
    march.run("tag", "trip", "--from", "2026-03-01", "--to", "2026-03-13")
    march.run("tag", "trip", "--party", "Person 1", "--remove")
    march.run("tag", "trip", "--transaction", id_of(march, -41.2), "--remove")
    assert tagged(march, "trip") == [-310, -6.4]
    assert [rule["except"] for rule in march.json("tag")["tags"][0]["rules"]] == [False, True, True]
    march.run("tag", "trip", "--transaction", id_of(march, -41.2))
    march.run("tag", "trip", "--from", "2026-03-01", "--to", "2026-03-13", "--remove")
    assert tagged(march, "trip") == [-41.2]
    march.run("tag", "trip", "--remove")
    assert march.json("tag") == {"tags": []} and b"trip" not in march.view.read_bytes()


def test_tags_outlast_undo_and_are_in_a_backup(march):
    march.run("tag", "one", "--transaction", id_of(march, -41.2))
    march.run("tag", "one", "--party", "Person 1")
    march.run("tag", "all", "--account", "main")
    before = march.sql("SELECT * FROM tags")
    march.run("backup", march.folder / "copy")
    march.run("undo", "1")
    assert march.sql("SELECT * FROM tags") == []
    march.load(ofx(MARCH))
    assert march.sql("SELECT * FROM tags") == before
    march.run("tag", "all", "--remove")
    march.run("restore", march.folder / "copy")
    assert march.sql("SELECT * FROM tags") == before and len(before) == 7


def test_tags_follow_a_merge_of_accounts(march):
    march.load(ofx(MARCH[1:3], "99887766"), "--account", "copy")
    march.run("tag", "copied", "--account", "copy")
    [(twin,)] = march.sql("SELECT max(id) FROM transactions WHERE amount = -310")
    march.run("tag", "hotel", "--transaction", twin)
    march.run("accounts", "merge", "copy", "main")
    assert tagged(march, "hotel") == [-310] and len(tagged(march, "copied")) == 5


def test_the_model_gets_the_name_and_never_the_pattern(march):
    march.run("tag", "Sitter's pay", "--pattern", "brackwater")
    assert march.sql("SELECT tag FROM tags") == [("Sitter's pay",)]
    assert b"brackwater" not in march.view.read_bytes().lower()
    march.env["CLAUDECODE"] = "1"
    assert "refuses inside Claude Code" in march.refused("tag")


def test_export_takes_a_tag(march):
    march.run("tag", "=trip", "--pattern", "austin")
    rows = list(csv.DictReader(io.StringIO(march.run("export", "--tag", "=TRIP"))))
    assert [(row["amount"], row["tags"]) for row in rows] == [
        ("-310.00", "'=trip"), ("-6.40", "'=trip")]
    assert "no such tag" in march.refused("export", "--tag", "other")


@pytest.mark.parametrize("arguments, status, advice", [
    (["trip"], 2, "rows that it is for"),
    (["--party", "Starbucks"], 2, "tag's name"),
    (["trip", "--pattern", "("], 2, "RE2"),
    (["trip", "--from", "2026-04", "--to", "2026-03"], 2, "--from"),
    (["card 4111111111111111", "--from", "2026"], 2, "long number"),
    (["trip", "--transaction", "999"], 1, "no transaction with that id"),
    (["trip", "--account", "nowhere"], 1, '"main"'),
    (["trip", "--remove"], 1, "no such tag"),
])
def test_a_wrong_line_changes_nothing(march, arguments, status, advice):
    assert advice in march.refused("tag", *arguments, status=status)
    assert march.json("tag") == {"tags": []}
