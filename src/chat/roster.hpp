// Who is who: each real name beside what the model reads in its place. It is all that a chat's
// hooks need of the vault, so that they do not work the ledger out for every line. Private.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vault/vault.hpp"

namespace ledgerveil::chat {

enum class Bearer : char {
  kPerson = 'p',    // Hidden. The holder is one.
  kBusiness = 'b',  // Hidden, and not known to be a person.
  kPublic = 'o',    // The model reads `name` anyway: a brand, a label, an account's name.
  kAccount = 'a',   // `name` is the last four digits of its number.
};

struct RosterEntry {
  Bearer bearer = Bearer::kPublic;
  std::string name;
  std::string stand_in;   // What the model reads now.
  std::string pseudonym;  // Which a conversation may still hold after a label has replaced it.
};

using Roster = std::vector<RosterEntry>;

[[nodiscard]] Roster roster_of(vault::Vault& vault);

// A line for each entry.
[[nodiscard]] std::string write_roster(const Roster& roster);
[[nodiscard]] Roster parse_roster(std::string_view lines);

}  // namespace ledgerveil::chat
