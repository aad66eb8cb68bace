#include <doctest/doctest.h>

#include "core/text.hpp"
#include "importers/grid/heading.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::grid;
using namespace ledgerveil::importers::csv::testing;

namespace {

std::string columns(std::string_view text, Answers answers = {}) {
  const ReadResult result = infer(text, std::move(answers));
  if (!result) return result.error().cause;
  for (const auto& [topic, finding] : result->details) {
    if (topic == "columns") return finding;
  }
  return {};
}

bool shows(std::string_view text, std::string_view part) {
  const std::string found = transcript(infer(text));
  if (!text::contains(found, part)) MESSAGE(found);
  return text::contains(found, part);
}

}  // namespace

TEST_CASE("a heading is known whatever its case, accents, currency or number") {
  CHECK(read_heading("WAEHRUNG").terms.has(Term::kCurrency));
  CHECK(read_heading("running_balance").terms.has(Term::kBalance));
  CHECK(read_heading("Crédito (R$)").terms.has(Term::kCredit));
  CHECK(read_heading("Paid in (GBP)").terms.has(Term::kCredit));
  CHECK(read_heading("Umsatz in EUR").currency == Currency::parse("EUR"));
  CHECK(read_heading("Omschrijving-2").is_numbered);
  CHECK(read_heading("Total debit value").terms.has(Term::kDebit));
  CHECK(read_heading("Debit card number").terms.has(Term::kIgnored));
  CHECK(read_heading("Original purchase amount").terms.has(Term::kForeign));
  CHECK(read_heading("Zinnia").terms.empty());
}

TEST_CASE("the posting date and the amount in the account's currency are preferred") {
  CHECK(columns("Value date,Purchase date,Posted,Original amount,Amount,Text\n"
                "2027-05-13,2027-05-12,2027-05-14,-9.00,-7.50,A\n") ==
        "date=3,amount=5,description=6");
  CHECK(columns("Date,Amount,Currency,Billing amount\n2027-05-14,-9.00,USD,-7.50\n") ==
        "date=1,amount=4");
  CHECK(columns("Date,Amount (USD),Amount "
                "(EUR),Balance\n2027-05-14,-9,-7.50,10\n2027-05-15,-3,-2.50,7.50\n") ==
        "date=1,amount=3,balance=4");
}

TEST_CASE("with no header the values give the roles") {
  CHECK(columns("311,2027-05-14,ZINNIA,100.00,-4.50\n312,2027-05-15,ASTER,90.00,-10.00\n") ==
        "date=2,amount=5,balance=4,description=3");
  CHECK(columns("20270514,0012,ZINNIA,-4.50,EUR\n") == "date=1,amount=4,currency=5,description=3");
}

TEST_CASE("a column that the first thousand rows never use is still found") {
  std::string text;
  for (int row = 0; row < 1100; ++row) text += "2027-05-14,ZINNIA,4.50,\n";
  CHECK(outcome(text + "2027-05-15,ASTER,,9.00\n").ends_with("-4.50 9.00"));
}

TEST_CASE("a choice of columns that the file leaves open is refused") {
  CHECK(outcome("2027-05-14,A,-4.50,-7.25\n2027-05-15,B,-1.00,-3.10\n") == "--columns?");
  CHECK(outcome("Date,Amount (USD),Amount (EUR)\n2027-05-14,-9.00,-7.50\n") == "--columns?");
  CHECK(outcome("2027-05-14,A,-4,50\n2027-05-15,B,-1,25\n") == "--columns?");
  CHECK(text::contains(outcome("Date,Text,Amount\n14.05,A,-4.50\n"),
                       "line 2: no row has a date with a day"));
}

TEST_CASE("--columns takes numbers, headings or positions, and the rest is inferred") {
  const std::string file = "Date,One,Two,Text\n2027-05-14,-4.50,-7.25,A\n";
  CHECK(columns(file, {{"--columns", "amount=3"}}) == "date=1,amount=3,description=4");
  CHECK(columns(file, {{"--columns", "amount=one, memo=Text"}}) == "date=1,amount=2,memo=4");
  CHECK(columns(file, {{"--columns", "date,skip,amount"}}) == "date=1,amount=3,description=4");
  CHECK(columns(file, {{"--columns", "amount=9"}}) ==
        "the column chosen for amount is not in the file");
  CHECK(columns(file, {{"--columns", "amount=2,fee=2"}}) ==
        "the column chosen for fee has another role");
  CHECK(columns(file, {{"--columns", "sum=2"}}).starts_with("--columns takes ROLE=COLUMN items"));
  CHECK(check_answers({{"--delimiter", "ab"}})->message.starts_with("--delimiter takes comma"));
}

TEST_CASE("a fee is part of the movement unless the amount already holds it") {
  CHECK(outcome("Date,Text,Amount,Fee\n2027-05-14,A,-10.00,0.50\n") == "-10.50");
  CHECK(outcome("Date,Text,Gross,Fee,Net\n2027-05-14,A,-10.00,-0.50,-10.50\n") == "-10.50");
  CHECK(outcome("Date,Text,Subtotal,Fee,Total\n2027-05-14,A,-10.00,-0.50,-10.50\n") == "-10.50");
  CHECK(outcome("Date,Text,Amount,Fee,Balance\n2027-05-14,A,-1.00,0,20.00\n2027-05-15,B,-10.50,0."
                "50,9.50\n") == "-1.00 -10.50");
  CHECK(text::contains(
      outcome("Date,Text,Amount,Fee\n2027-05-14,A,-1.00,0.50\n2027-05-15,B,-1.00,x\n"),
      "line 3: the fee in column 4 is not a number"));
}

