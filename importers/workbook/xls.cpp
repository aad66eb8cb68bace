// Excel 97's binary records, BIFF8, as [MS-XLS] describes them: first those of the whole workbook,
// and then each sheet's.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <array>
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/workbook/compound_file.hpp"
#include "importers/workbook/formats.hpp"

namespace ledgerveil::importers::workbook {
namespace {

enum class RecordType : std::uint16_t {
  kFormula = 0x06,
  kEnd = 0x0A,
  kDate1904 = 0x22,
  kFilePass = 0x2F,
  kContinue = 0x3C,
  kSheetName = 0x85,
  kCompactNumbers = 0xBD,
  kRichLabel = 0xD6,
  kStyle = 0xE0,
  kMergedCells = 0xE5,
  kSharedStrings = 0xFC,
  kSharedLabel = 0xFD,
  kNumber = 0x203,
  kLabel = 0x204,
  kBooleanOrError = 0x205,
  kFormulaString = 0x207,
  kRow = 0x208,
  kCompactNumber = 0x27E,
  kFormat = 0x41E,
  kBegin = 0x809,
};

// Reads a record's fields in order. A long record goes on in others that follow it.
class Records {
 public:
  explicit Records(std::string_view stream) : stream_(stream) {}

  RecordType next() {
    offset_ = end_;
    const auto type = static_cast<RecordType>(little_endian(stream_, offset_, 2));
    end_ = offset_ + 4 + little_endian(stream_, offset_ + 2, 2);
    if (end_ > stream_.size()) refuse_damaged();
    rest_ = stream_.substr(offset_ + 4, end_ - offset_ - 4);
    return type;
  }

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool goes_on() const { return !rest_.empty() || is_at(RecordType::kContinue); }
  [[nodiscard]] bool is_at(RecordType type) const {
    return end_ + 4 <= stream_.size() &&
           static_cast<RecordType>(little_endian(stream_, end_, 2)) == type;
  }

  std::uint64_t take(std::size_t size) {
    if (rest_.empty()) carry_on();
    const std::uint64_t value = little_endian(rest_, 0, size);
    rest_.remove_prefix(size);
    return value;
  }

  // Of UTF-16 units, which are stored in one byte where they fit. Each record says so anew.
  std::string take_string(std::size_t units) {
    const std::uint64_t flags = take(1);
    const std::uint64_t run_bytes = (flags & 8U) != 0 ? 4 * take(2) : 0;
    const std::uint64_t phonetic_bytes = (flags & 4U) != 0 ? take(4) : 0;
    std::string content;
    char32_t high = 0;
    for (bool is_wide = (flags & 1U) != 0; units > 0; --units) {
      if (rest_.empty()) is_wide = (take(1) & 1U) != 0;
      const auto unit = static_cast<char32_t>(take(is_wide ? 2 : 1));
      if (unit < 0xD800 || unit > 0xDFFF) {
        text::append_character(content, unit == 0 ? U' ' : unit);
      } else if (unit >= 0xDC00 && high != 0) {
        text::append_character(content, 0x10000 + ((high - 0xD800) << 10U) + (unit - 0xDC00));
      }
      high = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    }
    for (std::uint64_t left = run_bytes + phonetic_bytes; left > 0; --left) take(1);
    return content;
  }

 private:
  void carry_on() {
    if (next() != RecordType::kContinue) refuse_damaged();
  }

  std::string_view stream_;
  std::string_view rest_;
  std::size_t offset_ = 0;
  std::size_t end_ = 0;
};

// 30 bits of an integer or of a double, perhaps in hundredths.
double compact_number(std::uint64_t bits) {
  const double value = (bits & 2U) != 0 ? static_cast<std::int32_t>(bits) >> 2
                                        : std::bit_cast<double>((bits & ~std::uint64_t{3}) << 32U);
  return (bits & 1U) != 0 ? value / 100 : value;
}

class XlsLoader {
 public:
  XlsLoader(std::string_view stream, Book& book) : records_(stream), book_(book) {}

  void load() {
    using enum RecordType;
    constexpr std::uint64_t kBiff8 = 0x600;
    if (records_.next() != kBegin || records_.take(2) != kBiff8)
      refuse_kind("a workbook from Excel 95 or earlier");
    for (RecordType type = records_.next(); type != kEnd; type = records_.next()) read_global(type);
    while (book_.sheets.size() < names_.size()) {
      if (records_.next() != kBegin) continue;
      const auto found = names_.find(records_.offset());
      const auto [name, is_hidden] = found == names_.end() ? SheetName() : found->second;
      book_.start_sheet(name, is_hidden);
      // A chart within the sheet has records of its own.
      for (int depth = 1; depth > 0;) {
        const RecordType type = records_.next();
        depth += (type == kBegin ? 1 : 0) - (type == kEnd ? 1 : 0);
        if (depth == 1) read_in_sheet(type);
      }
    }
  }

