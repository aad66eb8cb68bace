#!/usr/bin/env python3
"""Measures the programs beside the sqlite3 shell, hledger and libofx, and prints Markdown.

Each timing takes turns with its yardstick, and a ratio is the median over those pairs, so a machine
that slows down mid-run moves both. Every import is checked to have stored every row. Use a release
build and a quiet machine. Needs sqlite3 and GNU time; hledger and ofxdump are used if present.
"""

import argparse
import json
import os
import platform
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import ledgers

BIN = Path(os.environ.get("LEDGERVEIL_BIN", Path(__file__).resolve().parents[1] / "build"))
INDEXES = ("CREATE INDEX by_date ON t(Date, Amount)",
           "CREATE INDEX by_name ON t(Description, Amount)")
HLEDGER_RULES = "skip 1\nfields date, description, amount\naccount1 assets:bank\n"
MOST_MIB = 200
QUICK_RUNS_FACTOR = 3  # Timings of milliseconds are noisier, and cheap to repeat.

Timer = Callable[[], float]  # Does the work once, and returns its seconds.
Request = Callable[[str, dict[str, Any]], Any]


def time_command(*command: str | Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed: {done.stderr.decode(errors='replace')}")
    return time.perf_counter() - start


@contextmanager
def session(home: Path) -> Iterator[Request]:
    """An initialized server."""
    command: list[str | Path] = [BIN / "ledgerveil-mcp", "--home", home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        def send(message: dict[str, Any]) -> None:
            assert server.stdin
            server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            server.stdin.flush()

        def request(method: str, params: dict[str, Any]) -> Any:
            assert server.stdout
            send({"id": time.monotonic_ns(), "method": method, "params": params})
            result = json.loads(server.stdout.readline())["result"]
            if result.get("isError"):
                sys.exit(f"{params['name']} failed: {result['content'][0]['text']}")
            return result

        client = {"name": "benchmark", "version": "1"}
        request("initialize",
                {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        send({"method": "notifications/initialized"})
        yield request


def time_tool(request: Request, name: str) -> float:
    start = time.perf_counter()
    request("tools/call", {"name": name, "arguments": {}})
    return time.perf_counter() - start


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"


def print_peak(work: str, mib: int) -> None:
    missed = "" if mib <= MOST_MIB else ", missed"
    print(f"| peak memory of {work} | {mib} MiB | | | {MOST_MIB} MiB{missed} |", flush=True)


class Bench:
    def __init__(self, folder: Path, rows: int, runs: int) -> None:
        self.folder, self.rows, self.runs = folder, rows, runs
        self.home = folder / "home"
        self.plain = folder / "plain.db"
        self.peak_mib = 0
        ordinary = list(ledgers.ordinary(rows))
        self.csv = ledgers.write_csv(folder / "ordinary.csv", ordinary)
        self.ofx = ledgers.write_ofx(folder / "ordinary.ofx", ordinary)

    def floor(self) -> float:
        self.plain.unlink(missing_ok=True)
        return time_command("sqlite3", self.plain, f'.import --csv "{self.csv}" t', *INDEXES)

    def time_ours(self, *arguments: str | Path) -> float:
        # A child's own peak starts from this process's size, so a small program has to start it.
        peak = self.folder / "peak"
        seconds = time_command(shutil.which("gtime") or "time", "-f", "%M", "-o", peak,
                               BIN / "ledgerveil", "--home", self.home, *arguments)
        self.peak_mib = int(peak.read_text()) // 1024
        return seconds

    def import_again(self, file: Path, rows: int) -> float:
        seconds = self.time_ours("import", file, "--account", "Main")
        with closing(sqlite3.connect(self.home / "public" / "view.db")) as view:
            (stored,) = view.execute("SELECT count(*) FROM transactions").fetchone()
        if stored != rows:
            sys.exit(f"{file.name}: the view has {stored} rows, not {rows}")
        return seconds

    def import_afresh(self, file: Path, rows: int) -> float:
        shutil.rmtree(self.home, ignore_errors=True)
        return self.import_again(file, rows)

    def compare(self, work: str, timer: Timer, yardstick: tuple[str, Timer],
                bar: float | None = None, runs: int | None = None) -> None:
        pairs = [(timer(), yardstick[1]()) for _ in range(runs or self.runs)]
        ratio = median(ours / theirs for ours, theirs in pairs)
        ours, theirs = (duration(median(times)) for times in zip(*pairs))
        verdict = "" if bar is None else f"{bar}×" if ratio <= bar else f"{bar}×, missed"
        print(f"| {work} | {ours} | {yardstick[0]}, {theirs} | {ratio:.1f}× | {verdict} |",
              flush=True)

    def imports(self) -> None:
        for file, name, bar in ((self.csv, "CSV", 1.6), (self.ofx, "OFX", 1.8)):
            self.compare(f"import {self.rows:,} rows of {name}",
                         partial(self.import_afresh, file, self.rows), ("floor", self.floor), bar)

    def workbook(self) -> None:
        file = self.folder / "ordinary.xlsx"
        script = Path(__file__).resolve().parents[1] / "fixtures" / "workbook" / "from_csv.py"
        time_command(sys.executable, script, self.csv, file)
        as_csv = ("the same as CSV", partial(self.import_afresh, self.csv, self.rows))
        self.compare(f"import {self.rows:,} rows of xlsx",
                     partial(self.import_afresh, file, self.rows), as_csv, 2.5)

    def scale(self) -> None:
        rows = 10 * self.rows
        file = ledgers.write_csv(self.folder / "large.csv", ledgers.ordinary(rows))
        peaks = []

        def import_large() -> float:
            seconds = self.import_afresh(file, rows)
            peaks.append(self.peak_mib)
            return seconds

        tenth = ("a tenth of them", partial(self.import_afresh, self.csv, self.rows))
        self.compare(f"import {rows:,} rows of CSV", import_large, tenth, 12)
        print_peak("that import", max(peaks))
        self.import_afresh(file, rows)
        self.time_ours("export")
        print_peak("exporting those rows", self.peak_mib)

    def answers(self) -> None:
        def first_answer() -> float:
            start = time.perf_counter()
            with session(self.home) as request:
                time_tool(request, "get_month_summary")
                return time.perf_counter() - start

        self.import_afresh(self.ofx, self.rows)  # Its balance lets the forecast run.
        runs = QUICK_RUNS_FACTOR * self.runs
        start = ("`SELECT 1`", partial(time_command, "sqlite3", ":memory:", "SELECT 1"))
        self.compare("start the server and summarise a month", first_answer, start, 5, runs)

        table = self.folder / "unindexed.db"
        time_command("sqlite3", table, f'.import --csv "{self.csv}" t')
        query = "SELECT Description, sum(Amount) FROM t GROUP BY Description"
        scan = ("`GROUP BY`", partial(time_command, "sqlite3", table, query))
        with session(self.home) as request:
            for tool in request("tools/list", {})["tools"]:
                if not tool["inputSchema"].get("required"):
                    name = tool["name"]
                    self.compare(f"`{name}`", partial(time_tool, request, name), scan, 2)

    def shapes(self) -> None:
        for shape in ledgers.SHAPES:
            rows = list(ledgers.degenerate(shape, self.rows))
            file = ledgers.write_csv(self.folder / "shape.csv", rows)
            # In other bytes, or the second import would know the file and not read it.
            again = self.folder / "again.csv"
            again.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))

            def second_import() -> float:
                self.import_afresh(file, self.rows)
                return self.import_again(again, self.rows)

            floor = ("floor", self.floor)
            self.compare(f"import: {shape}", partial(self.import_afresh, file, self.rows), floor)
            self.compare(f"import again: {shape}", second_import, floor)

    def peers(self) -> None:
        """They only read and print, where an import also classifies, stores and publishes."""
        Path(f"{self.csv}.rules").write_text(HLEDGER_RULES)
        commands: dict[str, list[str | Path]] = {
            "`hledger print` on the CSV": ["hledger", "-f", self.csv, "print"],
            "libofx's `ofxdump` on the OFX": ["ofxdump", self.ofx],
        }
        for work, command in commands.items():
            if shutil.which(command[0]):
                self.compare(work, partial(time_command, *command), ("floor", self.floor), runs=1)
            else:
                print(f"| {work} | not installed | | | |")


PARTS = {part.__name__: part for part in (
    Bench.imports, Bench.workbook, Bench.scale, Bench.answers, Bench.shapes, Bench.peers)}


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000, help="the bars are set for 100000")
    parser.add_argument("--runs", type=int, default=5, help="pairs of timings for each ratio")
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; may be repeated")
    options = parser.parse_args()
    if options.rows < 1 or options.runs < 1:
        parser.error("--rows and --runs take a number from 1")

    shell = subprocess.check_output(["sqlite3", "--version"], text=True).split()[0]
    print(f"{processor()}, {os.cpu_count()} cores, {platform.system()}. The floor is the sqlite3 "
          f"{shell} shell importing the same CSV and building two indexes.\n")
    print("| work | time | against | ratio | bar |\n|---|--:|---|--:|---|", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.rows, options.runs)
        for name in options.only or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
