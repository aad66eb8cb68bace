"""A backup holds all that the owner made, and an encrypted one gives nothing away."""

import os
import pty
import resource
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from harness import BIN, FIXTURES, Ledger, ofx

ROWS = [("2026-03-14", "-60.00", "ZELLE TO IDA KOSKINEN"), ("2026-03-15", "-15.49", "NETFLIX.COM")]
LAYOUT = "name = Mine\nheadings = Day, What, Sum\nsign = inverted\n"
HEADER_BYTES, CHUNK_BYTES = 58, 65536 + 17


@pytest.fixture
def ledger(ledger):
    ledger.load(ofx(ROWS))
    return ledger


@pytest.fixture
def secret(ledger):
    return "--passphrase-file", ledger.file("secret", "plums in the icebox\n")


def test_layouts_come_back_and_a_changed_one_is_kept(ledger, tmp_path):
    for name in ("mine.txt", "old/other.txt"):
        ledger.file(f"home/layouts/{name}", LAYOUT)
    ledger.run("backup", tmp_path / "backup.db")
    fresh = Ledger(tmp_path / "fresh")
    changed = fresh.file("home/layouts/mine.txt", "# changed\n" + LAYOUT)
    assert "Kept 1 bank layout" in fresh.run("restore", tmp_path / "backup.db")
    assert (fresh.home / "layouts/old/other.txt").read_text() == LAYOUT
    assert changed.read_text().startswith("# changed")
    fresh.run("backup", tmp_path / "again.db")


def test_a_layout_cannot_be_restored_outside_its_folder(ledger, tmp_path):
    ledger.file("home/layouts/mine.txt", LAYOUT)
    ledger.run("backup", tmp_path / "backup.db")
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        backup.executescript("UPDATE layout_files SET path = '../../escaped'")
    assert "Nothing was changed" in ledger.refused("restore", tmp_path / "backup.db")
    assert not (ledger.folder / "escaped").exists()


def test_an_encrypted_backup_restores_only_whole_and_with_its_passphrase(ledger, secret, tmp_path):
    path = tmp_path / "sealed"
    ledger.run("backup", path, "--encrypt", *secret)
    sealed = path.read_bytes()
    assert sealed.startswith(b"ledgerveil-seal1\x03\x1c") and len(sealed) > CHUNK_BYTES + 100
    assert b"KOSKINEN" not in sealed and b"SQLite" not in sealed

    fresh = Ledger(tmp_path / "fresh")
    assert "--passphrase-file" in fresh.refused("restore", path)
    assert "passphrase is wrong" in fresh.refused("restore", path, secret[0], fresh.file("w", "no"))
    for harmed, cause in [
        (sealed[:30], "cut short"),
        (sealed[:HEADER_BYTES + CHUNK_BYTES], "cut short"),
        (sealed[:-1] + bytes([sealed[-1] ^ 1]), "damaged"),
        (sealed[:17] + b"\x3f" + sealed[18:], "header"),
    ]:
        assert cause in fresh.refused("restore", fresh.file("harmed", harmed), *secret)
    assert [file.name for file in fresh.vault.parent.iterdir()] == ["lock"]
    assert "2 transactions" in fresh.run("restore", path, *secret)


def test_the_first_encrypted_format_still_restores(secret, tmp_path):
    fresh = Ledger(tmp_path / "fresh")
    fresh.run("restore", FIXTURES / "vaults" / "seal_1.bin", *secret)
    assert fresh.sql("SELECT amount_cents FROM transactions ORDER BY 1") == [(-6000,), (-1549,)]


def type_unseen(ledger, arguments, lines):
    """Runs a command on a terminal, and types a line at each prompt."""
    terminal, its_end = pty.openpty()
    with subprocess.Popen([BIN / "ledgerveil", *arguments], env=ledger.env, start_new_session=True,
                          stdin=its_end, stdout=its_end, stderr=its_end) as process:
        shown = b""
        for asked, line in enumerate(lines):
            while shown.count(b": ") <= asked:
                shown += os.read(terminal, 4096)
            os.write(terminal, line + b"\n")
    shown += os.read(terminal, 4096)
    os.close(terminal)
    os.close(its_end)
    assert not any(line in shown for line in lines)
    return process.returncode


def test_a_typed_passphrase_is_asked_for_twice_and_never_shown(ledger, secret, tmp_path):
    path, right = tmp_path / "sealed", b"plums in the icebox"
    assert type_unseen(ledger, ["backup", path, "--encrypt"], [right, b"pears"]) == 1
    assert not path.exists()
    assert type_unseen(ledger, ["backup", path, "--encrypt"], [right, right]) == 0
    ledger.run("restore", path, *secret)


def test_a_full_disk_is_not_blamed_on_the_backup(ledger, tmp_path):
    ledger.run("backup", tmp_path / "backup.db")
    done = ledger.attempt("restore", tmp_path / "backup.db", preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_FSIZE, (9000, 9000)))
    assert done.returncode == 1 and "free space" in done.stderr
    assert "cannot be used" not in done.stderr
    assert len(ledger.sql("SELECT * FROM transactions")) == 2


def test_the_server_waits_for_a_withdrawn_view_and_then_says_what_mends_it(ledger):
    count = {"query": "SELECT count(*) FROM transactions"}
    published = ledger.file("published.db", ledger.view.read_bytes())
    ledger.view.write_bytes(b"")
    with ledger.server("--deadline-ms", "1000") as server:
        refusal = server.refusal("run_sql", count)
    assert "being updated" in refusal and "ledgerveil accounts" in refusal
    with ledger.server() as server, ThreadPoolExecutor(1) as pool:
        answer = pool.submit(server.answer, "run_sql", count)
        time.sleep(0.2)
        published.replace(ledger.view)
        assert answer.result()["rows"] == [[2]]
