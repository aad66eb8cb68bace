#include "publish/offers.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "publish/party_names.hpp"

namespace ledgerveil::publish {
namespace {

// Only to rank parties, so currencies are compared unit for unit.
double rank_of(const Offer& offer) {
  return static_cast<double>(offer.spend.minor()) / static_cast<double>(offer.currency.scale());
}

// For each party that was bought from, its spending in its main currency.
std::map<std::uint32_t, Offer> spending_by_party(const Publication& publication) {
  std::map<std::pair<std::uint32_t, Currency>, Offer> totals;
  for (std::size_t index = 0; index < publication.entries().size(); ++index) {
    const vault::Entry& entry = publication.entries()[index];
    const enrich::Meaning& meaning = publication.meanings[index];
    if (meaning.kind != Kind::kSpend && meaning.kind != Kind::kRefund) continue;
    const Currency currency = publication.consolidated.ledger.account(entry.account).currency;
    Offer& total = totals[{publication.parties.of_entry[index], currency}];
    total.currency = currency;
    total.spend += -entry.amount;
    if (meaning.kind != Kind::kSpend) continue;
    total.category = meaning.category;
    ++total.purchase_count;
  }
  std::map<std::uint32_t, Offer> largest;
  for (const auto& [key, total] : totals) {
    if (total.purchase_count == 0) continue;
    Offer& kept = largest.try_emplace(key.first, total).first->second;
    if (rank_of(total) > rank_of(kept)) kept = total;
  }
  return largest;
}

}  // namespace

std::vector<Offer> offers_of(const Publication& publication) {
  std::vector<vault::PartyId> ids;
  ids.reserve(publication.names.size());
  for (const PartyName& name : publication.names) ids.push_back(name.record);
  const OwnersHiddenNames hidden_names(publication, ids);

  std::vector<Offer> offers;
  for (auto& [index, offer] : spending_by_party(publication)) {
    const enrich::Party& party = publication.parties.all[index];
    const PartyName& name = publication.names[index];
    if (party.nature != enrich::Nature::kBusiness || name.is_withheld || name.record == 0) continue;
    std::optional<std::string> text = policy::text_to_approve(party.name);
    if (!text || publication.record(name.record).approval == policy::Approval(*text) ||
        hidden_names.resemble(*text)) {
      continue;
    }
    offer.record = name.record;
    offer.pseudonym = name.text.text();
    offer.text = std::move(*text);
    offers.push_back(std::move(offer));
  }
  std::stable_sort(offers.begin(), offers.end(), [](const Offer& left, const Offer& right) {
    return rank_of(left) > rank_of(right);
  });
  return offers;
}

}  // namespace ledgerveil::publish
