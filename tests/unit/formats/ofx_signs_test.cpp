#include <doctest/doctest.h>

#include <string>

#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

std::string typed(const std::string& type, const std::string& amount,
                  const std::string& name = "") {
  return ofx_row("20260314", amount, "<TRNTYPE>" + type + "<NAME>" + name);
}

std::string card_with(const std::string& rows, const std::string& balance = "") {
  return replaced(replaced(ofx_with(rows), "<STMTRS>", "<CCSTMTRS>"), "</STMTRS>",
                  "<LEDGERBAL><BALAMT>" + balance + "<DTASOF>20260331</CCSTMTRS>");
}

TEST_CASE("unsigned amounts take their direction from the types") {
  const std::string card = card_with(typed("DEBIT", "2", "CORNER CAFE") + typed("PAYMENT", "9") +
                                         typed("INT", "1") + typed("CREDIT", "3"),
                                     "40");
  CHECK(rows_of(card) == "2026-03-14 -2; 2026-03-14 9; 2026-03-14 -1; 2026-03-14 3");
  CHECK_SAYS("closing 2026-03-31 -40", card);
  CHECK(rows_of(ofx_with(typed("POS", "2") + typed("CHECK", "5") + typed("PAYMENT", "7") +
                         typed("DEP", "9"))) ==
        "2026-03-14 -2; 2026-03-14 -5; 2026-03-14 -7; 2026-03-14 9");
}

TEST_CASE("a card's payment beside positive debits shows that amounts are unsigned") {
  CHECK(rows_of(card_with(typed("POS", "2", "OKAPI") + typed("POS", "3", "TAPIR") +
                              typed("PAYMENT", "9", "PAYMENT - THANK YOU"),
                          "40")) == "2026-03-14 -2; 2026-03-14 -3; 2026-03-14 9");
}

TEST_CASE("a reversed card is turned round with its balance") {
  const std::string by_types = card_with(typed("DEBIT", "2") + typed("CREDIT", "-9"), "40");
  CHECK(rows_of(by_types) == "2026-03-14 -2; 2026-03-14 9");
  CHECK_SAYS("closing 2026-03-31 -40", by_types);
  CHECK(rows_of(card_with(typed("CREDIT", "2", "CORNER CAFE") +
                          typed("DEBIT", "-9", "PAYMENT - THANK YOU"))) ==
        "2026-03-14 -2; 2026-03-14 9");
}

TEST_CASE("positive debits that nothing explains are a question, however few") {
  const std::string one = ofx_with(typed("DEBIT", "2", "OKAPI"));
  CHECK_SAYS("Run again with --sign inverted if they are money out", one);
  CHECK(rows_of(one, answering("--sign", "inverted")) == "2026-03-14 -2");
  CHECK(rows_of(one, answering("--sign", "normal")) == "2026-03-14 2");
  CHECK_SAYS("--sign", ofx_with(typed("DEBIT", "2", "CORNER CAFE") + typed("XFER", "50")));
}

TEST_CASE("a refund that keeps the type of its purchase is money in") {
  CHECK(rows_of(card_with(typed("DEBIT", "2", "REFUND OKAPI"))) == "2026-03-14 2");
  CHECK(rows_of(card_with(typed("CREDIT", "2", "CORNER CAFE"))) == "2026-03-14 2");
}

TEST_CASE("--sign turns a statement round unless it shows itself to be right") {
  const ReadOptions inverted = answering("--sign", "inverted");
  const std::string open = card_with(typed("CREDIT", "2") + typed("DEBIT", "-9"), "40");
  CHECK(rows_of(open, inverted) == "2026-03-14 -2; 2026-03-14 9");
  CHECK_SAYS("closing 2026-03-31 -40", open, inverted);
  const std::string right = ofx_with(typed("DEBIT", "-2", "CORNER CAFE"));
  CHECK(rows_of(right, inverted) == "2026-03-14 -2");
  CHECK_SAYS("warning: --sign was not applied", right, inverted);
}

}  // namespace
}  // namespace ledgerveil::importers
