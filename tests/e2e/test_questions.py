"""docs/questions.md is run, and docs/tools.md is held against what the server offers."""

import datetime
import json
import re
import shlex
import statistics
from collections import Counter
from decimal import Decimal

import pytest
import sample_ledger as sample
from harness import ROOT, ofx
from sample_ledger import income, rows_in, spend

QUESTIONS = dict(re.findall(r"^- (.+\?) `(.+)`$", (ROOT / "docs/questions.md").read_text(), re.M))
DENIED = {"payee", "memo", "raw_ofx", "acct_hash"}
REFERENCE = (ROOT / "docs/tools.md").read_text()
BALANCE = sample.CHECKING_BALANCE + sample.CARD_BALANCE
QUARTERS = [("2025-01", "2025-03"), ("2025-04", "2025-06"), ("2025-07", "2025-09"),
            ("2025-10", "2025-12")]


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    """The sample, with a house, a trip that was paid in euros and a second import to report on."""
    ledger = sample.load_into(tmp_path_factory)
    trip = [("2025-06-04", "-310.00", "IBIS LISBOA"), ("2025-06-05", "-45.55", "PINGO DOCE 41")]
    ledger.load(ofx(trip, "77120045", currency="EUR", period=sample.PERIOD,
                    balance=(sample.PERIOD[1], "500.00")), "--account", "euros")
    for line in ["rates set EUR USD 1.10 --date 2025-06-02",
                 "rates set EUR USD 1.20 --date 2026-03-09",
                 "tag lisbon --account euros --from 2025-06 --to 2025-06",
                 "tag business --pattern 'kestrel|comcast'",
                 "tag deductible --party GEICO",
                 "accounts add house --type asset",
                 "accounts balance house 300000 --date 2025-01-01",
                 "accounts balance house 310000 --date 2026-01-01"]:
        ledger.run(*shlex.split(line))
    return ledger


def amounts(lines, name, amount):
    return {line[name]: Decimal(line[amount]) for line in lines}


def paid_to(shop, first, last=None):
    return -sum(row.amount for row in rows_in(first, last) if row.text.startswith(shop))


def spend_by_weekday():
    days = Counter()
    for row in sample.ROWS:
        if row.kind in ("spend", "refund"):
            days[datetime.date.fromisoformat(row.date).strftime("%w")] -= int(row.amount * 100)
    return [list(day) for day in days.most_common()]


def income_slope():
    earned = [float(income(month)) for month in sample.WHOLE_MONTHS[-12:]]
    return Decimal(f"{statistics.linear_regression(range(12), earned).slope:.2f}")


def field(name):
    return lambda said: Decimal(said[name])


def saving(said):
    return Decimal(said["ending_balance"]) - Decimal(said["baseline_ending_balance"])


