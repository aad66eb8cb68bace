#include <doctest/doctest.h>

#include "core/text.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::csv;
using namespace ledgerveil::importers::csv::testing;

namespace {

// Puts a date before each row.
std::string file(std::string_view header, std::initializer_list<std::string_view> rows) {
  std::string text = header.empty() ? "" : "Date," + std::string(header) + "\n";
  int day = 10;
  for (const std::string_view row : rows)
    text += "2027-05-" + std::to_string(++day) + "," + std::string(row) + "\n";
  return text;
}

std::string signs(std::string_view header, std::initializer_list<std::string_view> rows,
                  Answers answers = {}) {
  return outcome(file(header, rows), std::move(answers));
}

}  // namespace

TEST_CASE("debit and credit columns may be written with or without a minus") {
  CHECK(signs("Text,Debit,Credit", {"A,5,", "B,,7", "C,0.00,2"}) == "-5.00 7.00 2.00");
  CHECK(signs("Text,Credit,Debit", {"A,,-5", "B,7,-"}) == "-5.00 7.00");
  CHECK(signs("Text,Debit,Credit", {"A,5,", "B,,-7"}) == "-5.00 7.00");
  CHECK(signs("Text,Debit,Credit", {"A,5,", "B,6,", "A,-5,"}) == "-5.00 -6.00 5.00");
  CHECK(signs("Text,Debit,Credit,Balance", {"A,5,,95", "B,,-7,88", "C,1,,87"}) ==
        "-5.00 -7.00 -1.00");
  CHECK(signs("Text,Debit,Credit", {"A,5,", "B,,7"}, {{"--sign", "inverted"}}) == "5.00 -7.00");
}

TEST_CASE("a flag, a mark or a type gives the direction of an amount with no sign") {
  CHECK(signs("Text,Amount,Dr/Cr", {"A,5,DR", "B,7,CR"}) == "-5.00 7.00");
  CHECK(signs("Text,Amount,", {"A,5,", "B,7,CR"}) == "-5.00 7.00");
  CHECK(signs("Text,Amount,", {"A,5,", "B,7,CR"}, {{"--sign", "inverted"}}) == "-5.00 7.00");
  CHECK(signs("Text,Amount,+/-", {"A,5,-", "B,7,+"}) == "-5.00 7.00");
  CHECK(signs("Text,Amount", {"A,5.00", "B,7.00 Cr"}) == "-5.00 7.00");
  CHECK(signs("Text,Amount", {"A,5.00", "B,+7.00"}) == "-5.00 7.00");
  CHECK(signs("Text,Type,Amount", {"A,ATM withdrawal,5", "B,ACH deposit,7"}) == "-5.00 7.00");
  CHECK(text::contains(signs("Text,Type,Amount", {"A,Debit,5", "B,Credit,7", "C,Other,1"}),
                       "line 4: the row does not say whether its amount is money in or out"));
}

TEST_CASE("a flag beside signed amounts shows which way the signs run") {
  CHECK(signs("Text,Type,Amount", {"A,Debit,-5", "B,Credit,7", "C,Credit,8"}) == "-5.00 7.00 8.00");
  CHECK(signs("Text,Type,Amount", {"A,Debit,5", "B,Credit,-7", "C,Credit,-8"}) ==
        "-5.00 7.00 8.00");
}

TEST_CASE("a running balance gives the direction") {
  CHECK(signs("Text,Amount,Balance", {"Opening balance,,50", "A,5,45", "B,9,54", "C,2,52"}) ==
        "-5.00 9.00 -2.00");
  CHECK(signs("", {"A,5.00,95.00", "B,7.00,88.00"}) == "-5.00 -7.00");
  CHECK(signs("", {"A,,5.00,95.00", "B,7.00,,102.00", "C,,2.00,100.00"}) == "-5.00 7.00 -2.00");
  CHECK(signs("Text,Amount,Balance", {"A,5,105", "B,7,112"}) == "5.00 7.00");
}

TEST_CASE("a card that prints purchases as positive is recognised") {
  CHECK(signs("Text,Amount", {"A,5", "B,7", "PAYMENT - THANK YOU,-90"}) == "-5.00 -7.00 90.00");
  CHECK(signs("Text,Amount", {"ELM CAFE,5", "OAK MARKET,7", "ASH PHARMACY,2", "D,1"}) ==
        "-5.00 -7.00 -2.00 -1.00");
  CHECK(signs("Text,Card member,Amount", {"A,INES,5", "B,INES,7"}) == "-5.00 -7.00");
  const ReadResult owing =
      infer(file("Text,Amount,Balance", {"A,5,105", "B,7,112", "PAYMENT THANK YOU,-90,22"}));
  CHECK(text::contains(
      transcript(owing),
      "type=[credit_card] opening=[2027-05-11 -100.00] closing=[2027-05-13 -22.00]"));
}

TEST_CASE("an account that mostly receives is not taken for a card") {
  CHECK(signs("Text,Amount", {"INTEREST,5", "TRANSFER FROM INES,70"}) == "5.00 70.00");
  CHECK(signs("Text,Amount,Check number", {"A,50,", "B,70,", "C,20,", "PAYROLL,-90,"}) ==
        "50.00 70.00 20.00 -90.00");
  CHECK(signs("Text,Amount", {"CARD PAYMENT THANK YOU,-90", "ELM CAFE,-5", "SALARY,700"}) ==
        "-90.00 -5.00 700.00");
}

TEST_CASE("a sign that the file leaves open is refused") {
  CHECK(signs("Text,Amount", {"A,5", "B,7"}) == "--sign?");
  CHECK(signs("Text,Amount", {"A,5", "B,7", "C,-90"}) == "--sign?");
  CHECK(signs("Text,Amount", {"AMAZON,5", "AMAZON,7", "AMAZON,9"}) == "--sign?");
  CHECK(signs("Text,Amount", {"ELM CAFE,5", "OAK MARKET,7", "ASH PHARMACY,2", "SALARY,700"}) ==
        "--sign?");
  CHECK(signs("", {"A,5.00,105.00", "B,7.00,112.00"}) == "--sign?");
  CHECK(text::contains(amounts(infer(file("", {"A,5.00,", "B,,7.00"}))),
                       "--sign normal if it is column 3"));
  CHECK(signs("Text,Amount", {"A,5", "B,7"}, {{"--sign", "inverted"}}) == "-5.00 -7.00");
  CHECK(signs("Text,Amount", {"A,5", "B,7"}, {{"--sign", "normal"}}) == "5.00 7.00");
}

TEST_CASE("payments against nothing but interest pay off a debt") {
  CHECK(signs("Text,Amount", {"Loan Payment,400", "Interest,-60"}) == "400.00 -60.00");
  CHECK(signs("Text,Amount,Balance", {"Regular Payment,400,9660", "Interest,-60,9720"}) ==
        "400.00 -60.00");
}
