"""PDF statements through pdftotext and the real import command."""

import random
import sys
from dataclasses import replace
from datetime import date

import pytest
from harness import ROOT, csv, ofx

sys.path.append(str(ROOT / "scripts" / "pdf_fixtures"))
from accounts import invent  # noqa: E402
from make import LAYOUTS, account_for  # noqa: E402
from paper import Paper  # noqa: E402

ROWS = "SELECT posted_date, amount_cents FROM transactions"
MARCH = invent(1, is_card=False, count=20, first=date(2026, 3, 1))


def rows_of(*accounts):
    return sorted((str(row.day), row.cents) for account in accounts for row in account.rows)


def load(ledger, account, layout="sections"):
    return ledger.load(LAYOUTS[layout](account), name=f"{account.first}.pdf")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("count", [5, 70])
def test_each_layout_gives_its_rows_and_its_balance(ledger, layout, count):
    account = account_for(layout, count, count)
    load(ledger, account, layout)
    assert sorted(ledger.sql(ROWS)) == rows_of(account)
    assert ledger.sql("SELECT balance_cents FROM accounts")[0] == (account.closing,)


def damaged(account, dice):
    """With one row dropped, doubled, and altered by a cent or more."""
    for change in ("drop", "double", "alter"):
        at = dice.randrange(len(account.rows))
        row = account.rows[at]
        more = dice.choice([1, 10, 900, 10_000]) * (1 if row.cents > 0 else -1)
        altered = replace(row, cents=row.cents + more)
        printed = {"drop": [], "double": [row, row], "alter": [altered]}[change]
        yield change, replace(account, shown=account.rows[:at] + printed + account.rows[at + 1:])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_row_dropped_doubled_or_altered_is_always_refused(ledger, layout):
    files = [
        ledger.file(f"{seed}-{change}.pdf", LAYOUTS[layout](account))
        for seed in range(3)
        for change, account in damaged(account_for(layout, seed, 4 + 9 * seed), random.Random(seed))
    ]
    error = ledger.refused("import", *files, "--skip-bad-rows")
    assert ledger.sql(ROWS) == []
    assert error.count(" on page ") == len(files), error
    assert "GREENFIELD" not in error and "SAMPLE" not in error


def test_the_report_says_what_proved_it_and_a_refusal_the_page_and_the_difference(ledger):
    assert "opening and closing balances, and with the daily balances" in load(ledger, MARCH)
    long = invent(3, is_card=False, count=90)
    last = long.rows[-1]
    altered = replace(long, shown=[*long.rows[:-1], replace(last, cents=last.cents - 1234)])
    error = ledger.refused("import", ledger.file("long.pdf", LAYOUTS["consolidated"](altered)))
    assert "differ by 12.34 from the running balance on page 3" in error


def exports_of(account):
    """The same rows as a CSV and an OFX, each in words of its own."""
    rows = [(row.day, f"{row.cents / 100:.2f}", row.name) for row in account.rows]
    return {
        "csv": csv([(day, amount, f"POS {name.title()[:9]} 0{day:%m%d} WI")
                    for day, amount, name in rows[4:]]),
        "ofx": ofx([(day, amount, name.split()[0]) for day, amount, name in rows[:-4]],
                   number="481516234"),
    }


@pytest.mark.parametrize("order", ["pdf csv ofx", "csv ofx pdf", "ofx pdf csv", "csv pdf ofx"])
def test_its_rows_count_once_beside_a_csv_and_an_ofx(ledger, order):
    files = {"pdf": LAYOUTS["sections"](MARCH), **exports_of(MARCH)}
    for kind in order.split():
        ledger.load(files[kind], name=f"march.{kind}")
    assert sorted(ledger.sql(ROWS)) == rows_of(MARCH)
    assert ledger.sql("SELECT balance_cents FROM accounts") == [(MARCH.closing,)]


def test_months_join_one_account_and_fill_its_gap(ledger):
    april = invent(2, is_card=False, count=9, first=date(2026, 4, 1), opening=MARCH.closing)
    may = invent(3, is_card=False, count=9, first=date(2026, 5, 1), opening=april.closing)

    def gaps():
        with ledger.server() as server:
            return [one["gaps"] for one in server.answer("list_accounts")["accounts"]]

    load(ledger, MARCH)
    load(ledger, may)
    [[gap]] = gaps()
    assert (gap["from"], gap["to"]) == ("2026-04-01", "2026-04-30")
    load(ledger, april)
    assert gaps() == [[]] and sorted(ledger.sql(ROWS)) == rows_of(MARCH, april, may)


