// A table whose columns have their roles, as the later steps see it, and where they report to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "importers/grid/columns.hpp"
#include "importers/grid/grid.hpp"
#include "importers/grid/table_head.hpp"
#include "importers/notation/choice.hpp"

namespace ledgerveil::importers::grid {

struct Table {
  const Grid& grid;
  const TableHead& head;
  const Columns& columns;
};

// Counts the rows that are left out, and decides whether a bad one ends the reading.
class RowReport {
 public:
  RowReport(const Grid& grid, Reading& reading, bool skip_bad_rows)
      : grid_(grid), reading_(reading), skip_bad_rows_(skip_bad_rows) {}

  void leave_out(std::string_view noun, std::size_t count = 1) {
    if (count > 0) reading_.left_out[std::string(noun)] += count;
  }
  // For a row with no amount that no balance shows to be harmless.
  void leave_out_notice(std::size_t record) {
    leave_out("notice");
    if (!reading_.warnings.empty()) return;
    reading_.warnings.push_back("There is a date and no amount on " + grid_.place(record) +
                                ", so it was left out as a notice.");
  }
  void bad_row(std::size_t record, std::string cause, std::string_view first_remedy = {}) {
    if (skip_bad_rows_) {
      ++reading_.loss.row_count;
      first_bad_record_ = std::min(first_bad_record_, record);
      last_bad_record_ = std::max(last_bad_record_, record);
      return leave_out("bad row");
    }
    if (refusal_) return;
    const std::string skip = "again with --skip-bad-rows to import the other rows.";
    refusal_ = grid_.refusal_at(
        record, std::move(cause),
        first_remedy.empty() ? "Run " + skip : std::string(first_remedy) + ", or run " + skip);
  }
  void cut_short(std::size_t record) {
    bad_row(record, "the file stops in the middle of a row", "Download it again");
    reading_.loss.is_uncounted = true;
  }
  [[nodiscard]] bool skipped_outside(std::size_t first_record, std::size_t last_record) const {
    return first_bad_record_ < first_record || last_bad_record_ > last_record;
  }
  // For the first bad row, unless they are skipped.
  [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

 private:
  const Grid& grid_;
  Reading& reading_;
  bool skip_bad_rows_;
  std::size_t first_bad_record_ = SIZE_MAX;
  std::size_t last_bad_record_ = 0;
  std::optional<Refusal> refusal_;
};

}  // namespace ledgerveil::importers::grid
