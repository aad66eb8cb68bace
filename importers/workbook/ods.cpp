// OpenDocument. Equal neighbours, whether cells or rows, are stored once with a count.
#include <string>

#include "importers/workbook/formats.hpp"
#include "importers/workbook/tags.hpp"

namespace ledgerveil::importers::workbook {
namespace {

grid::Cell read_ods_cell(Tags& tags, std::size_t row, Book& book) {
  const Tags cell = tags;
  std::string shown;
  bool in_paragraph = false;
  while (tags.next_in(cell.token().text)) {
    if (tags.opens("annotation")) tags.skip_element();
    in_paragraph = tags.opens("p") || (in_paragraph && !tags.closes("p"));
    if (tags.opens("p") || tags.opens("s") || tags.opens("tab") || tags.opens("line-break"))
      shown += ' ';
    if (in_paragraph) tags.append_text(shown);
  }
  const std::string_view type = cell.attribute("value-type");
  if (type == "date") return book.date(cell.attribute("date-value"));
  if (const std::string_view value = cell.attribute("value"); !value.empty() && type != "string") {
    const std::string_view currency = cell.attribute("currency");
    return book.number(
        value, {.suffix = currency.empty() ? "" : ' ' + std::string(currency.substr(0, 3))});
  }
  if (shown.empty() && type != "string" && !cell.attribute("formula").empty())
    book.note_uncomputed(row);
  return book.text(shown.empty() ? cell.decoded_attribute("string-value") : shown);
}

// Gives how many rows it stands for.
std::size_t read_ods_row(Tags& tags, std::size_t row, Book& book) {
  const std::size_t rows = tags.number("number-rows-repeated", 1);
  const std::string_view visibility = tags.attribute("visibility");
  bool is_filled = false;
  for (std::size_t column = 0; tags.next_in("table-row");) {
    const bool is_covered = tags.opens("covered-table-cell");
    if (!is_covered && !tags.opens("table-cell")) continue;
    const std::size_t columns = tags.number("number-columns-repeated", 1);
    book.merge({row, row + tags.number("number-rows-spanned", 1) - 1, column,
                column + tags.number("number-columns-spanned", 1) - 1});
    const grid::Cell cell = read_ods_cell(tags, row, book);
    for (std::size_t copy = 0; !is_covered && !cell.text.empty() && copy < rows * columns; ++copy) {
      book.put(row + copy / columns, column + copy % columns, cell);
      is_filled = true;
    }
    column += columns;
  }
  const bool is_hidden = !visibility.empty() && visibility != "visible";
  for (std::size_t copy = 0; is_hidden && is_filled && copy < rows; ++copy)
    book.hide_row(row + copy);
  return rows;
}

}  // namespace

void load_ods(std::string_view content, Book& book) {
  book.format_name = "ODS";
  std::size_t row = 0;
  for (Tags tags(content); tags.next_in("spreadsheet");) {
    if (tags.opens("table")) {
      book.start_sheet(tags.decoded_attribute("name"));
      row = 0;
    } else if (tags.opens("table-row")) {
      row += read_ods_row(tags, row, book);
    }
  }
}

}  // namespace ledgerveil::importers::workbook