def test_like_purchases_of_one_day_on_two_statements_stay_two(ledger):
    coffee = replace(MARCH.rows[0], day=MARCH.last, cents=-450, name="BLUE HERON CAFE",
                     kind="purchase")
    march = replace(MARCH, opening=-1_000, rows=[coffee], shown=[coffee])
    april = replace(march, first=date(2026, 4, 1), last=date(2026, 4, 30), opening=march.closing)
    load(ledger, march, "card_marks")
    load(ledger, april, "card_marks")
    assert ledger.sql(ROWS) == [("2026-03-31", -450)] * 2


def test_the_holder_and_the_address_stay_out_of_the_view_and_the_report(ledger):
    own = replace(MARCH.rows[0], name="PAT Q SAMPLE", note="")
    account = replace(MARCH, shown=[own, *MARCH.rows[1:]])
    long = invent(5, is_card=False, count=90, first=date(2026, 6, 1))
    printed = load(ledger, account) + load(ledger, long, "daily_balance")
    ledger.run("show", "--businesses", "--yes")
    seen = ledger.view.read_bytes().upper() + printed.upper().encode()
    assert b"GREENFIELD" in seen
    for private in (b"SAMPLE", b"EXAMPLE LANE", b"MADISON", b"481516234"):
        assert private not in seen


def test_a_scan_a_password_and_a_cut_file_are_refused_with_the_way_out(ledger):
    whole = LAYOUTS["sections"](MARCH)
    key = b"ab" * 32
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -44/O<%s>/U<%s>>>/ID[<01><01>]" % (key, key)
    for content, words in [(Paper().pdf(numbering=""), "is a scan"),
                           (whole.replace(b"/Root", lock + b"/Root"),
                            "a copy without the password"),
                           (whole[:200], "Download the file again")]:
        assert words in ledger.refused("import", ledger.file("march.pdf", content))


def test_in_a_folder_a_statement_that_does_not_add_up_is_an_error_and_a_letter_is_not(ledger):
    letter = Paper()
    letter.line("40", "Dear customer, our terms change on 1 May 2026.")
    ledger.file("drop/terms.pdf", letter.pdf())
    ledger.run("import", ledger.folder / "drop")
    ledger.file("drop/march.pdf", LAYOUTS["sections"](replace(MARCH, shown=MARCH.rows[1:])))
    assert "march.pdf" in ledger.refused("import", ledger.folder / "drop")


def use_pdftotext(ledger, script):
    ledger.file("bin/pdftotext", f"#!/bin/sh\n{script}\n").chmod(0o700)
    ledger.env["PATH"] = str(ledger.folder / "bin")


def test_without_a_poppler_that_serves_the_refusal_says_what_to_install(ledger):
    file = ledger.file("march.pdf", LAYOUTS["sections"](MARCH))
    ledger.env["PATH"] = str(ledger.folder)
    assert "brew install poppler" in ledger.refused("import", file)
    use_pdftotext(ledger, "echo 'Usage: pdftotext [options]' >&2; exit 99")
    assert "too old" in ledger.refused("import", file)


def test_pdftotext_gets_no_file_name_and_what_it_says_is_not_shown(ledger):
    use_pdftotext(ledger,
                  'echo "$* core=$(ulimit -c)" >"$HOME/call"; echo "Syntax Error: PAT" >&2; exit 1')
    error = ledger.refused("import", ledger.file("march.pdf", LAYOUTS["sections"](MARCH)))
    assert "damaged" in error and "PAT" not in error
    assert (ledger.folder / "call").read_text().endswith(" - - core=0\n")


def test_endless_words_are_refused_at_the_limit(ledger):
    path = ledger.env["PATH"]
    use_pdftotext(ledger, f"PATH='{path}' exec yes")
    assert "more than 64 MiB" in ledger.refused("import", ledger.file("big.pdf", "%PDF-1.4"))
