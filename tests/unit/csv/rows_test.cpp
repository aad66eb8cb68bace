#include <doctest/doctest.h>

#include "core/text.hpp"
#include "importers/csv/csv_reader.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::csv;
using namespace ledgerveil::importers::csv::testing;

namespace {

constexpr std::string_view kTwoRows =
    "Date,Text,Amount\n2027-05-14,ZINNIA,-4.50\n2027-05-15,ASTER,-7.25\n";

std::string after_two_rows(std::string_view rest) {
  return outcome(std::string(kTwoRows) + std::string(rest));
}

std::string between_rows(std::string_view line) {
  return after_two_rows(std::string(line) + "\n2027-05-20,PEONY,-1.00\n");
}

bool reports(std::string_view text, std::string_view part) {
  const std::string found = transcript(infer(text));
  if (!text::contains(found, part)) MESSAGE(found);
  return text::contains(found, part);
}

}  // namespace

TEST_CASE("totals, balances and footers are not booked") {
  for (const std::string_view footer :
       {",Total,-11.75\n", "Sum of all,,-11.75\n", "2027-05-31,Total,-11.75\n",
        "2027-05-31,Closing balance,88.25\n", "\nOverdraft limit,2027-05-31,500.00\n",
        "Made on 2027-05-31 for you\n", "Date,Text,Amount\n", "End of export"}) {
    CHECK_MESSAGE(after_two_rows(footer) == "-4.50 -7.25", footer);
  }
}

TEST_CASE("a shop that is named like a summary is booked") {
  CHECK(between_rows("2027-05-16,BALANCE,-20.00") == "-4.50 -7.25 -20.00 -1.00");
  CHECK(after_two_rows("2027-05-16,TOTAL,-60.00\n2027-05-17,NEW BALANCE 0412,-80.00\n") ==
        "-4.50 -7.25 -60.00 -80.00");
  CHECK(outcome("Date,Text,Amount,Balance\n2027-05-14,Balance,-4.50,95.50\n") == "-4.50");
}

TEST_CASE("pending and cancelled rows are counted and not booked") {
  CHECK(reports(
      "Date,Text,Amount,Status\n2027-05-14,A,-1,Posted\n2027-05-15,B,-2,Pending\n2027-05-15,"
      "C,-3,Declined\n",
      "left out: 1 cancelled row\nleft out: 1 pending row\n"));
  CHECK(between_rows("Pending,B,-2.00") == "-4.50 -7.25 -1.00");
  CHECK(between_rows("2027-05-16,PENDING - B,-2.00") == "-4.50 -7.25 -1.00");
  CHECK(outcome("Trans date,Post date,Amount\n2027-05-14,2027-05-15,-1\n2027-05-16,,-2\n") ==
        "-1.00");
  CHECK(outcome("Trans date,Post date,Amount\n2027-01-14,,-2\n2027-05-14,2027-05-15,-1\n") ==
        "-2.00 -1.00");
  CHECK(reports("Pending transactions\nDate,Amount\n2027-05-16,-2\n\n" + std::string(kTwoRows),
                "left out: 1 pending row"));
}

TEST_CASE("a pending section ends at the next title or header") {
  CHECK(between_rows("\nPending\n2027-05-16,B,-2.00\nPosted") == "-4.50 -7.25 -1.00");
  CHECK(between_rows("\nPending\nDate,Text,Amount\n2027-05-16,B,-2.00\n\nDate,Text,Amount") ==
        "-4.50 -7.25 -1.00");
}

TEST_CASE("a date that is written once a day is carried down if the balance agrees") {
  CHECK(dates(infer("Date,Text,Amount,Balance\n2027-05-14,A,-1,9\n,B,-2,7\n2027-05-15,C,-3,4\n")) ==
        "2027-05-14 2027-05-14 2027-05-15");
  CHECK(text::contains(between_rows(",B,-2.00"), "line 4: column 1 holds no date"));
}

