"""Money that shows in a wallet's file and in a bank's counts once, in either order of import."""

import datetime
import random

import pytest
from harness import ROOT, Ledger, ofx

TOTALS = "SELECT currency, sum(income_cents), sum(spend_cents) FROM monthly_totals GROUP BY 1"
PAYPAL = ("Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,"
          "Reference Txn ID\n")


def totals_of(ledger, files):
    for place, content in enumerate(files):
        ledger.load(content, name=f"{place}/download.txt")
    return {code: (income, spend) for code, income, spend in ledger.sql(TOTALS) if income or spend}


def in_both_orders(tmp_path, files):
    found = totals_of(Ledger(tmp_path / "forwards"), files)
    assert totals_of(Ledger(tmp_path / "backwards"), files[::-1]) == found
    return found


def export(name):
    return (ROOT / f"fixtures/services/{name}.csv").read_bytes()


def bank(currency, *rows):
    return ofx([(f"2027-03-{day:02}", *rest) for day, *rest in rows], currency=currency)


@pytest.mark.parametrize("name, others, totals", [
    ("paypal-german", [bank("EUR", (5, "-29.90", "PayPal Europe S.a.r.l. et Cie S.C.A"),
                            (17, "1000.00", "PayPal Europe S.a.r.l. et Cie S.C.A"))],
     {"EUR": (120000, 5023)}),
    ("paypal-french", [bank("EUR", (8, "-11.40", "PRLV SEPA PAYPAL EUROPE"))], {"USD": (0, 1200)}),
    ("paypal-seller", [bank("GBP", (25, "50.00", "PAYPAL"))], {"GBP": (8000, 1916)}),
    ("venmo", [bank("USD", (6, "-103.00", "VENMO *TESS ORLU"), (12, "58.95", "VENMO*VARGA INES"))],
     {"USD": (8000, 11905)}),
    ("cash-app", [bank("USD", (3, "-200.00", "CASH APP*INES VARGA*ADD"),
                       (10, "-40.00", "CASH APP*TESS ORLU"), (20, "98.25", "CASH APP*CASH OUT"))],
     {"USD": (0, 7295)}),
    ("wise-history", [bank("GBP", (1, "-501.50", "WISE P1234"), (9, "-100.00", "TRANSFERWISE")),
                      ofx([("2027-03-12", "345.68", "Wise Europe")], "77110022", currency="EUR")],
     {"GBP": (0, 13150)}),
    ("wise-statement", [bank("EUR", (1, "-200.00", "Wise Europe SA"))], {"EUR": (40042, 15150)}),
    ("revolut", [bank("GBP", (2, "-300.00", "Revolut**4410* LONDON"))], {"GBP": (90000, 15499)}),
    ("revolut-business", [], {"EUR": (200000, 54050)}),
    ("revolut-old", [], {"EUR": (0, 1250)}),
    ("stripe", [bank("USD", (22, "101.70", "STRIPE TRANSFER ST-A1"))], {"USD": (12505, 2335)}),
    ("stripe-payments", [bank("USD", (17, "138.80", "STRIPE TRANSFER ST-A1"))],
     {"USD": (14400, 520)}),
    ("square", [bank("USD", (16, "145.90", "Square Inc 270316P2"), (2, "70.00", "Square Inc"))],
     {"USD": (24000, 410)}),
    ("shopify", [bank("USD", (18, "72.22", "SHOPIFY TRANSFER"))], {"USD": (8500, 337)}),
    ("etsy", [bank("USD", (19, "30.10", "ETSY INC PAYOUT"))], {"USD": (3400, 390)}),
    ("fidelity", [bank("USD", (2, "-500.00", "FID BKG SVC LLC MONEYLINE"))], {"USD": (1000, 6617)}),
    ("schwab", [], {"USD": (610, 286)}),
    ("vanguard", [], {"USD": (310, 0)}),
    ("robinhood", [bank("USD", (2, "-200.00", "ROBINHOOD DEBITS"))], {"USD": (180, 500)}),
    ("trading-212", [], {"EUR": (109, 1455)}),
    ("degiro", [], {"EUR": (400, 260)}),
    ("interactive-brokers", [], {"GBP": (200, 330)}),
    ("coinbase", [bank("USD", (3, "-100.00", "COINBASE INC. 8889087930"))], {"USD": (25, 349)}),
    ("kraken", [bank("EUR", (1, "-500.00", "Payward Ireland"), (21, "200.00", "Payward Ireland"))],
     {"EUR": (0, 126)}),
    ("any-wallet", [], {"CAD": (8000, 340)}),
    ("any-processor", [bank("GBP", (16, "98.25", "ZETTLE PAYOUT"))], {"GBP": (10000, 175)}),
    ("any-broker", [], {"CAD": (400, 3495)}),
])
def test_a_service_and_its_bank_count_each_thing_once(tmp_path, name, others, totals):
    assert in_both_orders(tmp_path, [export(name), *others]) == totals


