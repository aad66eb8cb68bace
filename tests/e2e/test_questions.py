"""docs/questions.md is run, and docs/tools.md is held against what the server offers."""

import json
import re

import pytest
import sample_ledger as sample
from harness import ROOT

QUESTIONS = re.findall(
    r"^\| (.+\?) \| `(\w+)` \| `(.+)` \| `(\w+)` \|$",
    (ROOT / "docs/questions.md").read_text(), re.M)
DENIED = {"payee", "memo", "raw_ofx", "acct_hash"}
REFERENCE = (ROOT / "docs/tools.md").read_text()


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    return sample.load_into(tmp_path_factory)


@pytest.fixture(scope="module")
def ask(household):
    with sample.asking(household) as asker:
        yield asker


def test_twenty_questions_use_every_tool(ask):
    assert len(QUESTIONS) == 22
    assert {tool for _, tool, _, _ in QUESTIONS} == set(ask.validators)


@pytest.mark.parametrize("question, tool, arguments, field", QUESTIONS, ids=range(len(QUESTIONS)))
def test_one_call_answers_the_question(ask, question, tool, arguments, field):
    assert ask(tool, **json.loads(arguments))[field], question


def test_the_reference_names_every_argument(household):
    sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", REFERENCE, re.M | re.S))
    for tool in household.json("tools")["tools"]:
        for argument in tool["inputSchema"]["properties"]:
            assert f"`{argument}`" in sections[tool["name"]]


def test_the_reference_names_every_table_and_column(household):
    for (table,) in household.sql("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"):
        row = re.search(rf"^- [^:]*`{table}`[^:]*:(.*)$", REFERENCE, re.M)
        columns = {name for _, name, *_ in household.sql(f"PRAGMA table_info({table})")}
        assert set(re.findall(r"`(\w+)`", row[1])) == columns - DENIED
