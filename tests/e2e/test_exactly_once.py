"""However a ledger is cut into exports, each transaction counts once."""

import random
from datetime import date, timedelta
from itertools import permutations

import pytest
from harness import Ledger, csv, ofx, qif

BUS = ("2026-05-12", "-1.90", "VALLEY BUS")
SOUP = ("2026-05-19", "-8.40", "HARBOUR SOUP BAR")
RENT = ("2026-05-01", "-900.00", "OAKLINE LETTINGS")
FUEL = ("2026-05-28", "-51.00", "FUEL DEPOT 12")
REPLACES = "<CORRECTACTION>REPLACE<CORRECTFITID>"
OTHER_PARTIES = [
    ("UBER", "UBER EATS"), ("UBER", "UBER *EATS HELP.UBER.COM CA"),
    ("UBER SAN FRANCISCO", "UBER EATS SAN FRANCISCO"),
    ("ZELLE TO ANN", "ZELLE TO ANN MARIE"), ("", "NEWS KIOSK")]


def with_id(row, fitid, tags=""):
    return (*row, f"<FITID>{fitid}{tags}")


def on(day, row):
    return (f"2026-05-{day}", *row[1:])


def named(name, row=SOUP):
    return (*row[:2], name)


def held(ledger):
    rows = ledger.sql("SELECT posted_date, amount_cents FROM transactions")
    return sorted((day, f"{cents / 100:.2f}") for day, cents in rows)


