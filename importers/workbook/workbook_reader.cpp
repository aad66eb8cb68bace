#include "importers/workbook/workbook_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <cstdint>
#include <functional>
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/builder.hpp"
#include "importers/grid/grid_reader.hpp"
#include "importers/grid/table_head.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"
#include "importers/workbook/compound_file.hpp"
#include "importers/workbook/formats.hpp"
#include "importers/workbook/sheet_grid.hpp"
#include "importers/wrong_kind.hpp"
#include "importers/zip.hpp"

namespace ledgerveil::importers::workbook {
namespace {

using grid::Term;

// A sheet with a header or with dated amounts, which may or may not be transactions.
struct SheetTable {
  Sheet* sheet;
  grid::Grid grid;
  std::vector<std::string> headings;
  bool has_known_header = false;
  std::size_t rows = 0;    // Among the first few hundred records, less balances and totals.
  bool has_words = false;  // On some row, as a summary by day or month has not.
};

SheetTable describe_sheet(Sheet& sheet, grid::Grid cells, const grid::TableHead& head) {
  constexpr std::size_t kRecordsCounted = 400;
  SheetTable table{&sheet, std::move(cells)};
  for (const grid::Heading& heading : head.headings) table.headings.push_back(heading.key);
  table.has_known_header = head.header && grid::header_at(table.grid, *head.header);
  for (std::size_t record = head.body;
       record < std::min(table.grid.size(), head.body + kRecordsCounted); ++record) {
    if (!grid::looks_like_row(table.grid, record)) continue;
    bool has_words = false;
    bool is_summary = false;
    for (std::size_t column = 0; column < table.grid.width(record); ++column) {
      const std::string_view cell = table.grid.cell(record, column);
      if (cell.size() <= 3 || scan_date(cell) || scan_amount(cell)) continue;
      has_words = true;
      is_summary |= grid::terms_of_label(cell).has_any(
          {Term::kOpening, Term::kClosing, Term::kBalanceLine, Term::kTotal, Term::kPeriod});
    }
    table.rows += is_summary ? 0 : 1;
    table.has_words |= has_words && !is_summary;
  }
  return table;
}

[[noreturn]] void ask_for_sheet(const SheetTable& main, const SheetTable& other,
                                std::string_view doubt) {
  throw Refused{
      {0,
       fmt::format("sheet {} has other columns than sheet {}, and {}", other.sheet->number,
                   main.sheet->number, doubt),
       fmt::format("Run again with --sheet {0} or --sheet {1}, or with --sheet {0},{1} for both.",
                   main.sheet->number, other.sheet->number)}};
}

class WorkbookReader {
 public:
  WorkbookReader(const ReadOptions& options, Reading& reading)
      : options_(options), reading_(reading), book_(reading.text) {
    if (const auto answer = options.answers.find("--sheet"); answer != options.answers.end())
      chosen_ = parse_sheets(answer->second);
  }

  std::optional<Refusal> read(std::string_view content) {
    load(content, book_);
    reading_.format = book_.format_name;
    for (Sheet& sheet : book_.sheets) {
      if (chosen_.empty() || chosen_.contains(sheet.number)) find_table(sheet);
    }
    if (tables_.empty()) return refuse_no_table(content);
    // The fullest goes first, since it shows the most of how the bank writes dates and signs.
    std::ranges::stable_sort(tables_, std::greater(), [](const SheetTable& one) {
      return std::tuple(one.has_known_header && one.rows > 0, one.has_words, one.rows,
                        one.has_known_header);
    });
    for (SheetTable& table : tables_) {
      if (!holds_transactions(table)) continue;
      if (auto refusal = read_table(table)) return refusal;
    }
    return std::nullopt;
  }

 private:
  void find_table(Sheet& sheet) {
    straighten(sheet, book_);
    grid::Grid cells(reading_.text);
    append_sheet(sheet, book_, cells);
    const std::optional<grid::TableHead> head = grid::find_head(cells);
    if (!head) return;
    SheetTable table = describe_sheet(sheet, std::move(cells), *head);
    // A long table goes on over the next sheet, with no header.
    SheetTable* const last = tables_.empty() ? nullptr : &tables_.back();
    const bool starts_with_row = !head->header && table.grid.line(head->body) == 1;
    if (starts_with_row && last != nullptr && last->has_known_header &&
        last->headings.size() == table.headings.size()) {
      check_and_warn(sheet);
      append_sheet(sheet, book_, last->grid);
    } else {
      tables_.push_back(std::move(table));
    }
  }

  bool holds_transactions(const SheetTable& table) {
    const SheetTable& main = tables_.front();
    if (!chosen_.empty()) return true;
    if (grid::terms_of(table.sheet->name).has_any({Term::kPending, Term::kPendingTitle})) {
      if (table.rows > 0) reading_.left_out["pending row"] += table.rows;
      return false;
    }
    if (table.headings == main.headings) return true;
    if (table.has_known_header && (table.has_words || !main.has_words)) return true;
    if (table.has_words && table.rows >= kFewestInTable)
      ask_for_sheet(main, table, "nothing shows whether it holds transactions too");
    if (table.rows > 0 && (table.has_known_header || table.has_words)) {
      reading_.warnings.push_back(
          fmt::format("Sheet {0} was left out as a summary. If it holds transactions, import it "
                      "with --sheet {0}.",
                      table.sheet->number));
    }
    return false;
  }

