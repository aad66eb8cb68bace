"""The real server on raw lines. tests/unit/server has the protocol's finer points."""

import os
import sqlite3
from contextlib import closing

import pytest
from harness import ofx
from serving import ENDLESS, STATEMENT, replies_to, run_server, sql_call

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}


def rows(server, query):
    return server.answer("run_sql", {"query": query})["rows"]


def test_every_revision_gets_the_total(ledger):
    ledger.load(STATEMENT)
    for revision in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]:
        with ledger.server(initialize=False) as server:
            assert server.initialize(revision)["protocolVersion"] == revision
            assert "- Spend: 255.49\n" in server.call("get_month_summary")["content"][0]["text"]
    with ledger.server(initialize=False) as server:
        reply = server.request("tools/call", {"_meta": META, "name": "get_month_summary"})
        assert reply["result"]["structuredContent"]["spend"] == "255.49"


def test_an_empty_ledger_says_how_to_import_and_imports_are_seen_at_once(ledger):
    with ledger.server() as server:
        assert "ledgerveil import" in server.refusal("get_month_summary")
        ledger.load(STATEMENT)
        assert rows(server, "SELECT count(*) FROM transactions") == [[2]]
        ledger.load(ofx([("2025-07-01", "-3.00", "CORNER CAFE")]))
        assert rows(server, "SELECT count(*) FROM transactions") == [[3]]


def test_requests_sent_before_the_end_of_input_are_all_answered(ledger):
    ledger.load(STATEMENT)
    replies = replies_to(ledger, [sql_call(n, f"SELECT {n}") for n in range(1, 301)])
    answers = [(reply["id"], reply["result"]["structuredContent"]["rows"]) for reply in replies]
    assert answers == [(n, [[n]]) for n in range(1, 301)]


def test_a_ping_and_a_cancellation_are_seen_in_the_middle_of_a_query(ledger):
    ledger.load(STATEMENT)
    with ledger.server("--deadline-ms", "600000") as server:
        server.send(sql_call("slow", ENDLESS))
        assert server.request("ping")["result"] == {}
        params = {"requestId": "slow"}
        server.send({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": params})
        assert rows(server, "SELECT 1") == [[1]]


@pytest.mark.parametrize("query", [ENDLESS, "SELECT length(printf('%.*c', 2147483647, 'a'))"])
def test_the_deadline_stops_what_sqlite_cannot(ledger, query):
    ledger.load(STATEMENT)
    with ledger.server("--deadline-ms=100") as server:
        result = server.call("run_sql", {"query": query})
        # Later releases of SQLite give up on so long a text by themselves.
        assert "deadline of 100 ms" in result["content"][0]["text"] or query != ENDLESS
        assert server.request("ping")["result"] == {}


def test_no_line_ends_the_server(ledger):
    lines = [b"\x00", b"\xff\xfe", b"{" * 300_000, b"1e-99999999999", b'"' + b"a" * 3_000_000]
    with ledger.server() as server:
        for line in lines:
            server.send(line)
            assert server.receive().keys() == {"jsonrpc", "error"}
        assert server.request("ping")["result"] == {}


def test_resources_and_prompts(ledger):
    ledger.load(STATEMENT)
    with ledger.server() as server:
        texts = {}
        for resource in server.request("resources/list")["result"]["resources"]:
            (content,) = server.request("resources/read", resource)["result"]["contents"]
            assert content["mimeType"] == resource["mimeType"]
            texts[resource["name"]] = content["text"]
        assert "merchant_norm" in texts["schema"]
        assert "| groceries |" in texts["categories"]
        assert "| 2025-06 | USD | 2 |" in texts["months"]
        asked = {"name": "monthly_review", "arguments": {"month": "2025-06"}}
        (message,) = server.request("prompts/get", asked)["result"]["messages"]
        assert "2025-06" in message["content"]["text"]


def test_the_example_and_the_columns_in_run_sqls_description_are_real(ledger):
    ledger.load(STATEMENT.replace("2025", "2026"))
    with ledger.server() as server:
        tools = {tool["name"]: tool for tool in server.request("tools/list")["result"]["tools"]}
        _, *tables, _, example = tools["run_sql"]["description"].splitlines()
        assert len(rows(server, example.removeprefix("Example: "))) == 2
        assert len(tables) == 6
        for line in tables:
            table, columns = line.split(")")[0].split("(")
            said = server.answer("run_sql", {"query": f"SELECT {columns} FROM {table}"})
            assert said["columns"] == columns.split(", ") and (said["rows"] or table == "tags")


def test_the_advice_on_a_damaged_or_foreign_view_mends_it(ledger):
    ledger.load(STATEMENT)
    with ledger.server() as server:
        ledger.view.chmod(0o600)
        with closing(sqlite3.connect(ledger.view)) as view:
            view.execute("PRAGMA user_version = 99")
        assert "format 99" in server.refusal("get_month_summary")
        ledger.run("accounts")
        ledger.view.chmod(0o600)
        os.truncate(ledger.view, 5000)
        assert "`ledgerveil accounts`" in server.refusal("get_month_summary")
        ledger.run("accounts")
        assert server.answer("get_month_summary")["spend"] == "255.49"


def test_sql_cannot_learn_the_time_zone(ledger):
    ledger.load(STATEMENT)
    ledger.env["TZ"] = "XYZ-9"
    with ledger.server() as server:
        assert rows(server, "SELECT time('2025-06-03 12:00', 'localtime')") == [["12:00:00"]]


def test_flags(ledger):
    assert run_server(ledger, "--version").stdout.startswith("ledgerveil-mcp 0.")
    assert "claude mcp add" in run_server(ledger, "--help").stdout
    assert not ledger.home.exists()
    for flags, advice in [
        (["--verbose"], "--help"),
        (["--home"], "takes a folder"),
        (["--deadline-ms", "0"], "from 1 to 600000"),
        (["--deadline-ms=soon"], "from 1 to 600000"),
    ]:
        done = run_server(ledger, *flags)
        assert (done.returncode, done.stdout) == (2, "") and advice in done.stderr
    assert run_server(ledger, "--home", ledger.folder / "other").returncode == 0
    assert {path.name for path in (ledger.folder / "other").iterdir()} == {"log", "public"}