@pytest.mark.parametrize("name", ["paypal-seller", "stripe", "wise-history"])
def test_a_download_that_was_pasted_in_twice_counts_once(tmp_path, name):
    once = totals_of(Ledger(tmp_path / "once"), [export(name)])
    assert once and totals_of(Ledger(tmp_path / "twice"), [2 * export(name)]) == once


FROM_BALANCE = PAYPAL + "2027-03-14,,PDT,Okapi Press,Website Payment,Completed,USD,-25,0,-25,A,\n"
BY_CARD = FROM_BALANCE + "2027-03-14,,PDT,,General Card Deposit,Completed,USD,25,0,25,B,A\n"


@pytest.mark.parametrize("wallet, rows, spend", [
    (FROM_BALANCE, [(15, "-25.00", "PAYPAL *LINDWURM")], 5000),
    (FROM_BALANCE, [(15, "-25.00", "PAYPAL *OKAPIPRESS")], 2500),
    (BY_CARD, [(15, "-25.00", "OKAPI PRESS PORTLAND")], 2500),
    (BY_CARD, [(15, "-25.00", "SUNOCO 0417")], 5000),
    (BY_CARD, [(30, "-25.00", "PAYPAL *OKAPIPRESS")], 5000),
    (BY_CARD, [(15, "-25.00", "PAYPAL *OKAPIPRESS"), (16, "-25.00", "PAYPAL *OKAPIPRESS")], 5000),
])
def test_an_equal_amount_is_one_purchase_only_if_the_files_show_it(tmp_path, wallet, rows, spend):
    assert in_both_orders(tmp_path, [wallet, bank("USD", *rows)]) == {"USD": (0, spend)}


def test_a_plain_transfer_is_ones_own_once_the_bank_shows_it(tmp_path):
    """The wallet's row names the owner, whom no file here says is the holder."""
    revolut = ("Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency\n"
               "TRANSFER,Current,2027-03-14,2027-03-14,To Ines Varga,-80.00,0.00,GBP\n"
               "TRANSFER,Current,2027-03-15,2027-03-15,To Milo Brandt,-35.00,0.00,GBP\n")
    arrival = bank("GBP", (14, "80.00", "I VARGA SENT FROM REVOLUT"))
    assert in_both_orders(tmp_path, [revolut, arrival]) == {"GBP": (0, 3500)}


