#include "importers/shape/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <optional>
#include <span>
#include "core/text.hpp"
#include "importers/builder.hpp"
#include "importers/csv/csv_reader.hpp"
#include "importers/csv/split.hpp"
#include "importers/grid/table_head.hpp"
#include "importers/mt940/mt940_reader.hpp"
#include "importers/ofx/ofx_reader.hpp"
#include "importers/pdf/page.hpp"
#include "importers/pdf/pdf_reader.hpp"
#include "importers/pdf/poppler.hpp"
#include "importers/qif/qif_reader.hpp"
#include "importers/shape/mask.hpp"
#include "importers/text/decode.hpp"
#include "importers/text/lines.hpp"
#include "importers/workbook/formats.hpp"
#include "importers/workbook/sheet_grid.hpp"
#include "importers/workbook/workbook_reader.hpp"
#include "importers/wrong_kind.hpp"
#include "importers/zip.hpp"

namespace ledgerveil::importers {
namespace {

// The first lines, and after them each that is unlike any above it.
class Outline {
 public:
  [[nodiscard]] bool is_full() const { return shown_ == kMostLines; }

  void add(std::string_view place, std::string_view line) {
    std::string likeness;
    for (const char next : line) {
      const char kind = next == 'X' || next == ' ' ? 'x' : next;
      if (!likeness.ends_with(kind)) likeness += kind;
    }
    const bool is_new = seen_.insert(std::move(likeness)).second;
    if (is_full() || (shown_ >= kFirstLines && !is_new)) return;
    ++shown_;
    text_ += fmt::format("{}: {}\n", place, text::first_characters(line, kLongestLine));
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static constexpr std::size_t kFirstLines = 40;
  static constexpr std::size_t kMostLines = 200;
  static constexpr std::size_t kLongestLine = 500;

  std::set<std::string> seen_;
  std::size_t shown_ = 0;
  std::string text_;
};

// `lefts` has, for a page, where each cell of each record starts.
void add_grid(const grid::Grid& cells, Outline& outline,
              std::span<const std::vector<int>> lefts = {}) {
  const std::optional<grid::TableHead> head = grid::find_head(cells);
  for (std::size_t record = 0; record < cells.size() && !outline.is_full(); ++record) {
    const bool is_header =
        (head && head->header && record >= *head->header && record < head->body) ||
        grid::is_header(cells, record);
    std::vector<std::string> shown;
    for (std::size_t column = 0; column < cells.width(record); ++column) {
      std::string cell = shape::masked_cell(cells.cell(record, column), is_header);
      if (cells.type(record, column) != grid::CellType::kText) cell = fmt::format("<{}>", cell);
      shown.push_back(lefts.empty() ? cell : fmt::format("@{} {}", lefts[record][column], cell));
    }
    if (!shown.empty()) outline.add(cells.place(record), text::join(shown, " | "));
  }
}

void add_workbook(std::string_view content, Outline& outline) {
  TextArena arena;
  workbook::Book book(arena);
  workbook::load(content, book);
  for (workbook::Sheet& sheet : book.sheets) {
    grid::Grid cells(arena);
    workbook::sort_cells(sheet.cells);
    workbook::append_sheet(sheet, book, cells);
    add_grid(cells, outline);
  }
}

void add_pages(std::string_view bytes, Outline& outline) {
  const auto words = pdf::extract_words(bytes);
  if (!words) return;
  TextArena arena;
  grid::Grid cells(arena);
  std::vector<std::vector<int>> lefts;
  int page = -1;
  std::size_t number = 0;
  const pdf::Pages pages = pdf::lay_out(*words, arena);
  for (const pdf::WordLine& line : pages.lines) {
    if (page != line.page) {
      page = line.page;
      cells.start_section(fmt::format("page {}, line", page));
      number = 0;
    }
    std::vector<grid::Cell> record;
    std::vector<int>& starts = lefts.emplace_back();
    for (const pdf::Word& word : line.words) {
      if (word.starts_cell || record.empty()) {
        record.push_back({word.text});
        // In steps, since the width of a name says something of its letters.
        starts.push_back(static_cast<int>(std::clamp(word.span.left, 0.0, 1e4)) / 10 * 10);
      }
      record.back().text = pdf::text_across(record.back().text, word.text);
    }
    if (cells.add_record(++number, record) || cells.size() != lefts.size()) return;
  }
  add_grid(cells, outline, lefts);
}

void add_lines(std::string_view content, Outline& outline) {
  const bool is_qif = qif::recognises(content);
  for (std::size_t number = 1; !content.empty() && !outline.is_full(); ++number) {
    const std::string place = fmt::format("line {}", number);
    // Markup may be all on one line.
    for (std::string_view line = text::trim(pop_line(content)); !line.empty();) {
      std::size_t end = line.find('<', 1);
      if (end != kNowhere && !line.starts_with("</") && line.substr(end).starts_with("</"))
        end = line.find('<', end + 1);
      outline.add(place, shape::masked_line(line.substr(0, end), is_qif));
      line.remove_prefix(std::min(end, line.size()));
    }
  }
}

void add_content(const std::string& bytes, const ReadOptions& options, Outline& outline) try {
  if (workbook::recognises_bytes(bytes)) return add_workbook(bytes, outline);
  if (pdf::recognises(bytes)) return add_pages(bytes, outline);
  if (refuse_binary_kind(bytes)) return;
  const auto decoded = decode(bytes, {});
  if (!decoded) return;
  const std::string_view content = decoded->text;
  const bool is_tagged =
      ofx::recognises(content) || mt940::recognises(content) || qif::recognises(content);
  if (!is_tagged && workbook::recognises_text(content)) return add_workbook(content, outline);
  if (is_tagged || text::trim(content).starts_with('<')) return add_lines(content, outline);
  if (refuse_text_kind(content)) return;
  TextArena arena;
  const auto cells = csv::split(content, csv::delimiter_of(content, options), arena);
  cells ? add_grid(*cells, outline) : add_lines(content, outline);
} catch (const Refused&) {
  return;  // Reading the file gives the cause.
}

// Our messages quote no text, but some give an amount, a day or a count.
std::string without_figures(std::string_view message) {
  std::vector<std::string> words;
  for (const std::string_view word : text::split(message, ' ')) {
    const bool is_place =
        !words.empty() && text::is_one_of(words.back(), {"line", "row", "column", "page", "sheet"});
    words.emplace_back(word);
    if (!is_place) std::ranges::replace_if(words.back(), text::is_digit, '9');
  }
  return text::join(words, " ");
}

std::string outcome_of(const ReadResult& reading) {
  if (!reading) {
    const Refusal& refusal = reading.error();
    return fmt::format("refused{}: {}\n",
                       refusal.line == 0 ? "" : fmt::format(" at line {}", refusal.line),
                       without_figures(refusal.cause));
  }
  std::string out = fmt::format("read as {}\n", reading->format);
  for (const auto& [topic, finding] : reading->details) {
    const bool is_ours_alone = text::is_one_of(topic, {"columns", "encoding"});
    out += fmt::format("{}: {}\n", topic, is_ours_alone ? finding : without_figures(finding));
  }
  return out;
}

std::string shape_of_one(std::string bytes, const ReadOptions& options) {
  Outline outline;
  add_content(bytes, options, outline);
  return outline.text() + outcome_of(read(std::move(bytes), options));
}

}  // namespace

std::string shape_of(std::string bytes, ReadOptions options) {
  options.layouts.clear();  // They have the owner's names for them.
  if (!is_archive(bytes)) return shape_of_one(std::move(bytes), options);
  auto members = unpack(bytes);
  if (!members) return outcome_of(members.error());
  std::string out;
  for (ArchiveMember& member : *members)
    out += "a file in a zip\n" + shape_of_one(std::move(member.bytes), options);
  return out;
}

}  // namespace ledgerveil::importers
