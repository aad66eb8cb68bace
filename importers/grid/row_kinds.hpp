// Recognises the records that are no booked transaction, by their words.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

inline constexpr std::string_view kPendingRow = "pending row";
inline constexpr std::string_view kCancelledRow = "cancelled row";

class RowKinds {
 public:
  explicit RowKinds(const Table& table) : table_(table), names_(table.columns.names()) {}

  // kPendingRow or kCancelledRow, if the row says that it is one.
  [[nodiscard]] std::optional<std::string_view> unbooked_noun(std::size_t record);
  [[nodiscard]] bool says_booked(std::size_t record);
  // The meaning of a row's description, if it is nothing but "Opening balance" or the like.
  [[nodiscard]] Terms balance_label(std::size_t record) const;
  // The meanings of every cell that is a label of a balance or a total.
  [[nodiscard]] Terms summary_labels(std::size_t record) const;
  [[nodiscard]] std::string_view description(std::size_t record) const;
  [[nodiscard]] bool repeats_header(std::size_t record) const;

  // The description is blank, or has a word for a balance somewhere in it.
  [[nodiscard]] bool mentions_balance(std::size_t record) const;
  [[nodiscard]] bool starts_with_total(std::size_t record) const;
  // Whether a record with no date in its place is still a row: shifted, or with another delimiter.
  [[nodiscard]] bool hides_row(std::size_t record) const;
  // For a summary line, whose cells keep to no columns.
  [[nodiscard]] std::string_view any_date(std::size_t record) const;
  [[nodiscard]] std::string_view only_amount(std::size_t record) const;

 private:
  [[nodiscard]] bool text_says_pending(std::size_t record) const;
  Terms status_of(std::size_t record);

  const Table& table_;
  std::vector<Column> names_;
  std::string_view last_status_;  // Nearly every row has the status of the one before.
  Terms last_status_terms_;
};

}  // namespace ledgerveil::importers::grid
