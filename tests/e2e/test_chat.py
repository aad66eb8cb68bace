"""`chat` starts Claude Code with every protection or not at all, and its hooks serve it alone."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from chatting import ChatLedger
from harness import BIN, ofx

ROWS = [("2026-03-02", "-61.37", "ZELLE TO ILDIKO VARGANYI"),
        ("2026-03-03", "-140.00", "THORNQUIST FAMILY COUNSELING"),
        ("2026-03-04", "-15.49", "NETFLIX.COM")]


@pytest.fixture(name="owner")
def owner_with_a_ledger(tmp_path):
    ledger = ChatLedger(tmp_path / "odalys")
    ledger.load(ofx(ROWS))
    yield ledger
    ledger.clean_up()


def test_the_model_gets_our_tools_and_nothing_else(owner):
    seen = owner.chat()
    arguments = seen["arguments"]
    wanted = {"--tools": "", "--setting-sources": "", "--allowedTools": "mcp__ledgerveil",
              "--permission-mode": "default"}
    assert {option: arguments[arguments.index(option) + 1] for option in wanted} == wanted
    assert {"--strict-mcp-config", "--disable-slash-commands", "--system-prompt"} <= set(arguments)
    assert seen["servers"] == {"ledgerveil": {
        "command": str(BIN / "ledgerveil-mcp"), "args": ["--home", str(owner.home)],
        "env": {"LEDGERVEIL_CHAT": ""}, "alwaysLoad": True}}
    assert seen["settings"]["permissions"] == {"deny": ["Read(//**)"]}
    assert seen["settings"]["autoMemoryEnabled"] is False
    assert seen["settings"]["hooks"]["UserPromptSubmit"][0]["hooks"][0]["onFailure"] == "block"
    shell = subprocess.run([seen["env"]["CLAUDE_CODE_SHELL"], "-c", "echo ran"],
                           capture_output=True, text=True, check=False)
    assert (shell.returncode, shell.stdout) == (1, "")


def test_only_the_login_is_kept_of_the_owners_set_up(owner):
    own = json.dumps({"apiKeyHelper": "key.sh", "hooks": {"Stop": []}, "disableAllHooks": True,
                      "env": {"CLAUDE_CODE_USE_BEDROCK": 1, "CLAUDE_CODE_SIMPLE": "1"}})
    file = owner.file(".claude/settings.json", own)
    owner.env.update(CLAUDE_CODE_SAFE_MODE="1", CLAUDE_CODE_SSE_PORT="1",
                     CLAUDE_CODE_OAUTH_TOKEN="token")
    seen = owner.chat()
    assert seen["settings"]["apiKeyHelper"] == "key.sh"
    assert "Stop" not in seen["settings"]["hooks"] and not seen["settings"]["disableAllHooks"]
    assert seen["env"]["CLAUDE_CODE_USE_BEDROCK"] == "1"
    assert seen["env"]["CLAUDE_CODE_OAUTH_TOKEN"] == "token"
    assert not {"CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE", "CLAUDE_CODE_SSE_PORT"} & set(
        seen["env"])
    assert file.read_text() == own


def test_the_working_folder_is_nameless_stable_and_ours_alone(owner, tmp_path):
    folder = Path(owner.chat()["folder"])
    assert "odalys" not in str(folder) and folder.stat().st_mode & 0o777 == 0o700
    owner.env["TMPDIR"] = str(owner.folder)
    assert owner.chat()["folder"] == str(folder)
    other = ChatLedger(tmp_path / "other")
    other.load(ofx(ROWS))
    assert other.chat()["folder"] != str(folder)
    other.clean_up()

    folder.chmod(0o777)
    assert "not a folder of yours alone" in owner.refused("chat")
    folder.rmdir()
    folder.symlink_to(owner.home)
    assert "not a folder of yours alone" in owner.refused("chat")
    folder.unlink()


@pytest.mark.parametrize("arguments", [
    ["What did ildikó varganyi get?", "--", "-p", "--model", "opus"],
    ["--", "-p", "--model", "opus", "What did Ildiko get?"],
    ["--", "--resume", "What did Ildiko get?", "-p", "--model", "opus"],
    ["--", "What", "did", "Varganyi", "get?", "-p", "--model", "opus"],
])
def test_a_question_is_veiled_wherever_it_stands(owner, arguments):
    assert owner.chat(*arguments)["arguments"][-5:] == [
        "-p", "--model", "opus", "--", f"What did {owner.pseudonym(-61.37)} get?"]


def test_a_first_question_on_the_screen_waits_for_the_tools(owner):
    assert "SessionStart" in owner.chat("How much?")["settings"]["hooks"]
    assert "SessionStart" not in owner.chat("How much?", "--", "-p")["settings"]["hooks"]


@pytest.mark.parametrize("option", [
    "--bare", "--safe-mode", "--tools=default", "--settings", "--add-dir", "--mcp-config", "-pw"])
def test_an_option_that_could_undo_a_protection_is_refused(owner, option):
    assert "is not passed to Claude Code" in owner.refused("chat", "--", option, status=2)


def test_what_is_missing_is_named_and_nothing_starts(owner, tmp_path):
    assert "ledgerveil import" in ChatLedger(tmp_path / "empty").refused("chat")
    owner.install_claude("2.1.99 (Claude Code)")
    assert "claude update" in owner.refused("chat")
    owner.install_claude("a different program")
    assert "gave no version" in owner.refused("chat")
    owner.install_claude("3.0.0 (Claude Code)")
    owner.chat()
    owner.file(".claude/remote-settings.json", '{"allowManagedHooksOnly": true}')
    assert "allowManagedHooksOnly" in owner.refused("chat")
    owner.env["PATH"] = str(tmp_path)
    assert "Install Claude Code" in owner.refused("chat")
    owner.env["CLAUDECODE"] = "1"
    assert "terminal of their own" in owner.refused("chat")
    del owner.env["CLAUDECODE"]
    owner.run("undo")
    assert "ledgerveil import" in owner.refused("chat")


def test_pseudonyms_are_shown_as_names(owner):
    person, clinic = owner.pseudonym(-61.37), owner.pseudonym(-140)
    assert owner.shown(f"**{person}**'s, _{clinic}_, {person}0, Netflix\n") == (
        f"**Ildiko Varganyi**'s, _Thornquist Family Counseling_, {person}0, Netflix\n")
    owner.run("label", person, "nanny")
    assert owner.shown(f"nanny was {person}") == "nanny was Ildiko Varganyi"


def test_a_name_is_shown_as_text(owner):
    owner.run("add", "--spent", "7.77", "--category", "dining",
              "--description", "[ab](cd) `ef` $(gh) <ij> k|l \x1b[2J")
    shown = owner.shown(owner.pseudonym(-7.77))
    assert "ab" in shown.lower() and not set(shown) & set("[]`$<>|\x1b")


def test_a_hook_answers_only_the_chat_that_started_it(owner):
    person = owner.pseudonym(-61.37)
    event = owner.file("event.json", json.dumps({"delta": person, "prompt": "Ildiko"}))

    def call(hook, prefix=""):
        return ("run", ["sh", "-c", f'{prefix} "$0" chat-hook {hook} <"$1"',
                        str(BIN / "ledgerveil"), str(event)])

    wrong_key = f'LEDGERVEIL_CHAT="${{LEDGERVEIL_CHAT%-*}}-{"0" * 64}"'
    seen = owner.chat(steps=[call("display"), call("display", "LEDGERVEIL_CHAT="),
                             call("display", wrong_key), call("prompt", wrong_key)])
    own, *others = seen["results"]
    assert "Ildiko" in own and all("only the chat that started it" in text for text in others)

    afterwards = subprocess.run(call("display")[1], env=seen["env"], capture_output=True,
                                text=True, check=False)
    assert afterwards.returncode == 1 and afterwards.stdout == ""
    files = owner.home / "private" / "chat"
    assert not any(b"Varganyi" in file.read_bytes() for file in files.iterdir())
    owner.chat()
    assert len(list(files.glob("*.roster"))) == 1


def test_a_prompt_is_held_back_when_the_hook_cannot_judge_it(owner):
    results = owner.chat(steps=[
        ("prompt", {"text": "hello"}), ("prompt", "a" * (1 << 20)),
        ("run", ["cp", os.devnull, str(owner.view)]),
        ("run", ["cp", __file__, str(owner.vault)]), ("prompt", "hello")])["results"]
    assert [result[:16] for result in results if result] == ["exit 2: Not sent"] * 3


def test_a_shell_line_with_a_name_holds_back_what_would_carry_it(owner):
    def after(line):
        record = {"type": "user", "message": {"content": f"<bash-input>{line}</bash-input>"}}
        transcript = owner.file("transcript.jsonl", json.dumps(record) + "\n")
        return owner.held({"prompt": "hello", "transcript_path": str(transcript)})[0]

    assert after("date") is None and "start a new chat" in after("echo Ildikó")


def test_a_correction_runs_here_and_the_next_prompt_knows(owner):
    person = owner.pseudonym(-61.37)
    before, result, after, plain = owner.held(
        "Ildiko?", "`ledgerveil label “Ildiko Varganyi” nanny`", "Ildiko?", "And the nanny?")
    assert before.endswith(f"{person}?") and after.endswith("nanny?") and plain is None
    assert '"nanny"' in result and owner.pseudonym(-61.37) == "nanny"


def test_each_correcting_command_runs_even_if_an_agent_may_not(owner):
    (result,) = owner.held("""```
        ledgerveil rule --party Netflix --category education
        ledgerveil budget set dining 300
        ledgerveil tag films --party=Netflix
        ledgerveil hide Netflix
        ledgerveil show 'Thornquist Family Counseling'
        ```""")
    assert owner.sql("SELECT category FROM transactions WHERE amount = -15.49") == [("education",)]
    assert owner.sql("SELECT tag FROM tags") == [("films",)], result
    assert owner.json("budget")["budgets"][0]["limit"] == "300.00"
    assert owner.pseudonym(-15.49) != "Netflix" and "Thornquist" in owner.pseudonym(-140)


def test_no_shell_reads_a_typed_command_and_no_other_command_runs(owner):
    person = owner.pseudonym(-61.37)
    other, mixed, unclosed, chained, question, _ = owner.held(
        "ledgerveil export", f'ledgerveil label "{person}" a\nwho is Ildiko?',
        'ledgerveil label "a', f'ledgerveil label "{person}" a; touch {owner.folder}/made',
        "ledgerveil says I spent too much", f'ledgerveil label "{person}" "$(id) `id` $HOME"')
    assert "Nothing was run" in other and "Nothing was run" in mixed and question is None
    assert "never closed" in unclosed and "--help" in chained
    assert not (owner.folder / "made").exists()
    assert owner.pseudonym(-61.37) == "$(id) `id` $HOME"


def test_a_chat_knows_what_another_terminal_imports(owner):
    file = owner.file("april.ofx", ofx([("2026-04-02", "-9.00", "ZELLE TO BARTOSZ GRZELAK")]))
    before, _, after = owner.chat(steps=[
        ("prompt", "Grzelak?"), ("run", [str(BIN / "ledgerveil"), "import", str(file)]),
        ("prompt", "Grzelak?")])["results"]
    assert before is None and after.endswith(f"{owner.pseudonym(-9)}?")
