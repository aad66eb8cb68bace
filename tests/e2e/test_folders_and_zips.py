"""Many files at once: which are one account, and what is passed over."""

import io
import os
import zipfile

import pytest
from harness import csv, ofx


def month(number, shop="KROGER", days=(13, 27)):
    return csv([(f"{number:02}/{d:02}/2025", f"-{number}{d}.{len(shop)}", shop) for d in days])


def with_balance(number, start):
    return "Date,Description,Amount,Balance\n" + "".join(
        f"2025-{number:02}-{day},KIOSK,-1.00,{start - step}.00\n"
        for step, day in enumerate((10, 20, 28), 1))


def counts(ledger):
    return sorted(count for count, in ledger.sql("SELECT transaction_count FROM accounts"))


def drop(ledger, files):
    for name, content in files.items():
        ledger.file(f"drop/{name}", content)
    return ledger.folder / "drop"


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


FOLDERS = {
    "months in any order of names": (
        {"april.csv": month(4), "x91.csv": month(2), "export.csv": month(1)}, [6]),
    "two cards": (
        {f"{n}-{card}.csv": month(n, card) for n in (1, 2, 3) for card in ("visa", "amex 2")},
        [6, 6]),
    "a folder for each": ({"a/1.csv": month(1), "b/2.csv": month(2)}, [2, 2]),
    "one series ends where another starts": (
        {"amex1.csv": month(1), "amex2.csv": month(2), "visa3.csv": month(3)}, [2, 4]),
    "balances that break": ({"1.csv": with_balance(1, 90), "2.csv": with_balance(2, 50)}, [3, 3]),
    "balances across a missing month": (
        {"1.csv": with_balance(1, 90), "3.csv": with_balance(3, 50)}, [6]),
    "a later file shows the order of dates": (
        {"1.csv": month(1, days=(3, 9)), "2.csv": month(2)}, [4]),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("name", FOLDERS)
def test_which_files_are_one_account(ledger, name, as_zip):
    files, wanted = FOLDERS[name]
    given = ledger.file("all.zip", zipped(files)) if as_zip else drop(ledger, files)
    ledger.run("import", given)
    assert counts(ledger) == wanted
    assert f"Passed over {len(files)} files seen before" in ledger.run("import", given)


def test_files_named_one_at_a_time_are_one_account_if_their_names_are_a_series(ledger):
    for name, number in (("Visa January.csv", 1), ("visa_2025-02.csv", 2), ("savings.csv", 3)):
        ledger.load(month(number), name=name)
    assert counts(ledger) == [2, 4]


def test_a_file_that_fits_two_accounts_is_asked_about(ledger):
    files = {"1.csv": month(1), "2.csv": month(1, "ALDI"), "3.csv": month(2)}
    assert '"Account 1" or to "Account 2"' in ledger.refused("import", drop(ledger, files))
    assert counts(ledger) == [2, 2]


def test_a_zip_names_the_file_that_it_refuses_and_passes_over_the_rest(ledger):
    cut = ofx([("2026-03-02", "-1.00", "KIOSK")])[:-90]
    archive = ledger.file("a.zip", zipped({"1.csv": month(1), "cut.ofx": cut, "read me": "Hello"}))
    error = ledger.refused("import", archive)
    assert "a.zip/cut.ofx" in error and "read me" not in error and counts(ledger) == [2]


def test_an_undone_file_comes_back_only_when_its_zip_is_named(ledger):
    folder = drop(ledger, {"a.zip": zipped({"1.csv": month(1)})})
    ledger.run("import", folder)
    ledger.run("undo")
    ledger.run("import", folder)
    assert counts(ledger) == []
    ledger.run("import", folder / "a.zip")
    assert counts(ledger) == [2]


@pytest.mark.parametrize("resave", [str, lambda text: text.replace(",", ";").encode("utf-16")])
def test_our_own_export_adds_no_row(ledger, resave):
    ledger.load(month(1))
    export = resave(ledger.run("export", "--format", "csv"))
    assert "own export" in ledger.run("import", drop(ledger, {"all.csv": export}))
    assert "own export" in ledger.load(export) and counts(ledger) == [2]


def test_an_agent_is_told_no_files_name(ledger):
    folder = drop(ledger, {"Talvik.csv": month(1), "Talvik.ofx": "<OFX>", "Talvik.txt": "Hello",
                           "Talvik.zip": zipped({"Talvik 2.csv": month(2)})})
    ledger.env["CLAUDECODE"] = "1"
    for command in (("import", folder, "--dry-run"), ("import", folder, "--json"),
                    ("import", folder / "Talvik.csv"), ("imports",), ("imports", "--json")):
        done = ledger.attempt(*command)
        assert "file 1" in done.stdout and "Talvik" not in done.stdout + done.stderr
    assert "Talvik" not in ledger.refused("undo")


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_read_only_home_can_be_read(ledger):
    ledger.load(month(1))
    ledger.vault.parent.chmod(0o500)
    assert "1 transaction to add" in ledger.load(month(2, days=(20,)), "--dry-run")
    assert len(ledger.json("imports")["imports"]) == 1


def test_a_folder_says_how_to_import_an_undone_file_again(ledger):
    folder = drop(ledger, {"1.csv": month(1)})
    ledger.run("import", folder)
    assert "You undid" not in ledger.run("import", folder)
    ledger.run("undo", "1")
    said = ledger.run("import", folder)
    assert "You undid 1 of them. To import such a file again, name it." in said
