"""Exports, cash entries and backups."""

import csv
import io
import subprocess

import pytest
from harness import ofx

CHECKING = [
    ("2026-03-01", "2000.00", "NORTHWIND PAYROLL"),
    ("2026-03-02", "-4.50", "=CMD() CAFE", '<MEMO>@x "quoted", a;=1+1 &#27;[2J'),
    ("2026-03-03", "-6.00", "* (x) BAKERY ; tag:1 | y", "<MEMO>a&#10;2026-01-01 forged"),
    ("2026-03-20", "-30.00", "CREDIT CARD AUTOPAY"),
]
CARD = [("2026-03-04", "-40.00", "ALDI 12"), ("2026-03-09", "10.00", "ALDI 12"),
        ("2026-03-21", "30.00", "PAYMENT THANK YOU")]


@pytest.fixture
def ledger(ledger):
    ledger.load(ofx(CHECKING), "--account", "joint; old: (x)")
    ledger.load(ofx(CARD, kind="CARD", number="5150"))
    return ledger


def test_csv_has_a_row_for_each_transaction_and_no_formula(ledger):
    text = ledger.run("export", "--format", "csv")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert sorted(row["amount"] for row in rows) == sorted(row[1] for row in CHECKING + CARD)
    assert rows[1]["description"] == "'=CMD() CAFE"
    assert rows[1]["memo"] == "'@x \"quoted\", a;'=1+1 [2J"


def test_a_range_goes_to_a_private_file(ledger):
    path = ledger.folder / "out.csv"
    printed = ledger.run("export", "--from", "2026-03-03", "--to", "2026-03-04", "--output", path)
    assert "2 transactions" in printed and len(path.read_text().splitlines()) == 3
    assert not path.stat().st_mode & 0o077
    assert "real date" in ledger.refused("export", "--from", "2026-02-30", status=2)
    assert "outside its home" in ledger.refused("export", "--output", ledger.view)


def test_hledger_agrees_with_the_view(ledger):
    ledger.load(ofx([("2026-03-05", "-1.000", "KIOSK")], number="8", currency="KWD"))
    journal = ledger.file("books.journal", ledger.run("export", "--format", "hledger"))

    def hledger(*arguments):
        output = subprocess.check_output(["hledger", "-f", journal, *arguments, "-O", "csv"])
        return list(csv.reader(io.StringIO(output.decode())))[1:]

    assert dict(hledger("balance", "--depth", "1", "cur:USD", "--empty", "--no-total")) == {
        "assets": "1959.50 USD", "liabilities": "0", "income": "-2000.00 USD",
        "expenses": "40.50 USD"}
    assert hledger("balance", "expenses", "cur:KWD", "--depth", "1")[0][1] == "1.000 KWD"
    assert len(hledger("register", "joint")) == len(CHECKING)
    assert hledger("register", "tag:tag") == hledger("register", "status:*") == []


def test_cash_entries_are_added_edited_and_deleted(ledger):
    def cash():
        return ledger.sql("SELECT t.id, posted_date, amount_cents, kind, category FROM transactions"
                          " t JOIN accounts a ON a.id = account_id WHERE type = 'cash'")

    added = ledger.json("add", "--spent", "12.5", "--category", "dining", "--date", "2026-03-07",
                        "--description", "Ida Koskinen")["id"]
    assert cash() == [(added, "2026-03-07", -1250, "spend", "dining")]
    assert b"koskinen" not in ledger.view.read_bytes().lower()
    ledger.run("edit", added, "--received", "40", "--category", "income")
    assert cash() == [(added, "2026-03-07", 4000, "income", "income")]
    ledger.run("delete", added)
    assert cash() == [] and b"Koskinen" not in ledger.vault.read_bytes()


@pytest.mark.parametrize("arguments, status, advice", [
    ("add --category dining", 2, "--spent or --received"),
    ("add --spent 1,5 --category dining", 2, "above zero"),
    ("add --spent 0 --category dining", 2, "above zero"),
    ("add --spent 5 --category dining --date 14/03/2026", 2, "YYYY-MM-DD"),
    ("add --spent 5 --category dining --date 2199-01-01", 2, "future"),
    ("add --spent 5 --category lunch", 1, "category add"),
    ("add --spent 5 --category income", 2, "--received"),
    ("edit 1 --spent 5", 1, "cannot be edited"),
    ("delete 1", 1, "ledgerveil undo"),
])
def test_a_bad_entry_is_refused(ledger, arguments, status, advice):
    before = ledger.vault.read_bytes()
    assert advice in ledger.refused(*arguments.split(), status=status)
    assert ledger.vault.read_bytes() == before


def test_restoring_brings_the_ledger_back_and_spent_numbers_stay_spent(ledger):
    backup = ledger.folder / "backup.db"
    before = ledger.sql("SELECT * FROM transactions")
    ledger.run("backup", backup)
    assert "--force" in ledger.refused("backup", backup)
    later = ofx([("2026-04-01", "-1.00", "ZELLE TO OMAR FADEL")])
    ledger.load(later)
    assert "replaced-1.bak" in ledger.run("restore", backup)
    assert ledger.sql("SELECT * FROM transactions") == before
    ledger.load(later)
    assert ledger.sql("SELECT max(id) FROM transactions") == [(len(before) + 2,)]


def test_restoring_never_ends_strict_privacy(ledger):
    ledger.run("backup", ledger.folder / "backup.db")
    ledger.run("privacy", "strict")
    assert "still hidden" in ledger.run("restore", ledger.folder / "backup.db")
    assert ledger.json("privacy") == {"privacy": "strict"}


def test_a_backup_replaces_a_damaged_vault_but_not_the_other_way_round(ledger):
    backup = ledger.folder / "backup.db"
    ledger.run("backup", backup)
    for content in (b"", b"not a vault", backup.read_bytes()[:9000]):
        assert "Nothing was changed" in ledger.refused("restore", ledger.file("bad.db", content))
    assert "Nothing was changed" in ledger.refused("restore", ledger.view)
    ledger.vault.write_bytes(b"garbage" * 999)
    assert "7 transactions" in ledger.run("restore", backup)
