#include "publish/view_strings.hpp"

#include <doctest/doctest.h>

using namespace ledgerveil;
using policy::PublicText;

namespace {

// Whether the proof accepts a publisher that gives a shop this name, and a view that agrees with
// it.
bool is_permitted(const std::string& name, const vault::PartyRecord& record,
                  bool is_strict = false) {
  publish::Publication publication = {.settings = {.is_strict = is_strict}};
  publication.parties.all.push_back({.name = "Fig Tree", .nature = enrich::Nature::kBusiness});
  publication.records[1] = record;
  publication.names.push_back({PublicText::built_in(name), publish::NameSource::kBuiltIn, "", 1});
  sqlite::Database view = sqlite::Database::in_memory();
  view.run("CREATE TABLE \"any \"\"table\" (any_column)");
  view.run("INSERT INTO \"any \"\"table\" VALUES (?)", name);
  REQUIRE(publish::strings_in(view).contains(name));
  return publish::permitted_strings(publication, view).contains(name);
}

}  // namespace

TEST_CASE("a publisher that passes a statement's text off as built in is found out") {
  CHECK_FALSE(is_permitted("Fig Tree", {}));
  CHECK_FALSE(is_permitted("Fig Tree", {.approval = policy::Approval("Fig")}));
  CHECK_FALSE(is_permitted("Fig Tree", {.approval = policy::Approval("Fig Tree")}, true));
  CHECK_FALSE(is_permitted("Netflix", {.visibility = vault::Visibility::kHidden}));
  CHECK_FALSE(is_permitted("BetterHelp", {}));
}

TEST_CASE("a brand, a pseudonym, a label and an approved name are accounted for") {
  CHECK(is_permitted("Netflix", {}));
  CHECK(is_permitted("Business 1", {}));
  CHECK(is_permitted("my local", {.label = "my local"}));
  CHECK(is_permitted("Fig Tree", {.approval = policy::Approval("Fig Tree")}));
}
