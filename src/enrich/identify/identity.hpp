// What one shape of descriptor says of its party, before it is compared with the others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "enrich/enrich.hpp"
#include "enrich/identify/holder.hpp"
#include "enrich/identify/person_name.hpp"
#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

struct Identity {
  Party party;
  Clue clue;
  // For anyone who may be a person, so that other spellings can be matched.
  std::optional<PersonName> person;
  // More follows `person` in the name, so it counts only if that person is known from another row.
  bool is_more_than_a_name = false;
  // The name is beside no evidence either way, so another row of the same party may show it.
  bool is_merely_unproven = false;
  // A processor's tag took part of the name's column, so even a short name may have been cut.
  bool is_squeezed = false;
  // The row has no name, so the party is whoever has its phone or account number.
  bool is_known_by_number = false;
  // The name has a field to itself, so the counterparty's account is this party's.
  bool owns_counterparty_account = false;
  // Plainly spelt words of the name that are not everyday ones.
  std::vector<std::string> telling_words;
};

inline constexpr std::string_view kBusinessKeyPrefix = "name:";
// An employer's key is this and the key that it has as a shop.
inline constexpr std::string_view kEmployerKeyPrefix = "employer:";

[[nodiscard]] Identity judge(const Shape& shape, const Holder& holder);

// For a row that is shown by a built-in phrase.
[[nodiscard]] Identity generic_identity(std::string_view phrase, const Clue& clue);

}  // namespace ledgerveil::enrich
