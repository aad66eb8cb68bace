"""An export, a report or a backup appears whole or not at all, and destroys nothing."""

import csv
import io
import os
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import BIN, ofx

ROWS = [(f"2025-{month:02}-14", "-9.00", f"ALDI {month}") for month in range(1, 13)]
OUTPUTS = {
    "csv": ("export", "--output"),
    "journal": ("export", "--format", "hledger", "--output"),
    "report": ("report", "--output"),
    "backup": ("backup",),
}
EVERY_OUTPUT = pytest.mark.parametrize("kind", OUTPUTS)


@pytest.fixture
def ledger(ledger):
    ledger.load(ofx(ROWS))
    (ledger.folder / "out").mkdir()
    return ledger


@EVERY_OUTPUT
def test_only_an_earlier_output_of_the_kind_is_replaced(ledger, kind):
    own_journal = ledger.file("mine.journal", "decimal-mark .\n\n2025-01-01 opening\n")
    others = [ledger.folder / "statement.txt", own_journal]
    for name, command in OUTPUTS.items():
        ledger.run(*command, ledger.folder / name)
        if name != kind or kind == "backup":
            others.append(ledger.folder / name)
    for other in others:
        before = other.read_bytes()
        assert "--force" in ledger.refused(*OUTPUTS[kind], other)
        assert other.read_bytes() == before
    if kind != "backup":
        ledger.run(*OUTPUTS[kind], ledger.folder / kind)
    ledger.run(*OUTPUTS[kind], own_journal, "--force")
    assert own_journal.stat().st_size == (ledger.folder / kind).stat().st_size


@EVERY_OUTPUT
def test_a_failed_write_leaves_the_earlier_file_and_its_neighbours(ledger, kind):
    path, neighbour = ledger.folder / "out" / "file", ledger.file("out/file.new", "mine")
    ledger.run(*OUTPUTS[kind], path)
    before = path.read_bytes()
    done = ledger.attempt(*OUTPUTS[kind], path, "--force",
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
    assert done.returncode == 1
    assert path.read_bytes() == before and sorted(path.parent.iterdir()) == [path, neighbour]


def test_a_draft_that_a_killed_command_left_is_removed(ledger):
    with subprocess.Popen(["true"]) as ended:
        ledger.file(f"out/.all.csv.ledgerveil-draft-{ended.pid}-abcdef", "half")
    running = ledger.file(f"out/.all.csv.ledgerveil-draft-{os.getpid()}-abcdef", "half")
    ledger.run("export", "--output", ledger.folder / "out" / "all.csv")
    assert {path.name for path in running.parent.iterdir()} == {running.name, "all.csv"}


def test_a_link_stays_a_link_and_a_pipe_a_pipe(ledger):
    link, pipe = ledger.folder / "link", ledger.folder / "pipe"
    link.symlink_to(ledger.file("out/real.csv", ""))
    ledger.run("export", "--output", link)
    assert link.is_symlink() and link.read_text() == ledger.run("export")
    os.mkfifo(pipe)
    with ThreadPoolExecutor(1) as pool:
        piped = pool.submit(pipe.read_text)
        ledger.run("export", "--output", pipe)
    assert piped.result() == link.read_text() and pipe.is_fifo()
    assert "folder" in ledger.refused("export", "--output", ledger.folder / "out", "--force")


@pytest.mark.parametrize("text", ['a;"=1+1', 'a; "" @x', 'a;\uff1d1', '"+1', "a,-1;=2"])
def test_no_separator_makes_a_formula(ledger, text):
    ledger.load(f'Date,Description,Amount\n2026-01-14,"{text.replace(chr(34), 2 * chr(34))}",-1\n')
    exported = ledger.run("export", "--from", "2026")
    assert text in next(csv.DictReader(io.StringIO(exported)))["description"].replace("'", "")
    for mark in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(exported), delimiter=mark) for cell in row]
        assert {cell for cell in cells if cell.lstrip()[:1] in tuple("=+-@\uff1d")} <= {"-1.00"}


def test_export_takes_years_months_and_an_account(ledger):
    ledger.load(ofx([("2025-03-02", "-1.00", "LIDL")], kind="CARD", number="5150"))

    def count(*flags):
        return len(ledger.run("export", *flags).splitlines()) - 1

    assert count("--from", "2025", "--to", "2025") == 13
    assert count("--from", "2025-03", "--to", "2025-04") == 3
    assert count("--to", "2025-03", "--account", "Card 1") == 1
    assert "--from is after" in ledger.refused("export", "--from", "2026", "--to", "2025", status=2)


@pytest.mark.parametrize("kind", ["csv", "backup"])
def test_a_read_only_home_can_be_exported_and_backed_up(ledger, kind):
    # Without this capability, even root must keep to a file's mode.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    before = {path: path.read_bytes() for path in ledger.home.rglob("*") if path.is_file()}
    subprocess.run(["chmod", "-R", "a-w", ledger.home], check=True)
    try:
        for arguments, status in [(("hide", "ALDI"), 1), ((*OUTPUTS[kind], "out/file"), 0)]:
            done = subprocess.run([*unprivileged, BIN / "ledgerveil", *arguments], env=ledger.env,
                                  cwd=ledger.folder, capture_output=True, text=True)
            assert done.returncode == status, done.stderr
    finally:
        subprocess.run(["chmod", "-R", "u+w", ledger.home], check=True)
    assert b"ALDI 12" in (ledger.folder / "out/file").read_bytes()
    assert all(path.read_bytes() == content for path, content in before.items())
