"""What holds for every command."""

import os
import pty
import re
import shlex
import subprocess

import pytest
from harness import BIN, ofx

ROWS = [("2026-03-02", "-300.00", "ZELLE TO IDA KOSKINEN", "<MEMO>flute lessons")]


def commands_below(ledger, words):
    for name in re.findall(r"^  ([a-z][a-z-]+) {2,}[A-Z]", ledger.run(*words, "--help"), re.M):
        yield (*words, name)
        yield from commands_below(ledger, (*words, name))


def test_every_command_has_an_example_that_parses(ledger):
    commands = list(commands_below(ledger, ()))
    assert ("import",) in commands and ("accounts", "merge") in commands
    for words in commands:
        example = re.search(r"Example:\s+(.*)", ledger.run(*words, "--help"))[1]
        typed = shlex.split(example)
        assert typed[:2] == ["ledgerveil", words[0]]
        if words[0] not in ("demo", "chat"):
            done = ledger.attempt(*typed[1:], cwd=ledger.folder)
            assert done.returncode in (0, 1), example + done.stderr


@pytest.mark.parametrize("arguments", [
    [], ["nonsense"], ["import"], ["imports", "--nonsense"], ["privacy", "lax"],
    ["export", "--format", "pdf"], ["accounts", "--json", "rename", "a", "b"], ["undo", "last"],
    ["undo", "-1"], ["trend", "--months", "99"], ["import", "a.csv", "--delimiter", "ab"],
    ["import", "a.csv", "--columns", "colour=1"], ["import", "a.csv", "--encoding", "runes"],
])
def test_wrong_usage_is_exit_2(ledger, arguments):
    assert ledger.refused(*arguments, status=2)


def test_version(ledger):
    assert re.fullmatch(r"ledgerveil \d+\.\d+\.\d+\n", ledger.run("--version"))


def test_home_goes_before_or_after_the_command(ledger):
    other = ledger.folder / "other"
    ledger.run("--home", other, "import", ledger.file("a.ofx", ofx(ROWS)))
    assert len(ledger.json("imports", "--home", other)["imports"]) == 1
    assert not ledger.home.exists()


@pytest.mark.parametrize("arguments", [
    "review", "export", "show x", "privacy standard", "summary --names", "accounts --names",
    "rule --pattern flute --category giving", "rule list", "hide x --remove", "label x --remove",
    "undo", "hide --holder x", "backup x", "restore x", "report --output x --names",
])
def test_what_reveals_or_loosens_refuses_an_agent(ledger, arguments):
    ledger.env["CLAUDECODE"] = "1"
    assert "terminal of their own" in ledger.refused(*arguments.split())


def test_what_an_agent_may_run_prints_nothing_private(ledger):
    ledger.env["CLAUDECODE"] = "1"
    printed = ledger.load(ofx(ROWS), "--dry-run") + ledger.load(ofx(ROWS))
    for command in "imports accounts preview label hide summary search selfcheck audit".split():
        printed += ledger.run(command)
    assert "Person 1" in printed and not re.search("(?i)koskinen|flute|1877", printed)
    assert ledger.refused("hide", "Ida Koskinen") == ledger.refused("hide", "Omar Fadel")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_is_for_terminals_that_want_it(ledger, no_color):
    assert "\x1b" not in ledger.load(ofx(ROWS), name="\x1b[2Jname.ofx")
    screen, terminal = pty.openpty()
    subprocess.run([BIN / "ledgerveil", "accounts"], stdout=terminal, check=True,
                   env={**ledger.env, "NO_COLOR": no_color, "TERM": "xterm"})
    assert (b"\x1b[" in os.read(screen, 4096)) == (not no_color)
