"""A private name or number is found however it is typed, and an everyday question is left alone."""

import pytest
from chatting import ChatLedger
from harness import ofx

PARTIES = {
    "muller": "ZELLE TO JÜRGEN MÜLLER", "obrien": "ZELLE TO SIOFRA OBRIEN",
    "rose": "ZELLE TO ROSE BAKER", "bill": "ZELLE TO BILL PRICE", "april": "ZELLE TO APRIL YOUNG",
    "initial": "ZELLE TO J WOJTASZEK", "cut": "ZELLE TO TEODORA PAPACONSTAN",
    "ines": "ZELLE TO INES HALLORANE", "piet": "ZELLE TO PIETRO HALLORANE",
    "joe": "ZELLE TO JOE TARKOWSKI", "li": "ZELLE TO LI ZHAO", "kanji": "山田太郎",
    "cyrillic": "Ольга Смирнова", "fern": "FERN & FINCH BISTRO", "wash": "CITY CAR WASH",
    "clinic": "THORNQUIST FAMILY COUNSELING", "town": "PORTLAND PLUMBING SUPPLY",
    "glued": "VELDMARK HARDWARE", "brand": "TRADER JOE'S #552",
}
NUMBER = "700933118264"

# What is typed, and what the owner is given to send.
PRIVATE = [
    ("What did jurgen MUELLER get?", "What did {muller} get?"),
    ("Müller, Jürgen: how much?", "{muller}: how much?"),
    ("Ju\u0308rgen's share, and Müllers Lohn", "{muller}'s share, and {muller} Lohn"),
    ("Mül\u200bler", "{muller}"),
    ("Did O’Brien pay? Síofra K. O'Brien?", "Did {obrien} pay? {obrien}?"),
    ("l'argent d'Ines", "l'argent {ines}"),
    ("When did I pay Hallorane?", "When did I pay {ines} or {piet}?"),
    ("Pietro Hallorane and Ines Hallorane", "{piet} and {ines}"),
    ("Has Jarmila Wojtaszek paid?", "Has {initial} paid?"),
    ("what about wojtazsek", "what about {initial}"),
    ("Papaconstantinou, again?", "{cut}, again?"),
    ("rose baker", "{rose}"),
    ("What went to Rose?", "What went to {rose}?"),
    ("what did i pay rose in may", "what did i pay {rose} in may"),
    ("rose's total, and mrs baker's", "{rose}'s total, and mrs {rose}'s"),
    ("Does Bill owe me? And bill price?", "Does {bill} owe me? And {bill}?"),
    ("what did bill get", "what did {bill} get"),
    ("Did I pay April in March?", "Did I pay {april} in March?"),
    ("Was Joe at Trader Joe's?", "Was {joe} at Trader Joe's?"),
    ("Has Li paid?", "Has {li} paid?"),
    ("山田太郎にいくら払った", "{kanji}にいくら払った"),
    ("Сколько получила ольга?", "Сколько получила {cyrillic}?"),
    ("lunch at fern and finch", "lunch at {fern}"),
    ("THORNQUIST FEES", "{clinic} FEES"),
    ("see thornquistfamilycounseling.com", "see {clinic}.com"),
    ("portland plumbing, or veld mark?", "{town}, or {glued}?"),
    ("I am oddny brekkestad", "I am the account holder"),
    ("What do Linnea's lessons cost?", "What do [redacted]'s lessons cost?"),
    (f"Balance of {NUMBER}?", "Balance of Checking 1?"),
    ("Balance of 7009 3311 8264 2026?", "Balance of Checking 1?"),
    ("70.09.33.11.82.64, or 7009 - 3311 - 8264", "Checking 1, or Checking 1"),
    ("****8264, the one ending in 8264", "Checking 1, the one ending in Checking 1"),
    ("Who is GB29 NWBK 6016 1331 9268 19?", "Who is [redacted]?"),
    ("Call 555-0142 or a.b@example.org", "Call [redacted] or [redacted]"),
]

EVERYDAY = [
    "Where did my money go last month?",
    "Which prices rose, and what is the price of my phone bill?",
    "Will I pay the bill in April? April was dear. Bill by bill, please.",
    "How much at the baker, and for rose bushes?",
    "What do young people spend on counseling, plumbing, hardware or a car wash?",
    "How much did the family spend in the city, and in Portland?",
    "Is Trader Joe's dearer than Whole Foods? And trader joes in May?",
    "WHAT DID THE FAMILY SPEND ON SUPPLY RUNS",
    "Compare Person 1, Business 12 and the account holder in Checking 1.",
    "Can I afford 1250000, 1 250 000 or 1,234,567.89? Anything over 8264, or 500-1500?",
    "Compare 2024-2025 with Q1 2026, from 2026-01-01 to 31.03.2026.",
    "Wie viel haben wir im März für Miete und Lebensmittel ausgegeben?",
    "", "?", "\U0001f4b8 'tis the season's \\ end'",
]


@pytest.fixture(name="owner", scope="module")
def owner_with_many_names(tmp_path_factory):
    ledger = ChatLedger(tmp_path_factory.mktemp("names"))
    rows = [("2026-03-02", f"-{place}.00", name) for place, name in enumerate(PARTIES.values(), 1)]
    rows.append(("2026-03-03", "-99.00", "HARBOR MUSIC SCHOOL", "<MEMO>cello for Linnea"))
    ledger.load(ofx(rows, NUMBER))
    ledger.run("hide", "--holder", "Oddný Brekkestad")
    yield ledger
    ledger.clean_up()


def test_what_is_private_is_held_back_with_a_sentence_that_is_not(owner):
    names = {key: owner.pseudonym(-place) for place, key in enumerate(PARTIES, 1)}
    wanted = [sentence.format(**names) for _, sentence in PRIVATE]
    reasons = owner.held(*(typed for typed, _ in PRIVATE))
    offered = [reason and reason.split("\n\n")[1] for reason in reasons]
    assert offered == wanted
    assert owner.held(*offered) == [None] * len(offered)


def test_an_everyday_question_is_sent(owner):
    assert [reason for reason in owner.held(*EVERYDAY) if reason] == []
