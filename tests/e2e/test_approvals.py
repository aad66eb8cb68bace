"""A statement's text reaches the model only once the owner has approved that very text."""

import os
import pty
import subprocess

import pytest
from harness import BIN, PATIENCE_S, ofx

MARCH = [
    ("2026-03-01", "-4.00", "SQ *FIG TREE CAFE"),
    ("2026-03-02", "-90.00", "HARBOUR HARDWARE"),
    ("2026-03-03", "-30.00", "MEADOW BOOKSHOP"),
    ("2026-03-04", "-300.00", "ZELLE TO IDA KOSKINEN"),
    ("2026-03-05", "-120.00", "BRANWELL FERTILITY CLINIC"),
    ("2026-03-06", "2000.00", "ORVANTIS SYSTEMS PAYROLL"),
    ("2026-03-07", "-15.49", "NETFLIX.COM"),
]
SHOPS = ["Fig Tree Cafe", "Harbour Hardware", "Meadow Bookshop"]
PSEUDONYMS = ["Business 1", "Business 2", "Business 3", "Person 4", "Business 5", "Employer 6"]


def names(ledger, column="merchant_norm"):
    return [value for value, in ledger.sql(f"SELECT {column} FROM transactions ORDER BY id")]


def on_a_terminal(ledger, typed):
    ours, theirs = pty.openpty()
    with subprocess.Popen([BIN / "ledgerveil", "show", "--businesses"], env=ledger.env,
                          stdin=theirs, stdout=theirs) as command:
        os.write(ours, typed.encode())
        assert command.wait(PATIENCE_S) == 0
    os.close(ours)
    os.close(theirs)


def test_only_brands_are_named_until_the_owner_approves(ledger):
    printed = ledger.load(ofx(MARCH))
    assert names(ledger) == [*PSEUDONYMS, "Netflix"]
    assert "7 new parties, 6 under a pseudonym" in printed.splitlines()[-1]
    assert "--yes" in ledger.run("show", "--businesses")
    offered = ledger.json("show", "--businesses")["businesses"]
    assert [(offer["name"], offer["spend"]) for offer in offered] == [
        ("Harbour Hardware", "90.00"), ("Meadow Bookshop", "30.00"), ("Fig Tree Cafe", "4.00")]
    assert names(ledger) == [*PSEUDONYMS, "Netflix"]

    ledger.run("show", "--businesses", "--yes")
    ledger.load(ofx([("2026-04-01", "-5.00", "SQ *FIG TREE CAFE"),
                     ("2026-04-02", "-6.00", "SQ *COPPER KETTLE CAFE")]))
    assert names(ledger) == [*SHOPS, *PSEUDONYMS[3:], "Netflix", "Fig Tree Cafe", "Business 7"]
    ledger.run("show", "Harbour Hardware", "--remove")
    assert names(ledger)[1] == "Business 2"
    ledger.run("selfcheck")


@pytest.mark.parametrize("typed, approved", [
    ("all\n", SHOPS), ("\n", []), ("\x04", []), ("1, 3\n", SHOPS[:2]),
    ("All but 2-3\n", SHOPS[1:2]), ("4\n2-1\nall but\n2\n", SHOPS[2:]),
])
def test_on_a_terminal_the_owner_takes_all_some_or_none(ledger, typed, approved):
    ledger.load(ofx(MARCH))
    on_a_terminal(ledger, typed)
    assert [name for name in names(ledger) if name in SHOPS] == approved


def test_a_name_whose_text_changes_is_a_pseudonym_again(ledger):
    ledger.load(ofx([("2026-03-01", "-4.00", "SUMUP *AMBER MILL TANDO")], kind="CARD"))
    assert "Amber Mill Tando" in ledger.run("show", names(ledger)[0])
    ledger.load(ofx([("2026-04-01", "-4.00", "AMBER MILL TANDOORI")], kind="CARD"))
    assert len(set(names(ledger))) == 1 and b"Amber" not in ledger.view.read_bytes()


