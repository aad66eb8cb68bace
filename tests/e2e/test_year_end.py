"""Profit and loss, baselines, what-if, and what an answer says is in doubt."""

from decimal import Decimal

import pytest
import sample_ledger as sample
from harness import csv, ofx
from sample_ledger import asking

TOTALS = ("income", "spend", "net")


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    return sample.load_into(tmp_path_factory)


@pytest.fixture(scope="module")
def ask(household):
    with asking(household) as asker:
        yield asker


def test_profit_and_loss_agrees_with_every_month_summary(ask):
    said = ask("get_profit_and_loss", from_="2025")
    assert [period["period"] for period in said["periods"]] == sample.MONTHS
    for period in said["periods"]:
        month = ask("get_month_summary", month=period["period"])
        assert all(period[key] == month[key] for key in (*TOTALS, "complete"))
    for key in TOTALS:
        assert Decimal(said[key]) == sum(Decimal(period[key]) for period in said["periods"])
    assert said["previous"] is None


def test_a_period_that_the_range_cuts_is_not_complete(ask):
    said = ask("get_profit_and_loss", from_="2025-02-15", to="2025-09", by="quarter",
               account="card")
    assert [(one["period"], one["complete"]) for one in said["periods"]] == [
        ("2025-Q1", False), ("2025-Q2", True), ("2025-Q3", True)]
    [groceries] = [line for line in said["categories"] if line["category"] == "groceries"]
    first = sample.spend("2025-02-15", "2025-03", {"groceries"})
    assert Decimal(groceries["by_period"][0]) == first
    assert said["income"] == "0.00"


@pytest.mark.parametrize("tool, arguments", [
    ("get_profit_and_loss", {}),
    ("get_spending", {"from": "2026"}),
    ("get_spending", {"from": "2026-01-01"}),
    ("get_spending", {"from": "2026", "to": "2026"}),
    ("get_spending", {"from": "2026", "compare": "year_before"}),
])
def test_a_running_year_has_one_named_baseline(ask, tool, arguments):
    before = ask(tool, **arguments)["previous"]
    assert (before["from"], before["to"]) == ("2025-01-01", "2025-03-10")
    assert before["basis"] == "same_days_year_before"
    assert Decimal(before["spend"]) == sample.spend("2025", "2025-03-10")


def test_among_years_the_running_one_gets_that_baseline_and_no_other(ask):
    said = ask("get_spending", from_="2025", group_by="year", compare="year_before")
    assert said["previous"] is None and "previous_spend" not in said["groups"][0]
    assert Decimal(said["groups"][1]["previous_spend"]) == sample.spend("2025", "2025-03-10")


def test_min_total_is_inclusive_and_leaves_the_total_whole(ask):
    said = ask("get_spending", from_="2025", to="2025", group_by="merchant", min_total=1572)
    assert said["groups"][-1]["spend"] == "1572.00" and not said["truncated"]
    listed = sum(Decimal(group["spend"]) for group in said["groups"])
    assert listed + Decimal(said["unlisted_spend"]) == Decimal(said["spend"])
    assert Decimal(said["spend"]) == sample.spend("2025")


def test_active_count_is_of_the_list(ask):
    for filters in ({}, {"direction": "out"}, {"direction": "in"}, {"status": "ended"}):
        said = ask("find_recurring", **filters)
        assert said["active_count"] == sum(series["active"] for series in said["series"])


def test_a_brand_is_found_by_any_of_its_names(ledger):
    ledger.load(ofx([("2026-03-09", "-41.20", "THE HOME DEPOT #1502 DENVER CO"),
                     ("2026-03-21", "-57.75", "WHOLEFDS MKT 10234 DENVER CO"),
                     ("2026-03-22", "-9.00", "AMZN Mktp US*2K4")]))
    with asking(ledger) as ask:
        for name, spend in [("The Home Depot", "41.20"), ("homedepot.com", "41.20"),
                            ("the whole foods market", "57.75"), ("Amazon.com", "9.00")]:
            assert ask("get_spending", merchant=name)["spend"] == spend
        assert "ask for that: Amazon" in ask.refusal("get_spending", merchant="Amazon Fresh")
        ledger.run("hide", "Whole Foods")
        assert "No merchant" in ask.refusal("get_spending", merchant="whole foods market")


