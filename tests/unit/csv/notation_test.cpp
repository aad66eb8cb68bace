#include <doctest/doctest.h>

#include "core/text.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::csv;
using namespace ledgerveil::importers::csv::testing;

namespace {

std::string orders(std::initializer_list<std::string_view> cells) {
  std::vector<std::string_view> names;
  for (const DateOrder order : fitting_date_orders(cells)) names.push_back(name_of(order));
  return text::join(names, " ");
}

std::string first_date(std::string_view text, Answers answers = {}) {
  const ReadResult result = infer(text, std::move(answers));
  return result ? dates(result).substr(0, 10) : outcome(text);
}

}  // namespace

TEST_CASE("a date with one reading is read in any order") {
  for (const std::string_view cell :
       {"2027-05-14", "2027/5/14", "2027.05.14.", "20270514", "20270514120000[0:GMT]",
        "2027-05-14T23:30:00-08:00", "14 May 2027", "14-MAY-27", "14MAY2027", "May 14, 2027",
        "14th May '27", "Fri, 14 May 2027 10:00", "14 de mayo de 2027", "14. Mai 2027",
        "14 maja 2027", "2027年5月14日", "09:15 2027-05-14", "2027-05-14 Fri",
        "2027-05-14 as of 2027-05-12"}) {
    CHECK_MESSAGE(parse_date(cell, DateOrder::kMonthFirst) == Date::parse("2027-05-14"), cell);
  }
}

TEST_CASE("text that only resembles a date is none") {
  for (const std::string_view cell :
       {"31/02/2027", "14/05", "2027-05-14 ZINNIA", "1.234,56", "1,234,567", "14 Jui 2027",
        "20-00-00", "2027051401", "1111/11/11"}) {
    CHECK_MESSAGE(!scan_date(cell), cell);
  }
}

TEST_CASE("the cells together settle the date order") {
  CHECK(orders({"03/04/2027", "13/04/2027"}) == "dmy");
  CHECK(orders({"03/04/2027", "04/13/2027"}) == "mdy");
  CHECK(orders({"03/04/2027", "05/04/2027"}) == "dmy mdy");
  CHECK(orders({"04/04/2027"}) == "dmy");
  CHECK(orders({"25.08.27", "14.08.27"}) == "dmy");
  CHECK(orders({"27-05-01", "27-05-09", "27-05-14", "27-05-20", "27-05-28"}) == "ymd");
  CHECK(orders({"27-05-14"}) == "dmy ymd");
  CHECK(orders({"soon"}).empty());
}

TEST_CASE("an open date order is settled by other evidence") {
  CHECK(first_date("Date,Text,Amount\n03.04.2027,A,-1\n") == "2027-04-03");
  CHECK(first_date("Date,Text,Amount\n04/02/2027,BOUGHT 03/30,-1\n") == "2027-04-02");
  CHECK(first_date("Date,Text,Amount\n04/02/2027,ON 02 FEB,-1\n") == "2027-02-04");
  CHECK(first_date("Post Date,Trans Date,Text,Amount\n04/05/2027,04/03/2027,A,-1\n") ==
        "2027-04-05");
  CHECK(first_date("Period,01/04/2027 to 30/04/2027\nDate,Text,Amount\n03/04/2027,A,-1\n") ==
        "2027-04-03");
  CHECK(first_date("Date,Text,Amount (GBP)\n03/04/2027,A,-1\n09/04/2027,B,-1\n") == "2027-04-03");
}

TEST_CASE("an open date order is otherwise refused") {
  CHECK(first_date("Date,Text,Amount\n03/04/2027,A,-1\n09/04/2027,B,-1\n") == "--date-order?");
  CHECK(first_date("Date,Text,Amount (GBP)\n01/02/2027,A,-1\n01/03/2027,A,-1\n01/04/2027,A,-1\n") ==
        "--date-order?");
  CHECK(first_date("Date,Text,Amount\n04/02/2027,BOUGHT 03/30 ON 02 FEB,-1\n") == "--date-order?");
  CHECK(first_date("Date,Text,Amount\n03/04/2027,A,-1\n", {{"--date-order", "mdy"}}) ==
        "2027-03-04");
  CHECK(text::contains(outcome("Date,Text,Amount\n23/04/2027,A,-1\n", {{"--date-order", "mdy"}}),
                       "line 2: column 1 holds no date in the order month/day/year"));
}

TEST_CASE("an amount is read through its symbols, grouping and sign") {
  const std::optional<Decimal> out = Decimal::parse("-1234.5");
  for (const std::string_view cell :
       {"-1234.5", "-$1,234.50", "$-1,234.50", "($1,234.50)", "1,234.50-", "- £1,234.50",
        "−1'234.50 CHF", "1,234.50 Dr", "Rs.1,234.50DR", "-1.2345E+03"}) {
    CHECK_MESSAGE(parse_amount(cell, DecimalMark::kPoint) == out, cell);
  }
  for (const std::string_view cell :
       {"-1.234,50 €", "-1\u00a0234,5 kr", "R$ -1.234,50", "1.234,50 S"}) {
    CHECK_MESSAGE(parse_amount(cell, DecimalMark::kComma) == out, cell);
  }
  CHECK(parse_amount("1,20,000.00", DecimalMark::kPoint) == Decimal::parse("120000"));
  CHECK(parse_amount("100,-", DecimalMark::kComma) == Decimal::parse("100"));
  CHECK(parse_amount("-.50", DecimalMark::kPoint) == Decimal::parse("-0.5"));
}

TEST_CASE("text that only resembles an amount is none") {
  for (const std::string_view cell : {"", "NaN", "about 12", "12,50", "1.2.3", "--5", "(5", "C123",
                                      "12-34", "0,500", "1234567890123", "1.23457E+11"}) {
    CHECK_MESSAGE(!parse_amount(cell, DecimalMark::kPoint), cell);
  }
}

TEST_CASE("the decimal mark is decided once for the file") {
  CHECK(outcome("Date;Text;Amount\n2027-05-14;A;-3.000\n2027-05-15;B;-4,5\n") == "-3000.00 -4.50");
  CHECK(outcome("Date;Text;Amount\n2027-05-14;A;-3.000\n2027-05-15;B;-45\n") == "-3000.00 -45.00");
  CHECK(outcome("Date;Text;Amount;Balance\n2027-05-14;A;-3.000;12,50\n") == "-3000.00");
  CHECK(outcome("Date;Text;Amount (KWD)\n2027-05-14;A;-3.250\n") == "-3.25");
  CHECK(outcome("Date;Text;Amount\n2027-05-14;A;-3.000\n") == "--decimal?");
  CHECK(outcome("Date;Text;Amount\n2027-05-14;A;-3.000\n", {{"--decimal", "point"}}) == "-3.00");
  CHECK(text::contains(
      outcome("Date;Text;Amount\n2027-05-14;A;-3.10\n2027-05-15;B;-4,50\n2027-05-16;C;-1.25\n"),
      "line 3: the amount in column 3 is not a number with a decimal point"));
}
