"""Every total follows a transaction's parts, and its count stays one."""

import csv
import io
import subprocess

import pytest
from harness import ofx
from sample_ledger import asking

ROWS = [
    ("2026-03-02", "2400.00", "ACME TOOLING PAYROLL"),
    ("2026-03-07", "-84.10", "TARGET 00012345 DENVER CO"),
    ("2026-03-10", "-90.00", "OLIVE GARDEN 0041"),
    ("2026-03-12", "45.00", "ZELLE FROM OTTOLINE BRACKWATER"),
    ("2026-03-21", "-57.75", "WHOLEFDS MKT 10234 DENVER CO"),
]
STATEMENT = ofx(ROWS, period=("2026-03-01", "2026-03-31"))
WAGES, TARGET, DINNER, REPAYMENT = 1, 2, 3, 4


@pytest.fixture
def split(ledger):
    ledger.load(STATEMENT)
    ledger.run("split", TARGET, "groceries=50", "pharmacy=24.10", "Groceries=10")
    return ledger


def categories(ledger):
    return {line["category"]: line["spend"] for line in ledger.json("summary")["categories"]}


def test_every_tool_follows_the_parts(split):
    split.run("budget", "set", "health", "20")
    with asking(split) as ask:
        month = ask("get_month_summary")
        assert (month["spend"], month["transaction_count"]) == ("231.85", 5)
        for lines in (month, ask("get_profit_and_loss"), ask("list_categories")):
            spent = {one["category"]: (one["spend"], one["count"]) for one in lines["categories"]}
            assert (spent["groceries"], spent["health"]) == (("117.75", 2), ("24.10", 1))
        assert ask("get_spending")["count"] == 3
        assert ask("get_spending", subcategory="pharmacy")["spend"] == "24.10"
        assert ask("get_budgets")["budgets"][0]["status"] == "over"
        found = ask("search_transactions", category="health")
        assert (found["total"], found["sum"]) == (1, "-24.10")
        [row] = found["transactions"]
        assert row["amount"] == "-84.10" and len(row["parts"]) == 3
    assert split.sql("SELECT spend_cents, transaction_count FROM monthly_totals") == [(23185, 5)]


def test_a_part_that_crosses_a_budget_is_reported_under_its_own_category(ledger):
    ledger.load(ofx([("2026-02-02", "-5.00", "KROGER")]))
    ledger.load(STATEMENT)
    ledger.run("split", TARGET + 1, "groceries=60", "health=24.10")
    ledger.run("budget", "set", "health", "20")
    assert "Spend on health reached 24.10" in str(ledger.json("changes")["changes"])


def test_exports_follow_the_parts(split):
    rows = [row for row in csv.DictReader(io.StringIO(split.run("export"))) if row["id"] == "2"]
    assert [(row["part"], row["amount"], row["category"]) for row in rows] == [
        ("1", "-50.00", "groceries"), ("2", "-24.10", "health"), ("3", "-10.00", "groceries")]
    split.run("tag", "one, two: three", "--transaction", TARGET)
    journal = split.file("out.journal", split.run("export", "--format", "hledger"))
    books = subprocess.run(["hledger", "-f", journal, "balance", "health", "tag:tag=one two three"],
                           capture_output=True, text=True, check=True)
    assert "24.10 USD  expenses:health:pharmacy" in books.stdout


def test_a_part_may_go_the_other_way_or_be_a_transfer(split):
    split.run("split", WAGES, "income=3000", "taxes=-600")
    split.run("split", DINNER, "dining=-70", "transfer=-20")
    month = split.json("summary")
    assert (month["income"], month["spend"]) == ("3045.00", "811.85")
    assert month["external_transfers_out"] == "20.00"


def test_a_friends_repayment_lowers_the_spend_and_is_no_income(split):
    split.run("rule", "--transaction", REPAYMENT, "--category", "dining")
    assert split.json("summary")["income"] == "2400.00" and categories(split)["dining"] == "45.00"


@pytest.mark.parametrize("parts, status, advice", [
    (["groceries=60", "health=24"], 1, "off by 0.10"),
    (["groceries=60", "helth=24.10"], 1, "no such category"),
    (["groceries=60", "income=24.10"], 1, "not income"),
    (["groceries=60", "health=24,10"], 2, "decimal point"),
    (["groceries=60.001", "health=24.099"], 2, "at most 2 decimals"),
    (["groceries=84.10", "health=0"], 2, "zero"),
    (["groceries=84.10"], 2, "ledgerveil rule"),
    (["groceries", "60"], 2, "groceries=60"),
])
def test_a_wrong_split_changes_nothing(split, parts, status, advice):
    before = split.json("split")
    assert advice in split.refused("split", TARGET, *parts, status=status)
    assert split.json("split") == before and categories(split)["health"] == "24.10"


def test_it_outlasts_undo_and_gives_way_to_the_owners_last_word(split):
    split.run("undo", "1")
    split.load(STATEMENT)
    assert categories(split)["health"] == "24.10"
    split.run("rule", "--party", "Target", "--category", "travel")
    assert categories(split)["health"] == "24.10"
    assert "no longer split" in split.run("rule", "--transaction", TARGET, "--category", "giving")
    assert categories(split)["giving"] == "84.10" and split.json("split") == {"splits": []}
    split.run("split", TARGET, "groceries=4.10", "health=80")
    assert categories(split)["health"] == "80.00"
    split.run("split", TARGET, "--remove")
    assert categories(split)["giving"] == "84.10"


def test_a_split_is_set_aside_when_its_amount_changes(ledger):
    ledger.run("add", "--spent", "30", "--category", "dining", "--date", "2026-03-02")
    ledger.run("split", 1, "dining=20", "giving=10")
    ledger.run("edit", 1, "--spent", "35")
    assert categories(ledger) == {"dining": "35.00"} and "set aside" in ledger.run("split")
    ledger.run("edit", 1, "--spent", "30", "--category", "travel")
    assert categories(ledger) == {"travel": "30.00"}


def test_a_query_of_the_parts_reads_the_tables_directly(split):
    plan = split.sql("EXPLAIN QUERY PLAN SELECT amount_cents FROM parts WHERE id IN (SELECT 2)")
    assert not any("SCAN parts" in step for *_, step in plan)


def test_a_category_in_a_split_cannot_be_removed(split):
    split.run("category", "add", "boat")
    split.run("split", TARGET, "boat=80", "health=4.10")
    assert "split" in split.refused("category", "remove", "boat")


def test_a_rule_takes_a_known_subcategory(split):
    split.run("rule", "--pattern", "olive", "--category", "Childcare")
    [group] = split.json("spending", "--subcategory", "childcare")["groups"]
    assert (group["name"], group["spend"]) == ("education", "90.00")
    assert "services/pets" in split.refused("rule", "--pattern", "x", "--category", "pets")
    split.run("rule", "--pattern", "olive", "--category", "shopping/pets")
    assert categories(split)["shopping"] == "90.00"
