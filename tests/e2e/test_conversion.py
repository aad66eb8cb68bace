"""Exchange rates, and totals in one currency."""

import io
import random
import zipfile
from fractions import Fraction

import pytest
from harness import ofx
from sample_ledger import asking

MARCH = ("2026-03-01", "2026-03-31")
ECB = ("Date,USD,JPY,TRL,GBP,\n2026-03-16,1.2500,160.00,N/A,0.8000,\n"
       "2026-03-13,1.1000,158.00,N/A,0.8800,\n")
POUNDS = [("2026-03-14", "-10.01", "TESCO STORES 2041"),
          ("2026-03-16", "-20.01", "TESCO STORES 2041")]


@pytest.fixture
def abroad(ledger):
    dollars = [(f"2026-03-2{day}", "-1.00", "KROGER #118") for day in range(3)]
    ledger.load(ofx(dollars, period=MARCH))
    ledger.load(ofx(POUNDS, "77120045", currency="GBP", period=MARCH), "--account", "uk")
    return ledger


def import_rates(ledger, content=ECB):
    return ledger.run("rates", "import", ledger.file("rates.csv", content))


def zipped(content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("eurofxref-hist.csv", content)
    return packed.getvalue()


def spend(ledger, *flags):
    return ledger.json("spending", "--convert-to", "USD", *flags)["spend"]


def test_a_row_takes_the_latest_rate_on_or_before_its_date(abroad):
    assert "rates set GBP USD RATE --date 2026-03-14" in abroad.refused(
        "spending", "--convert-to", "USD")
    assert "6 rates against the euro for 3 currencies" in import_rates(abroad)
    assert spend(abroad) == "46.78"  # 3 + 12.51 + 31.27
    assert spend(abroad, "--account", "uk") == spend(abroad, "--currency", "GBP") == "43.78"
    assert abroad.json("pnl", "--convert-to", "JPY")["spend"] == "6183"  # 3 * 128 + 1797 + 4002
    assert abroad.json("spending")["spend"] == "3.00"


def test_the_owners_rate_wins_on_its_day_and_outlasts_an_import(abroad):
    abroad.run("rates", "set", "GBP", "EUR", "2", "--date", "2026-03-16")
    import_rates(abroad)
    import_rates(abroad)
    assert spend(abroad, "--from", "2026-03-16", "--to", "2026-03-16") == "50.03"
    abroad.run("rates", "set", "usd", "gbp", "0.25", "--date", "2026-03-14")
    assert spend(abroad, "--account", "uk") == "90.07"  # Direct on the 14th, crossed on the 16th.
    abroad.run("rates", "remove", "GBP", "USD")
    abroad.run("undo", "2")
    abroad.load(ofx(POUNDS, "77120045", currency="GBP", period=MARCH))
    assert spend(abroad, "--account", "uk") == "62.54"


def test_an_old_rate_is_noted_and_a_missing_earlier_one_costs_only_the_comparison(abroad):
    abroad.load(ofx([("2026-02-02", "-5.00", "TESCO STORES 2041")], "77120045", currency="GBP"))
    abroad.run("rates", "set", "GBP", "USD", "1.3", "--date", "2026-03-01")
    with asking(abroad) as ask:
        said = ask("get_spending", convert_to="usd")
    assert (said["spend"], said["currency"], said["previous"]) == ("42.02", "USD", None)
    notes = " ".join(said["notes"])
    assert "that of 2026-03-01 for 2026-03-16, 15 days later" in notes and "no comparison" in notes


def test_totals_equal_exact_fractions_rounded_once_a_row_however_it_is_split(ledger):
    dice = random.Random(15)
    cents = {day: dice.randrange(300, 10 ** 9) for day in range(1, 29)}
    rates = {day: (dice.randrange(90000, 130000), dice.randrange(70000, 95000)) for day in cents}
    ledger.load(ofx([(f"2026-02-{day:02}", f"-{size // 100}.{size % 100:02}", "TESCO STORES 2041")
                     for day, size in cents.items()], currency="GBP"))
    import_rates(ledger, "Date,USD,GBP\n" + "".join(
        f"2026-02-{day:02},{usd / 1e5:.5f},{gbp / 1e5:.5f}\n" for day, (usd, gbp) in rates.items()))
    exact = sum(int(size * Fraction(*rates[day]) + Fraction(1, 2)) for day, size in cents.items())
    for day in range(1, 9):
        rest = cents[day] - 202
        ledger.run("split", day, "dining=1.01", "health=1.01",
                   f"travel={rest // 100}.{rest % 100:02}")
    assert spend(ledger) == f"{exact // 100}.{exact % 100:02}"


@pytest.mark.parametrize("content", [
    "\ufeffEuro rates\r\n\r\ndate;usd;gbp\r\n16.03.2026;1,25;0,8\r\n\r\n13.03.2026;1,1;0,88\r\n",
    "Date, USD, GBP, \n13 March 2026, 1.1, 0.88, \n16 March 2026, 1.25, 0.8, \n",
    ECB.replace(",", "\t").encode("utf-16"),
    zipped(ECB),
], ids=["German", "daily", "UTF-16", "zip"])
def test_the_file_is_read_as_it_is_published_or_as_a_spreadsheet_saves_it(abroad, content):
    import_rates(abroad, content)
    assert spend(abroad) == "46.78"


@pytest.mark.parametrize("content, cause", [
    (ECB.replace("0.8800", "0"), "line 3, the rate for GBP"),
    (ECB.replace("2026-03-13", "soon"), "line 3, the first cell is not a date"),
    ("Date,USD\n03/04/2026,1.1\n", "both day/month and month/day"),
    ("Date,USD\n2026-03-13,N/A\n", "no rates"),
    ("Date,Description,Amount\n2026-03-13,KROGER,-1.00\n", "no rates"),
    ("", "No rate was imported"),
])
def test_a_bad_file_adds_no_rate(abroad, content, cause):
    assert cause in abroad.refused("rates", "import", abroad.file("rates.csv", content))
    assert abroad.json("rates") == {"rates": []}


@pytest.mark.parametrize("line", ["EUR EUR 1", "EUR XXQ 1", "EUR USD 0", "EUR USD 1,08",
                                  "EUR USD 1.0000000000001"])
def test_a_rate_that_cannot_be_right_is_wrong_usage(abroad, line):
    abroad.refused("rates", "set", *line.split(), "--date", "2026-03-01", status=2)


def test_a_merchant_or_tag_in_another_currency_is_never_zero(abroad):
    abroad.run("tag", "london", "--account", "uk")
    abroad.run("tag", "food", "--from", "2026")
    with asking(abroad) as ask:
        for tool in ("get_spending", "search_transactions"):
            assert "are in GBP, not in USD" in ask.refusal(tool, merchant="tesco")
        assert "`convert_to` USD" in ask.refusal("get_profit_and_loss", tag="london")
        assert "also has transactions in GBP" in str(ask("get_spending", tag="food")["notes"])
