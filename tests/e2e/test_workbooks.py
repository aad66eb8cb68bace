"""A workbook gives the rows of a clean CSV, or is refused by name."""

import struct
import subprocess
import sys
from datetime import date

import pytest
from harness import FIXTURES

sys.path.append(str(FIXTURES / "workbook"))
from writers import (FORMATS, Formula, Sheet, compound_file, record, xls, xls_stream,  # noqa: E402
                     xlsx, xlsx_parts, zipped)

TYPED = [name for name in FORMATS if name != "html"]
HEADER = ["Date", "Description", "Amount"]
MAY = [[date(2027, 5, 3), "Larch Cafe", -4.1], [date(2027, 5, 4), "Quay Books", -1234.56]]
MAY_ROWS = [("2027-05-03", -410), ("2027-05-04", -123456)]
JUNE = [[date(2027, 6, 7), "Elm Garage", -60]]
JUNE_ROWS = [("2027-06-07", -6000)]


def rows(ledger):
    return ledger.sql("SELECT posted_date, amount_cents FROM transactions ORDER BY 1, 2")


def load(ledger, *sheets, flags=()):
    return ledger.load(xlsx(sheets), *flags)


def refused(ledger, content):
    error = ledger.refused("import", ledger.file("statement.xls", content))
    assert rows(ledger) == []
    return error


def test_the_fixtures_are_what_their_script_writes(tmp_path):
    subprocess.run([sys.executable, "-B", FIXTURES / "workbook/generate.py", tmp_path], check=True)
    for name in FORMATS:
        made = tmp_path / f"statement.{name}"
        assert made.read_bytes() == (FIXTURES / "workbook" / made.name).read_bytes()


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_statement(ledger, name):
    printed = ledger.load((FIXTURES / f"workbook/statement.{name}").read_bytes())
    assert rows(ledger) == [("2027-03-02", -95000), ("2027-03-02", -410), ("2027-03-05", 214055),
                            ("2027-03-09", -7215)]
    assert ledger.sql("SELECT currency, balance_cents FROM accounts") == [("GBP", 231430)]
    assert "1 hidden row" in printed
    assert "Larch & Lime Café" in ledger.run("export")


@pytest.mark.parametrize("write", [lambda sheets: zipped(xlsx_parts(sheets, from_1904=True)),
                                   lambda sheets: xls_stream(sheets, from_1904=True)])
def test_days_may_count_from_1904(ledger, write):
    ledger.load(write([Sheet("A", [HEADER, *MAY])]))
    assert rows(ledger) == MAY_ROWS


def test_a_number_keeps_its_value_beside_text_with_a_decimal_comma(ledger):
    load(ledger, Sheet("A", [["Datum", "Text", "Betrag (KWD)"], ["03.05.2027", "Erle", -1.234],
                             ["14.05.2027", "Ulme", "-1.200,50"]]))
    assert rows(ledger) == [("2027-05-03", -1234), ("2027-05-14", -1200500)]


def test_a_count_of_days_with_no_format_is_a_date_under_its_heading(ledger):
    load(ledger, Sheet("A", [HEADER, [46510, "Larch Cafe", -4.1], [46511.5, "Quay", -1234.56]]))
    assert rows(ledger) == MAY_ROWS


@pytest.mark.parametrize("code, wanted", [('0.00" Dr"', (-6000, "USD")),
                                          ("#,##0.00\\ [$€-407];[Red]-0.00", (6000, "EUR"))])
def test_a_format_may_show_the_side_or_the_currency(ledger, code, wanted):
    sheet = Sheet("A", [HEADER, [date(2027, 6, 7), "Salary", 60]])
    ledger.load(zipped(xlsx_parts([sheet], number_format=code)))
    assert ledger.sql("SELECT amount_cents, currency FROM transactions") == [wanted]


def test_dates_that_a_spreadsheet_half_converted_are_refused(ledger):
    sheet = Sheet("A", [HEADER, [date(2027, 3, 5), "Elm", -1], [date(2027, 11, 5), "Oak", -2],
                        ["14/05/2027", "Ash", -3]])
    assert "swapped the day and month" in refused(ledger, xlsx([sheet]))


def test_a_merged_heading_names_the_column_that_has_the_values(ledger):
    load(ledger, Sheet("A", [["Date", "Details", "Credit", None, "Debit", None],
                             [date(2027, 5, 3), "Elm", None, 7, None, None],
                             [date(2027, 5, 4), "Oak", None, None, None, 2]],
                       merges=[(0, 0, 2, 3), (0, 0, 4, 5)]))
    assert rows(ledger) == [("2027-05-03", 700), ("2027-05-04", -200)]


@pytest.mark.parametrize("header, currency, cents", [
    (["交易日期", "摘要", "支出金额", "存入金额"], "CNY", 100),
    (["交易日期\nTransaction Date", "摘要\nSummary", "支出\nDebit", "收入\nCredit"], "CNY", 100),
    (["交易日期", "摘要", "支出金额(美元)", "存入金额(美元)"], "USD", 100),
    (["日付", "摘要", "お引出し", "お預入れ"], "JPY", 1),
    (["거래일시", "내용", "찾으신금액(원)", "맡기신금액(원)"], "KRW", 1),
    (["תאריך", "תיאור", "חובה", "זכות"], "ILS", 100),
    (["Дата операции", "Описание", "Расход, руб.", "Приход, руб."], "RUB", 100),
    (["วันที่", "รายละเอียด", "ถอนเงิน", "ฝากเงิน"], "THB", 100),
    (["Ngày giao dịch", "Nội dung", "Số tiền ghi nợ", "Số tiền ghi có"], "VND", 1),
])
def test_headers_in_many_scripts_give_the_sides_and_the_currency(ledger, header, currency, cents):
    load(ledger, Sheet("A", [header, [date(2027, 5, 3), "Elm", None, 700],
                             [date(2027, 5, 4), "Oak", 200, None]]))
    assert rows(ledger) == [("2027-05-03", 700 * cents), ("2027-05-04", -200 * cents)]
    assert ledger.sql("SELECT currency FROM accounts") == [(currency,)]


