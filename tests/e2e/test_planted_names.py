"""Plants invented names and numbers in many shapes of descriptor, and finds none in the view."""

import random
import re
from html import escape

import pytest
from harness import ROOT, ofx

# Each is (sign, name, memo). {g} and {s} are a given name and a surname, and {n} a long number.
PEOPLE = [
    ("-", "ZELLE TO {g} {s} ON 03/04 REF #{n}", ""),
    ("+", "Zelle payment from {g} {s} {n}", "{m}"),
    ("-", "VENMO PAYMENT {n}", "{g} {s}"),
    ("-", "CASH APP*{g} {s}", ""),
    ("-", "PAYPAL *{g} {s}", ""),
    ("-", "INTERAC e-Transfer To: {g} {s}", ""),
    ("-", "FASTER PAYMENT TO {g} {s} REF {m} CAFE", ""),
    ("+", "FASTER PAYMENTS RECEIPT REF.{m} FROM {g} {s}", ""),
    ("+", "{g} {s} PIZZA FPI", ""),
    ("-", "{s}, {g}", "SEPA {m} {n}"),
    ("-", "{g} {s}", ""),
    ("-", "VIR SEPA M {g} {s}", ""),
    ("-", "PIX ENVIADO {g} {s} 03/04", ""),
    ("-", "UPI-{g} {s}-{m}@okbank-{n}-{m}", ""),
    ("-", "WIRE TYPE:WIRE OUT TRN:{n} BNF:{g} {s} ID:{n}", "{m}"),
    ("-", "GUSTO DES:PAYROLL ID:{n} INDN:{g} {s} CO ID:{n} PPD", ""),
    ("-", "CHECK 1042 {g} {s}", ""),
]
# {t} is a trade, and {hg} {hs} the holder.
OTHERS = [
    ("-", "{g} {s} {t}", ""),
    ("-", "SQ *{g} {s} {t}", ""),
    ("-", "TST* {g} {s}", ""),
    ("-", "{g} {s} {t} LLC", ""),
    ("-", "{s}, {g} {t}", ""),
    ("-", "{g} Q {s} {t} #12 DENVER CO", ""),
    ("-", "{g} VAN {s} {t}", ""),
    ("-", "{g}-{s} {t}", ""),
    ("-", "J {s} {t}", ""),
    ("-", "MRS {s} {t}", ""),
    ("-", "{t} BY {g} {s}", ""),
    ("-", "{t} {g} {s}", ""),
    ("-", "THE {g} {s} {t}", ""),
    ("-", "{g}{s} {t}", ""),
    ("-", "WWW.{g}{s}{t}.COM", ""),
    ("-", "CARD PAYMENT TO {g} {s} {t} ON 03 MAR", ""),
    ("-", "SQ *{s} PLUMBING", ""),
    ("-", "{s} PSYCHOTHERAPY", ""),
    ("-", "LAW OFFICE OF {g} {s}", ""),
    ("-", "PAYPAL *{g}{s}", "{m}@example.com"),
    ("+", "{s} {t}", ""),
    ("+", "{s} {t} PAYROLL {n}", "{hg} {hs}"),
    ("-", "NETFLIX.COM {g} {s} {n}", ""),
    ("-", "COMCAST {hg} {hs}", "{n} {m} AVE"),
    ("-", "SUNSET BAKERY {g} {s}", "{m} {n}"),
    ("-", "SUNSET BAKERY {n} {m}", ""),
    ("-", "CITY WATER BILL {m} AVE", ""),
    ("-", "CITY SEWER DES:BILL ID:{n} INDN:{hg} {hs} CO ID:{n} PPD", ""),
    ("-", "{hs} {t}", ""),
    ("-", "POS PURCHASE", "{m} {t}"),
    ("-", "PURCHASE AUTHORIZED ON 03/04", "{m} {t}"),
    ("-", "CARD PURCHASE 03/04 LITTLE OTTER", "{m} {t}"),
    ("-", "{g} STONE {t}", ""),
    ("-", "SQ *{g} HILL {t}", ""),
    ("-", "{g} LE {t}", ""),
    ("-", "FLOWERS FOR {g}", ""),
    ("-", "FASTER PAYMENT TO {g} PIZZA", ""),
]
TRADES = ["PLUMBING", "BAKERY", "CAFE", "PHOTOGRAPHY", "LANDSCAPING", "BOOKS", "TAXI", "CATERING"]


class Planter:
    def __init__(self, seed):
        self.random = random.Random(seed)
        lists = (ROOT / "src" / "enrich").rglob("*.txt")
        self.taken = {word for path in lists for word in path.read_text().upper().split()}
        self.secrets = set()
        self.holder = {"hg": self.word(), "hs": self.word()}

    def word(self):
        while True:
            syllables = range(self.random.randint(3, 4))
            word = "".join(self.random.choice("DFGKLMNPRVZ") + self.random.choice("AIOU")
                           for _ in syllables)
            if word not in self.taken:
                self.taken.add(word)
                self.secrets.add(word)
                return word

    def row(self, shape, cents, given, surname):
        sign, *fields = shape
        number = str(self.random.randrange(10**9, 10**13))
        self.secrets.add(number)
        values = dict(self.holder, g=given, s=surname, n=number, m=self.word(),
                      t=self.random.choice(TRADES))
        name, memo = (escape(field.format(**values), quote=False) for field in fields)
        amount = f"{sign.strip('+')}{cents // 100}.{cents % 100:02}"
        return ("2026-03-04", amount, name, f"<MEMO>{memo}" if memo else "")


@pytest.mark.parametrize("kind", ["CHECKING", "CARD"])
@pytest.mark.parametrize("seed", [1, 2])
def test_no_planted_name_or_number_reaches_the_view(ledger, seed, kind):
    planter = Planter(seed)
    shapes = (PEOPLE + OTHERS) * 8
    rows = [planter.row(shape, 100 + place, planter.word(), planter.word())
            for place, shape in enumerate(shapes)]
    ledger.load(ofx(rows, kind=kind))
    view = ledger.view.read_bytes().upper()
    assert [secret for secret in sorted(planter.secrets) if secret.encode() in view] == []
    shown = {name for name, in ledger.sql("SELECT merchant_norm FROM transactions")}
    assert {"Netflix", "Comcast"} <= shown


@pytest.mark.parametrize("kind", ["CHECKING", "CARD"])
def test_no_planted_person_is_offered_with_the_businesses(ledger, kind):
    planter = Planter(4)
    shapes = PEOPLE + [shape for shape in OTHERS if "{g} {s}" in shape[1]]
    ledger.load(ofx([planter.row(shape, 100 + place, planter.word(), planter.word())
                     for place, shape in enumerate(shapes * 8 + [("-", "SUNSET BAKERY", "")])],
                    kind=kind))
    offered = [offer["name"] for offer in ledger.json("show", "--businesses")["businesses"]]
    assert "Sunset Bakery" in offered
    assert [name for name in offered if planter.secrets & set(name.upper().split())] == []


def test_each_planted_person_has_one_pseudonym_of_their_own(ledger):
    planter = Planter(3)
    people = [(planter.word(), planter.word()) for _ in range(20)]
    ledger.load(ofx([planter.row(shape, 100 * (who + 1) + place, *person)
                     for who, person in enumerate(people) for place, shape in enumerate(PEOPLE)]))
    found = ledger.sql("SELECT DISTINCT abs(amount_cents) / 100, merchant_norm FROM transactions")
    assert len(found) == len({name for _, name in found}) == len(people)
    assert all(re.fullmatch(r"Person \d+", name) for _, name in found)
