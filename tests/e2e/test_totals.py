"""Each figure of the totals tools, against a value worked out here from the same rows."""

import statistics
from decimal import ROUND_HALF_UP, Decimal

import pytest
import sample_ledger as sample
from sample_ledger import MONTHS, ROWS, WHOLE_MONTHS, income, spend


def money(value):
    return str(Decimal(value).quantize(Decimal("0.01"), ROUND_HALF_UP))


def percent(part, whole):
    return pytest.approx(float(100 * part / whole), abs=0.05001)


def added(lines, key):
    return sum(Decimal(line[key]) for line in lines)


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with sample.asking(sample.load_into(tmp_path_factory)) as asker:
        yield asker


def test_a_summary_is_a_profit_and_loss(ask):
    said = ask("get_month_summary", month="2025-12")
    earned, spent = income("2025-12"), spend("2025-12")
    assert [said[key] for key in ("income", "spend", "net")] == [
        money(earned), money(spent), money(earned - spent)]
    assert said["margin_percent"] == percent(earned - spent, earned)
    assert said["fixed_spend"] == money(spend("2025-12", categories=sample.FIXED))
    assert Decimal(said["fixed_spend"]) + Decimal(said["variable_spend"]) == spent
    assert (said["refunds"], said["complete"], said["notes"]) == ("120.00", True, [])
    assert added(said["income_sources"], "income") == earned
    assert added(said["categories"], "spend") == spent
    for line in said["categories"]:
        true = spend("2025-12", categories={line["category"]})
        assert (line["spend"], line["share_percent"]) == (money(true), percent(true, spent))
        assert line["fixed_cost"] == (line["category"] in sample.FIXED)
    payments = sorted(row.amount for row in sample.rows_in("2025-12") if row.kind == "spend")
    assert [Decimal(row["amount"]) for row in said["largest_transactions"]] == payments[:5]
    assert said["largest_merchants"][0]["merchant"] == "Safeway"


def test_a_summary_compares_with_earlier_months(ask):
    said = ask("get_month_summary", month="2025-12")
    change = spend("2025-12") - spend("2025-11")
    assert said["previous_month"]["spend_change"] == money(change)
    assert said["previous_month"]["spend_change_percent"] == percent(change, spend("2025-11"))
    assert said["three_month_average"]["spend"] == money(spend("2025-09", "2025-11") / 3)
    second = ask("get_month_summary", month="2025-02")["three_month_average"]
    assert (second["months"], second["income"]) == (["2025-01"], money(income("2025-01")))
    first = ask("get_month_summary", month="2025-01")
    assert first["previous_month"] is first["three_month_average"] is None


def test_the_latest_month_is_the_default_and_says_that_it_is_running(ask):
    said = ask("get_month_summary")
    assert (said["month"], said["complete"], said["as_of"]) == ("2026-03", False, "2026-03-10")
    assert "The data ends on 2026-03-10." in said["notes"][0]
    assert "The latest complete month is 2026-02." in said["notes"][1]


@pytest.mark.parametrize(
    "group_by", ["category", "subcategory", "merchant", "account", "month", "year"])
def test_every_grouping_adds_up_to_spend(ask, group_by):
    said = ask("get_spending", from_="2025-03-15", to="2026", group_by=group_by, limit=3)
    assert said["spend"] == money(spend("2025-03-15", "2026"))
    assert money(added(said["groups"], "spend") + Decimal(said["unlisted_spend"])) == said["spend"]
    assert said["truncated"] == (group_by in ("category", "subcategory", "merchant"))
    assert said["monthly_average"] == money(spend("2025-04", "2026-02") / 11)


def test_a_covered_month_with_no_spending_is_zero_and_one_with_no_data_is_absent(ask):
    said = ask("get_spending", from_="2025-11", to="2026-06", category="Shopping", group_by="month")
    assert [(line["name"], line["spend"], line["complete"]) for line in said["groups"]] == [
        ("2025-11", "3899.00", True), ("2025-12", "-120.00", True), ("2026-01", "0.00", True),
        ("2026-02", "0.00", True), ("2026-03", "0.00", False)]


@pytest.mark.parametrize("arguments, before", [
    (dict(from_="2025-10", to="2025-12"), ("2025-07-01", "2025-09-30")),
    (dict(from_="2026-02", to="2026-02"), ("2026-01-01", "2026-01-31")),
    (dict(from_="2025-06-01", to="2025-06-07"), ("2025-05-25", "2025-05-31")),
    (dict(), ("2026-02-01", "2026-02-10")),
    (dict(from_="2026-03"), ("2026-02-01", "2026-02-10")),
    (dict(from_="2026", to="2026"), ("2025-01-01", "2025-03-10")),
    (dict(from_="2026-02", to="2026-02", compare="year_before"), ("2025-02-01", "2025-02-28")),
])
def test_spending_is_set_against_a_like_period(ask, arguments, before):
    previous = ask("get_spending", **arguments)["previous"]
    assert (previous["from"], previous["to"]) == before
    assert previous["spend"] == money(spend(*before))