@pytest.mark.parametrize("changes, difference", [
    ([{"amount": "-400", "every": "month"}], -1200),
    ([{"amount": -400, "every": "month", "from": "2026-03-31"}], -1600),
    ([{"amount": "-400", "every": "month", "from": "2025-01-05"}], -1200),
    ([{"amount": "99.50", "every": "month", "from": "2026-06"}], 99.5),
    ([{"amount": "250", "every": "once"}, {"amount": "-50", "every": "once", "from": "2026-03"}],
     200),
])
def test_what_if_moves_the_ending_balance_by_exactly_its_amounts(ask, changes, difference):
    plain, said = ask("forecast_cash_flow"), ask("forecast_cash_flow", what_if=changes)
    assert said["baseline_ending_balance"] == plain["ending_balance"]
    assert Decimal(said["ending_balance"]) - Decimal(plain["ending_balance"]) == difference
    assert Decimal(said["baseline"]["difference"]) == difference and plain["baseline"] is None


def test_what_if_can_change_the_verdict(ask):
    said = ask("forecast_cash_flow",
               what_if=[{"amount": "-50000", "every": "once", "from": "2026-05-04"}])
    assert (said["verdict"], said["shortfall_date"]) == ("does_not_cover", "2026-05-04")
    assert said["baseline"]["verdict"] == "covers_all"


def test_a_change_that_could_have_no_effect_is_refused(ask, household):
    late = [{"amount": "1", "every": "once", "from": "2027"}]
    assert "2026-03-11 to 2026-06-30" in ask.refusal("forecast_cash_flow", what_if=late)
    assert "These have:" in ask.refusal("forecast_cash_flow", without=["Best Buy"])
    assert "-400/month" in household.refused("forecast", "--what-if", "400/week", status=2)


def test_a_total_gives_the_sum_and_ids_of_its_doubtful_rows(ledger):
    rows = [("2026-03-02", "-40.00", "KROGER #118"), ("2026-03-05", "-25000.00", "ZQXV 88213"),
            ("2026-03-09", "18000.00", "KWRT 55102")]
    ledger.load(ofx(rows, period=("2026-03-01", "2026-03-31")))
    both = {"income": "18000.00", "spend": "25000.00", "count": 2, "ids": [2, 3]}
    with asking(ledger) as ask:
        for tool in ("get_month_summary", "get_profit_and_loss", "get_financial_health",
                     "search_transactions"):
            assert ask(tool)["doubtful"] == both
        for tool in ("get_spending", "get_trend", "get_budgets", "list_categories"):
            assert ask(tool)["doubtful"] == {**both, "income": "0.00", "count": 1, "ids": [2]}
        assert "is_doubtful" in str(ask("run_sql", query="SELECT 1")["notes"])
        groceries = ask("get_spending", category="groceries")
        assert (groceries["doubtful"], groceries["uncategorized_spend"]) == (None, "25000.00")
        for tool in ("get_spending", "get_trend", "search_transactions"):
            assert "25,000.00 USD of the spend" in str(ask(tool, category="groceries")["notes"])
        ledger.run("rule", "--pattern", "zqxv|kwrt", "--kind", "transfer")
        assert ask("get_month_summary")["doubtful"] is None


def test_sql_says_that_rows_were_skipped(ledger):
    rows = [(f"2026-03-1{day}", "-4.00", "KROGER") for day in range(3, 9)]
    ledger.load(csv([*rows[:3], ("2026-03-15", "oops", "KROGER"), *rows[3:]]), "--skip-bad-rows")
    [note] = ledger.json("sql", "SELECT sum(spend_cents) FROM spending")["notes"]
    assert note.startswith("Import 1 skipped 1 row")


def test_a_refusal_has_a_code_only_if_no_ledger_could_answer_it(household):
    with household.server() as server:
        for arguments in ({"limit": 0}, {"from": "2026-02-30"}, {"convert_to": "QQQ"}):
            assert server.call("get_spending", arguments)["_meta"] == {"code": "invalid_argument"}
        assert "_meta" not in server.call("get_spending", {"from": "2019", "to": "2019"})
