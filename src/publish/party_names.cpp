#include "publish/party_names.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::publish {
namespace {

using enrich::Nature;
using policy::PublicText;
using vault::HoldCause;
using vault::Visibility;

std::string letters_of(std::string_view name) { return text::join(text::folded_words(name), ""); }

std::string_view reason_for(const vault::Hold& hold) {
  switch (hold.cause) {
    case HoldCause::kAccount:
      return "had a row in an account that you hid";
    case HoldCause::kCategory:
      return "had a row in a category that you hid";
    case HoldCause::kPerson:
      return "is a person, by your rule";
    case HoldCause::kSensitive:
      break;
  }
  return "is a sensitive business";
}

PartyName withheld(std::string_view reason) { return {.reason = reason, .is_withheld = true}; }

// Leaves the text of a pseudonym to the caller.
PartyName choose_name(const enrich::Party& party, const vault::PartyRecord& record,
                      bool has_hidden_name, bool is_strict) {
  if (!record.label.empty()) {
    return {PublicText::from_owner(record.label), NameSource::kLabel, "is your label", 0, true};
  }
  if (record.visibility == Visibility::kHidden) return withheld("was hidden by you");
  if (const vault::Hold* hold = record.hold_in_force()) return withheld(reason_for(*hold));
  if (has_hidden_name && record.visibility != Visibility::kShown) {
    return withheld("has a name that was hidden");
  }
  if (party.nature == Nature::kBrand || party.nature == Nature::kGeneric) {
    return {PublicText::built_in(party.name), NameSource::kBuiltIn, party.reason};
  }
  if (!record.approval) return {.reason = party.reason};
  if (is_strict) return {.reason = "is not built in, and privacy is strict"};
  std::optional<PublicText> name = PublicText::from_statement(party.name, *record.approval);
  if (!name) return {.reason = "no longer has the name that you approved"};
  return {std::move(*name), NameSource::kApproved, "was approved by you"};
}

}  // namespace

std::vector<PartyName> name_parties(const Publication& publication,
                                    const std::vector<vault::PartyId>& ids) {
  std::unordered_set<vault::KeyedHash> hidden_names;
  for (const auto& [id, record] : publication.records) {
    if (record.name_hash != 0 && record.withholds_name()) hidden_names.insert(record.name_hash);
  }
  std::vector<PartyName> names;
  names.reserve(ids.size());
  for (const enrich::Party& party : publication.parties.all) {
    const vault::PartyId id = ids[names.size()];
    const vault::PartyRecord& record = publication.record(id);
    const bool has_hidden_name = !hidden_names.empty() && party.nature != Nature::kGeneric &&
                                 hidden_names.contains(name_hash_of(party.name));
    PartyName& name = names.emplace_back(
        choose_name(party, record, has_hidden_name, publication.settings.is_strict));
    if (name.source == NameSource::kPseudonym) name.text = PublicText::pseudonym(record.noun, id);
    name.record = id;
  }
  return names;
}

vault::KeyedHash name_hash_of(std::string_view name) {
  static const vault::Hasher unkeyed = vault::Hasher::unkeyed();
  return unkeyed.of_text(letters_of(name));
}

OwnersHiddenNames::OwnersHiddenNames(const Publication& publication,
                                     const std::vector<vault::PartyId>& ids) {
  for (std::size_t party = 0; party < ids.size(); ++party) {
    const vault::PartyRecord& record = publication.record(ids[party]);
    if (record.visibility == Visibility::kHidden || !record.label.empty()) {
      names_.push_back(letters_of(publication.parties.all[party].name));
    }
  }
}

bool OwnersHiddenNames::resemble(std::string_view name) const {
  constexpr std::size_t kTellingLetters = 6;
  if (names_.empty()) return false;
  const std::string letters = letters_of(name);
  return std::any_of(names_.begin(), names_.end(), [&](const std::string& hidden) {
    return letters != hidden && std::min(hidden.size(), letters.size()) >= kTellingLetters &&
           (text::contains(letters, hidden) || hidden.starts_with(letters));
  });
}

}  // namespace ledgerveil::publish