def test_the_merchants_that_explain_a_change_come_largest_first(ask):
    said = ask("get_spending", from_="2025-12", to="2025-12")
    assert said["change_by_merchant"][0] == {
        "merchant": "Best Buy", "spend": "-120.00", "previous_spend": "3899.00",
        "change": "-4019.00"}
    assert added(said["change_by_merchant"], "change") == Decimal(said["previous"]["change"])
    assert ask("get_spending", from_="2025", to="2025")["previous"] is None


def test_pages_hold_every_transaction_once(ask):
    found, offset = [], 0
    while offset is not None:
        page = ask("search_transactions", limit=100, offset=offset, sort="oldest")
        assert (page["total"], page["sum"]) == (len(ROWS), money(sum(row.amount for row in ROWS)))
        found, offset = found + page["transactions"], page["next_offset"]
        assert page["truncated"] == (offset is not None)
    assert [row["date"] for row in found] == [row.date for row in ROWS]
    assert len({row["id"] for row in found}) == len(ROWS)
    assert ask("search_transactions", id=found[7]["id"])["transactions"] == [found[7]]
    assert "past the last" in ask("search_transactions", offset=5000)["notes"][0]


@pytest.mark.parametrize("arguments, matches", [
    (dict(kind="refund"), lambda row: row.kind == "refund"),
    (dict(account="CARD", to="2025-02"),
     lambda row: row.account == "card" and row.date < "2025-03"),
    (dict(merchant="star"), lambda row: row.category == "dining"),
    (dict(merchant="bestbuy"), lambda row: row.category == "shopping"),
    (dict(category="groceries", min_amount=100),
     lambda row: "SAFE" in row.text and row.amount <= -100),
    (dict(min_amount=17.99, max_amount=17.99), lambda row: str(row.amount) == "-17.99"),
])
def test_a_search_counts_and_sums_what_matches(ask, arguments, matches):
    amounts = [row.amount for row in ROWS if matches(row)]
    said = ask("search_transactions", limit=1, sort="largest", **arguments)
    assert (said["total"], said["sum"]) == (len(amounts), money(sum(amounts)))
    assert said["money_out"] == money(sum(amount for amount in amounts if amount < 0))
    assert Decimal(said["transactions"][0]["amount"]) == max(amounts, key=abs)


@pytest.mark.parametrize("arguments, measure, fit", [
    (dict(measure="income"), income, "high"),
    (dict(category="income"), income, "high"),
    (dict(), spend, "low"),
    (dict(measure="net"), lambda month: income(month) - spend(month), "low"),
    (dict(category="entertainment", months=14),
     lambda month: spend(month, categories={"entertainment"}), "medium"),
])
def test_a_trend_is_least_squares_over_complete_months(ask, arguments, measure, fit):
    months = WHOLE_MONTHS[-arguments.get("months", 12):]
    x, y = range(len(months)), [float(measure(month)) for month in months]
    said = ask("get_trend", **arguments)
    assert [point["month"] for point in said["months"]] == months
    slope = statistics.linear_regression(x, y).slope
    assert float(said["slope"]) == pytest.approx(slope, abs=0.005)
    assert said["r_squared"] == pytest.approx(statistics.correlation(x, y) ** 2, abs=0.0001)
    assert said["fit"] == fit
    assert any("The fit is low" in note for note in said["notes"]) == (fit == "low")
    last, year_before = said["months"][-1], measure("2025-02")
    assert last["change"] == money(measure("2026-02") - measure("2026-01"))
    assert last["year_change_percent"] == percent(measure("2026-02") - year_before, year_before)
    assert said["months"][0]["year_before"] is None


def test_a_constant_cost_is_flat(ask):
    said = ask("get_trend", category="insurance")
    assert (said["slope"], said["direction"], said["average"]) == ("0.00", "flat", "131.00")


