// The walk behind read_body. entries.cpp has the dated rows, and undated_lines.cpp the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "importers/grid/currencies.hpp"
#include "importers/grid/entries.hpp"
#include "importers/grid/row_kinds.hpp"

namespace ledgerveil::importers::grid {

// What a record's amount cells hold.
struct AmountCells {
  std::optional<Decimal> amount;  // Empty if they are blank.
  WrittenAmount::Sign sign = WrittenAmount::Sign::kNone;
  std::string_view cell;
  int filled = 0;  // With more than zero. A transaction is a debit or a credit, and a total both.
  Column bad_column = kNoColumn;
};

class BodyReader {
 public:
  BodyReader(const Table& table, Notation notation, RowReport& report)
      : table_(table),
        grid_(table.grid),
        columns_(table.columns),
        notation_(notation),
        report_(report),
        kinds_(table),
        currencies_(table) {}

  Result<Body, Refusal> read();

 private:
  [[nodiscard]] std::string_view cell(Column column) const;
  std::optional<Date> date_in(std::size_t record, Column column);
  [[nodiscard]] std::optional<Decimal> balance_in(std::size_t record) const;
  void find_last_row(std::size_t end);
  [[nodiscard]] AmountCells read_movement() const;
  void read_record(std::optional<Date> date);
  void read_dated(Date date, const AmountCells& movement);
  void read_row_without_amount(std::optional<Decimal> balance);
  void read_undated(const AmountCells& movement);
  [[nodiscard]] std::optional<Date> date_carried_down(const AmountCells& movement) const;
  void read_text_line();
  void leave_out_rows_awaiting_a_balance();
  [[nodiscard]] bool starts_another_table() const;
  [[nodiscard]] std::size_t next_after_entry() const;
  [[nodiscard]] bool is_total(Decimal amount);
  [[nodiscard]] bool is_subtotal(Decimal amount);
  [[nodiscard]] bool may_be_unlabelled_balance(Decimal amount, std::optional<Decimal> balance);
  void add_balance(Terms label, std::string_view amount, std::string_view date);
  void bad_row(std::string cause);
  void bad_date();

  const Table& table_;
  const Grid& grid_;
  const Columns& columns_;
  Notation notation_;
  RowReport& report_;
  RowKinds kinds_;
  RowCurrencies currencies_;
  Body body_;

  std::size_t record_ = 0;
  std::size_t last_row_ = 0;  // The last record with a date.
  std::optional<Date> latest_;
  bool in_pending_section_ = false;
  std::string_view last_date_cell_;
  std::optional<Date> last_date_;
  std::size_t run_start_ = 0;  // The first entry after the last subtotal.
  std::size_t summed_ = 0;
  std::uint64_t sum_ = 0;  // Wraps round instead of overflowing.
};

}  // namespace ledgerveil::importers::grid