# For each question: how to read the answer, and its value as worked out without the product.
ANSWERS = {
    "How did February go?": (field("net"), income("2026-02") - spend("2026-02")),
    "Where is my money going this month?": (
        lambda said: amounts(said["groups"], "name", "spend"),
        {row.category: spend("2026-03", categories={row.category})
         for row in rows_in("2026-03") if row.kind == "spend"}),
    "What do groceries cost me a month?": (
        field("monthly_average"), round(spend("2025", "2026-02", {"groceries"}) / 14, 2)),
    "Why was November so expensive?": (
        lambda said: amounts(said["change_by_merchant"][:1], "merchant", "change"),
        {"Best Buy": 3899}),
    "Am I on budget?": (
        lambda said: amounts(said["budgets"], "category", "remaining"),
        {"groceries": 300 - spend("2026-03", categories={"groceries"}), "people": -40,
         "utilities": Decimal("10.01")}),
    "Which of my costs are fixed?": (
        lambda said: {line["category"] for line in said["categories"]
                      if line["fixed_cost"] and line["count"]},
        sample.FIXED),
    "What am I subscribed to, and what went up?": (
        lambda said: {one["amount"]: [change["from"] for change in one["price_changes"]]
                      for one in said["series"]},
        {"240.00": [], "131.00": [], "89.99": [], "17.99": ["15.49"]}),
    "Is there anything odd on my statements?": (
        lambda said: [(one["date"], one["amount"]) for one in said["anomalies"] if "date" in one],
        [("2025-11-12", "-3899.00")]),
    "What is new since I last looked?": (
        lambda said: ({change["type"] for change in said["changes"]} >= {"baseline", "new_account"},
                      int(said["next_cursor"])),
        (True, 3)),
    "What is in each account?": (
        lambda said: amounts(said["accounts"], "name", "balance"),
        {"checking": sample.CHECKING_BALANCE, "card": sample.CARD_BALANCE, "euros": 500,
         "house": 310000}),
    "How much did Starbucks get last year?": (field("spend"), paid_to("STARBUCKS", "2025")),
    "What were my three largest purchases?": (
        lambda said: [row["amount"] for row in said["transactions"]],
        ["-3899.00", "-240.00", "-240.00"]),
    "Did the Best Buy refund arrive?": (
        lambda said: amounts(said["transactions"], "date", "amount"), {"2025-12-04": 120}),
    "On which weekday do I spend most?": (lambda said: said["rows"], spend_by_weekday()),
    "What did I earn and keep last year?": (
        lambda said: (Decimal(said["income"]), Decimal(said["net"])),
        (income("2025"), income("2025") - spend("2025"))),
    "What did I earn by client each quarter?": (
        lambda said: [list(map(Decimal, line["by_period"])) for line in said["income_sources"]],
        [[income(*quarter) for quarter in QUARTERS]]),
    "Did my side business make a profit?": (field("net"), income("2025") - 12 * Decimal("89.99")),
    "What can I deduct?": (field("spend"), 12 * 131),
    "Whom did I pay 600 or more?": (
        lambda said: sorted(amounts(said["groups"], "name", "spend").values()),
        sorted(paid_to(shop, "2025") for shop in ("SAFEWAY", "BEST", "ZELLE", "GEICO", "COMCAST"))),
    "What did the Lisbon trip cost, in dollars?": (field("spend"), 341 + Decimal("50.11")),
    "Am I spending more than by this time last year?": (
        lambda said: Decimal(said["previous"]["change"]),
        spend("2026") - spend("2025", "2025-03-10")),
    "What am I worth?": (field("net_worth"), BALANCE + 310000 + 600),
    "Is my net worth rising?": (
        field("change"), 10000 + sum(row.amount for row in rows_in("2025-05", "2026"))),
    "Is my income growing?": (field("slope"), income_slope()),
    "How long would my cash last with no income?": (
        lambda said: said["months_of_cash"],
        round(float(sample.CHECKING_BALANCE / (spend("2025-09", "2026-02") / 6)), 1)),
    "Will I run short in the next three months?": (
        lambda said: (said["verdict"], said["shortfall_date"], Decimal(said["starting_balance"])),
        ("covers_all", None, BALANCE)),
    "Can I afford 400 a month more?": (
        lambda said: (said["verdict"], saving(said)), ("covers_all", -2400)),
    "What would cancelling Netflix save?": (saving, 6 * Decimal("17.99")),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_one_call_gives_the_right_value(household, question):
    read, expected = ANSWERS[question]
    assert read(household.json(*shlex.split(QUESTIONS[question]))) == expected


def test_the_questions_use_every_tool(household):
    assert QUESTIONS.keys() == ANSWERS.keys()
    for line in QUESTIONS.values():
        household.run(*shlex.split(line))
    log = (household.home / "log/disclosures.jsonl").read_text().splitlines()
    called = {json.loads(line)["request"]["params"]["name"] for line in log}
    assert called == {tool["name"] for tool in household.json("tools")["tools"]}


def test_the_reference_names_every_argument(household):
    sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", REFERENCE, re.M | re.S))
    for tool in household.json("tools")["tools"]:
        for argument in tool["inputSchema"]["properties"]:
            assert f"`{argument}`" in sections[tool["name"]]


def test_the_reference_names_every_table_and_column(household):
    for (table,) in household.sql("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"):
        row = re.search(rf"^- [^:]*`{table}`[^:]*:(.*)$", REFERENCE, re.M)
        columns = {name for _, name, *_ in household.sql(f"PRAGMA table_info({table})")}
        assert set(re.findall(r"`(\w+)`", row[1])) == columns - DENIED
