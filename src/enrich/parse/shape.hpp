// Groups entries whose descriptors differ only in their numbers, so that each shape is read once.
// A shape holds the text with those numbers zeroed, never one descriptor's own, so no result can
// depend on which descriptor came first.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/text_arena.hpp"
#include "vault/ledger.hpp"

namespace ledgerveil::enrich {

struct Shape {
  std::string_view name;
  std::string_view memo;
  std::string_view type;
  std::string_view bank_category;
  std::uint16_t merchant_code = 0;
  Activity activity = Activity::kUnstated;
  Currency currency;
  AccountType account_type = AccountType::kUnknown;
  bool is_in = false;
  bool has_counterparty_account = false;
  bool is_with_own_account = false;  // The counterparty's account is in the ledger, and no loan.
};

struct Shapes {
  std::vector<Shape> all;  // In the order of their first entries.
  std::vector<std::uint32_t> of_entry;
  TextArena text;
};

[[nodiscard]] Shapes group_by_shape(const vault::Ledger& ledger);

}  // namespace ledgerveil::enrich
