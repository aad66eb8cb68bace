// The one place that decides what the model reads for a party: a label, a built-in name, an
// approved name or else a pseudonym. Any reason to hide outranks every reason to show.
#pragma once

#include <string_view>
#include <vector>

#include "publish/publication.hpp"

namespace ledgerveil::publish {

// One for each party, from what the vault remembers of it. `ids` has 0 for one with no record.
[[nodiscard]] std::vector<PartyName> name_parties(const Publication& publication,
                                                  const std::vector<vault::PartyId>& ids);

// The same for any spelling of a name, and in every vault, so that it outlives a restore.
[[nodiscard]] vault::KeyedHash name_hash_of(std::string_view name);

// The names that the owner hid or labelled. A bank may cut one short or run it on, and the
// classifier then takes it for another party.
class OwnersHiddenNames {
 public:
  OwnersHiddenNames(const Publication& publication, const std::vector<vault::PartyId>& ids);

  [[nodiscard]] bool resemble(std::string_view name) const;

 private:
  std::vector<std::string> names_;
};

}  // namespace ledgerveil::publish
