// Each file in ledgers/ is a ledger in the form that Sample reads. A row expects "KIND CATEGORY,
// NAME". A hidden party is its nature and a tag: rows with one tag are one party, and no others.
#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

std::string read_ledger(const std::string& name) {
  std::ostringstream content;
  content << std::ifstream("tests/unit/enrich/ledgers/" + name + ".txt").rdbuf();
  return content.str();
}

void check_rows(const Sample& sample) {
  std::map<std::string, const Party*> party_of_name;
  std::map<const Party*, std::string> name_of_party;
  for (std::size_t row = 0; row < sample.expected.size(); ++row) {
    const std::string& expected = sample.expected[row];
    const std::string name = expected.substr(expected.find(", ") + 2);
    const std::string untagged =
        name.starts_with('<') ? expected.substr(0, expected.find('>') + 1) : expected;
    const Party* const party = &sample.party(row);
    INFO(sample.ledger.descriptor_of(sample.ledger.entries[sample.entry_of(row)]).name, " is ",
         party->key, ", which ", party->reason);
    CHECK(sample.summary(row) + ", " + sample.shown(row) == untagged);
    CHECK(party_of_name.try_emplace(name, party).first->second->key == party->key);
    CHECK(name_of_party.try_emplace(party, name).first->second == name);
  }
}

constexpr std::array kLedgers = {"britain",         "us_business",     "us_household",
                                 "us_cards",        "us_clinic",       "germany",
                                 "france",          "netherlands",     "spain",
                                 "canada",          "brazil",          "india",
                                 "britain_traps",   "us_company",      "us_bureau",
                                 "near_names",      "us_garage",       "us_cafe",
                                 "britain_joint",   "wordings",        "britain_nickname",
                                 "us_credit_union", "britain_columns", "us_regional_banks",
                                 "namesakes"};

}  // namespace

TEST_CASE("every row of every sample ledger has its kind, category and party") {
  for (const std::string name : kLedgers) {
    INFO(name);
    const Sample sample(read_ledger(name));
    REQUIRE(sample.expected.size() > 5);
    check_rows(sample);
  }
}

TEST_CASE("the order in which descriptors are stored changes nothing") {
  for (const std::string name : kLedgers) {
    const Sample forward(read_ledger(name));
    Sample backward(read_ledger(name));
    auto& descriptors = backward.ledger.descriptors;
    std::reverse(descriptors.begin(), descriptors.end());
    for (vault::Entry& entry : backward.ledger.entries) {
      entry.descriptor = static_cast<std::uint32_t>(descriptors.size() - 1 - entry.descriptor);
    }
    backward.enrich();
    CHECK(forward.parties.of_entry == backward.parties.of_entry);
    for (std::size_t row = 0; row < forward.expected.size(); ++row) {
      CHECK(forward.party(row).key == backward.party(row).key);
      CHECK(forward.summary(row) == backward.summary(row));
    }
  }
}