class Household:
    """Earns and spends a fixed sum, and writes the files that its moves would leave."""

    def __init__(self):
        self.rows = {"checking": [], "savings": [], "card": []}
        self.paypal = PAYPAL
        self.revolut = "Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency\n"
        self.count = 0

    def book(self, account, day, cents, name):
        self.rows[account].append((day, f"{cents / 100:.2f}", name))

    def in_paypal(self, day, name, kind, cents, currency="USD", refers_to=""):
        self.count += 1
        self.paypal += (f"{day},,PDT,{name},{kind},Completed,{currency},{cents / 100:.2f},0.00,"
                        f"{cents / 100:.2f},T{self.count},{refers_to}\n")
        return f"T{self.count}"

    def in_revolut(self, day, kind, text, cents, currency="USD"):
        self.revolut += f"{kind},Current,{day},{day},{text},{cents / 100:.2f},0.00,{currency}\n"

    def save(self, day, later, cents):
        self.book("checking", day, -cents, "ONLINE TRANSFER TO SAVINGS")
        self.book("savings", later, cents, "ONLINE TRANSFER FROM CHECKING")

    def pay_card(self, day, later, cents):
        self.book("card", day, cents, "PAYMENT - THANK YOU")
        self.book("checking", later, -cents, "CREDIT CARD PAYMENT")

    def fund_paypal(self, day, later, cents):
        self.in_paypal(day, "", "Bank Deposit to PP Account", cents)
        self.book("checking", later, -cents, "PAYPAL TRANSFER")

    def withdraw(self, day, later, cents):
        self.in_paypal(day, "", "General Withdrawal", -cents)
        self.book("checking", later, cents, "PAYPAL TRANSFER")

    def hold(self, day, later, cents):
        held = self.in_paypal(day, "", "Payment Hold", -cents)
        self.in_paypal(later, "", "Payment Release", cents, refers_to=held)

    def top_up(self, day, later, cents):
        self.in_revolut(day, "TOPUP", "Top-Up by *4410", cents)
        self.book("card", later, -cents, "Revolut**4410*")

    def exchange(self, day, _, cents):
        self.in_revolut(day, "EXCHANGE", "Exchanged to EUR", -cents)
        self.in_revolut(day, "EXCHANGE", "Exchanged to EUR", cents * 9 // 10, "EUR")

    def fill_pocket(self, day, _, cents):
        self.in_revolut(day, "TRANSFER", "To pocket USD Holiday from USD", -cents)

    def buy(self, day, later, cents, way):
        """The same purchase, paid in one of three ways."""
        if way == 0:
            return self.book("card", later, -cents, "OKAPI PRESS")
        bought = self.in_paypal(day, "Okapi Press", "Express Checkout Payment", -cents)
        if way == 1:
            self.in_paypal(day, "", "General Card Deposit", cents, refers_to=bought)
            self.book("card", later, -cents, "PAYPAL *OKAPIPRESS")

    def files(self):
        kinds = {"checking": "CHECKING", "savings": "SAVINGS", "card": "CARD"}
        return [self.paypal, self.revolut] + [
            ofx(sorted(rows), f"4022187{place}", kinds[name])
            for place, (name, rows) in enumerate(self.rows.items())]


@pytest.mark.parametrize("seed", range(4))
def test_moving_ones_own_money_changes_no_total(ledger, seed):
    chance = random.Random(seed)
    home = Household()
    moves = [home.save, home.pay_card, home.fund_paypal, home.withdraw, home.hold, home.top_up,
             home.exchange, home.fill_pocket]

    def days():
        day = datetime.date(2027, 1, 1) + datetime.timedelta(chance.randrange(85))
        return day, day + datetime.timedelta(chance.randrange(4))

    # Few amounts, so that unrelated rows are often equal.
    amounts = [2500, 4000, 10000]
    for cents in amounts * 5:
        home.buy(*days(), cents, chance.randrange(3))
        home.book("checking", days()[0], cents, "LINDWURM GAMES PAYROLL")
    for move in moves + chance.choices(moves, k=60):
        move(*days(), chance.choice(amounts))
    files = home.files()
    chance.shuffle(files)
    assert totals_of(ledger, files) == {"USD": (82500, 82500)}


def test_dates_that_a_spreadsheet_rewrote_are_not_read_by_the_services_country(ledger):
    saved = ("Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State\n"
             "Card Payment,Current,03/01/2027,03/01/2027,Greggs,-3.00,0.00,GBP,COMPLETED\n"
             "Card Payment,Current,03/09/2027,03/09/2027,Greggs,-4.00,0.00,GBP,COMPLETED\n")
    assert "--date-order" in ledger.refused("import", ledger.file("saved.csv", saved))
    ledger.load(saved, "--date-order", "mdy")
    assert ledger.sql("SELECT max(posted_date) FROM transactions") == [("2027-03-09",)]
