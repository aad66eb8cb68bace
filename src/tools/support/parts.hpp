// Reads the parts of the chosen transactions, which is what every total is over. Amounts come in
// the scope's currency.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/category.hpp"
#include "core/money.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/filter.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// Every column costs a tenth of a scan, so a reader says how much of a part it needs.
enum class Detail : std::uint8_t { kAmount, kMeaning, kEverything };

// A cursor. The parts of one transaction come together.
class Part {
 public:
  Part(const Scope& scope, const Filter& filter, Detail detail);

  // False after the last.
  bool next();

  // Converted only when it is read, so that a row which is in no total needs no rate.
  [[nodiscard]] Money amount() const;
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_spend() const { return kind_ == Kind::kSpend || kind_ == Kind::kRefund; }

  // From Detail::kMeaning.
  [[nodiscard]] std::int64_t transaction() const { return row_.integer(2); }
  [[nodiscard]] std::string_view category() const { return row_.text(3); }
  [[nodiscard]] bool is_external() const { return row_.integer(4) != 0; }
  [[nodiscard]] bool is_doubtful() const { return row_.integer(5) != 0; }

  // From Detail::kEverything.
  [[nodiscard]] Date date() const { return date_at(row_, 6); }
  // YYYY-MM.
  [[nodiscard]] std::string_view month() const { return row_.text(6).substr(0, 7); }
  [[nodiscard]] std::string_view merchant() const { return row_.text(7); }
  [[nodiscard]] std::string_view subcategory() const { return row_.text(8); }
  [[nodiscard]] std::int64_t account() const { return row_.integer(9); }

 private:
  const Scope* scope_;
  sqlite::Statement row_;
  Kind kind_ = Kind::kSpend;
};

}  // namespace ledgerveil::tools
