"""Net worth, and the accounts and balances that the owner states."""

from decimal import Decimal

import pytest
import sample_ledger as sample
from harness import csv, ofx
from sample_ledger import asking

QUARTER = ("2026-01-01", "2026-03-31")
ROWS = [(f"2026-0{month}-{day}", amount, name) for month in (1, 2, 3) for day, amount, name in [
    ("02", "3000.00", "ACME TOOLING PAYROLL"), ("05", "-1200.00", "ROCKET MORTGAGE PAYMENT"),
    ("28", "-300.00", "KROGER #118")]]


def worth(ledger, **arguments):
    with asking(ledger) as ask:
        said = ask("get_net_worth", **arguments)
    said["history"] = {month["month"]: month["net_worth"] for month in said["months"]}
    said["said"] = " ".join(said["notes"])
    return said


def state(ledger, account, amount, date):
    return ledger.run("accounts", "balance", account, amount, "--date", date)


@pytest.fixture
def main(ledger):
    ledger.load(ofx(ROWS, period=QUARTER, balance=(QUARTER[1], "5000.00")), "--account", "main")
    return ledger


def test_each_month_is_the_balance_less_the_later_rows(tmp_path_factory):
    household = sample.load_into(tmp_path_factory)
    said = worth(household, months=120)
    now = sample.CHECKING_BALANCE + sample.CARD_BALANCE
    assert {month: Decimal(amount) for month, amount in said["history"].items()} == {
        month: now - sum(row.amount for row in sample.ROWS if row.date[:7] > month)
        for month in sample.MONTHS}
    assert said["net_worth"] == household.json("health")["net_worth"] and said["complete"]


def test_a_stated_value_counts_from_its_date_and_adding_it_is_no_gain(main):
    assert "pays a mortgage but has no loan account" in worth(main)["said"]
    before = main.json("summary"), main.json("forecast")["ending_balance"]
    main.run("accounts", "add", "house", "--type", "asset")
    main.run("accounts", "add", "mortgage", "--type", "loan")
    state(main, "house", "400000", "2026-02-10")
    state(main, "house", "410000", "2026-03-30")
    said = worth(main)
    assert said["unknown_accounts"] == ["mortgage"] and not said["complete"]
    assert "not counted as zero: mortgage" in said["said"]
    assert "house (from 2026-02)" in said["said"]
    state(main, "mortgage", "-250000", "2026-01-01")
    said = worth(main)
    assert said["history"] == {
        "2026-01": "-248000.00", "2026-02": "153500.00", "2026-03": "165000.00"}
    assert (said["change"], said["assets"], said["debt"]) == ("13000.00", "415000.00", "250000.00")
    assert said["accounts"][1]["by_month"] == [None, "400000.00", "410000.00"]
    assert "no loan account" not in said["said"]
    assert (main.json("summary"), main.json("forecast")["ending_balance"]) == before
    assert main.json("health")["cash"] == "5000.00"


def test_a_stated_balance_anchors_an_account_whose_files_give_none(ledger):
    ledger.load(csv(ROWS), "--account", "main")
    assert worth(ledger)["net_worth"] is None
    assert ledger.json("forecast")["ending_balance"] is None
    state(ledger, "main", "700", "2026-02-05")
    assert worth(ledger)["history"] == {
        "2026-01": "-1100.00", "2026-02": "400.00", "2026-03": "1900.00"}
    assert ledger.json("forecast")["starting_balance"] == "1900.00"
    assert ledger.json("balances")["accounts"][0]["balance"] == "1900.00"
    ledger.run("undo", "1")
    ledger.load(csv(ROWS), "--account", "main")
    assert worth(ledger)["net_worth"] == "1900.00"
    ledger.run("accounts", "balance", "main", "--date", "2026-02-05", "--remove")
    assert worth(ledger)["net_worth"] is None


def test_a_later_statement_outranks_an_earlier_stated_balance(main):
    state(main, "main", "1", "2026-01-31")
    assert worth(main)["history"] == {"2026-01": "1.00", "2026-02": "1501.00", "2026-03": "5000.00"}


