"""Drives the built programs as an owner and an MCP client would."""

import json
import os
import select
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "fixtures"
BIN = Path(os.environ.get("LEDGERVEIL_BIN", ROOT / "build")).resolve()
PATIENCE_S = 120


class Server:
    """One ledgerveil-mcp, spoken to in raw lines."""

    def __init__(self, env, flags=()):
        self.process = subprocess.Popen(
            [BIN / "ledgerveil-mcp", *flags], env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.unread = b""
        self.next_id = 1

    def send(self, message):
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def receive(self):
        give_up = time.monotonic() + PATIENCE_S
        while b"\n" not in self.unread:
            wait = max(0, give_up - time.monotonic())
            assert select.select([self.process.stdout], [], [], wait)[0], "no reply"
            more = os.read(self.process.stdout.fileno(), 1 << 16)
            assert more, "the server ended"
            self.unread += more
        line, _, self.unread = self.unread.partition(b"\n")
        return json.loads(line)

    def request(self, method, params=None):
        sent, self.next_id = self.next_id, self.next_id + 1
        self.send({"jsonrpc": "2.0", "id": sent, "method": method, "params": params or {}})
        reply = self.receive()
        assert reply.get("id") == sent
        return reply

    def initialize(self, revision="2025-11-25", client="tests"):
        info = {"name": client, "version": "1"}
        reply = self.request(
            "initialize", {"protocolVersion": revision, "capabilities": {}, "clientInfo": info}
        )
        self.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
        return reply["result"]

    def call(self, tool, arguments=None):
        return self.request("tools/call", {"name": tool, "arguments": arguments or {}})["result"]

    def answer(self, tool, arguments=None):
        """The structured result of a call that must succeed."""
        result = self.call(tool, arguments)
        assert not result.get("isError"), result["content"][0]["text"]
        return result["structuredContent"]

    def refusal(self, tool, arguments=None):
        """The text of a call that must fail."""
        result = self.call(tool, arguments)
        assert result.get("isError") and "structuredContent" not in result, result
        return result["content"][0]["text"]

    def stop(self):
        self.process.kill()
        self.process.communicate()


class Ledger:
    """An empty home in a scratch folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.home = self.folder / "home"
        self.view = self.home / "public" / "view.db"
        self.vault = self.home / "private" / "vault.db"
        dropped = ("CLAUDECODE", "CLAUDE_CONFIG_DIR", "LANG", "LC_ALL", "LC_MONETARY")
        self.env = {name: value for name, value in os.environ.items() if name not in dropped}
        self.env.update(HOME=str(self.folder), LEDGERVEIL_HOME=str(self.home))

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def start_from(self, released_vault):
        self.vault.parent.mkdir(mode=0o700, parents=True)
        self.home.chmod(0o700)
        self.vault.write_bytes((FIXTURES / "vaults" / released_vault).read_bytes())
        self.vault.chmod(0o600)

    def attempt(self, *arguments, **options):
        return subprocess.run(
            [BIN / "ledgerveil", *map(str, arguments)], env=self.env, stdin=subprocess.DEVNULL,
            capture_output=True, text=True, timeout=PATIENCE_S, check=False, **options,
        )

    def run(self, *arguments):
        """What a command that must succeed printed."""
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    def refused(self, *arguments, status=1):
        """The error of a command that must fail."""
        done = self.attempt(*arguments)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stderr

    def load(self, content, *flags, name="statement.txt"):
        return self.run("import", self.file(name, content), *flags)

    def sql(self, query):
        """Reads the view itself, not through the server."""
        if not self.view.exists():
            return []
        with closing(sqlite3.connect(f"file:{self.view}?mode=ro", uri=True)) as view:
            return view.execute(query).fetchall()

    @contextmanager
    def server(self, *flags, initialize=True):
        server = Server(self.env, flags)
        try:
            if initialize:
                server.initialize()
            yield server
        finally:
            server.stop()


def csv(rows):
    """From (date, amount, name) rows."""
    lines = [f'{date},"{name}",{amount}\n' for date, amount, name, *_ in rows]
    return "Date,Description,Amount\n" + "".join(lines)


def qif(rows):
    """From (date, amount, name) rows."""
    return "!Type:Bank\n" + "".join(f"D{d}\nT{a}\nP{name}\n^\n" for d, a, name in rows)


def ofx(rows, number="40221877", kind="CHECKING", currency="USD", period=None, balance=None):
    """From (date, amount, name, more tags...) rows. `kind` may be CARD; `balance` is a
    (date, amount). A row gets a FITID from its place unless its tags give one."""

    def day(date):
        return str(date).replace("-", "")

    listed = f"<DTSTART>{day(period[0])}<DTEND>{day(period[1])}\n" if period else ""
    for place, (date, amount, name, *tags) in enumerate(rows):
        more = "".join(tags)
        more += "" if "<FITID>" in more else f"<FITID>{day(date)}-{place}"
        more += "" if "<TRNTYPE>" in more else "<TRNTYPE>OTHER"
        listed += f"<STMTTRN><DTPOSTED>{day(date)}<TRNAMT>{amount}<NAME>{name}{more}</STMTTRN>\n"
    body = f"<BANKTRANLIST>\n{listed}</BANKTRANLIST>"
    if balance:
        body += f"<LEDGERBAL><BALAMT>{balance[1]}<DTASOF>{day(balance[0])}</LEDGERBAL>"
    if kind == "CARD":
        tags = ["CREDITCARDMSGSRSV1", "CCSTMTTRNRS", "CCSTMTRS"]
        account = f"<CCACCTFROM><ACCTID>{number}</CCACCTFROM>"
    else:
        tags = ["BANKMSGSRSV1", "STMTTRNRS", "STMTRS"]
        account = f"<BANKACCTFROM><BANKID>99<ACCTID>{number}<ACCTTYPE>{kind}</BANKACCTFROM>"
    text = f"<CURDEF>{currency}{account}\n{body}"
    for tag in reversed(["OFX", *tags]):
        text = f"<{tag}>{text}</{tag}>"
    return f"OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\n\n{text}\n"