TEST_CASE("a description cut by a delimiter is mended, and a cut amount is refused") {
  CHECK(reports(std::string(kTwoRows) + "2027-05-16,ELM, OAK AND ASH,-2.00\n",
                "-2.00 name=[ELM, OAK AND ASH]"));
  CHECK(text::contains(between_rows("2027-05-16,RENT,-1,200.00"),
                       "line 4: an amount seems to be cut in two"));
  CHECK(text::contains(between_rows("2027-05-16,RENT,-1.00,-9.00"),
                       "line 4: the row has more cells"));
  CHECK(text::contains(
      outcome("Date,Text,Amount,Balance\n2027-05-14,A,-1,9\n2027-05-15,-2,7\n2027-05-16,C,-3,4\n"),
      "line 3: the row has fewer cells"));
}

TEST_CASE("cells past a last column of text belong to it") {
  CHECK(reports("Date;Amount;Text\n2027-05-14;-1,00;AAA\n2027-05-15;-2,00;BBB;;0,60\n",
                "-2.00 name=[BBB; ; 0,60]"));
}

TEST_CASE("a delimiter that ends every row is no sign of a cut amount") {
  CHECK(outcome("Date,Text,Debit,Credit\n2027-05-14,A,0.00,20.50,\n2027-05-15,B,75,0.00,\n") ==
        "20.50 -75.00");
  CHECK(text::contains(outcome("Date,Text,Amount,Memo\n2027-05-14,A,-4,50,\n2027-05-15,B,-7,25,\n"),
                       "line 2: an amount seems to be cut in two"));
}

TEST_CASE("a repeated header starts a section of its account") {
  const std::string first(kTwoRows);
  const ReadResult twice = infer(first + "\ufeff" + first);
  CHECK(amounts(twice) == "-4.50 -7.25 -4.50 -7.25");
  REQUIRE(twice->statements[0].sections.size() == 2);
  CHECK(twice->statements[0].sections[1].first_row == 2);
  const std::string twins = "Date,Text,Amount\n2027-05-16,B,-1.00\n2027-05-16,B,-1.00\n";
  CHECK(infer(first + twins)->warnings.empty());
  const std::string header = "Account,Date,Text,Amount\n";
  CHECK(infer(header + "7001,2027-05-16,FEE,-1.00\n" + header + "7002,2027-05-16,FEE,-1.00\n")
            ->warnings.empty());
}

TEST_CASE("a bad row is refused with its line, or counted when asked") {
  CHECK(between_rows("2027-05-16,B,oops") ==
        "line 4: the amount in column 3 is not a number with a decimal point | "
        "Run again with --skip-bad-rows to import the other rows.");
  CHECK(between_rows("2027-02-31,B,-2.00").starts_with("line 4: column 1 holds no date"));
  CHECK(between_rows("2027-05-16,B,").starts_with("line 4: the row has a date and no amount"));
  CHECK(between_rows("B;2027-05-16;-2.00").starts_with("line 4: the cells are not in the columns"));
  CHECK(after_two_rows("soon,B,-2.00\n").starts_with("line 4: column 1 holds no date"));
  const std::string file = std::string(kTwoRows) + "2027-05-16,B,oops\n2027-02-31,C,-2.00\n";
  const ReadResult skipped = csv::read(file, {.skip_bad_rows = true});
  CHECK(amounts(skipped) == "-4.50 -7.25");
  CHECK(skipped->left_out.at("bad row") == 2);
}

TEST_CASE("a row with no amount is a notice only where no money can have moved") {
  CHECK(reports("Date,Text,Amount,Balance\n2027-05-14,A,-1,9\n2027-05-15,NEW RATE,,9\n",
                "left out: 1 notice"));
  CHECK(reports("Date,Text,Debit,Credit\n2027-05-14,A,1,\n2027-05-15,NEW RATE,,\n",
                "warning: There is a date and no amount on line 3"));
  CHECK(outcome("Date,Text,Amount,Balance\n2027-05-14,A,,9\n2027-05-15,B,-2,7\n")
            .starts_with("line 2: "));
  CHECK(outcome("Date,Text,Debit,Credit\n2027-05-14,A,1,\n2027-05-15,B,,NaN\n")
            .starts_with("line 3: the amount in column 4"));
}

