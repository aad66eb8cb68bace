// Office Open XML: a zip with a part for each sheet, and others for the strings and styles.
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/workbook/formats.hpp"
#include "importers/workbook/tags.hpp"

namespace ledgerveil::importers::workbook {
namespace {

// A control character is written _x000D_.
void unescape(std::string& content) {
  constexpr std::size_t kEscapeBytes = 7;
  if (!text::contains(content, "_x00")) return;
  std::string plain;
  for (std::size_t at = 0; at < content.size(); ++at) {
    const std::string_view next = std::string_view(content).substr(at, kEscapeBytes);
    const bool is_escape = next.size() == kEscapeBytes && next.ends_with('_') &&
                           (next.starts_with("_x000") || next.starts_with("_x001"));
    plain += is_escape ? ' ' : content[at];
    if (is_escape) at += kEscapeBytes - 1;
  }
  content = std::move(plain);
}

// "B7" is column 1 of row 6. Either is empty if the reference lacks it.
struct Reference {
  std::optional<std::size_t> row;
  std::optional<std::size_t> column;

  explicit Reference(std::string_view written) {
    std::size_t letters = 0;
    std::size_t value = 0;
    for (; letters < written.size() && letters < 4 && text::is_letter(written[letters]); ++letters)
      value = value * 26 + static_cast<std::size_t>(text::to_upper(written[letters]) - 'A' + 1);
    if (letters > 0) column = value - 1;
    if (const auto number = text::parse_integer(written.substr(letters)); number && *number > 0)
      row = *number - 1;
  }
};

class XlsxLoader {
 public:
  XlsxLoader(const PartReader& read_part, Book& book) : read_part_(read_part), book_(book) {}

  void load() {
    read_relationships();
    const std::string workbook = read_part_("xl/workbook.xml");
    for (Tags tags(workbook); tags.next_in("workbook");) {
      if (tags.opens("workbookPr")) book_.counts_from_1904 |= tags.flag("date1904");
      if (!tags.opens("sheet")) continue;
      book_.start_sheet(tags.decoded_attribute("name"),
                        text::contains(tags.attribute("state"), "idden"));
      if (tags.attribute("id").empty()) continue;  // It holds macros.
      const auto part = parts_.find(std::string(tags.attribute("id")));
      if (part == parts_.end()) refuse_damaged();
      read_sheet(read_part_(part->second));
    }
  }

 private:
  void read_relationships() {
    const std::string content = read_part_("xl/_rels/workbook.xml.rels");
    for (Tags tags(content); tags.next();) {
      if (!tags.opens("Relationship")) continue;
      const std::string target = tags.decoded_attribute("Target");
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = tags.attribute("Type");
      book_.charge(1);
      parts_[std::string(tags.attribute("Id"))] = part;
      if (type.ends_with("/sharedStrings")) read_strings(read_part_(part));
      if (type.ends_with("/styles")) read_styles(read_part_(part));
    }
  }

  // A string may come in runs, and with its pronunciation.
  grid::Cell read_string(Tags& tags) {
    content_.clear();
    for (const std::string_view name = tags.token().text; tags.next_in(name);) {
      if (tags.opens("rPh")) tags.skip_element();
      if (tags.opens("t")) tags.append_content(content_);
    }
    unescape(content_);
    return book_.text(content_);
  }

  void read_strings(std::string_view content) {
    for (Tags tags(content); tags.next();) {
      if (!tags.opens("si")) continue;
      if (strings_.size() == limits::kWorkbookCells) refuse_damaged();
      strings_.push_back(read_string(tags).text);
    }
  }

  void read_styles(std::string_view content) {
    for (Tags tags(content); tags.next();) {
      const std::string_view list = tags.token().text;
      if (!tags.opens("numFmts") && !tags.opens("cellXfs")) continue;
      while (tags.next_in(list)) {
        book_.charge(1);
        if (tags.opens("numFmt"))
          styles_.define_format(tags.number("numFmtId", 0), tags.decoded_attribute("formatCode"));
        if (tags.opens("xf")) styles_.add_style(tags.number("numFmtId", 0));
      }
    }
  }

  void read_sheet(std::string_view content) {
    if (content.empty()) refuse_damaged();
    for (Tags tags(content); tags.next();) {
      if (tags.opens("sheetData")) read_rows(tags);
      if (!tags.opens("mergeCell")) continue;
      const std::string_view range = tags.attribute("ref");
      const Reference first(range.substr(0, range.find(':')));
      const Reference last(range.substr(range.find(':') + 1));
      book_.merge({first.row.value_or(0), last.row.value_or(0), first.column.value_or(0),
                   last.column.value_or(0)});
    }
  }

  void read_rows(Tags& tags) {
    std::size_t next_row = 0;
    std::size_t row = 0;
    std::size_t column = 0;
    while (tags.next_in("sheetData")) {
      if (tags.opens("c")) {
        column = Reference(tags.attribute("r")).column.value_or(column);
        book_.put(row, column++, read_cell(tags, row));
      } else if (tags.opens("row")) {
        row = Reference(tags.attribute("r")).row.value_or(next_row);
        next_row = row + 1;
        column = 0;
        if (tags.flag("hidden")) book_.hide_row(row);
      }
    }
  }

  grid::Cell read_cell(Tags& tags, std::size_t row) {
    const std::string_view type = tags.attribute("t");
    const std::size_t style = type == "s" ? 0 : tags.number("s", 0);
    grid::Cell inline_string;
    bool has_formula = false;
    bool has_value = false;
    value_.clear();
    while (tags.next_in("c")) {
      has_formula |= tags.opens("f");
      has_value |= tags.opens("v") || tags.opens("is");
      if (tags.opens("v")) tags.append_content(value_);
      if (tags.opens("is")) inline_string = read_string(tags);
    }
    if (value_.empty()) {
      const bool is_string = has_value && (type == "str" || type == "inlineStr");
      if (has_formula && !is_string) book_.note_uncomputed(row);
      return inline_string;
    }
    if (type.empty() || type == "n") return book_.number(value_, styles_.format_of(style));
    if (type == "d") return book_.date(value_);
    if (type == "b") return {value_ == "0" ? "FALSE" : "TRUE"};
    if (type != "s") return book_.text(value_);
    const std::optional<std::int64_t> index = text::parse_integer(text::trim(value_));
    if (!index || *index < 0 || *index >= std::ssize(strings_)) refuse_damaged();
    return {strings_[*index]};
  }

  const PartReader& read_part_;
  Book& book_;
  std::map<std::string, std::string> parts_;  // By the id of their relationship.
  std::vector<std::string_view> strings_;
  Styles styles_;
  std::string content_;
  std::string value_;
};

}  // namespace

void load_xlsx(const PartReader& read_part, Book& book) {
  book.format_name = "XLSX";
  XlsxLoader(read_part, book).load();
}

}  // namespace ledgerveil::importers::workbook
