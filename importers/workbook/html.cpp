// A web page's tables, one under the other, as a single sheet. Cells and rows need not be closed.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/workbook/formats.hpp"
#include "importers/workbook/tags.hpp"

namespace ledgerveil::importers::workbook {
namespace {

struct HtmlCell {
  std::string_view text;
  std::size_t rows = 1;
  std::size_t columns = 1;
};

struct HtmlRow {
  std::vector<HtmlCell> cells;
  bool is_hidden = false;
};

// One that is open. Its rows wait, since a small table may turn out to be a cell's layout.
struct HtmlTable {
  std::vector<HtmlRow> rows;
  std::string text;  // Of the open cell, or between cells.
  bool is_in_cell = false;
};

bool is_unseen(const Tags& tags) {
  std::string style = text::lower_ascii(tags.attribute("style"));
  std::erase(style, ' ');
  return text::contains(style, "display:none");
}

class HtmlLoader {
 public:
  HtmlLoader(std::string_view content, Book& book) : tags_(content, true), book_(book) {}

  void load() {
    while (tags_.next() && !tags_.closes("html")) {
      if (tags_.opens("script") || tags_.opens("style") || tags_.opens("xml") ||
          (tags_.opens("span") && is_unseen(tags_))) {
        tags_.skip_element();
      } else if (tags_.token().kind == markup::Token::Kind::kText) {
        if (!tags_.token().text.starts_with("<!")) tags_.append_text(open_.back().text);
      } else {
        read_tag();
      }
    }
    if (!is_ended_ && !tags_.closes("html")) refuse_damaged();
    while (open_.size() > 1) close_table();
    put_rows(open_.back());
  }

 private:
  void read_tag() {
    const auto is_tag = [&](std::string_view name) {
      return tags_.opens(name) || tags_.closes(name);
    };
    if (is_tag("td") || is_tag("th") || is_tag("tr")) end_cell();
    HtmlTable& table = open_.back();
    if (tags_.opens("td") || tags_.opens("th")) {
      if (table.rows.empty()) table.rows.emplace_back();
      book_.charge(1);
      table.rows.back().cells.push_back({{},
                                         std::max<std::size_t>(tags_.number("rowspan", 1), 1),
                                         std::max<std::size_t>(tags_.number("colspan", 1), 1)});
      table.is_in_cell = true;
      is_ended_ = false;
    } else if (is_tag("tr")) {
      if (table.rows.empty() || !table.rows.back().cells.empty()) table.rows.emplace_back();
      table.rows.back().is_hidden = is_unseen(tags_);
    } else if (tags_.opens("table")) {
      if (open_.size() > limits::kMarkupDepth) refuse_damaged();
      if (!table.is_in_cell) end_cell();
      open_.emplace_back();
    } else if (tags_.closes("table") || tags_.closes("body")) {
      if (open_.size() > 1) close_table();
      is_ended_ = true;
    } else if (is_tag("br") || is_tag("p") || is_tag("div") || is_tag("h1") || is_tag("h2") ||
               is_tag("h3")) {
      table.is_in_cell ? table.text.push_back(' ') : end_cell();
    }
  }

  // Text outside any cell, such as a title, is a row of its own.
  void end_cell() { end_cell(open_.back()); }
  void end_cell(HtmlTable& table) {
    // Browsers take this entity without its semicolon too.
    for (std::size_t at = 0; (at = table.text.find("&nbsp", at)) != std::string::npos;)
      table.text.replace(at, 5, 5, ' ');
    const std::string_view content = book_.text(text::one_line(std::exchange(table.text, {}))).text;
    if (std::exchange(table.is_in_cell, false)) {
      table.rows.back().cells.back().text = content;
    } else if (!content.empty() && (table.rows.empty() || table.rows.back().cells.empty())) {
      book_.charge(1);
      table.rows.push_back({{{content}}});
      table.rows.emplace_back();
    }
  }

  void close_table() {
    end_cell();
    HtmlTable inner = std::move(open_.back());
    open_.pop_back();
    HtmlTable& outer = open_.back();
    std::vector<std::string_view> texts;
    for (const HtmlRow& row : inner.rows) {
      for (const HtmlCell& cell : row.cells) {
        if (!cell.text.empty()) texts.push_back(cell.text);
      }
    }
    constexpr std::size_t kMostInCell = 6;
    const auto is_filled = [](const HtmlCell& cell) { return !cell.text.empty(); };
    if (outer.is_in_cell &&
        texts.size() <=
            (std::ranges::any_of(outer.rows.back().cells, is_filled) ? kMostInCell : 1)) {
      outer.text += ' ' + text::join(texts, " ");
      return;
    }
    for (HtmlTable& table : open_) put_rows(table);
    put_rows(inner);
  }

  void put_rows(HtmlTable& table) {
    end_cell(table);
    std::vector<std::size_t> taken_until(limits::kCsvColumns);  // By a cell from a row above.
    for (const HtmlRow& row : table.rows) {
      if (row.cells.empty()) continue;
      if (row.is_hidden) book_.hide_row(next_row_);
      std::size_t column = 0;
      for (const auto& [content, rows, columns] : row.cells) {
        while (column < taken_until.size() && taken_until[column] > next_row_) ++column;
        book_.put(next_row_, column, {content});
        book_.merge({next_row_, next_row_ + rows - 1, column, column + columns - 1});
        for (std::size_t under = column; under < std::min(column + columns, taken_until.size());
             ++under)
          taken_until[under] = next_row_ + rows;
        column += columns;
      }
      ++next_row_;
    }
    table.rows.clear();
  }

  Tags tags_;
  Book& book_;
  std::vector<HtmlTable> open_{1};  // The page itself, and then the tables from the outermost.
  std::size_t next_row_ = 0;
  bool is_ended_ = true;  // Something has closed the last cell's table.
};

}  // namespace

void load_html(std::string_view content, Book& book) {
  book.format_name = "HTML";
  book.start_sheet({});
  HtmlLoader(content, book).load();
}

}  // namespace ledgerveil::importers::workbook
