#include "publish/write_lookups.hpp"

#include <optional>
#include <set>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "core/spelling.hpp"
#include "enrich/lexicon/table.hpp"
#include "publish/table_writer.hpp"
#include "publish/tagging.hpp"
#include "vault/choices/rates.hpp"

namespace ledgerveil::publish {
namespace {

void write_tags(const Tags& tags, const Publication& publication, sqlite::Database& view) {
  TableWriter table(view, "INSERT INTO tags VALUES (?, ?)");
  for (const auto& [tag, has_tag] : tags) {
    const policy::PublicText name = policy::PublicText::from_owner(tag);
    for (std::size_t index = 0; index < has_tag.size(); ++index) {
      if (has_tag[index]) table.add(name, publication.entries()[index].id);
    }
  }
}

// From the first day that has a row, a statement or a balance to the last.
std::optional<Period> days_of_ledger(const vault::Consolidated& consolidated) {
  std::optional<Period> days;
  const std::vector<vault::Entry>& entries = consolidated.ledger.entries;
  if (!entries.empty()) days = {entries.front().date, entries.back().date};
  for (const auto& [account, coverage] : consolidated.coverage) {
    if (coverage.days) days = coverage.days->joined(days);
    for (const auto& [day, anchor] : coverage.anchors) days = Period{day, day}.joined(days);
  }
  return days;
}

// A central bank's history is far longer than a ledger, and every command writes the view anew.
void write_rates(const vault::Vault& vault, const Publication& publication,
                 sqlite::Database& view) {
  const std::optional<Period> days = days_of_ledger(publication.consolidated);
  if (!days) return;
  TableWriter table(view, "INSERT INTO rates VALUES (?, ?, ?, ?, ?)");
  for (const auto& [base, quote, date, rate] : vault::load_rates_for(vault, *days)) {
    table.add(base, quote, date, rate.numerator, rate.denominator);
  }
}

// All of a shown brand's aliases, so that they say nothing of how a statement spelt it.
void write_aliases(const Publication& publication, sqlite::Database& view) {
  std::unordered_set<std::string_view> shown;
  for (const PartyName& name : publication.names) {
    if (name.source == NameSource::kBuiltIn) shown.insert(name.text.text());
  }
  std::set<std::pair<std::string_view, std::int64_t>> aliases;
  lexicon::read_brands(
      [&](const lexicon::Group& /*group*/, const lexicon::BrandSpelling& spelling) {
        if (spelling.text != spelling.brand && shown.contains(spelling.brand)) {
          aliases.emplace(spelling.brand, spelling_code(spelling.text));
        }
      });
  TableWriter table(view, "INSERT INTO aliases VALUES (?, ?)");
  for (const auto& [brand, code] : aliases) table.add(code, policy::PublicText::built_in(brand));
}

}  // namespace

void write_lookups(const vault::Vault& vault, const Publication& publication,
                   sqlite::Database& view) {
  write_tags(apply_tags(vault::load_tag_rules(vault), publication), publication, view);
  write_rates(vault, publication, view);
  write_aliases(publication, view);
}

}  // namespace ledgerveil::publish