CASES = {
    "twins, then a third": ([csv([BUS] * 2), csv([BUS] * 3)], [BUS] * 3),
    "twins across formats": ([csv([BUS] * 2), ofx([BUS] * 2)], [BUS] * 2),
    "a row that posts late": ([csv([RENT, SOUP]), csv([RENT, BUS, SOUP])], [RENT, BUS, SOUP]),
    "the same fare a day later": ([csv([BUS]), ofx([on(13, BUS)])], [BUS, on(13, BUS)]),
    "the same amount at another shop": (
        [csv([BUS]), ofx([(*BUS[:2], "NEWS KIOSK")])], [BUS, BUS]),
    "the same amount to two people": (
        [csv([(*BUS[:2], "ZELLE TO IDA KOSKINEN")]), csv([(*BUS[:2], "ZELLE TO OMAR FADEL")])],
        [BUS, BUS]),
    "one name inside another's words": (
        [csv([(*BUS[:2], "SHELL")]), csv([(*BUS[:2], "MICHELLE SHELLEY")])], [BUS, BUS]),
    **{f"{short} and {longer}": (
        [csv([RENT, named(short)]), csv([named(longer), FUEL])], [RENT, SOUP, SOUP, FUEL])
       for short, longer in OTHER_PARTIES},
    **{f"{short} padded to {longer}": (
        [ofx([RENT, named(short)]), csv([named(longer), FUEL])], [RENT, SOUP, FUEL])
       for short, longer in [
           ("UBER", "POS DEBIT UBER 8005928996"), ("NETFLIX", "NETFLIX.COM"),
           ("ELM DELI", "POS ELM DELI DENVER CO"), ("HARBOUR SOUP BAK", "HARBOUR SOUP BAKERY")]},
    "a longer name in an export that has the whole day": (
        [csv([RENT, BUS, named("UBER")]), csv([BUS, named("UBER TRIP"), FUEL])],
        [RENT, BUS, SOUP, FUEL]),
    "a memo added to every row": (
        [qif([RENT, BUS, SOUP]), qif([RENT, BUS, SOUP]).replace("^", "Mseen\n^")],
        [RENT, BUS, SOUP]),
    "both names in an export that has the whole day": (
        [ofx([RENT, BUS, named("UBER")]), csv([BUS, named("UBER EATS"), named("UBER"), FUEL])],
        [RENT, BUS, SOUP, SOUP, FUEL]),
    "two invoices that differ in a long number": (
        [csv([(*BUS[:2], f"INVOICE 2026000{n}")]) for n in (1, 2)], [BUS, BUS]),
    "two checks": (
        [ofx([with_id((*BUS[:2], "CHECK"), n, f"<CHECKNUM>10{n}")]) for n in (1, 2)], [BUS, BUS]),
    "twins that a balance shows to be split between two exports": (
        [ofx([RENT, BUS], balance=(BUS[0], "98.10")), ofx([BUS, SOUP], balance=(SOUP[0], "87.80"))],
        [RENT, BUS, BUS, SOUP]),
    "one row that the balances show both exports to have": (
        [ofx([RENT, BUS], balance=(BUS[0], "98.10")), ofx([BUS, SOUP], balance=(SOUP[0], "89.70"))],
        [RENT, BUS, SOUP]),
    "a deletion of an id that an unrelated row once had": (
        [ofx([with_id(RENT, "A")]),
         ofx([with_id(BUS, "B", "<CORRECTACTION>DELETE<CORRECTFITID>A"), SOUP])], [RENT, SOUP]),
    "an id used again next month": (
        [ofx([with_id(on(31, BUS), 1)]), ofx([with_id(("2026-06-01", *BUS[1:]), 1)])],
        [on(31, BUS), ("2026-06-01", *BUS[1:])]),
    "an id used again where two periods touch": (
        [ofx([with_id(BUS, 1)], period=("2026-05-08", "2026-05-15")),
         ofx([with_id(on(15, BUS), 1)], period=("2026-05-15", "2026-05-22"))], [BUS, on(15, BUS)]),
    "a period stated past the day of the download": (
        [ofx([BUS], period=("2026-05-01", "2026-05-31")), csv([on(14, BUS), SOUP])],
        [BUS, on(14, BUS), SOUP]),
    "ids reissued and swapped": (
        [ofx([with_id(BUS, 1), with_id(SOUP, 2)]), ofx([with_id(BUS, 2), with_id(SOUP, 1)])],
        [BUS, SOUP]),
    "text rewritten under one id": (
        [ofx([with_id(BUS, 7)]), ofx([with_id((*BUS[:2], "VTA*FARE"), 7)])], [BUS]),
    "a format that words every row differently": (
        [ofx([RENT, BUS, SOUP]), csv([(*row[:2], "Debit") for row in (RENT, BUS, SOUP)])],
        [RENT, BUS, SOUP]),
    "a row that the bank dates again": (
        [ofx([RENT, with_id(BUS, 7), FUEL]), ofx([RENT, with_id(on(14, BUS), 7), FUEL])],
        [RENT, on(14, BUS), FUEL]),
    "a format that gives the day of purchase": (
        [csv([RENT, BUS, FUEL]), ofx([RENT, on(14, BUS), FUEL])], [RENT, on(14, BUS), FUEL]),
    "a correction": (
        [ofx([with_id(BUS, "A")]), ofx([with_id((BUS[0], "-2.10", BUS[2]), "B", REPLACES + "A")])],
        [(BUS[0], "-2.10")]),
    "a correction of the text alone": (
        [ofx([with_id(BUS, "A")]), ofx([with_id((*BUS[:2], "VALLEY BUS 4"), "B", REPLACES + "A")])],
        [BUS]),
    "a deletion": (
        [ofx([with_id(BUS, "A"), SOUP]),
         ofx([with_id(BUS, "B", "<CORRECTACTION>DELETE<CORRECTFITID>A")])], [SOUP]),
    "a correction of an id that an unrelated row once had": (
        [ofx([with_id(RENT, "A")]), ofx([with_id(SOUP, "B", REPLACES + "A")])], [RENT, SOUP]),
    "every row marked as its own correction": (
        [ofx([with_id(BUS, "A", REPLACES + "A")] * 2),
         ofx([with_id(BUS, "A", REPLACES + "A")] * 2 + [SOUP])], [BUS, BUS, SOUP]),
}


@pytest.mark.parametrize("name", CASES)
def test_in_any_order(tmp_path, name):
    files, wanted = CASES[name]
    for attempt, order in enumerate(permutations(files)):
        ledger = Ledger(tmp_path / str(attempt))
        for content in order:
            ledger.load(content, "--account", "main")
        assert held(ledger) == sorted(row[:2] for row in wanted)


def test_two_downloads_in_one_file_share_their_rows(ledger):
    printed = ledger.load(ofx([RENT, with_id(BUS, 5)]) + ofx([with_id(BUS, 5), SOUP]))
    assert held(ledger) == [RENT[:2], BUS[:2], SOUP[:2]] and "1 repeated row" in printed


def with_balances(rows, balance):
    lines = ["Date,Description,Amount,Balance\n"]
    for day, amount, name in rows:
        balance += float(amount)
        lines.append(f"{day},{name},{amount},{balance:.2f}\n")
    return lines