def test_health(ask):
    said, half = ask("get_financial_health"), ("2025-09", "2026-02")
    earned, spent, fixed = income(*half), spend(*half), spend(*half, sample.FIXED)
    assert said["months"] == WHOLE_MONTHS[-6:]
    assert (said["average_income"], said["average_spend"]) == (money(earned / 6), money(spent / 6))
    assert said["average_fixed_spend"] == money(fixed / 6)
    assert Decimal(said["average_income"]) == sum(
        Decimal(said[f"average_{part}"]) for part in ("fixed_spend", "variable_spend", "net"))
    assert said["savings_rate_percent"] == percent(earned - spent, earned)
    assert said["fixed_cost_coverage"] == round(float(earned / fixed), 2)
    assert said["loss_making_months"] == ["2025-11"]
    assert said["months_of_cash"] == round(float(sample.CHECKING_BALANCE / (spent / 6)), 1)
    assert (said["cash"], said["debt"], said["net_worth"]) == ("9120.40", "310.15", "8810.25")


def test_budgets_are_paced_at_the_last_covered_day(ask):
    said = ask("get_budgets")
    budgets = {line["category"]: line for line in said["budgets"]}
    groceries = spend("2026-03", categories={"groceries"})
    assert (said["days_covered"], said["days_in_month"]) == (10, 31)
    assert budgets["groceries"]["projected"] == money(groceries * 31 / 10)
    assert budgets["groceries"]["remaining_per_day"] == money((300 - groceries) * 100 // 21 / 100)
    assert {name: line["status"] for name, line in budgets.items()} == {
        "groceries": "at_risk", "people": "over", "utilities": "within"}
    assert budgets["utilities"]["projected"] is None
    assert Decimal(said["budgeted_spend"]) + Decimal(said["unbudgeted_spend"]) == spend("2026-03")
    ended = ask("get_budgets", month="2026-02")["budgets"]
    assert [line["projected"] for line in ended] == [None] * 3


def test_accounts_and_categories(ask):
    accounts = ask("list_accounts")["accounts"]
    assert [(one["name"], one["balance"], one["as_of"], one["gaps"]) for one in accounts] == [
        ("checking", "9120.40", "2026-03-10", []), ("card", "-310.15", "2026-03-10", [])]
    for line in ask("list_categories")["categories"]:
        assert line["count"] == sum(row.category == line["category"] for row in ROWS)
        assert line["spend"] == money(spend("2025", "2026", {line["category"]}))


def test_the_tools_agree_with_each_other_and_with_sql(ask):
    def sql(query):
        return {row[0]: [money(Decimal(cents) / 100) for cents in row[1:]]
                for row in ask("run_sql", query=query)["rows"]}

    totals = sql("SELECT month, income_cents, spend_cents, net_cents FROM monthly_totals")
    spending = sql("SELECT month, sum(spend_cents) FROM spending GROUP BY 1")
    grouped = ask("get_spending", from_="2025", group_by="month")["groups"]
    assert {line["name"]: [line["spend"]] for line in grouped} == spending
    trend = {point["month"]: point["amount"] for point in ask("get_trend", months=24)["months"]}
    assert trend == {month: totals[month][1] for month in WHOLE_MONTHS}
    for month in MONTHS:
        summary = ask("get_month_summary", month=month)
        assert [summary["income"], summary["spend"], summary["net"]] == totals[month]
        assert [summary["spend"]] == spending[month] == [money(spend(month))]
        earned = ask("search_transactions", from_=month, to=month, kind="income")
        assert earned["sum"] == summary["income"]


@pytest.mark.parametrize("tool, arguments, advice", [
    ("get_month_summary", dict(month="2019-01"), "runs from 2025-01-01 to 2026-03-10"),
    ("get_month_summary", dict(month="0001-01"), "Write YYYY-MM, from 2025-01 to 2026-03"),
    ("get_month_summary", dict(currency="EUR"), "Use one of: USD."),
    ("get_spending", dict(from_="2027"), "no USD data for 2027-01-01 to 2027-01-01"),
    ("get_spending", dict(from_="2025-02-30"), "`from` is not a date that exists"),
    ("get_spending", dict(from_="2025-03", to="2025-02"), "Swap them"),
    ("get_spending", dict(category="food"), "Use one of: groceries, dining"),
    ("get_spending", dict(category="income"), 'search_transactions with `kind` income'),
    ("get_spending", dict(subcategory="yachts"), "subcategory"),
    ("get_spending", dict(account="savings"), "Use one of: checking, card."),
    ("get_spending", dict(merchant=sample.SITTER), "appear under pseudonyms"),
    ("search_transactions", dict(id=999_999), "No transaction has that id"),
    ("search_transactions", dict(min_amount=9, max_amount=1), "Swap them"),
    ("get_trend", dict(category="transfer"), "neither income nor spend"),
])
def test_a_call_that_cannot_be_answered_says_how_to_mend_it(ask, tool, arguments, advice):
    assert advice in ask.refusal(tool, **arguments)
