"""`connect` merges into a client's settings, asks first, and takes back only what it added."""

import json
import os
import pty
import subprocess
import sys

import pytest
from harness import BIN, PATIENCE_S, csv

ROWS = [("2026-02-13", "-12.40", "KROGER #118")]
SETTINGS = {"model": "opus", "sandbox": {"enabled": False},
            "permissions": {"deny": ["Bash(rm *)", "Bash(ledgerveil export*)"]}}
STATE = {"numStartups": 7, "lastCost": 0.25, "mcpServers": {"other": {"command": "other"}}}


def read(file):
    return json.loads(file.read_text())


def install_sandbox(ledger):
    for program in ("bwrap", "socat"):
        ledger.file(f"bin/{program}", "").chmod(0o755)
    ledger.env["PATH"] = str(ledger.folder / "bin")


def test_settings_are_merged_and_taken_back(ledger):
    install_sandbox(ledger)
    ledger.load(csv(ROWS), name="bank/february.csv")
    real = ledger.file("dotfiles/claude.json", json.dumps(SETTINGS))
    real.chmod(0o644)
    link = ledger.folder / ".claude" / "settings.json"
    link.parent.mkdir()
    link.symlink_to(real)
    state = ledger.file(".claude.json", json.dumps(STATE))

    assert "+ permissions.deny: Read(~/bank/**)" in ledger.run("connect", "claude-code", "--yes")
    merged = read(real)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o644
    assert merged["model"] == "opus" and merged["permissions"]["allow"] == ["mcp__ledgerveil"]
    assert merged["permissions"]["deny"].count("Bash(ledgerveil export*)") == 1
    assert merged["sandbox"]["filesystem"]["denyRead"] == ["~/home", "~/bank"]
    assert read(state)["mcpServers"] == {"other": {"command": "other"}, "ledgerveil": {
        "type": "stdio", "command": str(BIN / "ledgerveil-mcp"),
        "args": ["--home", str(ledger.home)], "alwaysLoad": True}}
    assert "ledgerveil connect" not in ledger.run("selfcheck")
    assert "all in place" in ledger.run("connect", "--yes") and read(real) == merged

    assert "No file was changed" in ledger.attempt("connect", "--remove").stdout
    assert read(real) == merged
    for _ in range(2):
        ledger.run("connect", "--remove", "--yes")
        assert (read(real), read(state)) == (SETTINGS, STATE)


def test_pasted_settings_can_be_removed_too(ledger):
    pasted = ledger.json("connect")["settings"]
    file = ledger.file(".claude/settings.json", json.dumps(pasted))
    ledger.run("connect", "--remove", "--yes")
    del pasted["sandbox"]["filesystem"]
    assert read(file) == {"sandbox": pasted["sandbox"]}


@pytest.mark.parametrize("answer", ["y", "", "no"])
def test_a_terminal_is_asked_first(ledger, answer):
    ledger.env.pop("XDG_CONFIG_HOME", None)
    screen, terminal = pty.openpty()
    with subprocess.Popen([BIN / "ledgerveil", "connect", "claude-desktop"], env=ledger.env,
                          stdin=terminal, stdout=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"[y/N]" not in shown:
            shown += os.read(screen, 4096)
        assert b"+ mcpServers.ledgerveil" in shown and not list(ledger.folder.iterdir())
        os.write(screen, f"{answer}\n".encode())
        while not shown.endswith((b"asking.\r\n", b"effect.\r\n", b"effect.\x1b[0m\r\n")):
            shown += os.read(screen, 4096)
        assert process.wait(PATIENCE_S) == (0 if answer == "y" else 1)
    os.close(screen)
    written = list(ledger.folder.rglob("Claude/claude_desktop_config.json"))
    servers = [name for file in written for name in read(file)["mcpServers"]]
    assert servers == (["ledgerveil"] if answer == "y" else [])


@pytest.mark.parametrize("name, content", [
    (".claude.json", '{"a": '), (".claude.json", "[]"), (".claude.json", '{"mcpServers": 7}'),
    (".claude/settings.json", '{"permissions": {"deny": "all"}}')])
def test_a_file_that_is_not_understood_stops_every_change(ledger, name, content):
    file = ledger.file(name, content)
    assert "no file was changed" in ledger.refused("connect", "--yes")
    assert [path for path in ledger.folder.rglob("*") if path.is_file()] == [file]
    assert file.read_text() == content


@pytest.mark.skipif(sys.platform == "darwin", reason="its sandbox needs no package")
def test_a_missing_sandbox_is_said_and_does_not_stop_claude_code(ledger):
    ledger.env.update(PATH=str(ledger.folder), CLAUDE_CONFIG_DIR=str(ledger.folder / "config"))
    assert "until you install bubblewrap" in ledger.run("connect", "--yes")
    assert "failIfUnavailable" not in read(ledger.folder / "config/settings.json")["sandbox"]
    assert "ledgerveil" in read(ledger.folder / "config/.claude.json")["mcpServers"]


def test_the_users_whole_folder_is_never_denied(ledger):
    ledger.load(csv(ROWS))
    done = ledger.attempt("connect", "--json")
    assert json.loads(done.stdout)["settings"]["sandbox"]["filesystem"]["denyRead"] == ["~/home"]
    assert "too wide" in done.stderr


def test_an_agent_changes_no_settings_and_learns_no_folder(ledger):
    ledger.load(csv(ROWS), name="divorce/february.csv")
    ledger.env["CLAUDECODE"] = "1"
    assert "divorce" not in ledger.run("connect")
    for flag in ("--yes", "--remove"):
        assert "terminal of their own" in ledger.refused("connect", flag)


def test_a_home_that_a_sandbox_hides_is_denied_and_not_empty(ledger):
    ledger.load(csv(ROWS))
    script = 'mount -t tmpfs none "$LEDGERVEIL_HOME" && echo hidden && CLAUDECODE=1 "$0" summary'
    done = subprocess.run(["sh", "-c", 'unshare -rm sh -c "$@"', "sh", script, BIN / "ledgerveil"],
                          env=ledger.env, capture_output=True, text=True, check=False)
    if not done.stdout.startswith("hidden"):
        pytest.skip("this system lets us make no mount of our own")
    assert done.returncode == 1 and "Access to the ledger was denied" in done.stderr


@pytest.mark.skipif(os.geteuid() == 0, reason="nothing is denied to root")
def test_a_home_that_cannot_be_entered_is_denied_and_not_empty(ledger):
    ledger.load(csv(ROWS))
    ledger.home.chmod(0)
    error = ledger.refused("summary")
    ledger.home.chmod(0o700)
    assert "Access to the ledger was denied" in error
