// The owner's tags, kept as the conditions that were typed, so that they cover later rows too.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "vault/ledger.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

// It speaks of the rows that meet every condition that is set.
struct TagRule {
  std::int64_t id = 0;
  std::string tag;
  std::optional<std::int64_t> party;
  std::optional<std::string> pattern;
  std::optional<TransactionId> transaction;
  std::optional<AccountId> account;
  DayRange days;
  bool is_exception = false;  // It takes the tag off rows that an older rule gave it to.
};

// Oldest first.
[[nodiscard]] std::vector<TagRule> load_tag_rules(const Vault& vault);
void add_tag_rule(Vault& vault, const TagRule& rule);
void remove_tag_rule(Vault& vault, std::int64_t id);
// For a party that has come apart from another. Each copy ranks as its original does.
void copy_tag_rules(Vault& vault, std::int64_t from_party, std::int64_t to_party);

}  // namespace ledgerveil::vault