 private:
  using SheetName = std::pair<std::string, bool>;

  void read_global(RecordType type) {
    using enum RecordType;
    book_.charge(1);
    if (type == kFilePass) refuse_encrypted();
    if (type == kDate1904) book_.counts_from_1904 = records_.take(2) != 0;
    if (type == kStyle) styles_.add_style(records_.take(4) >> 16U);
    if (type == kFormat) {
      const std::size_t id = records_.take(2);
      styles_.define_format(id, records_.take_string(records_.take(2)));
    } else if (type == kSheetName) {
      const std::size_t offset = records_.take(4);
      const bool is_hidden = (records_.take(1) & 3U) != 0;
      constexpr std::uint64_t kMacros = 6;  // They are stored elsewhere.
      if (records_.take(1) != kMacros)
        names_.insert({offset, {records_.take_string(records_.take(1)), is_hidden}});
    } else if (type == kSharedStrings) {
      for (std::uint64_t left = records_.take(8) >> 32U; left > 0 && records_.goes_on(); --left) {
        if (strings_.size() == limits::kWorkbookCells) refuse_damaged();
        strings_.push_back(take_text().text);
      }
    }
  }

  void read_in_sheet(RecordType type) {
    using enum RecordType;
    if (type == kRow) {
      constexpr std::uint64_t kHidden = 0x20;
      if ((little_endian(records_.rest(), 12, 1) & kHidden) != 0) book_.hide_row(records_.take(2));
    } else if (type == kMergedCells) {
      for (std::size_t left = records_.take(2); left > 0; --left)
        book_.merge({records_.take(2), records_.take(2), records_.take(2), records_.take(2)});
    } else if (std::ranges::count(kCellTypes, type) > 0) {
      const std::size_t row = records_.take(2);
      std::size_t column = records_.take(2);
      do {
        book_.put(row, column++, read_value(type, row));
      } while (type == kCompactNumbers && records_.rest().size() > 2);
    }
  }

  grid::Cell read_value(RecordType type, std::size_t row) {
    using enum RecordType;
    const NumberFormat& format = styles_.format_of(records_.take(2));
    if (type == kLabel || type == kRichLabel) return take_text();
    if (type == kCompactNumber || type == kCompactNumbers)
      return book_.number(compact_number(records_.take(4)), format);
    if (type == kBooleanOrError) {
      const std::uint64_t value = records_.take(2);
      if (value > 1) return {"#ERROR!"};
      return {value == 1 ? "TRUE" : "FALSE"};
    }
    if (type == kSharedLabel) {
      const std::size_t index = records_.take(4);
      if (index >= strings_.size()) refuse_damaged();
      return {strings_[index]};
    }
    const std::uint64_t bits = records_.take(8);
    if (type == kNumber || bits >> 48U != 0xFFFF)
      return book_.number(std::bit_cast<double>(bits), format);
    return formula_result(bits & 0xFFU, row);
  }

  grid::Cell formula_result(std::uint64_t kind, std::size_t row) {
    using namespace std::string_view_literals;
    constexpr std::uint64_t kString = 0;
    constexpr std::uint64_t kBlank = 3;
    if (kind == kBlank) {
      // Programs that compute nothing store this too. A formula that is truly blank has "" in it.
      if (!text::contains(records_.rest(), "\x17\0"sv)) book_.note_uncomputed(row);
      return {};
    }
    if (kind != kString) return {"#ERROR!"};
    // The definition of a shared formula may come first.
    if (!records_.is_at(RecordType::kFormulaString)) records_.next();
    if (records_.next() != RecordType::kFormulaString) refuse_damaged();
    return take_text();
  }

  grid::Cell take_text() { return book_.text(records_.take_string(records_.take(2))); }

  static constexpr std::array kCellTypes = {
      RecordType::kSharedLabel,    RecordType::kNumber,        RecordType::kCompactNumber,
      RecordType::kCompactNumbers, RecordType::kLabel,         RecordType::kRichLabel,
      RecordType::kFormula,        RecordType::kBooleanOrError};

  Records records_;
  Book& book_;
  Styles styles_;
  std::multimap<std::size_t, SheetName> names_;  // By where their records begin.
  std::vector<std::string_view> strings_;
};

}  // namespace

void load_xls(std::string_view stream, Book& book) {
  book.format_name = "XLS";
  XlsLoader(stream, book).load();
}

}  // namespace ledgerveil::importers::workbook
