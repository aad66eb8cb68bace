#include "importers/csv/split.hpp"

#include <doctest/doctest.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/csv/delimiter.hpp"
#include "importers/grid/table_head.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::csv;
using namespace ledgerveil::importers::csv::testing;

namespace {

// "1:a|b 2:c|d", with each record's line.
std::string cut(std::string_view text) {
  TextArena arena;
  const auto table = split(text, ',', arena);
  if (!table) return table.error().cause;
  std::vector<std::string> records;
  for (std::size_t record = 0; record < table->size(); ++record) {
    std::vector<std::string_view> cells;
    for (std::size_t column = 0; column < table->width(record); ++column)
      cells.push_back(table->cell(record, column));
    records.push_back(std::to_string(table->line(record)) + ":" + text::join(cells, "|"));
  }
  return text::join(records, " ");
}

std::string framed(std::string_view text) {
  TextArena arena;
  const auto table = split(text, ',', arena);
  const std::optional<grid::TableHead> frame = grid::find_head(*table);
  if (!frame) return "none";
  if (frame->header) return "header on " + std::to_string(table->line(*frame->header));
  return "rows from " + std::to_string(table->line(frame->body));
}

}  // namespace

TEST_CASE("any line end ends a record, and a run of blank lines is one") {
  CHECK(cut("a,b\r\nc,d\re,f\n\n,\n g , h") == "1:a|b 2:c|d 3:e|f 4: 6:g|h");
}

TEST_CASE("quotes hold delimiters, doubled quotes and line ends") {
  CHECK(cut("\"a,b\", \"c \"\"d\"\"\" ,=\"007\"\n") == "1:a,b|c \"d\"|007");
  CHECK(cut("\"a\r\nb\",c\nd,e\n") == "1:a\r\nb|c 3:d|e");
  CHECK(cut("'12-34,'ref',O'Hara's\n") == "1:12-34|ref|O'Hara's");
}

TEST_CASE("a stray quote is text and swallows no row") {
  CHECK(cut("a,3/4\" pipe,1\nb,c,2\n") == "1:a|3/4\" pipe|1 2:b|c|2");
  CHECK(cut("a,\"Al\" diner,1\nb,c,2\n") == "1:a|\"Al\" diner|1 2:b|c|2");
  CHECK(cut("\"for \"rope\", \"tar\"; ok\",\"1\"\n") == "1:for \"rope\", \"tar\"; ok|1");
  CHECK(cut("2027-05-14,\"open,1\n2027-05-15,shut\",2\n") ==
        "1:2027-05-14|\"open|1 2:2027-05-15|shut\"|2");
}

TEST_CASE("a row that a spreadsheet saved as one quoted cell is unwrapped") {
  CHECK(cut("a,b,c\n\"2027-05-14,\"\"x, y\"\",1\"\n\"Thanks, and, goodbye\"\n") ==
        "1:a|b|c 2:2027-05-14|x, y|1 3:Thanks, and, goodbye");
}

TEST_CASE("a table past a limit is refused") {
  CHECK(cut(std::string(limits::kFieldBytes + 1, 'x')) == "a field has more than 65,536 bytes");
  CHECK(cut(std::string(limits::kCsvColumns, ',') + "x") == "the row has more than 256 columns");
  std::string rows;
  for (std::size_t row = 0; row < limits::kRowsPerFile + 2; ++row) rows += "1\n";
  CHECK(cut(rows) == "the file has more than 2,000,000 rows");
}

TEST_CASE("the delimiter is the one that cuts out dates and amounts") {
  CHECK(find_delimiter("14.05.2027;a, b, c;-1,50;2,50\n") == ';');
  CHECK(find_delimiter("2027-05-14,a;b;c;d,-1.50\n") == ',');
  CHECK(find_delimiter("2027-05-14\ta, b\t-1,50\n") == '\t');
  CHECK(find_delimiter("Date|Amount|a,b,c\n") == '|');
  CHECK(find_delimiter("sep=^\n2027-05-14^-1.50\n") == '^');
  CHECK(outcome("2027-05-14^-1.50\n") == "--delimiter?");
  CHECK(outcome("2027-05-14^-1.50\n", {{"--delimiter", "^"}}) == "-1.50");
}

TEST_CASE("the header is found under titles and summaries, in a known language or not") {
  CHECK(framed("Export\nMade,2027-05-31,12\n\nDate,Text,Amount\n2027-05-14,a,-1\n") ==
        "header on 4");
  CHECK(framed("Date,Debits\n2027-05-31,9\nDate,Text,Amount\n2027-05-14,a,-1\n") == "header on 3");
  CHECK(framed("Title\nPetsa,Ano,Halaga\n2027-05-14,a,-1\n") == "header on 2");
  CHECK(framed("Account,2027-05-31,9\n2027-05-14,a,-1\n2027-05-15,b,-2\n") == "rows from 2");
  CHECK(framed("2027-02-31,a,-1\n2027-05-15,b,-2\n") == "rows from 1");
  CHECK(framed("Dear customer,\nhello\n") == "none");
}
