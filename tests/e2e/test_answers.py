"""The commands that print the server's answers. UPDATE_GOLDENS=1 rewrites the expected output."""

import os
import re
import shlex
from pathlib import Path

import pytest
import sample_ledger as sample

GOLDENS = Path(__file__).parent / "goldens"
TOOLS = {
    "summary": "get_month_summary", "spending": "get_spending", "search": "search_transactions",
    "categories": "list_categories", "trend": "get_trend", "recurring": "find_recurring",
    "anomalies": "find_anomalies", "forecast": "forecast_cash_flow", "budgets": "get_budgets",
    "health": "get_financial_health", "changes": "get_changes", "balances": "list_accounts",
    "pnl": "get_profit_and_loss", "net-worth": "get_net_worth",
}
TRANSCRIPT = [
    "summary --month 2025-12",
    "spending",
    "spending --from 2025-11 --category groceries --group-by month",
    "search --kind spend --min-amount 200 --sort largest --limit 3",
    "trend --measure net --months 6",
    "pnl --from 2025 --to 2025 --by quarter",
    "pnl --from 2025-06",
    "net-worth --months 3",
    "health",
    "budgets",
    "balances",
    "sql 'SELECT month, spend_cents, NULL AS blank FROM monthly_totals LIMIT 2'",
]


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    return sample.load_into(tmp_path_factory)


def assert_golden(name, printed):
    if os.environ.get("UPDATE_GOLDENS") == "1":
        (GOLDENS / name).write_text(printed, encoding="utf-8")
    assert printed == (GOLDENS / name).read_text(encoding="utf-8"), "UPDATE_GOLDENS=1 accepts this"


def test_tools_prints_exactly_what_a_client_receives(ledger):
    with ledger.server() as server:
        received = server.request("tools/list")["result"]
    assert ledger.json("tools") == received
    assert_golden("tools.json", ledger.run("tools", "--json"))
    assert re.findall(r"^\w+$", ledger.run("tools"), re.M) == [t["name"] for t in received["tools"]]


def test_the_tables(household):
    printed = [f"$ ledgerveil {line}\n{household.run(*shlex.split(line))}" for line in TRANSCRIPT]
    assert_golden("answers.txt", "\n".join(printed))


@pytest.mark.parametrize("command", TOOLS)
def test_a_command_gives_its_tools_answer(household, command):
    with household.server() as server:
        assert household.json(command) == server.answer(TOOLS[command])


@pytest.mark.parametrize("command, shown", [
    ("categories", r"utilities +fixed +15 +1,349\.85"),
    ("recurring", r"Netflix +2025-10-09 +15\.49 +17\.99 +\+16\.1%"),
    ("anomalies --z-threshold 2.5", r"2025-11-12 +Best Buy +-3,899\.00"),
    ("forecast --months 1 --starting-balance 1234.50", r"Start +1,234\.50"),
    ("changes --cursor 2", r"Nothing is new\."),
])
def test_a_table_shows_the_finding(household, command, shown):
    assert re.search(shown, household.run(*command.split()))


@pytest.mark.parametrize("command", TOOLS)
def test_a_ledger_of_one_row_prints_no_null(ledger, command):
    ledger.load("Date,Description,Amount\n2026-03-14,STARBUCKS,-4.50\n")
    printed = ledger.run(command)
    assert printed and "null" not in printed


def test_real_names_are_shown_only_on_request_and_never_reach_the_log(household):
    surname = sample.SITTER.split()[1].lower()
    assert surname not in household.run("summary").lower()
    assert surname in household.run("summary", "--names").lower()
    found = household.json("search", "--names", "--merchant", sample.SITTER)
    assert found["total"] == 15 and surname in found["transactions"][0]["merchant"].lower()
    assert surname not in (household.home / "log/disclosures.jsonl").read_text().lower()


@pytest.mark.parametrize("line, status, advice", [
    ("summary --month March", 2, "--month takes a month as YYYY-MM"),
    ("search --min-amount $5", 2, "--min-amount takes a plain number"),
    ("spending --from 2026-02 --to 2025", 2, "--from is after --to"),
    ("spending --from 2026-02-30", 2, "--from is not a date that exists"),
    ("spending --from 1999 --to 1999", 1, "There is no USD data"),
    ("trend --months 99", 2, "--months must be an integer, from 3 to 24"),
    ("search --limit 0", 2, "--limit must be"),
    ("search --min-amount 5 --max-amount 1", 2, "--min-amount is above --max-amount"),
    ("anomalies --z-threshold 0", 2, "--z-threshold must be"),
    ("forecast --starting-balance 1.005", 2, "--starting-balance is in USD"),
    ("summary --currency EURO", 2, "--currency must be"),
    ("summary --currency ISK", 1, "No transaction is in that currency"),
    ("changes --cursor 9999", 1, "No import has that number"),
    ("sql ''", 2, "QUERY must be"),
    ("spending --merchant nobody", 1, "`ledgerveil spending` with --group-by merchant lists"),
    ("sql 'SELECT payee FROM transactions'", 1, "denied"),
])
def test_a_refusal_is_worded_for_a_terminal(household, line, status, advice):
    assert advice in household.refused(*shlex.split(line), status=status)
