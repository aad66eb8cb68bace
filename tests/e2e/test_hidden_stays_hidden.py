"""Once a name is hidden, only `show`, `--remove` or `privacy standard` brings it into view."""

import random
import shutil

import pytest
from harness import FIXTURES, csv, ofx

MARCH = [
    ("2026-03-14", "-15.49", "NETFLIX.COM"),
    ("2026-03-15", "-6.40", "STARBUCKS STORE 0412"),
    ("2026-03-16", "-52.10", "KROGER #0533"),
    ("2026-03-17", "-60.00", "ZELLE TO IDA KOSKINEN"),
    ("2026-03-18", "-7.00", "SQ *FIG TREE BAKERY"),
]
APRIL = [("2026-04-14", "-11.99", "SPOTIFY USA"), ("2026-04-15", "-9.00", "ZELLE TO OMAR FADEL")]
CODED = [("2026-05-14", "-40.00", "WALGREENS #04417", "<SIC>8011")]
UNCODED = [row[:3] for row in CODED]


def named(ledger):
    return {name for name, in ledger.sql("SELECT merchant_norm FROM transactions")}


def damage(path):
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize("steps", [
    "coded plain undo-1", "plain coded undo-2", "coded undo-1 plain"])
def test_a_sensitive_code_outlasts_the_file_that_carried_it(ledger, steps):
    for step in steps.split():
        if step.startswith("undo"):
            ledger.run(*step.split("-"))
        else:
            ledger.load(ofx(CODED) if step == "coded" else csv(UNCODED), "--account", "visa")
    (pseudonym,) = named(ledger)
    assert pseudonym.startswith("Business")
    ledger.run("show", pseudonym)
    assert named(ledger) == {"Walgreens"}


def test_a_party_ruled_out_of_a_hidden_category_waits_for_show(ledger):
    ledger.load(ofx(MARCH))
    ledger.run("hide", "--category", "dining")
    ledger.run("rule", "--pattern", "starbucks", "--category", "travel")
    assert "Starbucks" not in named(ledger)
    ledger.run("show", "--category", "dining")
    assert "Starbucks" in named(ledger)


@pytest.mark.parametrize("harm", [lambda path: None, damage, lambda path: path.unlink()])
def test_after_a_restore_whatever_either_vault_hid_is_hidden(ledger, harm):
    ledger.load(ofx(MARCH))
    ledger.run("show", "--businesses", "--yes")
    ledger.run("hide", "Kroger")
    ledger.run("backup", ledger.folder / "older")
    ledger.run("show", "Kroger")
    ledger.run("show", "Fig Tree Bakery", "--remove")
    ledger.run("label", "Netflix", "telly")
    ledger.run("hide", "--category", "dining")
    ledger.load(ofx(APRIL, number="50001234"), name="april.ofx")
    ledger.run("hide", "--account", "Checking 2")
    used = ledger.sql("SELECT merchant_norm FROM transactions WHERE amount_cents = -900")[0]
    harm(ledger.vault)

    ledger.run("restore", ledger.folder / "older")
    assert named(ledger) == {"telly", "Business 5", "Business 3", "Person 1", "Business 2"}
    ledger.load(ofx([("2026-05-01", "-1.00", "ZELLE TO TOBIAH MBEKWA")]))
    assert used[0] not in named(ledger)
    ledger.load(ofx([*APRIL, ("2026-04-20", "-3.00", "CHEVRON 0041")], number="50001234"))
    assert not {"Spotify", "Chevron"} & named(ledger)
    ledger.run("selfcheck")


def test_an_older_vault_copied_into_place_hides_as_much(ledger):
    ledger.load(ofx(MARCH))
    older = ledger.vault.read_bytes()
    ledger.run("hide", "Netflix")
    ledger.run("privacy", "strict")
    ledger.vault.write_bytes(older)
    assert ledger.json("privacy") == {"privacy": "strict"}
    assert "Netflix" not in named(ledger)


def test_the_backup_of_another_ledger_shows_no_name_that_this_one_hid(ledger):
    ledger.load(ofx(MARCH))
    ledger.run("show", "Business 2")
    ledger.run("backup", ledger.folder / "other")
    shutil.rmtree(ledger.home)
    ledger.load(ofx(MARCH))
    ledger.run("hide", "Netflix")
    ledger.run("hide", "Business 2")
    ledger.run("restore", ledger.folder / "other")
    assert {"Netflix", "Fig Tree Bakery", "Kroger"} & named(ledger) == {"Kroger"}


def test_with_no_record_a_restore_goes_by_the_view_and_with_no_view_is_strict(ledger):
    backup = FIXTURES / "vaults/format_1_names.db"
    ledger.run("restore", backup)
    ledger.run("hide", "Kroger")
    record = ledger.vault.with_name("hidden.db")
    damage(ledger.vault)
    record.unlink()
    ledger.run("restore", backup)
    assert {"Kroger", "Vormund Plumbing"} & named(ledger) == {"Vormund Plumbing"}
    for path in (ledger.vault, ledger.view, record):
        damage(path)
    assert "now strict" in ledger.run("restore", backup)
    assert "Vormund Plumbing" not in named(ledger)


