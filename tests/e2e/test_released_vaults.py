"""A vault of each released format opens, whole. These files are never written again."""

from harness import ofx


def test_format_1(ledger):
    ledger.start_from("format_1.db")

    assert [entry["import"] for entry in ledger.json("imports")["imports"]] == [1, 2, 3, 4]
    assert ledger.sql("SELECT id, account_id, posted_date, amount_cents FROM transactions") == [
        (1, 1, "2026-01-02", 240000), (2, 1, "2026-01-05", -30000), (4, 1, "2026-01-20", -8000),
        (5, 1, "2026-01-22", -2500), (6, 1, "2026-01-09", -1300), (7, 1, "2026-03-05", -30000),
        (8, 2, "2026-02-03", -4120), (10, 3, "2026-01-17", -750)]
    assert ledger.sql("SELECT category, merchant_norm FROM transactions WHERE id < 8") == [
        ("income", "Employer 1"), ("childcare", "nanny"), ("education", "Party 3"),
        ("health", "Business 6"), ("dining", "Business 5"), ("childcare", "nanny")]
    assert ledger.sql("SELECT name, currency, balance_cents FROM accounts") == [
        ("joint", "USD", 250000), ("euro card", "EUR", None), ("Cash 1", "USD", None)]
    assert ledger.sql("SELECT from_date, to_date FROM gaps") == [("2026-02-01", "2026-02-28")]
    assert ledger.sql("SELECT * FROM budgets") == [("dining", "USD", 10000)]
    assert ledger.sql("SELECT last_import, bookmark FROM ledger") == [(5, 2)]
    assert "Mira Talvik" in ledger.run("hide", "--names")
    ledger.run("selfcheck")

    again = ofx([("2026-03-05", "-300.00", "ZELLE TO IDA KOSKINEN")])
    assert "joint (it has this account number)\n    0 transactions added" in ledger.load(again)
    ledger.load("Date,Payee,Amount\n04/03/2026,ALDI SUED,-1.00\n", "--account", "euro card")
    assert ledger.sql("SELECT posted_date FROM transactions WHERE id = 11") == [("2026-03-04",)]


def test_format_2(ledger):
    ledger.start_from("format_2.db")
    ledger.run("accounts")

    assert ledger.sql("SELECT id, account_id, amount_cents, merchant_norm FROM transactions") == [
        (1, 1, 240000, "Employer 1"), (2, 1, -30000, "nanny"), (3, 1, -1300, "Fig Tree Bakery"),
        (4, 1, -8410, "Costco"), (5, 1, -1549, "Business 5"), (6, 1, -8000, "Business 4"),
        (7, 2, -4120, "Aldi"), (8, 2, -880, "REWE"), (9, 2, -1000, "Aldi"),
        (10, 4, -3000, "Kroger"), (12, 6, -750, "No description")]
    assert ledger.sql("SELECT name, balance_cents FROM accounts") == [
        ("joint", 250000), ("euro card", None), ("old", None), ("house", 41000000),
        ("Cash 1", None)]
    assert ledger.sql("SELECT id, category, spend_cents FROM spending WHERE id IN (2, 4, 10)"
                      " ORDER BY 1, 2") == [
        (2, "education", 30000), (4, "groceries", 6000), (4, "shopping", 2410),
        (10, "groceries", 2000)]
    assert ledger.sql("SELECT tag, transaction_id FROM tags") == [("deductible", 2)]
    assert ledger.sql("SELECT * FROM rates") == [("EUR", "USD", "2026-01-01", 108, 100)]
    assert ledger.sql("SELECT * FROM budgets") == [("dining", "USD", 10000)]
    assert ledger.sql("SELECT account_id, row_count FROM skipped_rows") == [(2, 1)]
    ledger.run("selfcheck")

    ledger.run("accounts", "unmerge", "spare")
    assert ledger.sql("SELECT account_id FROM transactions WHERE id = 9") == [(3,)]
    ledger.load(ofx([("2026-02-03", "-9.00", "CHEVRON 0041")]), "--account", "Checking 1")
    assert ledger.sql("SELECT transaction_id FROM tags WHERE tag = 'fuel'") == [(11,)]
