"""What `import` stores, refuses and says."""

import os
import pty
import select
import subprocess

import pytest
from harness import BIN, PATIENCE_S, csv, ofx

MARCH = [("2026-03-02", "1500.00", "NORTHWIND PAYROLL"), ("2026-03-17", "-42.10", "FIG TREE CAFE")]
AMBIGUOUS = "Date,Payee,Amount\n03/04/2026,FIG TREE CAFE,-4.00\n"


def dates(ledger):
    return [date for date, in ledger.sql("SELECT posted_date FROM transactions ORDER BY 1")]


def only_account(report):
    (file,) = report["files"]
    (account,) = file["accounts"]
    return account


def test_the_report_gives_counts_period_and_money_but_no_text(ledger):
    printed = ledger.load(ofx(MARCH, period=("2026-03-01", "2026-03-31")), name="a-4455667788.qfx")
    assert "Checking 1 (new account" in printed
    assert "2 transactions added, 0 already there, 2026-03-01 to 2026-03-31" in printed
    assert "1,500.00 in and 42.10 out, in USD" in printed
    assert not any(private in printed for private in ("FIG", "NORTHWIND", "4455667788", "1877"))


def test_importing_a_file_again_changes_nothing(ledger):
    ledger.load(ofx(MARCH))
    before = ledger.vault.read_bytes(), ledger.view.read_bytes()
    assert "0 transactions added, 2 already there" in ledger.load(ofx(MARCH))
    assert (ledger.vault.read_bytes(), ledger.view.read_bytes()) == before


def test_a_bad_file_is_refused_whole_and_the_others_are_imported(ledger):
    bad = ledger.file("bad.ofx", ofx([*MARCH, ("2026-03-18", "12x", "SECRET SHOP")], number="77"))
    error = ledger.refused("import", bad, ledger.file("good.ofx", ofx(MARCH)), "missing.csv")
    assert "bad.ofx, line " in error and "--skip-bad-rows" in error and "SECRET" not in error
    assert "missing.csv: it cannot be read" in error
    assert len(dates(ledger)) == 2
    assert b"SECRET" not in ledger.vault.read_bytes()
    assert "Left out: 1 bad row" in ledger.run("import", bad, "--skip-bad-rows")
    assert len(dates(ledger)) == 4


def test_a_dry_run_says_what_the_import_then_does(ledger):
    files = ledger.file("1.csv", csv(MARCH[:1])), ledger.file("2.csv", csv(MARCH))
    planned = ledger.json("import", *files, "--dry-run")
    assert not ledger.home.exists()
    done = ledger.json("import", *files)
    assert [f["accounts"] for f in planned["files"]] == [f["accounts"] for f in done["files"]]
    assert [f["accounts"][0]["added"] for f in done["files"]] == [1, 1]
    before = ledger.vault.read_bytes()
    assert "1 transaction to add" in ledger.load(csv([("2026-04-20", "-1.00", "X")]), "--dry-run")
    assert ledger.vault.read_bytes() == before


def test_extra_decimals_are_rounded_with_a_warning(ledger):
    assert "rounded 1 amount" in ledger.load(ofx([("2026-03-02", "-1.005", "FUEL")]))
    assert ledger.sql("SELECT amount_cents FROM transactions") == [(-101,)]


def test_balances_that_do_not_add_up_warn_and_do_not_refuse(ledger):
    statement = (":20:A\n:25:55501234\n:28C:1\n:60F:C260301EUR100,00\n"
                 ":61:2603020302D10,00NMSCNONREF\n:86:KIOSK\n:62F:C260331EUR85,00\n-\n")
    assert "miss the change in its stated balances by 5.00" in ledger.load(statement)
    assert ledger.sql("SELECT reconciliation, unexplained_cents FROM accounts") == [
        ("differs", -500)]


def test_currency_falls_back_from_flag_to_account_ledger_locale_and_dollars(ledger):
    def chosen(day, *flags):
        file = ledger.file("f.csv", csv([(f"2026-03-{day}", "-3.00", f"SHOP {day}")]))
        account = only_account(ledger.json("import", file, *flags))
        return account["currency"], account["currency_source"]

    assert chosen(10, "--dry-run") == ("USD", "the default")
    ledger.env["LANG"] = "sv_SE.UTF-8"
    assert chosen(11, "--account", "a") == ("SEK", "your locale's")
    ledger.env["LANG"] = "en_GB.UTF-8"
    assert chosen(12, "--account", "b") == ("SEK", "the ledger's")
    assert chosen(13, "--account", "c", "--currency", "jpy") == ("JPY", "given by --currency")
    assert chosen(14, "--account", "c") == ("JPY", "the account's")
    assert chosen(14) == ("JPY", "the account's")
    assert "ISO 4217" in ledger.refused("import", "f.csv", "--currency", "dollars", status=2)


@pytest.mark.parametrize(("locale", "wanted"), [("en_GB", "USD"), ("en_CA", "CAD")])
def test_dollar_signs_rule_out_an_assumed_currency_that_has_none(ledger, locale, wanted):
    ledger.env["LANG"] = f"{locale}.UTF-8"
    ledger.load(csv(MARCH))
    file = ledger.file("f.csv", csv([("2026-03-20", "-$3.00", "SHOP")]))
    assert only_account(ledger.json("import", file, "--account", "b"))["currency"] == wanted


