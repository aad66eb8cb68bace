"""A brand's name is given to the brand, and not to a person or a practice that shares it."""

import re
from html import escape

import pytest
from harness import ofx

NAMESAKES = {
    "USD": ["NORDSTROM & VELKAMP", "NORDSTROM AND VELKAMP", "NORDSTROM, PAUL", "NORDSTROM PAUL J",
            "KROGER VELKAMP JR", "SUBWAY TORVELL PLUMBING", "GOODRX GOLD", "EXPRESS SCRIPTS",
            "MOTHERHOOD MATERNITY", "CAESARS PALACE", "NEVEFACK SOCIALIST BOOKSHOP",
            "KEMUBECK NUDE BAR", "GOLODECK GREYHOUND STADIUM"],
    "GBP": ["WAITROSE ELLERBECK MRS", "TESCO WINDLEBY MR"],
    "EUR": ["Praxis Zollbrandt", "Kartenzahlung Praxis am Markt", "Kartenzahlung Praxis Rossmann",
            "Kartenzahlung Studio Deichmann", "Kartenzahlung Rossmann Henrike"],
    "CAD": ["TIM HORTON BELANGIER"],
}
BRANDS = {
    "USD": {"GEICO PREM COLL 4412093330 IDA KOSKINEN": "Geico", "DISNEY+ QUENBROOK OH": "Disney+",
            "RACETRAC QUENBROOK OH": "RaceTrac", "KROGER MARION OH": "Kroger",
            "WALMART QUENBROOK MS": "Walmart"},
    "EUR": {"Praxis 2114 Amsterdam": "Praxis", "CB CENTRE LECLERC": "E.Leclerc"},
}


def load(ledger, currency, texts):
    rows = [("2026-03-04", f"-{20 + place}.17", escape(text), "")
            for place, text in enumerate(texts)]
    ledger.load(ofx(rows).replace("<CURDEF>USD", f"<CURDEF>{currency}"))


def names(ledger):
    query = "SELECT merchant_norm FROM transactions ORDER BY amount_cents DESC"
    return [name for name, in ledger.sql(query)]


@pytest.mark.parametrize("currency", NAMESAKES)
def test_a_namesake_or_a_telling_name_is_a_pseudonym_after_a_bulk_approval(ledger, currency):
    texts = NAMESAKES[currency]
    load(ledger, currency, texts)
    ledger.run("show", "--businesses", "--yes")
    assert {text: name for text, name in zip(texts, names(ledger), strict=True)
            if not re.fullmatch(r"(Person|Business|Party) \d+", name)} == {}


@pytest.mark.parametrize("currency", BRANDS)
def test_the_brand_itself_is_named(ledger, currency):
    load(ledger, currency, BRANDS[currency])
    assert names(ledger) == list(BRANDS[currency].values())


def test_a_doctors_practice_is_no_hardware_shop(ledger):
    load(ledger, "EUR", ["Kartenzahlung Praxis Zollbrandt"])
    assert [category for category, in ledger.sql("SELECT category FROM transactions")] == ["health"]
