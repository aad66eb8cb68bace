#!/usr/bin/env python3
"""Measures a chat's start and its hooks, in CPU time, beside a bare start of the program.

The display hook runs for every line of an answer, so it must not grow with the ledger's rows. The
chat starts this same script in place of `claude`, since only that chat can call its hooks.
"""

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import ledgers

BIN = Path(os.environ.get("LEDGERVEIL_BIN", Path(__file__).resolve().parents[1] / "build"))
PROGRAM = str(BIN.resolve() / "ledgerveil")
RUNS = 15


def cpu_ms(who: int) -> float:
    usage = resource.getrusage(who)
    return 1000 * (usage.ru_utime + usage.ru_stime)


def median_ms(arguments: list[str], event: dict[str, str]) -> float:
    times = []
    for _ in range(RUNS):
        before = cpu_ms(resource.RUSAGE_CHILDREN)
        subprocess.run([PROGRAM, *arguments], input=json.dumps(event).encode(), check=True,
                       stdout=subprocess.DEVNULL)
        times.append(cpu_ms(resource.RUSAGE_CHILDREN) - before)
    return median(times)


def measure_as_claude() -> None:
    answer = {"delta": "You paid Business 12 and Business 1700 the most.\n"}
    question = {"prompt": "How much went to Arbelcordun bakery in March?"}
    print("| work | CPU ms |\n|---|---|")
    print(f"| starting the chat | {cpu_ms(resource.RUSAGE_SELF):.0f} |")
    print(f"| `ledgerveil --version` | {median_ms(['--version'], {}):.1f} |")
    print(f"| showing a line | {median_ms(['chat-hook', 'display'], answer):.1f} |")
    print(f"| checking a prompt | {median_ms(['chat-hook', 'prompt'], question):.1f} |")
    os.rmdir(os.getcwd())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--as-claude", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.as_claude:
        measure_as_claude()
        return
    with tempfile.TemporaryDirectory() as folder:
        claude = Path(folder, "claude")
        claude.write_text('#!/bin/sh\n[ "$1" = --version ] && exec echo 9.0.0\n'
                          f"exec {shlex.join([sys.executable, __file__])} --as-claude\n")
        claude.chmod(0o755)
        env = {"PATH": f"{folder}:{os.defpath}", "HOME": folder}
        file = ledgers.write_csv(Path(folder, "bank.csv"), ledgers.ordinary(options.rows))
        subprocess.run([PROGRAM, "import", file, "--currency", "USD"], env=env, check=True,
                       stdout=subprocess.DEVNULL)
        subprocess.run([PROGRAM, "chat", "--", "-p"], env=env, check=True)


if __name__ == "__main__":
    main()