def test_a_file_that_names_its_currency_corrects_an_assumed_one(ledger):
    ledger.load(csv(MARCH))
    ledger.load(ofx(MARCH, currency="EUR"))
    assert ledger.sql("SELECT currency, count(*) FROM transactions GROUP BY 1") == [("EUR", 2)]


def test_another_accounts_currency_calls_an_assumed_one_into_question(ledger):
    ledger.env["LANG"] = "en_US.UTF-8"
    ledger.run("import", ledger.file("card.csv", csv(MARCH)), "--account", "card")
    pounds = ledger.file("bank.ofx", ofx([("2026-05-04", "-7.00", "KIOSK")], currency="GBP"))
    assert 'accounts set "card" --currency GBP' in ledger.run("import", pounds)
    ledger.run("accounts", "set", "card", "--currency", "GBP")
    assert ledger.sql("SELECT currency, count(*) FROM transactions GROUP BY 1") == [("GBP", 3)]


def test_an_answer_is_remembered_for_its_account_only(ledger):
    first = ledger.file("first.csv", AMBIGUOUS)
    assert "--date-order" in ledger.refused("import", first, "--account", "card")
    ledger.run("import", first, "--account", "card", "--date-order", "dmy")
    second = ledger.file("second.csv", AMBIGUOUS.replace("03/04", "05/06"))
    assert '--account "card"' in ledger.refused("import", second)
    assert "--date-order" in ledger.refused("import", second, "--account", "other")
    assert "as remembered for card" in ledger.run("import", second, "--account", "card")
    ledger.load(AMBIGUOUS + "07/08/2026,KIOSK,-1.00\n05/06/2026,FIG TREE CAFE,-4.00\n")
    assert dates(ledger) == ["2026-04-03", "2026-06-05", "2026-08-07"]


def test_what_one_file_shows_settles_the_accounts_next(ledger):
    ledger.load("Date,Payee,Amount\n13/03/2026,ALDI,9.00\n14/03/2026,SHELL,8.00\n"
                "15/03/2026,TESCO,5.00\n25/03/2026,PAYMENT THANK YOU,-22.00\n", "--account", "visa")
    ledger.load("Date,Payee,Amount\n03/04/2026,ALDI,-2.00\n", "--account", "visa")
    assert ledger.sql("SELECT posted_date, amount_cents FROM transactions WHERE id = 5") == [
        ("2026-04-03", 200)]


def test_one_file_cannot_be_stored_under_two_readings(ledger):
    file = ledger.file("a.csv", AMBIGUOUS)
    ledger.run("import", file, "--date-order", "dmy")
    assert "`ledgerveil undo 1`" in ledger.refused("import", file, "--date-order", "mdy")
    ledger.run("undo", "1")
    ledger.run("import", file, "--date-order", "mdy")
    assert dates(ledger) == ["2026-03-04"]


def test_a_drop_folder_is_only_read_and_seen_files_are_passed_over(ledger):
    ledger.file("drop/2026/march.qfx", ofx(MARCH))
    ledger.file("drop/terms.pdf", b"%PDF-1.7\n\x00\x01")
    ledger.file("drop/.hidden.csv", "junk")
    ledger.file("drop/april.csv.crdownload", "Date,Amo")
    drop = ledger.folder / "drop"
    before = sorted(drop.rglob("*"))
    assert [f["status"] for f in ledger.json("import", drop)["files"]] == ["imported", "skipped"]
    assert "Passed over 1 file seen before" in ledger.run("import", drop)
    ledger.run("undo")
    ledger.run("import", drop)
    assert dates(ledger) == [] and sorted(drop.rglob("*")) == before
    ledger.file("drop/cut.ofx", ofx(MARCH)[:-90])
    assert "cut.ofx" in ledger.refused("import", drop)


def test_no_full_number_is_stored_and_no_file_is_open_to_others(ledger):
    memo = "<MEMO>CARD 4012 8888 8888 1881 IBAN GB82WEST12345698765432<FITID>9988776655443"
    ledger.load(ofx([("2026-03-02", "-5.00", "SHOP", memo)], number="600700800900"),
                name="600700800900.ofx")
    for path in [ledger.home, *ledger.home.rglob("*")]:
        assert not path.stat().st_mode & 0o077
        content = path.read_bytes() if path.is_file() else b""
        for number in (b"8888 1881", b"12345698", b"600700800900", b"9988776655443"):
            assert number not in content


@pytest.mark.parametrize("variable, below", [("XDG_DATA_HOME", ""), ("HOME", ".local/share")])
def test_the_home_has_a_usual_place(ledger, variable, below):
    del ledger.env["LEDGERVEIL_HOME"]
    ledger.env.pop("XDG_DATA_HOME", None)
    ledger.env[variable] = str(ledger.folder / "base")
    ledger.load(ofx(MARCH))
    assert (ledger.folder / "base" / below / "ledgerveil/public/view.db").exists()


def test_a_slow_import_shows_progress_on_a_terminal(ledger):
    os.mkfifo(slow := ledger.folder / "slow.ofx")
    screen, terminal = pty.openpty()
    with subprocess.Popen([BIN / "ledgerveil", "import", slow], env=ledger.env, stderr=terminal,
                          stdout=subprocess.DEVNULL) as process:
        shown = b""
        while b"Reading file 1 of 1" not in shown:
            assert select.select([screen], [], [], PATIENCE_S)[0]
            shown += os.read(screen, 200)
        slow.write_text(ofx(MARCH))
    assert process.returncode == 0 and len(dates(ledger)) == 2