PASTED = {
    "an overlap": ([[RENT, BUS, SOUP], [BUS, SOUP, FUEL]], [RENT, BUS, SOUP, FUEL]),
    "newest first": ([[SOUP, BUS, RENT], [FUEL, SOUP, BUS]], [RENT, BUS, SOUP, FUEL]),
    "twins in the overlap": ([[RENT, BUS, BUS, SOUP], [BUS, BUS, SOUP, SOUP]],
                             [RENT, BUS, BUS, SOUP, SOUP]),
    "a row that posted late": ([[RENT, SOUP], [RENT, BUS, SOUP, FUEL]], [RENT, BUS, SOUP, FUEL]),
    "three downloads": ([[SOUP, FUEL], [RENT, BUS], [BUS, SOUP]], [RENT, BUS, SOUP, FUEL]),
    "no overlap": ([[RENT, BUS], [SOUP, FUEL]], [RENT, BUS, SOUP, FUEL]),
}


@pytest.mark.parametrize("name", PASTED)
def test_csv_downloads_pasted_into_one_file(ledger, name):
    parts, wanted = PASTED[name]
    assert "Warning" not in ledger.load("".join(map(csv, parts)))
    assert held(ledger) == sorted(row[:2] for row in wanted)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("start, wanted, cents", [
    (100.00, [RENT, BUS, SOUP], 8970), (98.10, [RENT, BUS, BUS, SOUP], 8780)])
def test_a_balance_tells_a_pasted_overlap_from_a_page_break(ledger, step, start, wanted, cents):
    parts = with_balances([RENT, BUS], 1000), with_balances([BUS, SOUP], start)
    assert "Warning" not in ledger.load("".join(p[0] + "".join(p[1:][::step]) for p in parts))
    assert held(ledger) == [row[:2] for row in wanted]
    assert ledger.sql("SELECT balance_cents FROM accounts") == [(cents,)]


@pytest.mark.parametrize("content", [
    csv([RENT, BUS]) + csv([BUS, SOUP]),
    csv([RENT, BUS, FUEL]) + csv([RENT, SOUP, FUEL]),
    csv([RENT, BUS, SOUP]) + csv([RENT, BUS, named("SQ *HSB 0042")]),
    qif([RENT, BUS]) + qif([BUS, SOUP]),
    ofx([RENT, BUS]) + ofx([BUS, SOUP]),
    csv([RENT, BUS, SOUP, RENT, BUS, SOUP, FUEL]),
    csv([SOUP, BUS, RENT, FUEL, SOUP]),
], ids=["one row", "two cards", "a row reworded", "qif", "ofx with other ids", "no header",
        "no header and one row"])
def test_a_pasted_overlap_that_nothing_proves_is_refused(ledger, content):
    error = ledger.refused("import", ledger.file("joined.txt", content))
    assert "joins downloads that overlap" in error and held(ledger) == []


@pytest.mark.parametrize("answer, wanted", [
    ("same", [RENT, BUS, SOUP]), ("separate", [RENT, BUS, BUS, SOUP])])
def test_the_owner_settles_a_pasted_overlap(ledger, answer, wanted):
    ledger.load(ofx([RENT, BUS]) + ofx([BUS, SOUP]), "--overlap", answer)
    assert held(ledger) == [row[:2] for row in wanted]


def test_rows_that_agree_prove_a_pasted_overlap_under_other_ids(ledger):
    ledger.load(ofx([RENT, BUS, SOUP]) + ofx([BUS, SOUP, FUEL]))
    assert held(ledger) == [row[:2] for row in (RENT, BUS, SOUP, FUEL)]


def test_a_qif_header_before_every_record_leaves_twins_alone(ledger):
    assert "Warning" not in ledger.load("".join(qif([row]) for row in (BUS, BUS, SOUP, SOUP)))
    assert len(held(ledger)) == 4


def test_a_pasted_row_in_other_words_is_warned_of(ledger):
    printed = ledger.load(csv([RENT, SOUP]) + csv([named("SQ *HSB 0042"), FUEL]))
    assert "1 row on 2026-05-19 may count twice" in printed


def test_a_statement_that_a_file_holds_twice_counts_once(ledger):
    ledger.load(2 * (":20:A\n:25:55501234\n:28C:1\n:60F:C260511EUR100,00\n"
                     ":61:2605120512D1,90NMSCNONREF\n:86:BUS\n:62F:C260512EUR98,10\n-\n"))
    assert held(ledger) == [BUS[:2]]


