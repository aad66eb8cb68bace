// Whose statement it is, and of what: from the text that is no part of a row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/account_type.hpp"
#include "core/money.hpp"
#include "importers/pdf/tokens.hpp"

namespace ledgerveil::importers::pdf {

// What the document's own labels make it. Small print counts for nothing.
enum class DocumentKind : std::uint8_t {
  kUnknown,
  kBill,       // An invoice or a payslip, whose lines add up too.
  kStatement,  // It says that much, and nothing of a card.
  kBank,
  kCard,
  kLoan,
};

[[nodiscard]] constexpr bool is_debt(DocumentKind kind) {
  return kind == DocumentKind::kCard || kind == DocumentKind::kLoan;
}

[[nodiscard]] DocumentKind kind_of_document(std::span<const Line> lines);

// A line that says something of an account. Any part may be missing.
struct Mention {
  std::size_t line = 0;
  std::string number;
  AccountType type = AccountType::kUnknown;
  std::optional<Currency> currency;
};

[[nodiscard]] std::vector<Mention> find_mentions(std::span<const Line> lines, DocumentKind kind);

// By its label, or else the name over the address. Empty if there is neither.
[[nodiscard]] std::string find_holder(std::span<const Line> lines);

// The most pages that a line such as "Page 1 of 4" promises.
[[nodiscard]] int promised_pages(std::span<const Line> lines);

}  // namespace ledgerveil::importers::pdf
