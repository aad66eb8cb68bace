"""What the owner said outlasts undo, renames and merges."""

import pytest
from harness import csv, ofx, qif

MARCH = [("2026-03-14", "-15.49", "NETFLIX.COM"), ("2026-03-16", "-52.10", "KROGER #0533"),
         ("2026-03-27", "-31.00", "SHELL")]
APRIL = [("2026-04-14", "-11.99", "SPOTIFY USA"), ("2026-04-15", "-30.00", "CHEVRON 0041")]
MAY = [("2026-05-13", "-6.00", "ALDI")]
ROWS = "SELECT t.id, a.id, name, category FROM transactions t JOIN accounts a ON a.id = account_id"


def counts(ledger):
    return dict(ledger.sql("SELECT name, transaction_count FROM accounts"))


def names(ledger):
    return {name for name, in ledger.sql("SELECT merchant_norm FROM transactions")}


@pytest.mark.parametrize("export", [csv, ofx])
def test_ids_rules_and_the_name_come_back_with_the_same_file(ledger, export):
    ledger.load(export(MARCH))
    ledger.run("accounts", "rename", *counts(ledger), "joint")
    ledger.run("rule", "--transaction", "2", "--category", "giving")
    before = ledger.sql(ROWS)
    ledger.run("undo")
    assert counts(ledger) == {} and b"KROGER" not in ledger.vault.read_bytes()
    ledger.load(export(MARCH))
    assert ledger.sql(ROWS) == before and (2, 1, "joint", "giving") in before


def test_ids_come_back_in_another_format_and_under_another_name(ledger):
    ledger.load(csv(MARCH), "--account", "wrong")
    ledger.load(csv(MAY), "--account", "right")
    ledger.run("rule", "--transaction", "2", "--category", "giving")
    ledger.run("undo", "1")
    ledger.load(csv(MARCH), "--account", "right")
    assert (2, 2, "right", "giving") in ledger.sql(ROWS)
    ledger.run("undo")
    ledger.load(qif([(*row[:2], "Card payment") for row in MARCH]), "--account", "right")
    assert (2, 2, "right", "giving") in ledger.sql(ROWS)


def test_another_payment_of_an_undone_rows_day_and_amount_gets_no_rule(ledger):
    ledger.load(csv(MARCH), "--account", "main")
    ledger.run("rule", "--transaction", "2", "--category", "giving")
    ledger.run("undo")
    ledger.load(csv([("2026-03-16", "-52.10", "ALDI")]), "--account", "main")
    assert ledger.sql("SELECT id, category FROM transactions") == [(4, "groceries")]


def test_undo_lets_a_currency_be_corrected(ledger):
    yen = csv([("2026-03-13", "-900", "KIOSK")])
    ledger.load(yen, "--account", "main", "--currency", "USD")
    ledger.run("undo")
    ledger.load(yen, "--account", "main", "--currency", "JPY")
    assert ledger.sql("SELECT currency, amount_cents FROM transactions") == [("JPY", -900)]
    ledger.run("undo")
    ledger.load(yen)
    assert ledger.sql("SELECT currency, amount_cents FROM transactions") == [("JPY", -900)]
    assert counts(ledger) == {"main": 1}


def test_a_former_name_finds_its_account_unless_the_number_is_anothers(ledger):
    ledger.load(ofx(MARCH), "--account", "visa")
    ledger.run("accounts", "rename", "visa", "joint")
    ledger.load(csv(APRIL), "--account", "visa")
    assert counts(ledger) == {"joint": 5}
    ledger.load(ofx(MAY, number="5150"), "--account", "visa")
    assert counts(ledger) == {"joint": 5, "visa": 1}


def test_an_emptied_account_gives_up_its_name(ledger):
    ledger.load(csv(MARCH))
    ledger.load(csv(APRIL), "--account", "joint")
    ledger.run("undo")
    ledger.run("accounts", "rename", "Account 1", "joint")
    assert counts(ledger) == {"joint": 3}


@pytest.mark.parametrize("name", ["amex", "visa"])
def test_unmerge_gives_each_account_its_rows_ids_and_rules(ledger, name):
    ledger.load(csv(MARCH), "--account", "visa")
    ledger.load(csv(MARCH[:1] + APRIL), "--account", "amex")
    ledger.run("rule", "--transaction", "4", "--category", "giving")
    before = ledger.sql(ROWS)
    ledger.run("accounts", "merge", "amex", "visa")
    assert counts(ledger) == {"visa": 5} and (1, 1, "visa", "giving") in ledger.sql(ROWS)
    assert "1 transaction in common" in ledger.run("accounts", "unmerge", name)
    assert ledger.sql(ROWS) == before
    assert "No account has been merged" in ledger.refused("accounts", "unmerge", name)


def test_what_was_imported_since_a_merge_goes_with_its_own_account(ledger):
    ledger.load(ofx(MARCH), "--account", "old")
    ledger.load(ofx(APRIL, number="5150"), "--account", "new")
    ledger.run("accounts", "merge", "new", "old")
    ledger.load(ofx(APRIL[1:] + MAY, number="5150"))
    ledger.load(csv([("2026-06-13", "-1.00", "KIOSK")]), "--account", "new")
    ledger.load(csv([("2026-07-13", "-2.00", "KIOSK")]), "--account", "old")
    assert counts(ledger) == {"old": 8}
    ledger.run("accounts", "unmerge", "new")
    assert counts(ledger) == {"old": 4, "new": 4}


def test_merges_on_top_of_each_other_come_apart_with_their_cash(ledger):
    ledger.load(csv(MARCH), "--account", "a")
    ledger.load(csv(APRIL), "--account", "b")
    ledger.run("add", "--spent", "5", "--category", "dining", "--date", "2026-03-21")
    before = ledger.sql(ROWS)
    ledger.run("accounts", "merge", "Cash 1", "b")
    ledger.run("accounts", "merge", "b", "a")
    ledger.run("accounts", "unmerge", "a")
    assert counts(ledger) == {"a": 3, "b": 3}
    ledger.run("accounts", "unmerge", "b")
    assert ledger.sql(ROWS) == before


def test_an_edit_overrules_an_earlier_rule_and_a_later_rule_the_edit(ledger):
    ledger.run("add", "--spent", "5", "--category", "dining", "--date", "2026-03-21")
    ledger.run("rule", "--transaction", "1", "--category", "travel")
    ledger.run("edit", "1", "--category", "groceries")
    assert ledger.sql("SELECT category FROM transactions") == [("groceries",)]
    ledger.run("rule", "--transaction", "1", "--category", "travel")
    ledger.run("edit", "1", "--spent", "6")
    assert ledger.sql("SELECT category FROM transactions") == [("travel",)]


def test_a_hidden_account_stays_hidden_after_undo(ledger):
    ledger.load(ofx(MARCH))
    ledger.run("hide", "--account", "Checking 1")
    ledger.run("undo")
    ledger.load(ofx(MARCH + APRIL))
    assert counts(ledger) == {"Checking 1": 5} and not names(ledger) & {"Netflix", "Spotify"}


@pytest.mark.parametrize("flags, name", [((), "Checking 1"), (("--account", "trip"), "trip")])
def test_hiding_and_showing_an_account_covers_its_other_currencies(ledger, flags, name):
    ledger.load(ofx(MARCH), *flags)
    ledger.run("hide", "--account", name)
    ledger.load(ofx(APRIL, currency="EUR", number="5150" if flags else "40221877"), *flags)
    assert len(counts(ledger)) == 2 and "Spotify" not in names(ledger)
    ledger.run("show", "--account", name)
    assert {"Netflix", "Spotify"} <= names(ledger)
