// What the grid does for a table from any source, tried here through CSV.
#include <doctest/doctest.h>

#include <array>
#include <string>

#include "core/text.hpp"
#include "importers/notation/choice.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::csv::testing;

namespace {

// Those of its statements, or the refusal.
std::string currencies_in(const std::string& file) {
  const ReadResult result = infer(file);
  if (!result) return result.error().cause;
  std::string codes;
  for (const Statement& statement : result->statements)
    codes += statement.currency ? std::string(statement.currency->code()) + ' ' : "none ";
  return codes;
}

}  // namespace

TEST_CASE("the witness that leaves one candidate gives the reason") {
  Choice<int> choice({1, 2, 3});
  choice.hear("names none of them", 7);
  choice.hear({"odd", [](int one) { return one % 2 == 1; }});
  CHECK(choice.answer_or({0, "open"}).error().cause == "open");
  choice.hear("three", 3);
  choice.hear("too late", 1);
  CHECK(choice.answer()->value == 3);
  CHECK(choice.answer()->reason == "three");
}

TEST_CASE("weak witnesses count only if they agree") {
  const Choice<int>::Witness one{"one", [](int candidate) { return candidate == 1; }};
  const Choice<int>::Witness two{"two", [](int candidate) { return candidate == 2; }};
  const Choice<int>::Witness silent{"any", [](int) { return true; }};
  Choice<int> choice({1, 2});
  choice.hear_together(std::array{one, silent, two});
  CHECK(choice.is_open());
  choice.hear_together(std::array{silent, two, two});
  CHECK(choice.answer()->reason == "two");
}

TEST_CASE("a row gets the currency that it names, or is refused") {
  const auto with = [](const std::string& odd) {
    return currencies_in("Date,Text,Amount,Currency\n2027-05-14,A,-1,GBP\n2027-05-15,B,-2," + odd);
  };
  CHECK(with("GBP.") == "GBP ");
  CHECK(with("\n2027-05-16,C,-3,GBP") == "GBP ");
  CHECK(with("RMB") == "GBP CNY ");
  CHECK(with("人民币") == "GBP CNY ");
  CHECK(with("BTC") == "the row is in BTC, a currency that a ledger cannot hold");
  CHECK(with("QQQ") == "the currency in column 4 is not an ISO 4217 code");
  CHECK(text::contains(currencies_in("Date,Text,Amount (BTC)\n2027-05-14,A,-1\n"), "crypto"));
  CHECK(text::contains(currencies_in("Date,Text,Amount\n2027-05-14,A,-1\n2027-05-15,B,-₿2\n"),
                       "not a number"));
}

TEST_CASE("the lines above the header may give the currency, but a name does not") {
  const std::string table = "\nDate,Text,Amount\n2027-05-14,A,-1\n";
  CHECK(currencies_in("Everyday account (SGD)" + table) == "SGD ");
  CHECK(currencies_in("Limit :0   Currency :INR" + table) == "INR ");
  CHECK(currencies_in("币　种：,人民币" + table) == "CNY ");
  CHECK(currencies_in("Name,BOB" + table) == "none ");
}

TEST_CASE("an amount in a currency is no column of money in") {
  CHECK(outcome("Date,Text,Amount (in Rs.),Dr/Cr\n2027-05-14,A,1,Dr\n2027-05-15,B,2,Cr\n") ==
        "-1.00 2.00");
  CHECK(outcome("Date,Text,Amount in (GBP),Amount out (GBP)\n2027-05-14,A,,1\n2027-05-15,B,2,\n") ==
        "-1.00 2.00");
}

TEST_CASE("a header may take two rows") {
  CHECK(outcome("Date,Text,Amount,\n,,Paid in,Paid out\n2027-05-14,A,,1\n2027-05-15,B,2,\n") ==
        "-1.00 2.00");
  CHECK(outcome("Posting,,Money,Money\ndate,Text,in,out\n2027-05-14,A,,1\n2027-05-15,B,2,\n") ==
        "-1.00 2.00");
  CHECK(outcome(",,Original,,Billed,\nDate,Text,Amount,Currency,Amount,Currency\n2027-05-14,A,-9,"
                "EUR,-10,USD\n") == "-10.00");
  CHECK(outcome("Date,Text,Amount\n1,2,3\n2027-05-14,A,-1\n") == "-1.00");
  CHECK(text::contains(
      outcome("Date,Text,Amount\nValue date,Reference,Balance\n2027-05-14,A,-1\n2027-05-14,7,99\n"),
      "gives each transaction two rows"));
}

TEST_CASE("unsigned amounts take their side from the title above them") {
  const std::string header = "Date,Text,Amount\n";
  CHECK(outcome("Deposits\n" + header + "2027-05-14,A,9\n\nWithdrawals\n" + header +
                "2027-05-15,B,2\n") == "9.00 -2.00");
  CHECK(outcome("Credit\n" + header + "2027-05-14,A,9\n2027-05-15,B,2\n") == "--sign?");
}

TEST_CASE("totals are told by their sums") {
  CHECK(
      outcome("Date,Text,Debit,Credit\n2027-05-14,A,1,\n2027-05-15,B,,9\n2027-05-31,Month,1,9\n") ==
      "-1.00 9.00");
  CHECK(
      outcome(
          "Date,Text,Amount\n2027-05-14,A,-1\n2027-05-15,B,-2\n,May total,-3\n2027-06-15,C,-4\n") ==
      "-1.00 -2.00 -4.00");
}

TEST_CASE("what may be a balance in an unknown language is asked about") {
  const std::string file =
      "Tarehe,Maelezo,Kiasi,Salio\n2027-05-01,Mwanzo,90.00,90.00\n2027-05-14,A,-1.00,89.00\n2027-"
      "05-15,B,-2.00,87.00\n";
  CHECK(text::contains(outcome(file), "line 2: the row may be a balance or a total"));
  CHECK(outcome(file, {{"--columns", "date=1"}}) == "90.00 -1.00 -2.00");
}

TEST_CASE("a growing balance does not make many unknown payers income") {
  CHECK(outcome("Date,Text,Amount,Balance\n2027-05-14,Larch,4.10,14.10\n2027-05-15,Quay,2.00,16."
                "10\n2027-05-16,Elms,3.00,19.10\n2027-05-17,Fern,1.00,20.10\n") == "--sign?");
}

TEST_CASE("numbers and dates may have been through floating point") {
  const ReadResult result = infer("Date,Text,Amount\n20270514.0,A,-4.0999999999999996\n");
  CHECK(dates(result) == "2027-05-14");
  CHECK(result->statements.at(0).rows[0].amount == Decimal::parse("-4.1"));
}

TEST_CASE("the years of Thailand and Taiwan") {
  CHECK(dates(infer("วันที่,รายการ,จำนวนเงิน\n18/03/2567,A,-1\n")) == "2024-03-18");
  CHECK(dates(infer("交易日期,摘要,金額\n113/03/18,A,-1\n")) == "2024-03-18");
  CHECK(text::contains(dates(infer("วันที่,รายการ,จำนวนเงิน\n18/03/67,A,-1\n")), "Buddhist era"));
}

TEST_CASE("a sort code that reads as a date is part of the account's number") {
  const ReadResult result =
      infer("Account number,20-11-44 55507316\nDate,Text,Amount\n2027-05-14,A,-1\n");
  CHECK(result->statements.at(0).account_number == "20-11-44 55507316");
}
