"""`connect` prints settings that work, and `selfcheck` notices when they are missing."""

import json
import shlex
import subprocess
from fnmatch import fnmatchcase

import pytest
from harness import BIN, Ledger, csv

ROWS = [("2026-02-13", "-12.40", "KROGER #118"), ("2026-02-14", "-30.00", "ZELLE TO ANIKA BROSS")]


def settings(ledger, *flags):
    return ledger.json("connect", "claude-code", *flags)["settings"]


def is_denied(rules, command):
    return any(fnmatchcase(f"Bash({command})", rule) for rule in rules)


def counts_rows(command):
    """Whether a server that is started so, with no environment, finds the two rows."""
    info = {"protocolVersion": "2025-11-25", "capabilities": {},
            "clientInfo": {"name": "tests", "version": "1"}}
    call = {"name": "run_sql", "arguments": {"query": "SELECT count(*) FROM transactions"}}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env={}, stdin=pipe, stdout=pipe, text=True) as server:
        for number, (method, params) in enumerate([("initialize", info), ("tools/call", call)]):
            message = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
            print(json.dumps(message), file=server.stdin, flush=True)
            reply = json.loads(server.stdout.readline())
    return reply["result"]["structuredContent"]["rows"] == [[2]]


def test_the_add_line_survives_a_shell_and_starts_the_right_server(tmp_path):
    ledger = Ledger(tmp_path / "it's a $HOME")
    ledger.load(csv(ROWS))
    line = next(line for line in ledger.run("connect").splitlines() if line.startswith("claude "))
    words = shlex.split(line)
    assert words[:7] == ["claude", "mcp", "add", "--scope", "user", "ledgerveil", "--"]
    assert words[7] == str(BIN / "ledgerveil-mcp") and counts_rows(words[7:])


@pytest.mark.parametrize("client, key", [
    ("claude-desktop", "mcpServers"), ("vscode", "servers"), ("json", "mcpServers")])
def test_other_clients_get_a_working_entry(ledger, client, key):
    ledger.load(csv(ROWS))
    printed = ledger.run("connect", client)
    entry = json.loads(printed[printed.index("{"):printed.rindex("}") + 1])[key]["ledgerveil"]
    assert counts_rows([entry["command"], *entry["args"]])
    assert ledger.json("connect", client)["settings"] == {key: {"ledgerveil": entry}}


def test_both_kinds_of_setting_cover_the_home_and_the_statements(tmp_path):
    ledger = Ledger(tmp_path / "user")
    bank = tmp_path / "bank"
    bank.mkdir()
    wanted = settings(ledger, "--statements", f"{bank}/")
    assert wanted["permissions"]["deny"][:4] == [
        "Read(~/home/**)", "Edit(~/home/**)", f"Read(/{bank}/**)", f"Edit(/{bank}/**)"
    ]
    folders = ["~/home", str(bank)]
    assert wanted["sandbox"] == {
        "enabled": True, "failIfUnavailable": True, "allowUnsandboxedCommands": False,
        "filesystem": {"denyRead": folders, "denyWrite": folders},
    }
    assert list(ledger.folder.iterdir()) == []


def test_brackets_in_a_folder_are_not_a_pattern(ledger):
    folder = ledger.file("bank [old]/a.csv", "").parent
    rules = settings(ledger, "--statements", folder)["permissions"]["deny"]
    assert r"Read(~/bank \[old\]/**)" in rules


@pytest.mark.parametrize("command", [
    "review", "export --format csv", "privacy standard", "summary --names", "audit --full",
    "report --output /dev/null --names",
])
def test_what_refuses_an_agent_is_denied_however_it_is_called(ledger, command):
    rules = settings(ledger)["permissions"]["deny"]
    for program in ("ledgerveil", BIN / "ledgerveil", "ledgerveil --home /x"):
        assert is_denied(rules, f"{program} {command}")
    assert is_denied(rules, "ledgerveil " + command.replace(" ", " --home /x ", 1))
    ledger.env["CLAUDECODE"] = "1"
    assert "Claude Code" in ledger.refused(*command.split())


def test_harmless_commands_are_not_denied(ledger):
    rules = settings(ledger)["permissions"]["deny"]
    for command in ("ledgerveil summary --json", "ledgerveil privacy strict", "git review",
                    "git -C ~/src/ledgerveil show", "grep ledgerveil export.txt",
                    "ledgerveil rates"):
        assert not is_denied(rules, command)


def test_a_missing_statements_folder_is_pointed_out(ledger):
    assert "--statements DIR" in ledger.run("connect", "claude-code")
    assert "--statements DIR" not in ledger.run("connect", "--statements", ledger.folder)
    assert "is not a folder" in ledger.refused("connect", "--statements", ledger.folder / "typo")
    error = ledger.refused("connect", "vscode", "--statements", ledger.folder, status=2)
    assert "Leave --statements out" in error


def test_selfcheck_warns_until_every_setting_is_there(ledger):
    ledger.load(csv(ROWS))

    def warns(content):
        ledger.file(".claude/settings.json", content)
        return "ledgerveil connect" in ledger.run("selfcheck")

    whole = json.dumps(settings(ledger))
    assert not warns(whole)
    assert not warns(whole.replace("~/home/**", f"/{ledger.folder}/**"))
    assert warns(whole.replace("~/home/**", "~/ho/**"))
    assert warns(whole.replace("ledgerveil review", "ledgerveil other"))
    assert warns(whole.replace('Commands": false', 'Commands": true'))
    assert warns(whole.replace("denyRead", "allowRead"))
    assert warns(whole[:-1]) and warns('{"permissions": {"deny": 7}, "sandbox": []}')
