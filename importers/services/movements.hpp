// Makes rows of a service's records. Most give one. A conversion gives one in each currency, and a
// payment that a bank or a card paid for gives its funding too, so that the balance stays true.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/text_arena.hpp"
#include "importers/grid/notation.hpp"
#include "importers/grid/table.hpp"
#include "importers/services/row_senses.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::services {

struct Movement {
  Row row;
  std::optional<Currency> currency;
  std::vector<Part> parts;  // Beside what is left for the row's own activity.
  std::string_view link;
  std::string_view holder;
};

class MovementReader {
 public:
  MovementReader(const ServiceTable& table, grid::Notation notation, grid::RowReport& report,
                 TextArena& arena);

  // None if the record is left out or bad, which the report is told.
  [[nodiscard]] std::vector<Movement> read(std::size_t record);

 private:
  struct Figures {
    std::optional<Decimal> net;
    std::optional<Decimal> amount;
    Decimal fees;  // Without a sign.
    bool are_readable = true;
  };

  [[nodiscard]] std::string_view cell(Role role) const { return table_.cell(record_, role); }
  [[nodiscard]] std::optional<Decimal> amount_of(Role role) const {
    return table_.amount(record_, role, notation_.decimal_mark);
  }
  [[nodiscard]] Figures figures() const;
  [[nodiscard]] std::optional<Currency> currency_in(std::string_view written) const;
  [[nodiscard]] bool is_out(Decimal written, const RowSense& sense) const;
  [[nodiscard]] std::optional<Date> date() const;
  [[nodiscard]] bool has_no_currency();
  void read_without_date(const Figures& written);
  void settle_amount(const Figures& written, bool goes_out, Movement& movement) const;
  void describe(const RowSense& sense, bool goes_out, Movement& movement);
  [[nodiscard]] Movement follower(const Movement& first, Activity activity, Decimal amount);
  [[nodiscard]] std::vector<Movement> with_arrival(Movement movement, const RowSense& sense);
  [[nodiscard]] std::vector<Movement> with_funding(Movement movement);
  [[nodiscard]] std::vector<Movement> in_kind(Movement movement);
  [[nodiscard]] std::string_view name_for(Activity activity);

  const ServiceTable& table_;
  const Service& service_;
  grid::Notation notation_;
  grid::RowReport& report_;
  TextArena& arena_;
  std::size_t record_ = 0;
  bool has_signs_ = false;
  std::set<std::string_view> ids_with_fee_rows_;
};

}  // namespace ledgerveil::importers::services
