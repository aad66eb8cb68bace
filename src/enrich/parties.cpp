#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "enrich/enrich.hpp"
#include "enrich/identify/category_clue.hpp"
#include "enrich/identify/identity.hpp"
#include "enrich/identify/same_party.hpp"
#include "enrich/identify/whole_ledger.hpp"
#include "enrich/parse/columns.hpp"
#include "enrich/parse/cut_words.hpp"
#include "enrich/parse/shape.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

// The payee's number, or 0. Of one that the bank masked, only the last digits are left: TO ###4113.
vault::KeyedHash payee_number(const vault::Descriptor& descriptor) {
  if (descriptor.counterparty_account != 0) return descriptor.counterparty_account;
  const std::string_view name = descriptor.name;
  if (const std::size_t mask = name.rfind("##"); mask != std::string_view::npos) {
    if (const auto digits = text::parse_integer(name.substr(mask + 2))) return *digits + 1;
  }
  return descriptor.identifiers.size() == 1 ? descriptor.identifiers.front() : 0;
}

// A row with a phone or an account number in place of a name gets an identity for that number.
void split_by_number(const vault::Ledger& ledger, std::vector<Identity>& identities,
                     std::vector<std::uint32_t>& of_entry) {
  std::map<std::pair<std::uint32_t, vault::KeyedHash>, std::uint32_t> known;
  for (std::size_t index = 0; index < of_entry.size(); ++index) {
    if (!identities[of_entry[index]].is_known_by_number) continue;
    const vault::KeyedHash number = payee_number(ledger.descriptor_of(ledger.entries[index]));
    if (number == 0) continue;
    const auto [found, is_new] = known.try_emplace({of_entry[index], number}, identities.size());
    if (is_new) {
      const Identity& nameless = identities[of_entry[index]];
      const Nature nature =
          is_one_of(nameless.clue.category, {Category::kPeople, Category::kPayroll})
              ? Nature::kPerson
              : Nature::kUnverified;
      identities.push_back({.party = {"number:" + std::to_string(number), nameless.party.name,
                                      nature, "is known only by a number"},
                            .clue = nameless.clue});
    }
    of_entry[index] = found->second;
  }
}

std::vector<AccountUse> account_uses(const vault::Ledger& ledger,
                                     std::span<const Identity> identities,
                                     std::span<const std::uint32_t> of_entry) {
  std::vector<AccountUse> uses;
  for (std::size_t index = 0; index < of_entry.size(); ++index) {
    const Identity& identity = identities[of_entry[index]];
    if (!identity.owns_counterparty_account || !identity.person) continue;
    const vault::KeyedHash account =
        ledger.descriptor_of(ledger.entries[index]).counterparty_account;
    if (account != 0) uses.push_back({account, of_entry[index]});
  }
  std::sort(uses.begin(), uses.end());
  uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
  return uses;
}

// When rows of one party disagree, the highest wins.
int strictness(const Identity& identity) {
  if (identity.is_merely_unproven) return 0;
  switch (identity.party.nature) {
    case Nature::kSensitive:
      return 4;
    case Nature::kPerson:
      return 3;
    case Nature::kUnverified:
      return 2;
    default:
      return 1;
  }
}

// AMBER MILL TANDO reads as a person only because it was cut, so the whole name is judged instead.
bool is_cut_from(const Identity& identity, const Identity& whole) {
  const Party& party = identity.party;
  const std::string_view name = whole.party.name;
  // Further words would not show a cut, and may be a reference.
  return (party.nature == Nature::kUnverified || party.nature == Nature::kBusiness) &&
         name.size() > party.name.size() && text::is_letter(name[party.name.size()]) &&
         text::equal_ignoring_case(name.substr(0, party.name.size()), party.name);
}

// For each party, by its first identity, the one that decides how it is shown.
std::vector<std::uint32_t> deciding_identities(std::span<const Identity> identities,
                                               std::span<const std::uint32_t> firsts) {
  std::vector<std::uint32_t> wholest(firsts.begin(), firsts.end());
  for (std::uint32_t index = 0; index < identities.size(); ++index) {
    std::uint32_t& whole = wholest[firsts[index]];
    if (is_cut_from(identities[whole], identities[index])) whole = index;
  }
  std::vector<std::uint32_t> strictest = wholest;
  for (std::uint32_t index = 0; index < identities.size(); ++index) {
    std::uint32_t& best = strictest[firsts[index]];
    if (strictness(identities[index]) > strictness(identities[best]) &&
        !is_cut_from(identities[index], identities[wholest[firsts[index]]])) {
      best = index;
    }
  }
  return strictest;
}

