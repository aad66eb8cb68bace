#include <doctest/doctest.h>

#include <string>

#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

std::string two_rows() {
  return ofx_with(ofx_row("20260314", "-2.50") + ofx_row("20260320", "11"));
}
constexpr std::string_view kTwoRows = "2026-03-14 -2.5; 2026-03-20 11";

std::string named(const std::string& name) {
  return ofx_with(ofx_row("20260314", "-1", "<NAME>" + name));
}

TEST_CASE("OFX is read whatever stands before its root") {
  for (const std::string header :
       {"", "\n\nOFXHEADER:100DATA:OFXSGML", "DATA:OFXSGML\n", "<!-- OFXHEADER:100 -->",
        "HTTP/1.1 200 OK\r\n\r\n", "<?xml version=\"1.0\" encoding=\"utf-16\"?>"}) {
    CHECK(rows_of(header + two_rows()) == kTwoRows);
  }
}

TEST_CASE("OFX is read through missing, mismatched and oddly written tags") {
  const std::string whole = two_rows();
  CHECK(rows_of(replaced(replaced(whole, "</STMTTRN>", ""), "</STMTTRN>", "")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "</BANKTRANLIST></STMTRS>", "")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "<STMTRS>", "<CCSTMTRS>")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "<TRNAMT>", "<trnamt>")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "<TRNAMT>", "<\nTRNAMT\n>")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "<OFX>", "<o:OFX xmlns:o=\"urn:ofx\">")) == kTwoRows);
  CHECK(rows_of(replaced(whole, "</BANKTRANLIST>", "<STMTTRN></STMTTRN>")) == kTwoRows);
  CHECK_SAYS("account=[1] currency=[USD]", replaced(whole, "<STMTRS>", ""));
}

TEST_CASE("each OFX root and each further account is a statement of its own") {
  CHECK_SAYS("11\nstatement unknown account=[1]", two_rows() + "\nOFXHEADER:100\n" + two_rows());
  CHECK_SAYS("statement credit_card account=[2] currency=[USD]\n  2026-03-01 -3",
             ofx_with("<CCACCTFROM><ACCTID>2</CCACCTFROM>" + ofx_row("20260301", "-3")));
}

TEST_CASE("entities are decoded once, and any other ampersand or bracket is text") {
  CHECK_SAYS("name=[AT&T & B&Q é é]", named("AT&T &amp; B&#38;Q&nbsp;&#233; &#xE9;"));
  CHECK_SAYS("name=[&lt; &other; &#; a b]", named("&amp;lt; &other; &#; a&#0;b"));
  CHECK_SAYS("name=[a < b > c <me@example.com> <3]", named("a < b > c <me@example.com> <3"));
  CHECK_SAYS("name=[&amp;]", named("<![CDATA[&amp;]]>"));
}

TEST_CASE("a declaration is refused in every dialect") {
  constexpr std::string_view kCause = "line 1: the file has a DOCTYPE or an entity declaration";
  CHECK_SAYS(kCause, "<!DOCTYPE OFX>" + two_rows());
  CHECK_SAYS(kCause, "<?xml version=\"1.0\"?><!doctype OFX><OFX></OFX>");
  CHECK_SAYS(kCause, replaced(two_rows(), "<STMTRS>", "<!ENTITY e \"x\"><STMTRS>"));
}

TEST_CASE("a bad OFX row refuses the file at its line, or is counted") {
  const auto with_second = [](const std::string& row) {
    return ofx_with(ofx_row("20260314", "-1") + row);
  };
  CHECK(rows_of(with_second(ofx_row("20260231", "-2"))) ==
        "refused: line 3: DTPOSTED is not a date. Run again with --skip-bad-rows to import the "
        "other rows.");
  CHECK_SAYS("line 3: DTPOSTED is missing", with_second(ofx_row("", "-2")));
  CHECK_SAYS("line 3: TRNAMT is missing", with_second(ofx_row("20260315", "")));
  CHECK_SAYS("line 3: TRNAMT is not an amount", with_second(ofx_row("20260315", "2x")));
  CHECK_SAYS("line 3: a transaction has a second TRNAMT",
             with_second(ofx_row("20260315", "2", "<TRNAMT>3")));
  CHECK_SAYS("line 3: TRNAMT stands outside", with_second("<DTPOSTED>20260315<TRNAMT>2</STMTTRN>"));
  CHECK(rows_of(with_second(ofx_row("", "-2")), skipping()) == "2026-03-14 -1");
  CHECK_SAYS("left out: 1 bad row", with_second(ofx_row("", "-2")), skipping());
}

TEST_CASE("a cut download never yields part of an amount") {
  const std::string cut = two_rows().substr(0, two_rows().find("11<") + 1);
  CHECK_SAYS("line 3: the file is cut short: it ends before </OFX>. Download the file again.", cut);
  CHECK(rows_of(cut, skipping()) == "2026-03-14 -2.5");
  CHECK_SAYS("warning: Rows may be missing", cut, skipping());
  CHECK_SAYS("a new <OFX> begins inside a statement", cut + two_rows());
  CHECK(rows_of(cut + two_rows(), skipping()) == "2026-03-14 -2.5; " + std::string(kTwoRows));
}

TEST_CASE("a bank's error is reported by its code, and not in the bank's words") {
  const std::string status = "<STATUS><CODE>15500<SEVERITY>ERROR<MESSAGE>No user Pat</STATUS>";
  CHECK(rows_of("<OFX><SONRS>" + status + "</SONRS></OFX>") ==
        "refused: line 1: the bank answered with error 15500 (sign-in failed). Sign in at your "
        "bank, and download the statement again.");
  const std::string one_failed = replaced(two_rows(), "</OFX>", "<STMTTRNRS>" + status + "</OFX>");
  CHECK_SAYS("error 15500", one_failed);
  CHECK(rows_of(one_failed, skipping()) == kTwoRows);
  CHECK(rows_of(replaced(two_rows(), "</OFX>", "<SECLISTTRNRS>" + status + "</OFX>")) == kTwoRows);
}

TEST_CASE("an account list is no statement") {
  CHECK_SAYS("this OFX file holds no statement. Choose an account",
             "<OFX><ACCTINFOTRNRS><BANKACCTFROM><ACCTID>1</BANKACCTFROM></ACCTINFOTRNRS></OFX>");
}

TEST_CASE("balance lines and holds are not booked") {
  CHECK_SAYS("left out: 1 balance line", ofx_with(ofx_row("00021130", "9", "<NAME>Saldo do dia")));
  CHECK_SAYS("left out: 1 pending row", ofx_with(ofx_row("20260314", "-9", "<TRNTYPE>HOLD")));
}

TEST_CASE("doubts about a statement's header are warnings") {
  const auto with_balance = [](const std::string& amount) {
    return replaced(two_rows(), "</STMTRS>", "<LEDGERBAL><BALAMT>" + amount + "<DTASOF>20260331");
  };
  CHECK_SAYS("warning: CURDEF is not a known currency", replaced(two_rows(), "USD", "R$"));
  CHECK_SAYS("warning: The balance is not an amount", with_balance("n/a"));
  CHECK_SAYS("warning: The card's balance is positive",
             replaced(with_balance("5"), "<STMTRS>", "<CCSTMTRS>"));
  CHECK_FALSE(read(with_balance(""), {})->statements.at(0).closing);
}

}  // namespace
}  // namespace ledgerveil::importers