def test_a_shop_approved_with_the_rest_is_hidden_when_it_proves_sensitive(ledger):
    ledger.load(ofx(MARCH))
    ledger.run("show", "--businesses", "--yes")
    ledger.load(ofx([("2026-04-01", "-9.00", "MEADOW BOOKSHOP", "<SIC>8661")]))
    assert b"Meadow" not in ledger.view.read_bytes()


def test_saying_that_a_name_is_ones_own_takes_its_approval_back(ledger):
    ledger.load(ofx([("2026-03-01", "-4.00", "SQ *ORLA VENDRICK POTTERY")]))
    assert "Vendrick" in ledger.run("show", names(ledger)[0])
    ledger.run("hide", "--holder", "Vendrick, Orla")
    assert b"Vendrick" not in ledger.view.read_bytes()


def test_strict_privacy_sets_approvals_aside_and_says_so(ledger):
    ledger.load(ofx(MARCH))
    ledger.run("privacy", "strict")
    for arguments in (["Business 5"], ["--businesses", "--yes"]):
        assert "has no effect" in ledger.run("show", *arguments)
    assert names(ledger) == [*PSEUDONYMS, "Netflix"]
    with ledger.server(initialize=False) as server:
        assert "Privacy is strict" in server.initialize()["instructions"]
    ledger.run("privacy", "standard")
    assert names(ledger)[:5] == [*SHOPS, "Person 4", "Branwell Fertility Clinic"]
    with ledger.server(initialize=False) as server:
        instructions = server.initialize()["instructions"]
    assert "Privacy is standard" in instructions and "show --businesses" in instructions


def test_a_pseudonym_keeps_its_subcategory(ledger):
    ledger.load(ofx([*MARCH[:1], ("2026-03-02", "-900.00", "ZELLE TO OMAR FADEL RENT")]))
    ledger.run("label", "Business 1", "my local")
    assert names(ledger, "subcategory") == ["cafe", "rent"]


@pytest.mark.parametrize("sensitive, ordinary", [
    ("BETTERHELP", "CORNER PHARMACY"), ("DRAFTKINGS", "THUNDER BOWLING"),
    ("LEGALZOOM", "NORTHERN CONSULTING"), ("LOVEHONEY", "SUMMIT DEPARTMENT STORE"),
    ("ST ALDHELM PARISH CHURCH", "RIVERSIDE CHARITY"), ("PRISMHOLLOW LGBTQ CENTER", "QUILLON"),
])
def test_no_column_tells_the_sensitive_from_the_ordinary(ledger, sensitive, ordinary):
    ledger.load(ofx([("2026-03-01", "-9.00", name) for name in (sensitive, ordinary)], kind="CARD"))
    columns = [name for name, in ledger.sql("SELECT name FROM pragma_table_info('transactions')")]
    differing = [column for column in columns if len(set(names(ledger, column))) > 1]
    assert differing == ["id", "merchant_norm"]
    assert len({name.split()[0] for name in names(ledger)}) == 1


def test_audit_tells_an_agent_nothing_that_the_owner_typed(ledger):
    ledger.load(ofx(MARCH))
    ledger.attempt("search", "--merchant", "koskinen")
    assert "koskinen" in ledger.run("audit", "--all")
    ledger.env["CLAUDECODE"] = "1"
    printed = ledger.run("audit", "--all") + ledger.run("audit", "--all", "--json")
    assert "search_transactions" in printed and "koskinen" not in printed


def test_an_upgrade_keeps_the_owners_choices_and_drops_the_guesses(ledger):
    ledger.start_from("format_1_names.db")
    assert [offer["name"] for offer in ledger.json("show", "--businesses")["businesses"]] == [
        "Fig Tree Bakery"]
    assert names(ledger) == [
        "Business 5", "Vormund Plumbing", "Business 3", "nanny", "Business 4", "Kroger"]
    ledger.run("selfcheck")