TEST_CASE("a download that stops anywhere in its last row is refused") {
  for (const std::string_view row :
       {"2027-05-16,PEONY,-12.50", "2027-05-16,\"PEONY\",\"-12.50\""}) {
    for (std::size_t length = 1; length < row.size(); ++length) {
      CHECK_MESSAGE(after_two_rows(row.substr(0, length)).starts_with("line 4: "),
                    row.substr(0, length));
    }
    CHECK(after_two_rows(row) == "-4.50 -7.25 -12.50");
  }
  CHECK(text::contains(after_two_rows("2027-05-16,PEO"),
                       "the file stops in the middle of a row | Download it again"));
}

TEST_CASE("a second table with other columns is refused") {
  CHECK(after_two_rows("\nPosted,Debit,Credit,Text\n2027-05-16,1.00,,B\n")
            .starts_with("line 5: a second table"));
}

TEST_CASE("a header with no rows is an empty file") {
  const ReadResult result = infer("Date,Text,Amount\nNo transactions in this period\n");
  REQUIRE(static_cast<bool>(result));
  CHECK(result->statements.empty());
}

TEST_CASE("balances come from the running balance, whichever way it runs") {
  const std::string_view wanted = "opening=[2027-05-14 10.00] closing=[2027-05-15 4.00]";
  const std::string header = "Date,Text,Amount,Balance\n";
  CHECK(reports(header + "2027-05-14,A,-1,9\n2027-05-15,B,-2,7\n2027-05-15,C,-3,4\n", wanted));
  CHECK(reports(header + "2027-05-15,C,-3,4\n2027-05-15,B,-2,7\n2027-05-14,A,-1,9\n", wanted));
  CHECK(reports(header + "2027-05-15,B,-2,7\n2027-05-15,C,-3,4\n2027-05-14,A,-1,9\n", wanted));
  CHECK(reports(header + "2027-05-14,A,-1,9\n2027-05-15,B,-2,\n2027-05-15,C,-3,4\n", wanted));
  CHECK(reports(header + "2027-05-14,A,-1,7\n2027-05-14,B,-2,7\n2027-05-15,C,-1,4\n"
                         "2027-05-15,D,-2,4\n",
                wanted));
  CHECK(reports(header + "2027-05-15,D,-2,4\n2027-05-15,C,-1,4\n2027-05-14,B,-2,7\n"
                         "2027-05-14,A,-1,7\n",
                wanted));
  CHECK(reports(header + "2027-05-14,A,-1,10\n2027-05-15,B,-2,9\n2027-05-15,C,-3,7\n", wanted));
  CHECK(reports(header + "2027-05-14,A,-1,50\n2027-05-15,B,-2,20\n2027-05-16,C,-3,70\n",
                "statement type=[unknown]\n"));
}

TEST_CASE("a card's stated balance is a debt only where the rows bear that out") {
  const std::string rows = "\nDate,Text,Amount\n2027-05-14,A,-4.50\n";
  CHECK(reports("Credit card\nPrevious balance,10.00\nClosing balance,14.50" + rows,
                "opening=[2027-05-14 -10.00] closing=[2027-05-14 -14.50]"));
  CHECK(reports("Credit card\nClosing balance,14.50" + rows, "statement type=[credit_card]\n"));
}

TEST_CASE("amounts too large to add up are refused") {
  std::string file = "Date,Text,Amount\n";
  for (int row = 0; row < 20; ++row) file += "2027-05-14,A,-999999999999.00\n";
  CHECK(text::contains(amounts(infer(file)), "too large to add up"));
}
