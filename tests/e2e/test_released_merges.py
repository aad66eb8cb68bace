"""A vault of format 1 with merges, skipped rows and a hidden account that undo emptied."""

import pytest
from harness import ofx

ACCOUNTS = "SELECT id, name, transaction_count FROM accounts"


@pytest.fixture
def old(ledger):
    ledger.start_from("format_1_merged.db")
    ledger.run("accounts")
    return ledger


def test_it_opens_whole(old):
    assert old.sql(ACCOUNTS) == [(1, "daily", 5), (4, "Checking 1", 2)]
    assert old.sql("SELECT * FROM skipped_rows") == [(4, "2026-06-02", "2026-06-04", 5, 1)]
    assert old.sql("SELECT id FROM transactions WHERE category = 'giving'") == [(6,)]


def test_undo_parts_what_its_import_merged(old):
    assert sorted(old.json("undo", "4")["parted"]) == ["Account 3", "daily"]
    assert old.sql(ACCOUNTS)[:3] == [(1, "Account 1", 3), (2, "daily", 1), (3, "Account 3", 1)]
    assert old.sql("SELECT account_id FROM transactions WHERE category = 'giving'") == [(2,)]


def test_the_emptied_account_is_still_hidden(old):
    old.load(ofx([("2026-08-02", "-15.49", "HULU")], number="51505150", kind="SAVINGS"))
    ((account, name),) = old.sql(
        "SELECT account_id, merchant_norm FROM transactions WHERE amount_cents = -1549")
    assert account == 5 and "Hulu" not in name
