"""One payment that two files show in different ways, and look-alikes that are two."""

from itertools import permutations

import pytest
from harness import Ledger, csv, ofx

IBAN = "DE89370400440532013000"
RENT = ("2026-05-01", "-900.00", "OAKLINE LETTINGS")
SHOP = ("2026-05-11", "-62.18", "CORNER GROCER")
FUEL = ("2026-05-28", "-51.00", "FUEL DEPOT 12")
JUNE = ("2026-06-15", "-3.00", "KIOSK")


def camt(entries, balances=(), iban=IBAN, day="2026-05-11", is_notice=False):
    """From (amount, name, more elements) entries, and (code, amount) balances."""
    def money(amount):
        side = "DBIT" if amount.startswith("-") else "CRDT"
        return f'<Amt Ccy="EUR">{amount.lstrip("-")}</Amt><CdtDbtInd>{side}</CdtDbtInd>'

    body = (f"<FrToDt><FrDtTm>{day}T00:00:00</FrDtTm><ToDtTm>{day}T23:59:59</ToDtTm></FrToDt>"
            f"<Acct><Id><IBAN>{iban}</IBAN></Id><Ccy>EUR</Ccy></Acct>")
    for code, amount in balances:
        body += (f"<Bal><Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp>{money(amount)}"
                 f"<Dt><Dt>{day}</Dt></Dt></Bal>")
    for amount, name, *more in entries:
        body += (f"<Ntry>{money(amount)}<Sts>BOOK</Sts><BookgDt><Dt>{day}</Dt></BookgDt><NtryDtls>"
                 f"<TxDtls><RltdPties><Cdtr><Nm>{name}</Nm></Cdtr>{''.join(more)}</RltdPties>"
                 "</TxDtls></NtryDtls></Ntry>")
    kind, outer, inner = (("054", "BkToCstmrDbtCdtNtfctn", "Ntfctn") if is_notice
                          else ("053", "BkToCstmrStmt", "Stmt"))
    return (f'<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.{kind}.001.02">'
            f"<{outer}><{inner}>{body}</{inner}></{outer}></Document>")


def with_balances(rows, balance):
    text = "Date,Description,Amount,Balance\n"
    for day, amount, name in rows:
        balance += float(amount)
        text += f"{day},{name},{amount},{balance:.2f}\n"
    return text


def in_each_order(tmp_path, files, *flags):
    for attempt, order in enumerate(permutations(files)):
        ledger = Ledger(tmp_path / str(attempt))
        for content in order:
            ledger.load(content, *flags)
        yield ledger


def amounts(ledger):
    return sorted(f"{c / 100:.2f}" for c, in ledger.sql("SELECT amount_cents FROM transactions"))


BATCH = camt([("-70.00", "Sammler")], [("OPBD", "100.00"), ("CLBD", "30.00")])
PENDING = [("2026-05-15", "-48.00", "POS DEBIT OLIVE GRILL"),
           ("2026-05-15", "-23.47", "AMAZON.COM")]
POSTED = [("2026-05-18", "-57.60", "OLIVE GRILL 05/15"), ("2026-05-18", "-23.47", "AMZN Mktp")]
MONTH = [(f"2026-05-{day:02}", f"-{day}.25", f"SHOP {chr(64 + day) * 4}")
         for day in range(3, 24, 3)]
CASES = {
    "pending, then posted with a tip or in other words": (
        [csv([RENT, SHOP, *PENDING]), csv([RENT, SHOP, *POSTED, FUEL])],
        [RENT, SHOP, *POSTED, FUEL]),
    "another cardholder's export replaces nothing": (
        [csv([RENT, SHOP, *PENDING]), csv([("2026-05-02", "-7.00", "KIOSK"), *POSTED, FUEL])],
        [RENT, SHOP, *PENDING, ("", "-7.00"), *POSTED, FUEL]),
    "a purchase whose day the other format gives too": (
        [csv([RENT, FUEL]), ofx([("2026-06-01", *FUEL[1:], "<DTUSER>20260528"), JUNE])],
        [RENT, FUEL, JUNE]),
    "a format with other days and other words throughout": (
        [csv([RENT, *MONTH, FUEL]),
         ofx([RENT, *((f"2026-05-{int(d[-2:]) + 1:02}", a, "Card") for d, a, _ in MONTH), FUEL])],
        [RENT, *MONTH, FUEL]),
    "one shared row in other words, which the balances show": (
        [with_balances([RENT, SHOP], 2000),
         ofx([(*SHOP[:2], "SQ *CG 04"), FUEL], balance=(FUEL[0], "986.82"))], [RENT, SHOP, FUEL]),
    "a batch and its payments": (
        [BATCH, camt([("-50.00", "Ton GmbH"), ("-20.00", "Glas KG")], is_notice=True)],
        [("", "-50.00"), ("", "-20.00")]),
    "a batch and only some of its payments": (
        [BATCH, camt([("-50.00", "Ton GmbH")], is_notice=True)], [("", "-70.00")]),
}


