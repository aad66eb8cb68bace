"""The report, as Chromium shows it."""

from decimal import Decimal

import pytest
from browser import Browser
from harness import Ledger, csv, ofx

PLANTED = "<img src=x onerror=alert(1)>"

# For each piece of text: its contrast with the background behind it, by the WCAG formula.
LEAST_CONTRAST = """(() => {
  const light = colour => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map(part => ((part / 255 + .055) / 1.055) ** 2.4);
    return .2126 * r + .7152 * g + .0722 * b + .05;
  };
  const behind = element => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour.endsWith(', 0)') ? behind(element.parentElement) : colour;
  };
  return Math.min(...[...document.body.querySelectorAll('*')]
    .filter(element => element.firstChild?.nodeType === Node.TEXT_NODE)
    .filter(element => element.tagName !== 'title')
    .map(element => {
      const style = getComputedStyle(element);
      const ink = element instanceof SVGElement ? style.fill : style.color;
      const ratio = light(ink) / light(behind(element));
      return Math.max(ratio, 1 / ratio);
    }));
})()"""
OVERFLOWING = """[...document.querySelectorAll('html, section, dl > div')]
  .filter(box => box.scrollWidth > box.clientWidth).map(box => box.id || box.tagName)"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


def report(ledger, *flags):
    page = ledger.folder / f"report{len(flags)}.html"
    ledger.run("report", "--output", page, *flags)
    return page


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    ledger = Ledger(tmp_path_factory.mktemp("demo"))
    ledger.run("demo")
    ledger.env["LEDGERVEIL_HOME"] += "-demo"
    with ledger.server(initialize=False) as server:
        server.initialize(client=PLANTED)
        server.answer("find_recurring")
        server.refusal("run_sql", {"query": "SELECT payee FROM transactions"})
    ledger.page = report(ledger)
    return ledger


def rows(browser, section):
    return browser.evaluate(f"[...document.querySelectorAll('#{section} tbody tr')]"
                            ".map(row => [...row.cells].map(cell => cell.textContent))")


def test_its_totals_are_the_views_and_its_parts_add_up(demo, browser):
    browser.show(demo.page)
    assert browser.texts("#months .notes") == []
    query = ("SELECT sum(income_cents), sum(spend_cents), sum(net_cents) FROM monthly_totals "
             "WHERE month >= '2025-12'")
    totals = [Decimal(cents) / 100 for cents in demo.json("sql", query)["rows"][0]]
    assert browser.texts("dd") == [f"{total:,.2f} USD" for total in totals]
    for section in ("months", "categories"):
        assert sum(Decimal(row[2].replace(",", "")) for row in rows(browser, section)) == totals[1]


def test_each_column_is_as_tall_as_its_amount(demo, browser):
    browser.show(demo.page)
    heights = browser.evaluate("[...document.querySelectorAll('#months rect')]"
                               ".map(bar => bar.getBoundingClientRect().height)")
    amounts = [float(cell.replace(",", "")) for row in rows(browser, "months") for cell in row[1:3]]
    assert len(heights) == 24 and max(heights) > 100
    scale = max(heights) / max(amounts)
    assert heights == pytest.approx([amount * scale for amount in amounts], abs=0.2)


def test_it_shows_balances_forecast_subscriptions_and_anomalies(demo, browser):
    browser.show(demo.page)
    assert [row[0] for row in rows(browser, "balances")] == ["Checking", "Card", "Savings"]
    ending = Decimal(demo.json("forecast")["ending_balance"])
    assert browser.texts("#forecast b")[0] == f"{ending:,}"
    netflix = next(row for row in rows(browser, "subscriptions") if "Netflix" in row[0])
    assert netflix == ["Netflix up from 15.49 in Sep 2026", "entertainment", "12 Dec 2026",
                       "17.99 monthly", "215.88"]
    assert any(row[0].startswith("Double billing") and row[1].startswith("214.37")
               for row in rows(browser, "anomalies"))


def test_it_lists_what_a_model_was_sent_and_not_the_owners_own_commands(demo, browser):
    browser.show(demo.page)
    [sent] = rows(browser, "sent")
    assert sent[0] == f"{PLANTED}find_recurring (1), run_sql (1)" and sent[2:4] == ["1", "1"]


def test_it_has_no_script_and_requests_nothing(demo, browser):
    browser.show(demo.page)
    assert browser.texts("script, img, link, iframe, object, [src], [href], [onerror]") == []
    requests = [event["request"]["url"] for event in browser.heard("Network.requestWillBeSent")]
    assert requests == [demo.page.as_uri()]
    assert browser.heard("Log.entryAdded") == []


@pytest.mark.parametrize("width", [340, 760, 1280])
def test_nothing_overflows(demo, browser, width):
    browser.show(demo.page, width=width)
    browser.evaluate("document.querySelector('details').open = true")
    assert browser.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("scheme, media, is_dark", [
    ("light", "screen", False), ("dark", "screen", True), ("dark", "print", False),
])
def test_it_is_readable_in_light_in_dark_and_on_paper(demo, browser, scheme, media, is_dark):
    browser.show(demo.page, scheme=scheme, media=media)
    red = browser.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert (int(red) < 128) == is_dark
    assert browser.evaluate(LEAST_CONTRAST) >= 4.5


def test_it_prints_on_a_few_pages(demo, browser):
    browser.show(demo.page, media="print")
    assert 1 <= browser.pdf().count(b"/Type /Page\n") <= 5


def test_real_names_appear_only_when_asked_for(demo):
    assert "quenneville" not in demo.page.read_text().lower()
    named = report(demo, "--names")
    assert "quenneville" in named.read_text().lower() and "Real names" in named.read_text()
    assert named.stat().st_mode & 0o077 == 0


def test_markup_in_a_name_stays_text(ledger, browser):
    payments = [(f"2026-0{month}-14", "-9.00", "ZED&lt;u&gt;ONE") for month in range(1, 7)]
    ledger.load(ofx(payments), "--account", "<u>R&D</u> {0}")
    browser.show(report(ledger, "--names"))
    assert "zed" in rows(browser, "subscriptions")[0][0].lower()
    assert rows(browser, "balances")[0][0] == "<u>R&D</u> {0}"
    assert browser.texts("u") == []


def test_two_rows_are_enough(ledger, browser):
    ledger.load(csv([("2026-03-14", "-6.10", "KROGER #118"), ("2026-03-15", "-2.15", "SHELL OIL")]))
    browser.show(report(ledger))
    assert browser.texts("h1") == ["Mar 2026"] and "15 Mar 2026" in browser.texts(".brand")[0]
    assert browser.texts("dd") == ["0.00 USD", "8.25 USD", "-8.25 USD"]
    assert rows(browser, "months")[0][0] == "Mar 2026incomplete"
    assert rows(browser, "balances")[0][2] == "not stated"
    assert len(browser.texts(".remark")) == 5 and browser.heard("Log.entryAdded") == []


def test_a_month_without_a_statement_is_not_zero(ledger, browser):
    for month in ("01", "03"):
        period = (f"2026-{month}-01", f"2026-{month}-31")
        ledger.load(ofx([(f"2026-{month}-14", "-5.00", "KROGER")], period=period))
    browser.show(report(ledger))
    assert rows(browser, "months")[1] == ["Feb 2026", "no statement"]
    browser.show(report(ledger, "--months", "2"))
    assert [row[0] for row in rows(browser, "months")] == ["Mar 2026"]


def test_currencies_stay_apart(ledger, browser):
    ledger.load(ofx([("2026-03-14", "-5.00", "KROGER"), ("2026-03-15", "-6.00", "KROGER")]))
    ledger.load(ofx([("2026-03-14", "-1200", "LAWSON")], number="77120045", currency="JPY",
                    balance=("2026-03-14", "98000")))
    browser.show(report(ledger))
    assert browser.texts("dd")[1] == "11.00 USD" and rows(browser, "balances")[1][2] == "98,000 JPY"
    browser.show(report(ledger, "--currency", "jpy"))
    assert browser.texts("dd")[1] == "1,200 JPY"


def test_a_refusal_says_what_to_do_and_writes_nothing(ledger):
    page = ledger.folder / "report.html"
    assert "ledgerveil import" in ledger.refused("report", "--output", page)
    ledger.load(csv([("2026-03-14", "-6.10", "KROGER #118")]))
    assert "from 1 to 36" in ledger.refused("report", "--output", page, "--months", "0", status=2)
    assert "USD" in ledger.refused("report", "--output", page, "--currency", "EUR")
    assert "another file" in ledger.refused("report", "--output", page / "in" / "nothing.html")
    vault = ledger.vault.read_bytes()
    assert "outside its home" in ledger.refused("report", "--output", ledger.vault)
    assert not page.exists() and ledger.vault.read_bytes() == vault


def test_the_years_profit_and_loss_adds_up_both_ways(ledger, browser):
    clients = [f"{name} TOOLING INC" for name in
               "ALDER BIRCH CEDAR DAMSON ELDER FIR GORSE HAZEL IVY JUNIPER KAURI LARCH".split()]
    paid = [(f"2025-{month:02}-10", f"{month}00.00", name) for month, name in enumerate(clients, 1)]
    ledger.load(ofx([*paid, ("2025-05-02", "-80.00", "KROGER"), ("2026-01-05", "-1.00", "KROGER")]))
    browser.show(report(ledger, "--year", "2025"))
    lines = {name: [Decimal(cell.replace(",", "").replace("–", "0")) for cell in cells]
             for name, *cells in rows(browser, "year")}
    assert lines["Income"] == [600, 1500, 2400, 3300, 7800] and lines["Net"][1] == 1420
    assert lines["All others"] == [300, 0, 0, 0, 300] and lines["groceries"][-1] == 80
    assert all(sum(quarters) == whole for *quarters, whole in lines.values())


def test_each_point_of_net_worth_is_as_high_as_its_amount(demo, browser):
    browser.show(demo.page)
    months = demo.json("net-worth")["months"]
    assert browser.texts("#worth b")[0] == f"{Decimal(months[-1]['net_worth']):,}"
    zero, *points = browser.evaluate(
        "[...document.querySelectorAll('#worth .zero, #worth circle')]"
        ".map(mark => +(mark.getAttribute('cy') ?? mark.getAttribute('y1')))")
    amounts = [float(month["net_worth"]) for month in months]
    scale = (zero - points[-1]) / amounts[-1]
    assert [zero - point for point in points] == pytest.approx(
        [amount * scale for amount in amounts], abs=0.3)
