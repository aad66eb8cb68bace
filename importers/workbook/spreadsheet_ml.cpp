// Excel 2003's XML, which banks serve under the name .xls. An index skips what is empty.
#include <algorithm>
#include <map>
#include <string>

#include "importers/workbook/formats.hpp"
#include "importers/workbook/tags.hpp"

namespace ledgerveil::importers::workbook {
namespace {

using FormatsByStyle = std::map<std::string_view, NumberFormat>;

std::size_t place_of(const Tags& tags, std::size_t next) {
  return std::max<std::size_t>(tags.number("Index", next + 1), 1) - 1;
}

// Gives the column after it.
std::size_t read_ml_cell(Tags& tags, std::size_t row, std::size_t column,
                         const FormatsByStyle& formats, Book& book) {
  const std::size_t last_column = column + tags.number("MergeAcross", 0);
  book.merge({row, row + tags.number("MergeDown", 0), column, last_column});
  const auto format = formats.find(tags.attribute("StyleID"));
  bool is_uncomputed = !tags.attribute("Formula").empty();
  while (tags.next_in("Cell")) {
    if (tags.opens("Comment")) tags.skip_element();
    if (!tags.opens("Data")) continue;
    const std::string_view type = tags.attribute("Type");
    std::string content;
    tags.append_content(content);
    is_uncomputed &= content.empty() && type != "String";
    if (type == "Number") {
      book.put(row, column,
               book.number(content, format == formats.end() ? NumberFormat() : format->second));
    } else {
      book.put(row, column, type == "DateTime" ? book.date(content) : book.text(content));
    }
  }
  if (is_uncomputed) book.note_uncomputed(row);
  return last_column + 1;
}

}  // namespace

void load_spreadsheet_ml(std::string_view content, Book& book) {
  book.format_name = "SpreadsheetML";
  FormatsByStyle formats;
  std::string_view style;
  std::size_t next_row = 0;
  for (Tags tags(content); tags.next_in("Workbook");) {
    if (tags.opens("Style")) style = tags.attribute("ID");
    if (tags.opens("Date1904")) book.counts_from_1904 = true;
    if (tags.opens("NumberFormat")) {
      book.charge(1);
      // A format may go by a name, such as Standard or Short Date.
      const std::string code = tags.decoded_attribute("Format");
      formats[style] = code.find_first_of("0#/-.") == std::string::npos
                           ? NumberFormat{.is_date = code.ends_with("Date")}
                           : parse_number_format(code);
    }
    if (tags.opens("Worksheet")) {
      book.start_sheet(tags.decoded_attribute("Name"));
      next_row = 0;
    }
    if (!tags.opens("Row")) continue;
    const std::size_t row = place_of(tags, next_row);
    next_row = row + 1 + tags.number("Span", 0);
    if (tags.flag("Hidden")) book.hide_row(row);
    for (std::size_t column = 0; tags.next_in("Row");) {
      if (tags.opens("Cell"))
        column = read_ml_cell(tags, row, place_of(tags, column), formats, book);
    }
  }
}

}  // namespace ledgerveil::importers::workbook
