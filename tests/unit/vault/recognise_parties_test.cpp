#include "publish/recognise_parties.hpp"

#include <doctest/doctest.h>

#include "scratch_home.hpp"
#include "vault/choices/preferences.hpp"

using namespace ledgerveil;
using vault::Visibility;

namespace {

// Records the parties of a classifier that gives descriptor N the Nth key. Returns their numbers.
std::vector<vault::PartyId> classify(vault::Vault& vault, const std::vector<std::string>& keys) {
  vault::Consolidated consolidated;
  enrich::Parties parties;
  for (std::uint32_t index = 0; index < keys.size(); ++index) {
    consolidated.ledger.entries.push_back({.id = index + 1, .descriptor = index});
    consolidated.descriptor_hashes.push_back(1001 + 8 * index);
    std::uint32_t party = 0;
    while (party < parties.all.size() && parties.all[party].key != keys[index]) ++party;
    if (party == parties.all.size()) parties.all.push_back({.key = keys[index]});
    parties.of_entry.push_back(party);
  }
  publish::PartyRecogniser recogniser(vault, consolidated, parties);
  std::vector<vault::PartyId> numbers;
  numbers.reserve(keys.size());
  for (const std::uint32_t party : parties.of_entry) numbers.push_back(recogniser.record(party));
  recogniser.store_anchors();
  return numbers;
}

}  // namespace

TEST_CASE("a better classifier") {
  using Numbers = std::vector<vault::PartyId>;
  const ScratchHome scratch;
  vault::Vault vault = vault::Vault::open(scratch.home());
  REQUIRE(classify(vault, {"a", "b", "b"}) == Numbers{1, 2, 2});
  vault::PartyRecords(vault).update(1, {"Person", "", Visibility::kShown});
  vault::PartyRecords(vault).update(2, {"Person", "nanny", Visibility::kHidden});
  vault::add_rule(vault, {.party = 2, .category = "education"});

  SUBCASE("that renames every key keeps every number") {
    CHECK(classify(vault, {"x", "y", "y"}) == Numbers{1, 2, 2});
  }

  SUBCASE("that merges parties keeps the lower number and the stricter visibility") {
    CHECK(classify(vault, {"b", "b", "b"}) == Numbers{1, 1, 1});
    const vault::PartyRecord merged = vault::PartyRecords(vault).at(1);
    CHECK(merged.visibility == Visibility::kHidden);
    CHECK(merged.label == "nanny");
    CHECK(vault::load_rules(vault).at(0).party == 1);
    CHECK(classify(vault, {"b", "b", "b", "new"}).back() == 3);
  }

  SUBCASE("that splits a party keeps both parts hidden, labelled and ruled") {
    CHECK(classify(vault, {"a", "c", "b"}) == Numbers{1, 3, 2});
    CHECK(classify(vault, {"a", "c", "b"}) == Numbers{1, 3, 2});
    const vault::PartyRecord part = vault::PartyRecords(vault).at(3);
    CHECK(part.visibility == Visibility::kHidden);
    CHECK(part.label == "nanny");
    CHECK(vault::load_rules(vault).size() == 2);
  }
}
