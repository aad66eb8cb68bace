#include "publish/view_strings.hpp"

#include <string_view>
#include <unordered_set>

#include "enrich/lexicon/table.hpp"

namespace ledgerveil::publish {
namespace {

std::unordered_set<std::string_view> names_of_ordinary_brands() {
  std::unordered_set<std::string_view> names;
  lexicon::read_brands([&](const lexicon::Group& group, const lexicon::BrandSpelling& spelling) {
    if (!group.trade.is_sensitive) names.insert(spelling.brand);
  });
  return names;
}

}  // namespace

Strings strings_in(const sqlite::Database& view) {
  Strings strings;
  sqlite::Statement query = view.query(
      R"(SELECT printf('SELECT DISTINCT "%w" FROM "%w" WHERE typeof("%w") IN (''text'', ''blob'')',)"
      " c.name, t.name, c.name) FROM sqlite_schema t, pragma_table_info(t.name) c"
      " WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'");
  while (query.step()) {
    for (sqlite::Statement row = view.query(query.text(0)); row.step();)
      strings.emplace(row.blob(0));
  }
  return strings;
}

Strings permitted_strings(const Publication& publication, const sqlite::Database& fresh_view) {
  const std::unordered_set<std::string_view> brands = names_of_ordinary_brands();
  Strings permitted = strings_in(fresh_view);
  for (std::size_t party = 0; party < publication.names.size(); ++party) {
    const std::string& text = publication.names[party].text.text();
    const vault::PartyRecord& record = publication.record(publication.names[party].record);
    const bool is_built_in =
        brands.contains(text) || publication.parties.all[party].nature == enrich::Nature::kGeneric;
    const bool is_approved =
        !publication.settings.is_strict && record.approval && record.approval->text() == text;
    const bool is_label = text == policy::PublicText::from_owner(record.label).text();
    if (!policy::looks_like_pseudonym(text) && !is_label &&
        (record.withholds_name() || !(is_built_in || is_approved))) {
      permitted.erase(text);
    }
  }
  return permitted;
}

}  // namespace ledgerveil::publish
