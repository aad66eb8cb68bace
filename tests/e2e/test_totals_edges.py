"""The totals tools on ledgers that are thin, holed, huge or in several currencies."""

import itertools
import statistics
import string
from decimal import Decimal

import pytest
from harness import csv, ofx
from sample_ledger import asking

TOOLS = [
    "get_month_summary", "get_spending", "search_transactions", "list_accounts", "list_categories",
    "get_trend", "get_financial_health", "get_budgets",
]


def notes(answer):
    return " ".join(answer["notes"])


def test_one_row_is_enough_for_every_tool_and_the_unknown_is_null(ledger):
    ledger.load(csv([("2026-03-14", "-4.50", "STARBUCKS")]))
    with asking(ledger) as ask:
        said = {tool: ask(tool) for tool in TOOLS}
    for answer in said.values():
        assert answer["method"] and (answer["currency"], answer["as_of"]) == ("USD", "2026-03-14")
    assert said["get_month_summary"]["margin_percent"] is None
    assert said["get_trend"]["slope"] is said["get_trend"]["average"] is None
    health = said["get_financial_health"]
    assert health["average_spend"] is health["net_worth"] is health["loss_making_months"] is None
    assert "No month is complete" in notes(health) and "no stated balance" in notes(health)
    assert said["list_accounts"]["accounts"][0]["balance"] is None
    assert "ledgerveil budget" in notes(said["get_budgets"])


def test_a_month_in_a_gap_is_unknown_and_keeps_its_place_in_a_trend(ledger):
    spent = {1: 10, 2: 30, 5: 45, 6: 70}
    for months, period in [((1, 2), ("2026-01-01", "2026-02-28")),
                           ((5, 6), ("2026-04-16", "2026-06-30"))]:
        ledger.load(ofx([(f"2026-0{m}-12", -spent[m], "SAFEWAY") for m in months], period=period))
    with asking(ledger) as ask:
        gaps = ask("list_accounts")["accounts"][0]["gaps"]
        assert gaps == [{"from": "2026-03-01", "to": "2026-04-15"}]
        assert "gaps that list_accounts" in ask.refusal("get_month_summary", month="2026-03")
        april = ask("get_month_summary", month="2026-04")
        assert not april["complete"] and "has a gap" in notes(april)
        assert april["previous_month"] is None
        months = ask("get_spending", from_="2026", group_by="month")["groups"]
        assert "2026-03" not in [month["name"] for month in months]
        trend = ask("get_trend")
    slope = statistics.linear_regression(list(spent), list(spent.values())).slope
    assert float(trend["slope"]) == pytest.approx(slope, abs=0.005)
    assert trend["months"][2]["change"] is None
    assert "Left out as not complete: 2026-03, 2026-04." in notes(trend)


def test_currencies_are_never_added_together(ledger):
    march = ("2026-03-01", "2026-03-31")
    ledger.load(ofx([("2026-03-02", "-10.00", "SAFEWAY"), ("2026-03-09", "-5.25", "SAFEWAY")],
                    period=march), "--account", "home")
    ledger.load(ofx([("2026-02-03", "-1200", "LAWSON")], "77001", currency="JPY"),
                "--account", "tokyo")
    ledger.load(ofx([("2026-03-04", "-1.234", "CARREFOUR")], "77002", currency="KWD", period=march))
    with asking(ledger) as ask:
        dollars = ask("get_month_summary")
        assert (dollars["currency"], dollars["spend"]) == ("USD", "15.25") and dollars["complete"]
        assert "also holds JPY, KWD" in notes(dollars)
        yen = ask("get_month_summary", currency="jpy")
        assert (yen["month"], yen["spend"], yen["income"]) == ("2026-02", "1200", "0")
        assert ask("get_spending", currency="KWD")["spend"] == "1.234"
        assert ask("get_spending", account="tokyo")["spend"] == "1200"
        assert "tokyo is in JPY" in ask.refusal("get_spending", account="tokyo", currency="USD")
        (row,) = ask("search_transactions", currency="JPY", min_amount=1200)["transactions"]
        assert ask("search_transactions", id=row["id"])["currency"] == "JPY"
        assert len(ask("list_accounts")["accounts"]) == 3


def test_what_hides_spending_is_on_its_own_line(ledger):
    ledger.load(csv([
        ("2026-03-02", "-75.00", "SAFEWAY"), ("2026-03-03", "-25.00", "QXZV 7"),
        ("2026-03-20", "-600.00", "CHASE CREDIT CRD AUTOPAY"), ("2026-03-25", "900.00", "PAYROLL"),
    ]))
    with asking(ledger) as ask:
        said = ask("get_month_summary")
        assert "600.00 USD went to cards or accounts" in notes(ask("get_spending"))
    assert (said["spend"], said["external_transfers_out"]) == ("100.00", "600.00")
    assert said["uncategorized_spend"] == "25.00"
    assert "spending may be hidden" in notes(said) and "25.00 USD (25%)" in notes(said)


