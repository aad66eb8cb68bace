"""The demo shows the real product, repeats exactly, and stays out of the owner's home."""

import re
from pathlib import Path

import pytest
from harness import Ledger, csv

PRIVATE = ("QUENNEVILLE", "ODALYS", "THRUSHCROSS", "VANTERPOOL", "HALCYON", "TOBIN", "5500184912")


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """The demo's ledger, and in `printed` what its first run said."""
    ledger = Ledger(tmp_path_factory.mktemp("demo"))
    ledger.printed = ledger.run("demo")
    assert not ledger.home.exists()
    ledger.env["LEDGERVEIL_HOME"] += "-demo"
    ledger.view = Path(f"{ledger.home}-demo/public/view.db")
    return ledger


def test_it_prints_the_months_true_income_and_a_line_for_its_own_home(demo):
    # Two fortnightly wages, one monthly wage, and the interest in the savings statement.
    savings = Path(f"{demo.home}-demo/statements/savings.csv").read_text()
    interest = float(re.findall(r"11/30/2026,INTEREST PAYMENT,([\d.]+)", savings)[0])
    assert f"{2 * 2458.73 + 2482.60 + interest:,.2f}" in demo.printed
    assert f"ledgerveil chat --home {demo.home}-demo" in demo.printed.splitlines()


def test_it_has_a_pdf_and_a_workbook_whose_rows_count_once(demo):
    assert "card-2025-06.pdf" in demo.printed and "savings-2025.xls" in demo.printed
    assert "the rows agree to the cent" in demo.printed
    counts = "SELECT count(*) FROM transactions WHERE posted_date < '2025-07' AND merchant_norm ="
    assert demo.sql(f"{counts} 'Netflix'") == [(1,)]


def test_it_shows_an_approval(demo):
    approved = [party["name"] for party in demo.json("show")["shown"]]
    assert f"Approved {len(approved)} of {len(approved)} names" in demo.printed
    assert all(name in demo.printed for name in approved)


def test_nobody_is_named(demo):
    statements = b"".join(files_in(f"{demo.home}-demo/statements").values()).upper()
    view = Path(f"{demo.home}-demo/public/view.db").read_bytes().upper()
    for word in PRIVATE:
        assert word.encode() in statements
        assert word.encode() not in view and word not in demo.printed.upper()


def test_the_questions_that_it_suggests_have_answers(demo):
    with demo.server() as server:
        series = {one["merchant"]: one for one in server.answer("find_recurring")["series"]}
        anomalies = server.answer("find_anomalies")["anomalies"]
        accounts = server.answer("list_accounts")["accounts"]
        summary = server.answer("get_month_summary")
    assert [change["to"] for change in series["Netflix"]["price_changes"]] == ["17.99"]
    assert [one["amount"] for one in anomalies if one["type"] == "double_billing"] == ["-214.37"]
    assert [one["type"] for one in accounts] == ["checking", "credit_card", "savings"]
    assert all(one["balance"] for one in accounts)
    assert summary["complete"] and summary["refunds"] == "189.00"
    assert summary["external_transfers_out"] == summary["uncategorized_spend"] == "0.00"


def test_a_second_run_changes_nothing(demo):
    before = demo.json("summary")
    demo.run("demo")
    assert demo.json("summary") == before
    assert not Path(f"{demo.home}-demo-demo").exists()


def test_it_leaves_the_owners_ledger_alone_and_is_the_same_anywhere(ledger, demo):
    ledger.load(csv([("2026-02-13", "-12.40", "KROGER #118")]))
    before = files_in(ledger.home)
    ledger.env.update(CLAUDECODE="1", LANG="de_DE.UTF-8", TZ="Asia/Tokyo")
    ledger.run("demo", "--folder", ledger.folder / "try")
    assert files_in(ledger.folder / "try/statements") == files_in(f"{demo.home}-demo/statements")
    assert files_in(ledger.home) == before


def test_it_refuses_a_folder_that_is_not_its_own(ledger):
    taken = ledger.file("home-demo/notes.txt", "mine").parent
    for flags in ([], ["--folder", ledger.home], ["--folder", taken / "notes.txt"]):
        assert "Give --folder a new folder" in ledger.refused("demo", *flags)
    assert files_in(ledger.folder) == {"notes.txt": b"mine"}