TEST_CASE("the name is the other party, and never a holder, an address or a note") {
  CHECK(
      shows("Date,Cardholder,Address,Notes,Merchant,MCC,Amount\n2027-05-14,INES,4 MINT "
            "ST,gift,ZINNIA,5992,-4.50\n",
            "-4.50 name=[ZINNIA] memo=[gift] code=[5992]"));
  CHECK(shows("Date,Cardholder,Address,Notes,Amount\n2027-05-14,INES,4 MINT ST,gift,-4.50\n",
              "-4.50 memo=[gift]"));
  const std::string requests =
      "Date,From,To,Amount\n2027-05-14,Ines,Toby,+5.00\n2027-05-15,Ines,Ada,-6.00\n2027-05-16,Bo,"
      "Ines,-7.00\n";
  CHECK(shows(requests,
              "holders=[Ines]\n  2027-05-14 5.00 name=[Toby]\n  2027-05-15 -6.00 name=[Ada]\n"
              "  2027-05-16 -7.00 name=[Bo]"));
}

TEST_CASE(
    "an account column splits the file, but other people's accounts and card numbers do not") {
  CHECK(infer("Account,Date,Amount\n111222,2027-05-14,-1\n333444,2027-05-14,-2\n")
            ->statements.size() == 2);
  CHECK(
      infer(
          "Date,Payee,Account number,Amount\n2027-05-14,AAA,111222,-1\n2027-05-14,BBB,333444,-2\n")
          ->statements.size() == 1);
  CHECK(
      infer("Card No.,Date,Amount\n1111,2027-05-14,-1\n2222,2027-05-14,-2\n")->statements.size() ==
      1);
  CHECK(infer("Account:,111222\nDate,Text,Amount\n2027-05-14,A,-1\n\nAccount:,333444\nDate,Text,"
              "Amount\n2027-05-14,B,-2\n")
            ->statements.size() == 2);
  std::string many = "Account,Date,Amount\n";
  for (int row = 0; row < 501; ++row) many += std::to_string(7000 + row) + ",2027-05-14,-1\n";
  CHECK(
      text::contains(outcome(many, {{"--columns", "account=1"}}), "names more than 500 accounts"));
}

TEST_CASE("two exports with the same headings have the same layout key") {
  const auto key = [](std::string_view text) { return infer(text)->layout; };
  CHECK(key("Date,Text,Amount\n2027-05-14,A,-1\n") ==
        key("Title\nDATE;TEXT;AMOUNT\n2027-06-01;B;-2\n"));
  CHECK(key("Date,Text,Amount\n2027-05-14,A,-1\n") != key("Date,Amount,Text\n2027-05-14,-1,A\n"));
}

TEST_CASE("a price in the shop's currency yields to the amount in the account's") {
  const std::string rows =
      "2027-05-14,ZINNIA,-10.00,USD,-9.10,EUR\n2027-05-15,ASTER,-7.25,EUR,-7.25,EUR\n";
  CHECK(outcome("Date,Text,Amount,Currency,Zorp,Zarp\n" + rows) == "-9.10 -7.25");
  CHECK(columns("Date,Text,Amount,Currency,Zorp,Zarp\n" + rows).find("currency=6") !=
        std::string::npos);
  CHECK(outcome("Date,Text,Amount,Currency,Zorp,Zarp\n" + rows, {{"--columns", "amount=3"}}) ==
        "-10.00 -7.25");
  CHECK(outcome("Date,Currency,Amount,Zorp EUR\n2027-05-14,USD,-10.00,-9.10\n"
                "2027-05-15,EUR,-7.25,-7.25\n") == "-9.10 -7.25");
  CHECK(outcome("Date,Amount,Currency,Amount as reckoned,Account currency\n"
                "2027-05-14,-10.00,USD,-9.10,EUR\n") == "-9.10");
}

TEST_CASE("a second amount is not preferred if it is the original, or has lost its sign") {
  CHECK(outcome("Date,Amount,Currency,Original amount,Original currency\n"
                "2027-05-14,-10.00,USD,-9.10,EUR\n2027-05-15,-7.25,EUR,-7.25,EUR\n") ==
        "-10.00 -7.25");
  CHECK(outcome("Date,Amount,Currency,Zorp,Zarp\n2027-05-14,-10.00,USD,9.10,EUR\n"
                "2027-05-15,-7.25,EUR,7.25,EUR\n") == "--columns?");
}

TEST_CASE("Chinese and Japanese headings are known") {
  CHECK(outcome("日期,摘要,收/支,金额,余额\n2027-05-14,花店,支出,4.50,80.00\n"
                "2027-05-19,退款,收入,2.00,31.00\n") == "-4.50 2.00");
  CHECK(outcome("日付,入金,出金,内容\n2027/05/14,,450,花屋\n2027/05/19,200,,返金\n") ==
        "-450.00 200.00");
}