@pytest.mark.parametrize("name", CASES)
def test_in_any_order(tmp_path, name):
    files, wanted = CASES[name]
    for ledger in in_each_order(tmp_path, files, "--account", "main"):
        assert amounts(ledger) == sorted(row[1] for row in wanted)


def test_a_pending_rows_rule_passes_to_the_posted_one_and_undo_brings_it_back(ledger):
    ledger.load(csv([RENT, SHOP, *PENDING]))
    ledger.run("rule", "--transaction", "3", "--category", "giving")
    ledger.load(csv([RENT, SHOP, *POSTED, FUEL]))
    given = "SELECT amount_cents FROM transactions WHERE category = 'giving'"
    assert ledger.sql(given) == [(-5760,)]
    ledger.run("undo")
    assert ledger.sql(given) == [(-4800,)]


def test_a_purchase_that_may_have_posted_in_the_next_export_is_asked_about(ledger):
    ledger.load(csv([RENT, FUEL]), "--account", "main")
    command = "import", ledger.file("b.ofx", ofx([("2026-06-01", *FUEL[1:]), JUNE]))
    assert "--overlap same" in ledger.refused(*command, "--account", "main")
    ledger.run(*command, "--account", "main", "--overlap", "same")
    assert amounts(ledger) == sorted(row[1] for row in (RENT, FUEL, JUNE))


def test_pages_keep_the_twins_between_them_and_end_on_the_last_balance(tmp_path):
    pages = [camt([("-9.00", "Markt"), ("-3.20", "Cafe")], [("OPBD", "50.00"), ("ITBD", "37.80")]),
             camt([("-3.20", "Cafe"), ("-1.00", "Kiosk")], [("ITBD", "37.80"), ("CLBD", "33.60")])]
    for ledger in in_each_order(tmp_path, pages):
        held = ledger.sql("SELECT balance_cents, transaction_count, reconciliation FROM accounts")
        assert held == [(3360, 4, "matches")]


@pytest.mark.parametrize("code, count", [("37040044", 1), ("50010517", 2)])
def test_an_iban_is_the_account_whose_bank_code_and_number_it_holds(tmp_path, code, count):
    local = ofx([JUNE], number="532013000", currency="EUR").replace("<BANKID>99", f"<BANKID>{code}")
    for ledger in in_each_order(tmp_path, [BATCH, local]):
        assert len(ledger.sql("SELECT id FROM accounts")) == count


def test_a_payment_to_the_iban_of_an_account_known_by_its_number_is_a_transfer(tmp_path):
    to_iban = f"<CdtrAcct><Id><IBAN>{IBAN}</IBAN></Id></CdtrAcct>"
    files = [camt([("-600.00", "Haushalt", to_iban)], iban="NL91ABNA0417164300"),
             ofx([("2026-05-11", "600.00", "MAI")], number="532013000", currency="EUR")]
    for ledger in in_each_order(tmp_path, files):
        assert ledger.sql("SELECT kind FROM transactions") == [("transfer",)] * 2


def test_a_file_without_a_currency_never_splits_the_ledger(tmp_path):
    for ledger in in_each_order(tmp_path, [csv([RENT, SHOP]), ofx([JUNE], currency="GBP")]):
        assert ledger.sql("SELECT currency FROM accounts") == [("GBP",)] * 2


@pytest.mark.parametrize("row", [("2026-05-13", "-$4.00", "DELI"), ("05/13/2026", "-4.00", "DELI")])
def test_a_file_that_is_written_like_dollars_stays_in_dollars(tmp_path, row):
    for ledger in in_each_order(tmp_path, [csv([row]), ofx([JUNE], currency="GBP")]):
        assert ledger.sql("SELECT currency FROM accounts ORDER BY 1") == [("GBP",), ("USD",)]


@pytest.mark.parametrize("above, currency", [
    (f"IBAN,{IBAN}\n", "EUR"), ("Account number,30-99-71 55507316\n", "GBP")])
def test_a_files_own_bank_goes_before_the_ledger_and_the_locale(ledger, above, currency):
    ledger.env["LANG"] = "sv_SE.UTF-8"
    ledger.load(ofx([JUNE], currency="SEK"))
    assert "'s country; the file names no currency" in ledger.load(above + csv([RENT, SHOP]))
    assert ledger.sql("SELECT currency FROM accounts") == [("SEK",), (currency,)]


def test_the_language_of_the_headings_goes_before_a_ledger_that_it_rules_out(ledger):
    ledger.load(ofx([JUNE]))
    ledger.load("交易日期,摘要,交易金额\n2026-05-13,超市,-45.00\n")
    assert ledger.sql("SELECT currency FROM accounts") == [("USD",), ("CNY",)]
