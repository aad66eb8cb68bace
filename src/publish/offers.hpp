// The names that `show --businesses` puts to the owner. Only here does a guess about a statement's
// text have a say, and it publishes nothing.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "publish/publication.hpp"

namespace ledgerveil::publish {

struct Offer {
  vault::PartyId record = 0;
  std::string pseudonym;
  std::string text;  // Exactly what the model would read. Private until it is approved.
  std::string category;
  std::size_t purchase_count = 0;
  Money spend;  // In the currency in which most was spent.
  Currency currency;
};

// The parties that look like ordinary businesses, and are neither approved nor hidden for any
// reason. Largest spend first.
[[nodiscard]] std::vector<Offer> offers_of(const Publication& publication);

}  // namespace ledgerveil::publish