# Each party's descriptor, and the word that would give it away.
PARTIES = {
    "NETFLIX.COM": "Netflix", "STARBUCKS STORE 0412": "Starbucks", "KROGER #0533": "Kroger",
    "CHEVRON 0041": "Chevron", "SPOTIFY USA": "Spotify", "SQ *FIG TREE BAKERY": "Fig Tree Bakery",
    "HARBOUR HARDWARE": "Harbour Hardware", "WALGREENS #04417": "Walgreens",
    "CHIPOTLE 1187": "Chipotle", "IKEA 0412": "IKEA", "LYFT RIDE": "Lyft",
}
NEVER_NAMED = {"BETTERHELP.COM": "BetterHelp", "ZELLE TO IDA KOSKINEN": "Koskinen"}
CATEGORIES = ["dining", "groceries", "shopping", "transport", "entertainment", "travel"]
ACCOUNTS = ["visa", "joint", "amex"]


class History:
    """Runs commands at random, and keeps its own account of the names that are hidden."""

    def __init__(self, ledger, seed):
        self.ledger, self.random = ledger, random.Random(seed)
        self.hidden = set(NEVER_NAMED.values())
        self.backups = []
        self.rows = [(f"2026-03-{day:02}", f"-{day}.{cents}", text) for cents in (10, 20, 30)
                     for day, text in enumerate([*PARTIES, *NEVER_NAMED], start=13)]

    def attempt(self, *arguments):
        done = self.ledger.attempt(*arguments)
        assert done.returncode in (0, 1), done.stderr
        return done.returncode == 0

    def names_where(self, condition):
        """The parties with such a row, by the day that each has to itself."""
        days = self.ledger.sql("SELECT substr(posted_date, 9) - 13 FROM parts p JOIN accounts a"
                               f" ON a.id = p.account_id WHERE {condition}")
        return {[*PARTIES.values(), *NEVER_NAMED.values()][day] for day, in days}

    def load(self):
        rows = self.random.sample(self.rows, 6)
        currency = self.random.choice(["USD", "USD", "USD", "CAD"])
        path = self.ledger.file("bank.txt", csv(rows) if self.random.random() < 0.5 else ofx(
            [(*row, f"<FITID>{row[1]}") for row in rows], number="", currency=currency))
        self.attempt("import", path, "--account", self.random.choice(ACCOUNTS))

    def load_with_a_medical_code(self):
        rows = [(*row, f"<FITID>{row[1]}<SIC>8011") for row in self.rows if "WALGREENS" in row[2]]
        path = self.ledger.file("coded.ofx", ofx(rows, number=""))
        imported = self.attempt("import", path, "--account", self.random.choice(ACCOUNTS))
        if imported and "Walgreens" not in named(self.ledger):
            self.hidden |= self.names_where("posted_date = '2026-03-20'")

    def hide_a_party(self):
        name = self.random.choice(list(PARTIES.values()))
        command = self.random.choice([("hide", name), ("label", name, "mine")])
        if self.attempt(*command):
            self.hidden.add(name)

    def hide_a_group(self):
        option, column, choices = self.random.choice(
            [("--category", "category", CATEGORIES), ("--account", "a.name", ACCOUNTS)])
        chosen = self.random.choice(choices)
        if self.attempt("hide", option, chosen):
            self.hidden |= self.names_where(f"{column} = '{chosen}'")

    def approve(self):
        self.attempt("show", "--businesses", "--yes")

    def undo(self):
        self.attempt("undo", *self.random.choice([[], [self.random.randint(1, 6)]]))

    def rule(self):
        pattern = self.random.choice(list(PARTIES.values()))
        self.attempt(*self.random.choice([
            ("rule", "--pattern", pattern, "--category", self.random.choice(CATEGORIES)),
            ("rule", "--pattern", pattern, "--kind", "transfer"),
            ("rule", "remove", self.random.randint(1, 3))]))

    def rearrange_accounts(self):
        one, other = self.random.sample(ACCOUNTS, 2)
        self.attempt("accounts", *self.random.choice([("merge", one, other), ("unmerge", one)]))

    def back_up(self):
        path = self.ledger.folder / f"backup-{len(self.backups)}"
        if self.attempt("backup", path):
            self.backups.append(path)

    def restore(self):
        if not self.backups:
            return
        if self.random.random() < 0.5:
            damage(self.ledger.vault)
        self.ledger.run("restore", self.random.choice(self.backups))

    def step(self):
        action = self.random.choice([
            *[self.load] * 4, self.load_with_a_medical_code, self.hide_a_party, self.hide_a_group,
            self.approve, self.undo, self.undo, self.rule, self.rule, self.rearrange_accounts,
            self.back_up, self.restore, self.restore])
        action()
        return action.__name__


@pytest.mark.parametrize("seed", range(8))
def test_no_history_of_other_commands_brings_a_hidden_name_into_view(ledger, seed):
    history = History(ledger, seed)
    history.load()
    history.back_up()
    steps, ever_named = [], named(ledger)
    for _ in range(30):
        steps.append(history.step())
        view = ledger.view.read_bytes().upper()
        assert [name for name in history.hidden if name.upper().encode() in view] == [], steps
        ever_named |= named(ledger)
    assert history.hidden & ever_named, "it hid nothing that had been in view"