def test_a_row_that_its_id_shows_to_have_posted_with_a_tip_counts_once(ledger):
    ledger.load(ofx([RENT, with_id(SOUP, 4)]))
    tipped = (SOUP[0], "-9.90", SOUP[2])
    assert "takes the place of 1 row" in ledger.load(ofx([with_id(tipped, 4), FUEL]))
    assert held(ledger) == [row[:2] for row in (RENT, tipped, FUEL)]


def test_a_row_just_after_one_that_was_posted_is_new_with_a_warning(ledger):
    ledger.load(ofx([RENT, FUEL]))
    later = csv([on(30, FUEL), ("2026-06-15", "-3.00", "KIOSK")])
    assert "on a nearby day" in ledger.load(later, "--account", "Checking 1")


def test_one_shared_row_in_other_words_of_one_layout_is_warned_of(ledger):
    ledger.load(csv([RENT, SOUP]), "--account", "main")
    printed = ledger.load(csv([named("SQ *HSB 0042"), FUEL]), "--account", "main")
    assert "1 row on 2026-05-19 may count twice" in printed and len(held(ledger)) == 4


@pytest.mark.parametrize("answer, count", [("same", 3), ("separate", 4)])
@pytest.mark.parametrize("short, longer", OTHER_PARTIES)
def test_one_shared_row_in_another_formats_words_is_asked_about(
        ledger, short, longer, answer, count):
    ledger.load(ofx([RENT, named(short)]), "--account", "main")
    command = "import", ledger.file("b.csv", csv([named(longer), FUEL])), "--account", "main"
    error = ledger.refused(*command)
    assert "on 2026-05-19" in error and "--overlap same" in error and len(held(ledger)) == 2
    assert "Warning" not in ledger.run(*command, "--overlap", answer)
    assert len(held(ledger)) == count


def test_one_shared_row_in_other_words_and_on_another_day_is_warned_of(ledger):
    ledger.load(ofx([RENT, SOUP]), "--account", "main")
    printed = ledger.load(csv([on(18, named("SQ *HSB 0042")), FUEL]), "--account", "main")
    assert "1 row on 2026-05-18 may count twice" in printed


def test_a_file_that_may_be_an_accounts_by_one_row_is_asked_about(ledger):
    ledger.load(ofx([RENT, SOUP]))
    file = ledger.file("b.csv", csv([named("SQ *HSB 0042"), FUEL]))
    assert '--account "Checking 1"' in ledger.refused("import", file)
    assert 'meets "Checking 1"' in ledger.run("import", file, "--account", "other")
    assert "may count twice" in ledger.run("accounts", "merge", "other", "Checking 1")


def test_a_wider_overlap_settles_the_doubt(ledger):
    ledger.load(ofx([RENT, BUS, SOUP]))
    assert "Warning" not in ledger.load(csv([BUS, named("SQ *HSB 0042"), FUEL]))
    assert held(ledger) == [row[:2] for row in (RENT, BUS, SOUP, FUEL)]


def test_accounts_with_other_numbers_or_other_rows_are_not_suspected(ledger):
    ledger.load(ofx([RENT, BUS, SOUP]))
    assert "Warning" not in ledger.load(ofx([named("KIOSK"), FUEL], number="5150"))
    others = [("2026-05-01", "-3.00", "KIOSK"), named("TRAM", BUS), ("2026-05-15", "-7.00", "ALDI")]
    assert "Warning" not in ledger.load(csv(others))


def test_a_row_that_one_layout_words_in_two_ways_is_matched_with_a_warning(ledger):
    ledger.load(csv([RENT, BUS, named("UBER")]))
    printed = ledger.load(csv([BUS, named("UBER TRIP"), FUEL]))
    assert "took 1 row on 2026-05-19 to be already there" in printed


def test_a_row_that_an_export_lacks_is_kept_with_a_warning(ledger):
    ledger.load(ofx([RENT, BUS, FUEL]))
    assert "this file lacks 1 row" in ledger.load(ofx([RENT, SOUP, FUEL]))
    assert len(held(ledger)) == 4


