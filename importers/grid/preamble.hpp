// What the lines above the header say of the account: its number, holder, period and balances.
// None of it is needed, so whatever is unclear is passed over.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/account_type.hpp"
#include "core/money.hpp"
#include "importers/grid/grid.hpp"
#include "importers/grid/term.hpp"

namespace ledgerveil::importers::grid {

// A balance on a line of its own. Its parts are still text, to be read as the rows are.
struct StatedBalance {
  enum class Kind : std::uint8_t { kOpening, kClosing, kUnspecified };

  Kind kind = Kind::kUnspecified;
  std::string_view amount;
  std::string_view date;  // Empty if the line has none.

  [[nodiscard]] static Kind kind_of(Terms label);
};

struct Preamble {
  std::string account_number;
  std::string bank_id;
  std::string holder;
  AccountType account_type = AccountType::kUnknown;
  std::optional<Currency> currency;
  std::string_view from;
  std::string_view to;
  std::vector<StatedBalance> balances;
};

// Reads the records from `begin` up to `end`.
[[nodiscard]] Preamble read_preamble(const Grid& grid, std::size_t begin, std::size_t end);

// The type that an account's name gives away: "Everyday Savings".
[[nodiscard]] AccountType account_type_named(std::string_view text);

// The dates within running text, in order.
[[nodiscard]] std::vector<std::string_view> dates_within(std::string_view text);

}  // namespace ledgerveil::importers::grid
