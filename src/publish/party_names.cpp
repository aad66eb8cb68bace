#include "publish/party_names.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"

namespace ledgerveil::publish {
namespace {

using enrich::Nature;
using policy::PublicText;
using vault::Visibility;

// For each party, why one of its transactions hides it; empty if none does.
std::vector<std::string_view> reasons_from_transactions(
    const Publication& publication, const std::vector<std::string>& hidden_categories) {
  std::set<vault::AccountId> hidden_accounts;
  for (const vault::AccountRecord& account : publication.consolidated.accounts) {
    if (account.is_hidden) hidden_accounts.insert(account.id);
  }
  std::vector<std::string_view> reasons(publication.parties.all.size());
  for (std::size_t entry = 0; entry < publication.entries().size(); ++entry) {
    const Nature nature = publication.party_of(entry).nature;
    if (nature == Nature::kGeneric) continue;
    const enrich::Meaning& meaning = publication.meanings[entry];
    std::string_view& reason = reasons[publication.parties.of_entry[entry]];
    if (hidden_accounts.contains(publication.entries()[entry].account)) {
      reason = "is in an account that you hid";
    } else if (std::find(hidden_categories.begin(), hidden_categories.end(), meaning.category) !=
               hidden_categories.end()) {
      reason = "is in a category that you hid";
    } else if (nature == Nature::kBusiness && meaning.category == "people") {
      reason = "is a person, by your rule";
    }
  }
  return reasons;
}

// A bank may cut a name short or run it on, and the classifier then takes it for another party.
class OwnersHiddenNames {
 public:
  OwnersHiddenNames(const enrich::Parties& parties, const PartyRecogniser& recogniser) {
    for (const std::uint32_t party : recogniser.in_order()) {
      if (recogniser.id_of(party) == 0) continue;
      const vault::PartyRecord& record = recogniser.records().at(recogniser.id_of(party));
      if (record.visibility == Visibility::kHidden || !record.label.empty()) {
        names_.push_back(letters_of(parties.all[party].name));
      }
    }
  }

  [[nodiscard]] bool resemble(std::string_view name) const {
    constexpr std::size_t kTellingLetters = 6;
    if (names_.empty()) return false;
    const std::string letters = letters_of(name);
    return std::any_of(names_.begin(), names_.end(), [&](const std::string& hidden) {
      return std::min(hidden.size(), letters.size()) >= kTellingLetters &&
             (text::contains(letters, hidden) || hidden.starts_with(letters));
    });
  }

 private:
  static std::string letters_of(std::string_view name) {
    return text::join(text::folded_words(name), "");
  }

  std::vector<std::string> names_;
};

// Leaves the text of a pseudonym to the caller.
PartyName choose_name(const enrich::Party& party, const vault::PartyRecord& record,
                      std::string_view reason_to_hide, bool is_strict) {
  if (!record.label.empty()) {
    return {PublicText::from_owner(record.label), NameSource::kLabel, "is your label"};
  }
  if (record.visibility == Visibility::kHidden) return {.reason = "was hidden by you"};
  if (!reason_to_hide.empty()) return {.reason = reason_to_hide};
  if (party.nature == Nature::kBrand || party.nature == Nature::kGeneric) {
    return {PublicText::built_in(party.name), NameSource::kBuiltIn, party.reason};
  }
  const bool is_shown = record.visibility == Visibility::kShown;
  if (party.nature != Nature::kBusiness && !is_shown) return {.reason = party.reason};
  if (is_strict) return {.reason = "is not built in, and privacy is strict"};
  std::optional<PublicText> name = PublicText::business_name(party.name);
  if (!name) return {.reason = "has a name that is not fit to show"};
  return {std::move(*name), NameSource::kStatement, is_shown ? "was shown by you" : party.reason};
}

}  // namespace

std::vector<PartyName> name_parties(const Publication& publication,
                                    const std::vector<std::string>& hidden_categories,
                                    PartyRecogniser& recogniser) {
  const std::vector<std::string_view> reasons_to_hide =
      reasons_from_transactions(publication, hidden_categories);
  const OwnersHiddenNames hidden_names(publication.parties, recogniser);
  const vault::PartyRecord unrecorded;
  std::vector<PartyName> names(publication.parties.all.size());
  for (const std::uint32_t party : recogniser.in_order()) {
    const vault::PartyId known = recogniser.id_of(party);
    PartyName& name = names[party];
    const vault::PartyRecord& record = known != 0 ? recogniser.records().at(known) : unrecorded;
    name = choose_name(publication.parties.all[party], record, reasons_to_hide[party],
                       publication.settings.is_strict);
    if (name.source == NameSource::kStatement && record.visibility != Visibility::kShown &&
        hidden_names.resemble(name.text.text())) {
      name = {.reason = "is named like one that you hid"};
    }
    if (name.source == NameSource::kPseudonym) {
      const vault::PartyId id = recogniser.record(party);
      name.text = PublicText::pseudonym(recogniser.records().at(id).noun, id);
    }
    name.record = recogniser.id_of(party);
  }
  return names;
}

}  // namespace ledgerveil::publish
