"""The owner's word outranks what is built in, lasts, and can be taken back."""

import pytest
from harness import ofx

MARCH = [
    ("2026-03-02", "-300.00", "ZELLE TO IDA KOSKINEN"),
    ("2026-03-03", "-12.00", "STARBUCKS STORE 0412"),
    ("2026-03-04", "-80.00", "QXZV 77", "<MEMO>for Wednesday"),
    ("2026-03-05", "-25.00", "WALGREENS #210"),
]
APRIL = [(day.replace("-03-", "-04-"), *rest) for day, *rest in MARCH]


@pytest.fixture
def ledger(ledger):
    ledger.load(ofx(MARCH))
    return ledger


def seen(ledger, cents, column="merchant_norm"):
    """The one value that every row of this amount has."""
    ((value,),) = ledger.sql(
        f"SELECT DISTINCT {column} FROM transactions WHERE amount_cents = -{cents}")
    return value


def test_review_puts_the_real_text_beside_the_pseudonym_largest_first(ledger):
    person, unknown = ledger.json("review")["parties"]
    assert (person["shown_as"], person["text"]) == ("Person 1", "ZELLE TO IDA KOSKINEN")
    assert (unknown["category"], unknown["total"]) == ("uncategorized", "-80.00")
    assert len(ledger.json("review", "--all")["parties"]) == 4
    assert "largest 1 of 2" in ledger.run("review", "--limit", "1")
    assert [row["id"] for row in ledger.json("review", "person 1")["transactions"]] == [1]


def test_rules_cover_past_and_future_rows_and_survive_a_new_import(ledger):
    ledger.run("category", "add", "Childcare", "--fixed")
    ledger.run("rule", "--party", "Person 1", "--category", "childcare")
    ledger.run("rule", "--party", "starbucks", "--category", "groceries")
    printed = ledger.run("rule", "--pattern", "WEDNESDAY|friday", "--category", "education")
    assert "covers 1 transaction" in printed
    ledger.run("undo")
    ledger.load(ofx(MARCH + APRIL))
    assert [seen(ledger, cents, "category") for cents in (30000, 1200, 8000)] == [
        "childcare", "groceries", "education"]
    assert seen(ledger, 30000) == "Person 1"
    assert seen(ledger, 1200, "category_source") == "owner"
    assert ledger.sql("SELECT is_fixed_cost FROM categories WHERE name = 'childcare'") == [(1,)]
    assert "Change that first" in ledger.refused("category", "remove", "childcare")


def test_a_rule_for_one_transaction_outranks_a_newer_one_and_can_be_removed(ledger):
    ledger.run("rule", "--transaction", "2", "--kind", "transfer")
    ledger.run("rule", "--party", "Starbucks", "--category", "giving")
    assert seen(ledger, 1200, "kind || ' ' || category") == "transfer transfer"
    assert [rule["rule"] for rule in ledger.json("rule", "list")["rules"]] == [1, 2]
    ledger.run("rule", "remove", "1")
    assert seen(ledger, 1200, "category") == "giving"
    ledger.run("rule", "remove", "2")
    assert seen(ledger, 1200, "category") == "dining"


@pytest.mark.parametrize("arguments, status, advice", [
    ("rule --party Starbucks", 2, "--category or --kind"),
    ("rule --party Starbucks --category snacks", 1, "groceries, dining"),
    ("rule --party Nobody --category dining", 1, "review --all"),
    ("rule --pattern ( --category dining", 2, "not valid RE2"),
    ("rule --transaction 99 --kind income", 1, "ledgerveil search"),
    ("rule --transaction 1 --kind transfer --category dining", 2, "contradict"),
    ("rule remove 9", 1, "rule list"),
    ("label Starbucks", 2, "--remove"),
    ("label Starbucks --remove", 1, "no label"),
    ("label Starbucks 555-010-0199", 2, "long number"),
    ("hide Starbucks --category dining", 2, "one thing"),
    ("show --category dining", 1, "not hidden"),
    ("category add dining", 1, "built in"),
    ("budget set income 10", 1, "limits spending"),
    ("budget set dining 1.005", 2, "2 decimals"),
    ("budget remove dining", 1, "no budget"),
    ("ack 5", 1, "from 0 to 1"),
])
def test_a_refusal_says_what_to_do_and_changes_nothing(ledger, arguments, status, advice):
    before = ledger.vault.read_bytes()
    assert advice in ledger.refused(*arguments.split(), status=status)
    assert ledger.vault.read_bytes() == before