def test_a_merchant_is_matched_exactly_before_it_is_matched_in_part(ledger):
    ledger.load(csv([
        ("2026-03-14", "-10.00", "UBER TRIP"), ("2026-03-15", "-7.00", "UBER EATS"),
        ("2026-03-16", "-3.00", "TRADER JOE'S #552"), ("2026-03-25", "900.00", "PAYROLL"),
    ]))
    with asking(ledger) as ask:
        uber = ask("get_spending", merchant="uber")
        assert uber["spend"] == "10.00" and "not counted: Uber Eats." in notes(uber)
        assert ask("get_spending", merchant="ub")["spend"] == "17.00"
        assert ask("get_spending", merchant="joes")["spend"] == "3.00"
        assert "No merchant" in ask.refusal("get_spending", merchant="ber")


def test_long_lists_are_cut_and_the_totals_are_not(ledger):
    names = ["".join(letters) for letters in itertools.product(string.ascii_uppercase, repeat=2)]
    rows = [(f"{1970 + index // 12}-{index % 12 + 1:02}-14", "-2.00", f"ZELLE TO ANA {name}OVSKA")
            for index, name in enumerate(names)]
    rows += [("2026-04-15", "3.00", f"ZELLE FROM IVO {name}ENKO") for name in names[:30]]
    ledger.load(ofx(rows))
    with asking(ledger) as ask:
        for group_by in ("month", "merchant"):
            said = ask("get_spending", from_="1970", group_by=group_by, limit=200)
            listed = sum(Decimal(group["spend"]) for group in said["groups"])
            assert said["truncated"] and "are not listed" in notes(said)
            assert listed + Decimal(said["unlisted_spend"]) == Decimal(said["spend"]) == 1352
        april = ask("get_month_summary")
        assert (april["income"], len(april["income_sources"])) == ("90.00", 10)
        assert "sources of income are listed. The others total" in notes(april)
        assert "Give more of it" in ask.refusal("get_spending", merchant="Person")
        first = ask("search_transactions", merchant="Person 1")["transactions"]
        assert {row["merchant"] for row in first} == {"Person 1"}


def test_an_account_with_no_rows_is_listed_and_has_no_totals(ledger):
    ledger.load(ofx([], period=("2026-03-01", "2026-03-31"), balance=("2026-03-31", "50.00")))
    with asking(ledger) as ask:
        assert ask("list_accounts")["accounts"][0]["balance"] == "50.00"
        assert "ledgerveil import" in ask.refusal("get_month_summary")


def test_many_accounts_are_cut_from_the_list_but_not_from_net_worth(ledger):
    for number in range(150):
        end = f"2026-03-{1 + number % 28:02}"
        ledger.file(f"many/{number}.ofx", ofx(
            [("2026-03-01", f"-{number}.50", "SAFEWAY")], str(60_000_000 + number),
            period=("2026-03-01", end), balance=(end, "10.00")))
    ledger.run("import", ledger.folder / "many")
    with asking(ledger) as ask:
        said = {tool: ask(tool) for tool in TOOLS}
    assert said["list_accounts"]["truncated"] and "did not fit" in notes(said["list_accounts"])
    assert said["get_financial_health"]["net_worth"] == "1500.00"
    assert " more)" in notes(said["get_month_summary"])


def test_health_counts_payroll_and_names_an_old_balance(ledger):
    ledger.load(ofx([("2026-03-05", "8000.00", "STRIPE TRANSFER"), ("2026-03-25", "-2000", "ZQ 1")],
                    period=("2026-03-01", "2026-03-31")), "--account", "main")
    ledger.load(ofx([("2025-06-30", "1.10", "INTEREST")], "77003", "SAVINGS",
                    period=("2025-06-01", "2025-06-30"), balance=("2025-06-30", "900.00")),
                "--account", "reserve")
    ledger.run("rule", "--pattern", "^ZQ", "--category", "payroll")
    with asking(ledger) as ask:
        said = ask("get_financial_health")
    assert (said["months"], said["payroll_share_percent"]) == (["2026-03"], 25)
    assert "may have changed unseen since: reserve (2025-06-30)" in notes(said)
    assert "not counted as zero: main" in notes(said) and "presumed closed" in notes(said)
