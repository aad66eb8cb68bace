"""selfcheck passes on a sound ledger, and fails on each fault that it is there to find."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from harness import BIN, PATIENCE_S
from serving import PRIVATE_WORDS, STATEMENT, log_of, run_server

UNGUARDED = BIN / "tests" / "unit" / "server" / "server-without-authorizer"


@pytest.fixture
def ledger(ledger):
    ledger.load(STATEMENT)
    return ledger


def failures(ledger, program=BIN / "ledgerveil"):
    """The ids of the probes that fail. No private word may be printed or logged meanwhile."""
    done = subprocess.run(
        [program, "selfcheck", "--json"], env=ledger.env, capture_output=True, text=True,
        timeout=PATIENCE_S, check=False,
    )
    log = log_of(ledger).read_text() if log_of(ledger).is_file() else ""
    assert not [word for word in PRIVATE_WORDS if word in (done.stdout + done.stderr + log).upper()]
    report = json.loads(done.stdout)
    failed = {probe["id"] for probe in report["probes"] if probe["status"] == "fail"}
    assert (done.returncode, report["passed"]) == ((1, False) if failed else (0, True))
    return failed


def plant(ledger, script):
    ledger.view.chmod(0o600)
    with closing(sqlite3.connect(ledger.view)) as view:
        view.executescript(script)


def copy_of_cli(ledger):
    (ledger.folder / "bin").mkdir()
    return shutil.copy(BIN / "ledgerveil", ledger.folder / "bin")


def test_a_sound_ledger_passes_with_a_line_for_each_probe(ledger):
    printed = ledger.run("selfcheck")
    assert "ok    denied: SELECT payee FROM transactions LIMIT 1\n" in printed
    assert "cannot judge the names that you approved or typed" in printed
    assert "ledgerveil connect claude-code" in printed
    assert failures(ledger) == set()


def test_an_empty_ledger_fails(ledger):
    shutil.rmtree(ledger.home)
    done = ledger.attempt("selfcheck")
    assert done.returncode == 1 and "ledgerveil import" in done.stdout
    assert not ledger.home.exists()


@pytest.mark.parametrize("script, expected", [
    ("UPDATE transactions SET merchant_norm = 'Marisol' WHERE id = 1",
     {"view_rows", "view_strings", "view_words"}),
    ("INSERT INTO tags VALUES (1, 'on no statement')", {"view_rows", "view_strings"}),
    ("UPDATE transactions SET amount_cents = 1", {"view_rows"}),
    ("DELETE FROM categories WHERE name = 'cash'", {"view_rows"}),
    ("CREATE TABLE etxeberria (x)", {"view_schema", "view_words"}),
    ("CREATE TABLE extra AS SELECT 'harmless' AS x", {"view_schema", "view_strings"}),
    (
        "PRAGMA secure_delete = OFF; CREATE TABLE t AS SELECT 'xglockenspielx'; DROP TABLE t",
        {"view_words"},
    ),
])
def test_what_is_planted_in_the_view_is_found_and_not_repaired(ledger, script, expected):
    plant(ledger, script)
    before = ledger.view.read_bytes()
    assert failures(ledger) == expected
    assert ledger.view.read_bytes() == before


def test_a_value_in_a_denied_column_is_found_by_the_routes_past_the_authorizer(ledger):
    plant(ledger, "UPDATE transactions SET payee = 'MARISOL ETXEBERRIA'")
    assert failures(ledger) == {"full_join", "join_using", "view_rows", "view_strings",
                                "view_words"}


def test_a_missing_or_damaged_view_fails_and_is_not_rebuilt(ledger):
    ledger.view.unlink()
    assert {"control", "view"} <= failures(ledger)
    assert not ledger.view.exists()
    ledger.view.write_text("MARISOL " * 1000)
    assert {"control", "view", "denied_payee"} <= failures(ledger)


def test_files_that_others_can_open_fail(ledger):
    for path in (ledger.vault, ledger.view.parent):
        path.chmod(path.stat().st_mode | 0o040)
        assert failures(ledger) == {"permissions"}
        path.chmod(path.stat().st_mode & 0o700)


def test_a_home_that_the_server_used_first_is_private_too(ledger):
    shutil.rmtree(ledger.home)
    ledger.home.mkdir(mode=0o755)
    run_server(ledger)
    ledger.load(STATEMENT)
    assert failures(ledger) == set()


def test_a_log_that_cannot_be_written_fails(ledger):
    log_of(ledger).mkdir(mode=0o700, parents=True)
    assert {"control", "log"} <= failures(ledger)


@pytest.mark.skipif(not (BIN / "build.ninja").exists(), reason="needs the build folder")
def test_a_server_without_the_authorizer_fails(ledger):
    program = copy_of_cli(ledger)
    shutil.copy(UNGUARDED, ledger.folder / "bin" / "ledgerveil-mcp")
    denied = {"denied_payee", "denied_memo", "denied_raw_ofx", "denied_acct_hash"}
    assert failures(ledger, program) == denied


def test_a_server_that_is_missing_or_ends_fails(ledger):
    program = copy_of_cli(ledger)
    assert failures(ledger, program) == {"server", "sandbox"}
    ledger.file("bin/ledgerveil-mcp", "#!/bin/sh\n").chmod(0o700)
    assert failures(ledger, program) == {"server", "sandbox"}
    ledger.file("bin/ledgerveil-mcp", "#!/bin/sh\necho hello\ncat >/dev/null\n")
    assert failures(ledger, program) == {"server", "sandbox"}