def test_a_label_stands_for_the_party_until_it_is_removed(ledger):
    ledger.run("label", "Person 1", "nanny")
    ledger.load(ofx(APRIL))
    assert seen(ledger, 30000) == "nanny"
    assert ledger.json("label") == {"labels": [{"label": "nanny", "pseudonym": "Person 1"}]}
    ledger.run("label", "nanny", "--remove")
    assert seen(ledger, 30000) == "Person 1"


def test_hiding_outranks_a_brand_and_leaves_no_trace(ledger):
    ledger.run("hide", "Starbucks")
    ledger.load(ofx(APRIL))
    assert seen(ledger, 1200) == "Business 3" and seen(ledger, 1200, "subcategory") == "cafe"
    assert b"starbucks" not in ledger.view.read_bytes().lower()
    assert ledger.json("hide") == {"hidden": [{"type": "party", "name": "Business 3"}]}
    ledger.run("hide", "Business 3", "--remove")
    assert seen(ledger, 1200) == "Starbucks"


@pytest.mark.parametrize("what", [("--category", "health"), ("--account", "Checking 1")])
def test_hiding_a_group_keeps_the_totals(ledger, what):
    totals = ledger.sql("SELECT category, sum(spend_cents) FROM spending GROUP BY 1")
    ledger.run("hide", *what)
    assert b"walgreens" not in ledger.view.read_bytes().lower()
    assert ledger.sql("SELECT category, sum(spend_cents) FROM spending GROUP BY 1") == totals
    assert "still sees" in ledger.run("show", seen(ledger, 2500))
    ledger.run("show", *what)
    assert seen(ledger, 2500) == "Walgreens"


def test_a_hidden_account_is_still_hidden_after_undo_and_a_new_import(ledger):
    ledger.run("hide", "--account", "Checking 1")
    ledger.run("undo")
    ledger.load(ofx(APRIL))
    assert b"walgreens" not in ledger.view.read_bytes().lower()


def test_a_hidden_name_does_not_come_back_cut_short_or_run_on(ledger):
    ledger.load(ofx([("2026-04-01", "-7.00", "SQ *FIG TREE BAKERY")]))
    ledger.run("hide", "Fig Tree Bakery")
    ledger.load(ofx([("2026-05-01", "-7.00", "SQ *FIG TREE BAKERY & CAFE"),
                     ("2026-05-02", "-7.00", "SQ *FIG TREE BAKER")]))
    ledger.run("show", "--businesses", "--yes")
    assert b"fig tree" not in ledger.view.read_bytes().lower()


def test_showing_gives_the_name_and_never_the_memo(ledger):
    ledger.run("show", seen(ledger, 8000))
    assert seen(ledger, 8000).upper().startswith("QXZV")
    assert b"wednesday" not in ledger.view.read_bytes().lower()
    ledger.run("privacy", "strict")
    assert b"qxzv" not in ledger.view.read_bytes().lower()


def test_the_owner_can_say_which_name_is_theirs(ledger):
    ledger.load(ofx([("2026-04-01", "-7.00", "SQ *BRIGHT LANTERN BAKERY")]))
    ledger.run("show", "--businesses", "--yes")
    assert "Lantern" in seen(ledger, 700)
    ledger.run("hide", "--holder", "Bright Lantern Bakery")
    assert b"lantern" not in ledger.view.read_bytes().lower()
    assert "Lantern" not in ledger.run("hide") and "Lantern" in ledger.run("hide", "--names")


def test_a_pseudonym_is_never_given_to_another(ledger):
    ledger.run("undo")
    ledger.load(ofx([("2026-03-02", "-1.00", "ZELLE TO OMAR FADEL")]))
    assert seen(ledger, 100) == "Person 3"


def test_budgets_and_the_bookmark_reach_the_view(ledger):
    ledger.run("budget", "set", "dining", "249.50")
    ledger.run("ack")
    assert ledger.sql("SELECT * FROM budgets") == [("dining", "USD", 24950)]
    assert ledger.sql("SELECT bookmark FROM ledger") == [(1,)]
    ledger.run("budget", "remove", "dining")
    assert ledger.json("budget") == {"budgets": []}
