#include "enrich/identify/whole_ledger.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kShortestGluedWord = 5;
// In major units. Less than this is taken for a refund or a rebate.
constexpr std::int64_t kLeastWages = 250;

bool names_holder(const Party& party, const Holder& holder) {
  std::string letters;
  for (const std::string& word : text::folded_words(party.name)) {
    if (holder.words().contains(plain_spelling(word))) return true;
    if (word != "AND") letters += word;
  }
  const std::string glued = plain_spelling(letters);
  for (std::string_view rest = glued; rest.size() >= kShortestGluedWord; rest.remove_prefix(1)) {
    const std::string_view start = rest.substr(0, kShortestGluedWord);
    for (auto word = holder.words().lower_bound(start);
         word != holder.words().end() && word->starts_with(start); ++word) {
      if (rest.starts_with(*word)) return true;
    }
  }
  return false;
}

std::int64_t major_units(const vault::Ledger& ledger, const vault::Entry& entry) {
  return entry.amount.minor() / ledger.account(entry.account).currency.scale();
}

bool may_be_named(const Party& party) {
  return party.nature == Nature::kBrand || party.nature == Nature::kBusiness;
}

void hide(Identity& identity, std::string_view reason) {
  identity.party.nature = Nature::kUnverified;
  identity.party.reason = reason;
}

}  // namespace

void hide_namesakes(std::span<Identity> identities, const Holder& holder) {
  std::unordered_set<std::string_view> hidden;
  for (const Identity& identity : identities) {
    const Nature nature = identity.party.nature;
    if (nature == Nature::kPerson || nature == Nature::kSensitive || nature == Nature::kEmployer) {
      hidden.insert(identity.telling_words.begin(), identity.telling_words.end());
    }
  }
  for (Identity& identity : identities) {
    if (identity.party.nature != Nature::kBusiness) continue;
    if (!holder.words().empty() && names_holder(identity.party, holder)) {
      hide(identity, "has a word of the account holder's name");
    } else if (std::any_of(identity.telling_words.begin(), identity.telling_words.end(),
                           [&](const std::string& word) { return hidden.contains(word); })) {
      hide(identity, "has a word of a hidden party's name");
    }
  }
}

void hide_possible_employers(const vault::Ledger& ledger, Parties& parties) {
  const auto is_unexplained = [&](std::size_t index) {
    const Clue& clue = parties.clues[parties.clue_of_entry[index]];
    return ledger.entries[index].amount.is_in() && clue.money_in != MoneyIn::kReturned &&
           clue.transfer != TransferChance::kSure && clue.category != Category::kTaxes;
  };
  // In major units, and so only roughly where currencies mix.
  std::vector<std::int64_t> surplus(parties.all.size());
  for (std::size_t index = 0; index < ledger.entries.size(); ++index) {
    const vault::Entry& entry = ledger.entries[index];
    if (!entry.amount.is_out() && !is_unexplained(index)) continue;
    surplus[parties.of_entry[index]] += major_units(ledger, entry);
  }
  std::unordered_map<std::string, std::uint32_t> employers;
  for (std::uint32_t index = 0; index < parties.all.size(); ++index) {
    if (parties.all[index].nature == Nature::kEmployer) employers[parties.all[index].key] = index;
  }
  const auto employer_key = [&](std::size_t payer) {
    return std::string(kEmployerKeyPrefix) + parties.all[payer].key;
  };
  // For each party, the one that stands for it as an employer.
  std::vector<std::optional<std::uint32_t>> employer_of(parties.all.size());
  for (std::size_t payer = 0; payer < employer_of.size() && !employers.empty(); ++payer) {
    const auto found = employers.find(employer_key(payer));
    if (found != employers.end()) employer_of[payer] = found->second;
  }
  const auto is_large = [&](std::size_t index) {
    return major_units(ledger, ledger.entries[index]) >= kLeastWages;
  };
  for (std::size_t index = 0; index < ledger.entries.size(); ++index) {
    const std::uint32_t payer = parties.of_entry[index];
    if (employer_of[payer] || !is_unexplained(index) || !may_be_named(parties.all[payer]) ||
        !is_large(index) || surplus[payer] <= 0) {
      continue;
    }
    employer_of[payer] = static_cast<std::uint32_t>(parties.all.size());
    parties.all.push_back(
        {employer_key(payer), parties.all[payer].name, Nature::kUnverified, "may be an employer"});
  }
  for (std::size_t index = 0; index < ledger.entries.size(); ++index) {
    if (!is_unexplained(index)) continue;
    std::uint32_t& payer = parties.of_entry[index];
    const bool is_earned = parties.clues[parties.clue_of_entry[index]].money_in == MoneyIn::kEarned;
    if (may_be_named(parties.all[payer]) && !is_large(index) && !is_earned) continue;
    payer = employer_of[payer].value_or(payer);
  }
}

}  // namespace ledgerveil::enrich
