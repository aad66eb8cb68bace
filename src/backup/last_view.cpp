#include "backup/last_view.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "publish/assign_pseudonyms.hpp"

namespace ledgerveil::backup {
namespace {

// The view lacks the numbers of parties that were labelled, approved or undone.
constexpr std::int64_t kUnseenParties = 1000;

}  // namespace

LastView::LastView(const Home& home) {
  try {
    const sqlite::Database view(home.view_file(), sqlite::Access::kReadOnly);
    is_strict_ = view.integer("SELECT privacy = 'standard' FROM ledger") != 1;
    last_import_ = view.integer("SELECT last_import FROM ledger").value_or(0);
    last_transaction_ = view.integer("SELECT max(id) FROM transactions").value_or(0);
    std::set<std::string> names;
    for (auto row = view.query("SELECT DISTINCT merchant_norm FROM transactions"); row.step();) {
      const std::string_view name = *names.emplace(row.text(0)).first;
      if (!policy::looks_like_pseudonym(name)) continue;
      last_party_ =
          std::max(last_party_, text::parse_integer(name.substr(name.find(' ') + 1)).value_or(0));
    }
    names_ = std::move(names);
  } catch (const sqlite::Failure&) {
    is_strict_ = true;
  }
}

void LastView::apply_to(vault::Vault& restored) const {
  restored.database().run(
      "UPDATE vault SET privacy = iif(?, 'strict', privacy), last_import = max(last_import, ?),"
      " last_transaction = max(last_transaction, ?), last_party = max(last_party, ?) + ?",
      is_strict_, last_import_, last_transaction_, last_party_, kUnseenParties);
  if (!names_) return;
  const publish::Publication publication =
      publish::assign_pseudonyms(restored, vault::load_bank_records(restored));
  std::vector<vault::PartyId> unseen;
  for (std::uint32_t party = 0; party < publication.names.size(); ++party) {
    const publish::PartyName& name = publication.names[party];
    // Under strict privacy the view does not say whether an approval still stood.
    const bool is_named = name.source == publish::NameSource::kBuiltIn
                              ? publication.parties.all[party].nature == enrich::Nature::kBrand
                              : publication.record(name.record).approval.has_value();
    if (is_named && (name.is_hidden() || !names_->contains(name.text.text()))) {
      unseen.push_back(publish::record_party(restored, publication, party));
    }
  }
  vault::PartyRecords records(restored);
  for (const vault::PartyId id : unseen) {
    vault::PartyRecord record = records.at(id);
    record.tighten({.visibility = vault::Visibility::kHidden});
    records.update(id, record);
  }
}

}  // namespace ledgerveil::backup
