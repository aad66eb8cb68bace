"""A fake `claude`, and a ledger whose chats start it.

Run as a program, it plays the steps on its input through the hooks that its settings name, as
Claude Code would, and prints how it was started and what each step gave.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from harness import BIN, PATIENCE_S, Ledger

EVENTS = {"prompt": ("UserPromptSubmit", "prompt"), "display": ("MessageDisplay", "delta")}


class ChatLedger(Ledger):
    def __init__(self, folder):
        super().__init__(folder)
        self.install_claude("2.1.358 (Claude Code)")
        self.env["PATH"] = f"{self.folder / 'bin'}:/usr/bin:/bin"
        self.working_folders = set()

    def install_claude(self, version):
        script = (f'#!/bin/sh\n[ "$1" = --version ] && exec echo {shlex.quote(version)}\n'
                  f'exec {shlex.join([sys.executable, "-B", __file__])} "$@"\n')
        self.file("bin/claude", script).chmod(0o755)

    def chat(self, *arguments, steps=()):
        """A step is ("prompt", text), ("display", text) or ("run", a command's words)."""
        done = subprocess.run(
            [BIN / "ledgerveil", "chat", *arguments], env=self.env, input=json.dumps(list(steps)),
            capture_output=True, text=True, timeout=PATIENCE_S, check=False)
        assert done.returncode == 0, done.stderr
        seen = json.loads(done.stdout)
        self.working_folders.add(seen["folder"])
        return seen

    def held(self, *prompts):
        """For each prompt, what the owner is shown if it is held back, or None if it is sent."""
        return self.chat(steps=[("prompt", prompt) for prompt in prompts])["results"]

    def shown(self, lines):
        return self.chat(steps=[("display", lines)])["results"][0]

    def pseudonym(self, amount):
        return self.sql(f"SELECT merchant_norm FROM transactions WHERE amount = {amount}")[0][0]

    def clean_up(self):
        for folder in self.working_folders:
            shutil.rmtree(folder, ignore_errors=True)


def play(settings, kind, content):
    if kind == "run":
        done = subprocess.run(content, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr
    name, field = EVENTS[kind]
    (hook,) = settings["hooks"][name][0]["hooks"]
    event = content if isinstance(content, dict) else {field: content}
    done = subprocess.run([hook["command"], *hook["args"]], input=json.dumps(event), text=True,
                          env={**os.environ, "CLAUDECODE": "1"}, capture_output=True, check=False)
    if done.returncode != 0:
        return f"exit {done.returncode}: {done.stderr}"
    reply = json.loads(done.stdout)
    if kind == "display":
        return reply["hookSpecificOutput"]["displayContent"]
    if reply:
        assert reply["decision"] == "block"
        assert reply["hookSpecificOutput"]["suppressOriginalPrompt"]
    return reply.get("reason")


def main(arguments):
    settings, servers = (json.loads(Path(arguments[arguments.index(option) + 1]).read_text())
                         for option in ("--settings", "--mcp-config"))
    results = [play(settings, *step) for step in json.loads(sys.stdin.read() or "[]")]
    json.dump({"arguments": arguments, "env": dict(os.environ), "folder": os.getcwd(),
               "settings": settings, "servers": servers["mcpServers"], "results": results},
              sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1:])