  void check_and_warn(Sheet& sheet) {
    refuse_uncomputed(sheet);
    const auto is_filled = [&](std::size_t row) {
      return std::ranges::binary_search(sheet.cells, row, {}, &PlacedCell::row);
    };
    const auto hidden =
        static_cast<std::size_t>(std::ranges::count_if(sheet.hidden_rows, is_filled));
    if (sheet.is_hidden) {
      reading_.warnings.push_back(
          fmt::format("Sheet {} is hidden, and was read like the others.", sheet.number));
    } else if (hidden > 0) {
      reading_.warnings.push_back(
          fmt::format("Sheet {} has {}. Hidden rows are read like the others.", sheet.number,
                      text::counted(hidden, "hidden row")));
    }
  }

  static void refuse_uncomputed(const Sheet& sheet) {
    if (!sheet.uncomputed_row) return;
    throw Refused{{0,
                   fmt::format("sheet {}, row {}: a formula has no stored value", sheet.number,
                               *sheet.uncomputed_row + 1),
                   "Open the workbook in a spreadsheet program, save it, and import it again."}};
  }

  std::optional<Refusal> read_table(SheetTable& table) {
    check_and_warn(*table.sheet);
    table.sheet->cells = std::vector<PlacedCell>();
    const SheetTable& main = tables_.front();
    ReadOptions options = options_;
    for (const auto& [flag, value] : reading_.habits) {
      if (flag != "--sign" || table.headings == main.headings) options.habits[flag] = value;
    }
    const std::string layout = reading_.layout;
    const std::size_t first_new = reading_.statements.size();
    if (auto refusal = grid::read(std::move(table.grid), options, reading_)) return refusal;
    if (!layout.empty()) reading_.layout = layout;
    if (chosen_.empty() && table.headings != main.headings && restates_rows(first_new))
      ask_for_sheet(main, table, "seems to list the same transactions again");
    return std::nullopt;
  }

  // Whether the statements from `first_new` on have mostly the days and amounts of those before.
  [[nodiscard]] bool restates_rows(std::size_t first_new) const {
    std::set<std::pair<Date, Decimal>> earlier;
    std::size_t rows = 0;
    std::size_t repeats = 0;
    for (std::size_t index = 0; index < reading_.statements.size(); ++index) {
      for (const Row& row : reading_.statements[index].rows) {
        if (index < first_new) earlier.emplace(row.date, row.amount.abs());
        rows += index < first_new ? 0 : 1;
        repeats += index >= first_new && earlier.contains({row.date, row.amount.abs()}) ? 1 : 0;
      }
    }
    return 2 * repeats > rows;
  }

  [[nodiscard]] Refusal refuse_no_table(std::string_view content) const {
    for (const Sheet& sheet : book_.sheets) refuse_uncomputed(sheet);
    if (book_.format_name == "HTML") {
      if (auto refusal = refuse_text_kind(content)) return *std::move(refusal);
    }
    if (!chosen_.empty())
      return {0, "no sheet given with --sheet has a row with a date and an amount",
              fmt::format("Give a number from 1 to {}.", book_.sheets.size())};
    return {0, "no sheet of this workbook has a row with a date and an amount",
            "Choose an account and a period at your bank, and download its transactions."};
  }

  static constexpr std::size_t kFewestInTable = 3;

  const ReadOptions& options_;
  Reading& reading_;
  Book book_;
  std::set<std::size_t> chosen_;
  std::vector<SheetTable> tables_;
};

}  // namespace

std::set<std::size_t> parse_sheets(std::string_view answer) {
  std::set<std::size_t> numbers;
  for (const std::string_view item : text::split(answer, ',')) {
    const std::optional<std::int64_t> number = text::parse_integer(text::trim(item));
    if (!number || *number < 1) return {};
    numbers.insert(*number);
  }
  return numbers;
}

bool recognises_bytes(std::string_view bytes) {
  // The oldest xls files have no container, and open with a record of this type and size.
  const bool is_bare = bytes.size() > 8 && bytes[0] == 9 && little_endian(bytes, 1, 1) <= 8 &&
                       little_endian(bytes, 2, 2) >= 4 && little_endian(bytes, 2, 2) <= 16;
  return Zip::recognises(bytes) || CompoundFile::recognises(bytes) || is_bare;
}

bool recognises_text(std::string_view content) {
  if (!text::trim(content).starts_with('<')) return false;
  const std::string start = text::lower_ascii(content.substr(0, limits::kMiB));
  return text::contains(start, "<table") || text::contains(start, ":table");
}

ReadResult read(std::string_view content, const ReadOptions& options) try {
  Reading reading;
  if (auto refusal = WorkbookReader(options, reading).read(content)) return *std::move(refusal);
  return reading;
} catch (const Refused& refused) {
  return refused.refusal;
}

}  // namespace ledgerveil::importers::workbook