def test_each_side_of_a_gap_has_its_own_balance(ledger):
    for month, balance in (("01", "800.00"), ("03", "5000.00")):
        period = (f"2026-{month}-01", f"2026-{month}-31")
        rows = [row for row in ROWS if row[0].startswith(f"2026-{month}")]
        ledger.load(ofx(rows, period=period, balance=(period[1], balance)))
    assert worth(ledger)["history"] == {
        "2026-01": "800.00", "2026-02": "3500.00", "2026-03": "5000.00"}


def test_an_account_whose_statements_start_late_is_estimated_and_not_dropped(main):
    main.load(ofx([("2026-03-20", "4.00", "INTEREST")], "77003", "SAVINGS",
                  period=("2026-03-15", "2026-03-31"), balance=("2026-03-31", "9004.00")),
              "--account", "reserve")
    said = worth(main)
    assert said["history"]["2026-01"] == "11000.00" and not said["months"][0]["complete"]
    assert "estimates" in said["said"] and "reserve" in said["said"]


def test_an_investments_stated_value_is_not_moved_by_its_rows(main):
    main.load(csv([("2026-03-15", "-500.00", "YOU BOUGHT VTI")]), "--account", "broker")
    main.run("accounts", "set", "broker", "--type", "investment")
    state(main, "broker", "20000", "2026-03-01")
    assert worth(main)["net_worth"] == "25000.00"


def test_values_alone_are_enough_and_convert_at_each_months_rate(ledger):
    ledger.run("accounts", "add", "flat", "--type", "asset", "--currency", "EUR")
    ledger.run("accounts", "add", "car", "--type", "asset", "--currency", "USD")
    state(ledger, "flat", "100000", "2026-01-15")
    state(ledger, "car", "9000", "2026-03-10")
    assert worth(ledger, currency="usd")["net_worth"] == "9000.00"
    assert "rates set EUR USD" in ledger.refused("net-worth", "--convert-to", "USD")
    ledger.run("rates", "set", "EUR", "USD", "1.1", "--date", "2026-02-27")
    ledger.run("rates", "set", "USD", "EUR", "0.8", "--date", "2026-03-09")
    said = worth(ledger, convert_to="USD")
    assert said["history"] == {"2026-02": "110000.00", "2026-03": "134000.00"}
    assert "Months before 2026-02 are left out" in said["said"] and said["as_of"] == "2026-03-10"
    assert said["accounts"][0]["own_balance"] == "100000.00"


def test_an_added_account_is_in_a_backup_and_can_be_removed(main):
    main.run("accounts", "add", "boat", "--type", "asset")
    state(main, "boat", "7000", "2026-03-01")
    main.run("backup", main.folder / "copy")
    main.run("accounts", "remove", "boat")
    assert worth(main)["net_worth"] == "5000.00" and b"boat" not in main.view.read_bytes()
    main.run("accounts", "add", "boat", "--type", "asset")
    assert main.json("accounts", "balance", "boat") == {"balances": []}
    main.run("restore", main.folder / "copy")
    assert worth(main)["net_worth"] == "12000.00"


@pytest.mark.parametrize("line, status, advice", [
    ("add MAIN --type asset", 1, "An account has that name"),
    ("add car", 2, "--type"),
    ("balance debt 9000 --date 2026-03-01", 1, "write -9000.00"),
    ("balance debt -9,000 --date 2026-03-01", 2, "grouping"),
    ("balance debt -9000", 2, "--date"),
    ("balance debt --date 2026-03-01 --remove", 1, "no balance"),
    ("remove main", 1, "undo"),
])
def test_a_wrong_line_changes_nothing(main, line, status, advice):
    main.run("accounts", "add", "debt", "--type", "loan")
    before = main.sql("SELECT name, balance_cents FROM accounts")
    assert advice in main.refused("accounts", *line.split(), status=status)
    assert main.sql("SELECT name, balance_cents FROM accounts") == before
