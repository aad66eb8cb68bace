"""`import --dry-run --shape` shows a file's structure, and nothing of its owner."""

import re
import sys
from datetime import date

import pytest
from harness import FIXTURES, csv, ofx, qif

sys.path.append(str(FIXTURES / "workbook"))
from writers import FORMATS, Sheet, zipped  # noqa: E402

ROWS = [("2027-05-13", "-4718.26", "Zorblatt Quenneville 5550142"),
        ("2027-05-14", "-31.07", "Жанна <Wexley> 山田")]
SECRETS = re.compile("zorb|quenn|wexl|жанн|山|4718|5550|2027|31.07|40221877|0142", re.I)
SHEET = Sheet("Zorblatt", [
    ["Account number", 40221877], ["Date", "Description", "Amount", "Wexley's amount"],
    *([date.fromisoformat(day), name, float(amount)] for day, amount, name in ROWS)])
FILES = {
    "csv": (csv(ROWS), "line 2: 9999-99-99 | Xxx Xxx 9999999 | -9999.99"),
    "refused csv": (csv([*ROWS, ("2027-05-15", "Wexley", "Zorblatt")]), "refused at line 4"),
    "ofx": (ofx(ROWS), "<TRNAMT>-9999.99"),
    "qif": (qif(ROWS), "PXxx Xxx 9999999"),
    "mt940": (":20:ZORBLATT\n:25:40221877\n:60F:C270511EUR5550,00\n:61:2705130513D4718,26NMSC\n"
              ":86:Quenneville\n:62F:C270513EUR831,74\n-\n", ":61:9999999999X9999,99XXX"),
    "camt": ("<Document><BkToCstmrStmt><Stmt><Ntry><Amt Ccy='EUR'>4718.26</Amt><CdtDbtInd>DBIT"
             "</CdtDbtInd><Nm>Zorblatt</Nm></Ntry></Stmt></BkToCstmrStmt></Document>",
             "<CdtDbtInd>DBIT</CdtDbtInd>"),
    "zip": (zipped({"Zorblatt.csv": csv(ROWS)}), "Date | Description | Amount"),
    "junk": (b"\1\2Zorblatt\3\4", "refused: this is binary data"),
    **{name: (write([SHEET]), "Date | Description | Amount | Xxx'x xxx")
       for name, write in FORMATS.items()},
}


def shape(ledger, content):
    return ledger.run("import", ledger.file("Zorblatt 5550142", content), "--dry-run", "--shape")


@pytest.mark.parametrize("name", FILES)
def test_the_structure_stays_and_the_rest_goes(ledger, name):
    content, wanted = FILES[name]
    printed = shape(ledger, content)
    assert wanted in printed and not SECRETS.search(printed), printed
    assert not ledger.vault.exists()


def test_a_long_file_shows_the_row_that_is_unlike_the_others(ledger):
    printed = shape(ledger, csv([*ROWS * 500, ("2027-05-15", "(12.00)", "Elm"), *ROWS]))
    assert "line 1002: 9999-99-99 | Xxx | (99.99)" in printed and printed.count("\n") < 60