@pytest.mark.parametrize("other, wanted", [
    (Sheet("June", [HEADER, *JUNE]), JUNE_ROWS),
    (Sheet("More", JUNE), JUNE_ROWS),
    (Sheet("Again", [HEADER, *MAY]), []),
    (Sheet("Pending", [HEADER, *JUNE]), []),
    (Sheet("By month", [["Date", "Debits", "Credits"], [date(2027, 5, 31), 1238.66, 0]]), []),
    (Sheet("Cover", [["Closing balance", date(2027, 5, 31), 80.5, "USD"]]), []),
], ids=lambda value: getattr(value, "name", ""))
def test_a_second_sheet_counts_if_it_has_other_transactions(ledger, other, wanted):
    load(ledger, Sheet("May", [HEADER, *MAY]), other)
    assert rows(ledger) == MAY_ROWS + wanted


def test_a_sheet_that_restates_another_is_asked_about(ledger):
    sheets = [Sheet("A", [HEADER, *MAY]), Sheet("B", [["Posted", "Payee", "Value"], *MAY])]
    assert "--sheet 1 or --sheet 2" in refused(ledger, xlsx(sheets))
    load(ledger, *sheets, flags=["--sheet", "2"])
    assert rows(ledger) == MAY_ROWS


def test_a_bad_row_is_placed_by_sheet_and_row(ledger):
    sheets = [Sheet("Private name", []), Sheet("B", [HEADER, *MAY, [date(2027, 5, 9), "Elm", "?"]])]
    error = refused(ledger, xlsx(sheets))
    assert "sheet 2, row 4: the amount in column 3" in error and "Private" not in error


@pytest.mark.parametrize("name", TYPED)
def test_a_formula_with_no_stored_value_is_refused(ledger, name):
    sheet = Sheet("A", [HEADER, *MAY, [date(2027, 5, 9), "Elm", Formula(None)]])
    assert "row 4: a formula has no stored value" in refused(ledger, FORMATS[name]([sheet]))


@pytest.mark.parametrize("name", FORMATS)
def test_a_workbook_that_is_cut_short_is_refused(ledger, name):
    content = FORMATS[name]([Sheet("A", [HEADER, *MAY * 200])])
    assert "cut short" in refused(ledger, content[:len(content) * 2 // 3])


def with_part(name, change):
    parts = xlsx_parts([Sheet("A", [HEADER, *MAY])])
    return zipped(parts | {name: change(parts[name])})


def with_stated_size(size):
    content = xlsx([Sheet("A", [HEADER, *MAY])])
    at = content.index(b"PK\1\2") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4:]


BEGIN = record(0x809, struct.pack("<HH12x", 0x600, 5))
REFUSALS = {
    "the workbook is encrypted": [
        compound_file("EncryptedPackage", b""),
        compound_file("Workbook", BEGIN + record(0x2F, bytes(6))),
        zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                "META-INF/manifest.xml": "<manifest:encryption-data/>"})],
    "Excel 95 or earlier": [compound_file("Book", record(0x809, struct.pack("<HH4x", 0x500, 5)))],
    "a Word document": [zipped({"[Content_Types].xml": "", "word/document.xml": ""})],
    "DOCTYPE": [with_part("xl/sheet0.xml", lambda part: '<!DOCTYPE a [<!ENTITY b "c">]>' + part)],
    "more than 256 columns": [with_part("xl/sheet0.xml", lambda part: part.replace("C2", "ZZ2"))],
    "larger than 512 MiB when unzipped": [with_stated_size(600 << 20)],
    "damaged": [with_stated_size(10)],
    "more than 500 sheets": [xls([Sheet("A", [])] * 501)],
    "more than 10,000,000 cells": [
        b'<spreadsheet><table><table-row number-rows-repeated="1000000"><table-cell value="1" '
        b'number-columns-repeated="200"/></table-row></table></spreadsheet>'],
    "no sheet of this workbook has a row": [xlsx([Sheet("A", [["Hello"]])])],
    "a web page": [b"<html><table><tr><td>Sign in</td></tr></table></html>"],
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_what_cannot_be_read_is_refused_by_name(ledger, cause):
    for content in REFUSALS[cause]:
        assert cause in refused(ledger, content)


def test_html_is_read_through_the_tables_that_lay_it_out(ledger):
    ledger.load("""<html><style>td { color: red }</style><table><tr><td>Menu<td>
      <h1>Currency: EUR</h1><table><tr><th>Date<th>Description<th>Amount
      <tr><td>2027-05-03<td><table><tr><td>Caf&eacute;<td>Larch</table><td>&minus;4.10&nbsp
      <tr><td>2027-05-04<td>Quay<br>Books<td><span style="display:none">9</span>-1,234.56
      </table></table></html>""")
    assert rows(ledger) == MAY_ROWS and "Café Larch" in ledger.run("export")
    assert ledger.sql("SELECT currency FROM accounts") == [("EUR",)]
