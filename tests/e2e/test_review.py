"""`review` asks first about what may be the owner's own money, and shows text whole."""

import fcntl
import os
import pty
import struct
import subprocess
import termios

from harness import BIN, PATIENCE_S, ofx

LONG_TEXT = "QXZV 77 with a memo that goes on for a good deal more than one narrow column holds"
ROWS = [
    ("2026-03-02", "-2000.00", "OLB QXZV 4471"),
    ("2026-03-03", "3500.00", "INCOMING WIRE 4471"),
    ("2026-03-04", "-80.00", LONG_TEXT[:7], "<MEMO>" + LONG_TEXT[8:]),
]


def on_terminal(ledger, columns):
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 50, columns, 0, 0))
    subprocess.run([BIN / "ledgerveil", "review"], env=ledger.env, stdout=terminal, check=True,
                   timeout=PATIENCE_S)
    shown = os.read(screen, 65536).decode()
    os.close(terminal)
    os.close(screen)
    return shown


def test_the_rule_beside_a_doubt_settles_it(ledger):
    ledger.load(ofx(ROWS))
    doubts = ledger.json("review")["doubts"]
    assert [(doubt["amount"], doubt["reason"]) for doubt in doubts] == [
        ("3500.00", "unexplained"), ("-2000.00", "unexplained")]
    shown = ledger.run("review")
    assert shown.index(doubts[0]["rule"]) < shown.index("The model sees")
    for doubt in doubts:
        ledger.run(*doubt["rule"].split()[1:])
    assert ledger.sql("SELECT income_cents, spend_cents FROM monthly_totals") == [(0, 8000)]
    assert "your own money" not in ledger.run("review")


def test_text_is_cut_only_to_fit_a_terminal(ledger):
    ledger.load(ofx(ROWS))
    assert LONG_TEXT in ledger.run("review")
    assert LONG_TEXT in on_terminal(ledger, 220)
    narrow = on_terminal(ledger, 100)
    assert LONG_TEXT not in narrow and LONG_TEXT[:30] in narrow