def test_undo_keeps_what_another_import_holds_and_gives_no_id_to_another_row(ledger):
    ledger.load(ofx([RENT, BUS]))
    ledger.load(ofx([BUS, SOUP]))
    assert [(i["rows"], i["rows_only_here"]) for i in ledger.json("imports")["imports"]] == [
        (2, 1), (2, 1)]
    assert ledger.json("undo", "1") == {
        "import": 1, "removed": 1, "kept": 1, "parted": [], "still_merged": []}
    assert held(ledger) == [BUS[:2], SOUP[:2]]
    assert b"OAKLINE" not in ledger.vault.read_bytes()
    assert "`ledgerveil imports`" in ledger.refused("undo", "1")
    ledger.run("undo")
    assert ledger.sql("SELECT * FROM accounts") == []
    ledger.load(ofx([RENT, FUEL]))
    assert ledger.sql("SELECT id, import_seq FROM transactions") == [(1, 3), (4, 3)]


def test_undoing_a_correction_brings_its_target_back(ledger):
    for content in CASES["a correction"][0]:
        ledger.load(content)
    ledger.run("undo")
    assert held(ledger) == [BUS[:2]]


def random_ledger(rng):
    shops = ["VALLEY BUS", "HARBOUR SOUP BAR AND BAKERY OF OLD TOWN QUAY", "FUEL DEPOT 12",
             "ZELLE TO IDA KOSKINEN", "ZELLE TO OMAR FADEL", "NEWS KIOSK 80012345678"]
    rows = [(str(date(2026, 1, 13) + timedelta(rng.randrange(50))),
             rng.choice(["-1.90", "-1.90", "-20.00", "35.00", f"-{rng.randint(1, 99)}.17"]),
             rng.choice(shops)) for _ in range(120)]
    return sorted(rows + rng.sample(rows, 15))


def as_export(rng, rows):
    form = rng.choice(["csv", "csv newest first", "ofx", "ofx with places for ids", "qif"])
    if form.startswith("csv"):
        return csv(rows[::-1] if "newest" in form else rows)
    if form == "qif":
        return qif(rows)
    start = 0 if "places" in form else rng.randrange(10**6)
    return ofx([(d, a, name[:32], f"<MEMO>{name[32:]}<FITID>{start + place}")
                for place, (d, a, name) in enumerate(rows)])


@pytest.mark.parametrize("flags", [(), ("--account", "main")])
@pytest.mark.parametrize("seed", range(8))
def test_random_overlapping_exports_give_the_same_ledger(ledger, seed, flags):
    rng = random.Random(seed)
    rows = random_ledger(rng)
    days = sorted({row[0] for row in rows})
    cuts = [0, *sorted(rng.sample(range(1, len(days)), 4)), len(days)]
    spans = [(max(0, start - rng.randrange(1, 9)), end) for start, end in zip(cuts, cuts[1:])]
    spans += [sorted(rng.sample(range(len(days) + 1), 2)) for _ in range(2)]
    rng.shuffle(spans)
    files = [ledger.file(f"{n}.txt", as_export(rng, [r for r in rows if r[0] in days[start:end]]))
             for n, (start, end) in enumerate(spans)]
    split = rng.randrange(1, len(files))
    for some in (files[:split], files[split:]):
        ledger.run("import", *some, *flags, "--sign", "normal")
    assert held(ledger) == sorted(row[:2] for row in rows)
    assert len(ledger.sql("SELECT id FROM accounts")) == 1


def test_two_cards_pasted_together_are_not_taken_for_one_that_overlaps(ledger):
    shared = "Date,Description,Amount\n2026-03-01,TRAM FARE,-2.90\n2026-03-01,RADIO,-11.99\n"
    pasted = shared + "2026-03-04,GROCER,-54.10\n" + shared + "2026-03-12,KIOSK,-20.00\n"
    assert "rows from 2026-03-01 come twice" in ledger.refused(
        "import", ledger.file("two.csv", pasted))


def test_a_payment_made_by_mobile_does_not_make_a_bank_account_a_card(ledger):
    ledger.load("Date,Type,Description,Value,Balance,Account Name,Account Number\n"
                '01/03/2026,DPC,"VARGA T , RENT , VIA MOBILE - PYMT",-500.00,500.00,Main,1\n'
                '02/03/2026,BAC,"IDA KOSKINEN , BIRTHDAY",50.00,550.00,Main,1\n'
                '03/03/2026,DPC,"ODILE BRANT , DINNER , VIA MOBILE - PYMT",-20.00,530.00,Main,1\n')
    assert ledger.sql("SELECT sum(amount_cents) FROM transactions") == [(-47000,)]