// Each party keeps the key of its first row, so later statements do not change it.
std::vector<Party> merge(std::span<const Identity> identities,
                         std::span<const std::uint32_t> firsts,
                         std::vector<std::uint32_t>& of_entry) {
  const std::vector<std::uint32_t> deciding = deciding_identities(identities, firsts);
  std::vector<Party> parties;
  std::vector<std::uint32_t> party_of_first(identities.size(), kNone);
  for (std::uint32_t& identity_then_party : of_entry) {
    const std::uint32_t first = firsts[identity_then_party];
    if (party_of_first[first] == kNone) {
      party_of_first[first] = static_cast<std::uint32_t>(parties.size());
      Party& party = parties.emplace_back(identities[deciding[first]].party);
      party.key = identities[first].party.key;
      party.name = text::trim(text::first_characters(party.name, limits::kPublicNameChars));
    }
    identity_then_party = party_of_first[first];
  }
  return parties;
}

// A row that says nothing takes the category on which the party's other rows agree.
void share_categories(std::span<Identity> identities, std::span<const std::uint32_t> firsts) {
  struct Agreement {
    const Clue* clue = nullptr;
    bool is_broken = false;
  };
  std::vector<Agreement> agreements(identities.size());
  for (std::size_t index = 0; index < identities.size(); ++index) {
    const Clue& clue = identities[index].clue;
    if (clue.category == Category::kUncategorized ||
        identities[index].party.nature == Nature::kGeneric)
      continue;
    Agreement& agreement = agreements[firsts[index]];
    if (agreement.clue == nullptr) agreement.clue = &clue;
    agreement.is_broken = agreement.is_broken || agreement.clue->category != clue.category;
  }
  for (std::size_t index = 0; index < identities.size(); ++index) {
    const auto [agreed, is_broken] = agreements[firsts[index]];
    Clue& clue = identities[index].clue;
    if (clue.category != Category::kUncategorized || agreed == nullptr || is_broken) continue;
    if (agreed->category == Category::kTransfer || agreed->category == Category::kIncome) continue;
    clue.take_category_of(*agreed);
  }
}

// JANE DOE PIZZA is no restaurant once Jane is known from another row.
void categorize_people(std::span<Identity> identities, std::span<const std::uint32_t> firsts) {
  std::vector<bool> is_person(identities.size());
  for (std::size_t index = 0; index < identities.size(); ++index) {
    if (identities[index].party.nature == Nature::kPerson) is_person[firsts[index]] = true;
  }
  for (std::size_t index = 0; index < identities.size(); ++index) {
    Clue& clue = identities[index].clue;
    if (identities[index].is_more_than_a_name && is_person[firsts[index]] &&
        clue.source == CategorySource::kTradeWord && !is_sole_traders_line(clue.category) &&
        clue.category != Category::kPayroll) {
      clue.take_category_of({Category::kPeople, {}, CategorySource::kPattern});
    }
  }
}

}  // namespace

Parties identify_parties(const vault::Ledger& ledger) {
  Shapes shapes = group_by_shape(ledger);
  mend_cut_words(shapes);
  mend_columns(shapes);
  const Holder holder(ledger.holder_names, shapes.all);
  std::vector<Identity> identities;
  identities.reserve(shapes.all.size());
  for (const Shape& shape : shapes.all) identities.push_back(judge(shape, holder));

  Parties parties{.is_holder_known = holder.is_known()};
  parties.holder_words.assign(holder.words().begin(), holder.words().end());
  parties.clue_of_entry = std::move(shapes.of_entry);
  split_by_number(ledger, identities, parties.clue_of_entry);
  hide_namesakes(identities, holder);
  const std::vector<std::uint32_t> firsts =
      group_by_party(identities, account_uses(ledger, identities, parties.clue_of_entry));
  categorize_people(identities, firsts);
  share_categories(identities, firsts);

  parties.of_entry = parties.clue_of_entry;
  parties.all = merge(identities, firsts, parties.of_entry);
  parties.clues.reserve(identities.size());
  for (const Identity& identity : identities) parties.clues.push_back(identity.clue);
  hide_possible_employers(ledger, parties);
  return parties;
}

}  // namespace ledgerveil::enrich
