#include "enrich/flows/transfers.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <vector>

namespace ledgerveil::enrich {
namespace {

struct TransferPair {
  Row out = 0;
  Row in = 0;
};

struct Leg {
  Row entry = 0;
  std::uint32_t party = 0;
  Currency currency;
  Money size;
  Date date;
  vault::AccountId account = 0;
  vault::AccountId named_account = 0;  // Another of the owner's that its text names; 0 if none.
  bool is_in = false;
  bool is_sure = false;
  bool is_alone = false;  // Sure, but only a row that names no one can be its other leg.
  bool is_nameless = false;
  bool is_person = false;
  bool is_on_savings = false;
  bool is_paired = false;
};

// One round of pairing: which legs take part on each side, and how far apart they may be.
struct Round {
  bool (*takes_out)(const Leg&);
  bool (*takes_in)(const Leg&);
  int most_days = 0;
  bool needs_one_party = false;
};

bool names_account(const Leg& leg) { return leg.named_account != 0; }
bool is_sure(const Leg& leg) { return leg.is_sure; }
bool is_nameless(const Leg& leg) { return leg.is_nameless; }
bool is_no_person(const Leg& leg) { return !leg.is_person && !leg.is_alone; }
bool is_alone(const Leg& leg) { return leg.is_alone; }
// Most likely the holder, whose name no statement gave.
bool is_person_on_savings(const Leg& leg) { return leg.is_person && leg.is_on_savings; }
bool is_any(const Leg& leg) { return !leg.is_alone; }

// The best evidence goes first, so that a weak match cannot take a leg from a strong one.
constexpr auto kRounds = std::to_array<Round>({
    {names_account, is_sure, 7},
    {is_sure, is_sure, 7},
    {names_account, is_any, 5},
    {is_any, names_account, 5},
    {is_alone, is_nameless, 5},
    {is_nameless, is_alone, 5},
    {is_any, is_any, 3, true},
    {is_nameless, is_sure, 5},
    {is_no_person, is_sure, 5},
    {is_any, is_sure, 5},
    {is_sure, is_no_person, 5},
    {is_sure, is_any, 3},
    {is_no_person, is_person_on_savings, 0},
    {is_person_on_savings, is_no_person, 0},
});

// A round with no evidence in the words. Its pairs count only where two names mirror each other
// this often, in this many different amounts, and in most of their rows.
struct Habit {
  Round round;
  std::size_t least_pairs = 0;
  std::size_t least_amounts = 0;
};

constexpr auto kHabits = std::to_array<Habit>({
    {{is_no_person, is_no_person, 3}, 4, 4},
    {{is_any, is_any, 0}, 6, 1},  // A standing order to a nickname for another account.
});

// Only those whose amount also moves the other way.
std::vector<Leg> legs_of(const Workings& work) {
  const std::vector<Row> rows = work.rows_where([&](Row row) {
    return work.chances[row] != TransferChance::kNever && !work.moved(row).is_zero();
  });
  std::array<std::vector<Money>, 2> sizes;
  for (const Row row : rows) sizes.at(work.moved(row).is_in()).push_back(work.moved(row).abs());
  for (std::vector<Money>& side : sizes) std::sort(side.begin(), side.end());
  std::vector<Leg> legs;
  for (const Row row : rows) {
    const Money amount = work.moved(row);
    const std::vector<Money>& opposite = sizes.at(!amount.is_in());
    if (!std::binary_search(opposite.begin(), opposite.end(), amount.abs())) continue;
    const vault::Account& account = work.account(row);
    const TransferChance chance = work.chances[row];
    const Nature nature = work.party(row).nature;
    legs.push_back({row, work.parties.of_entry[row], account.currency, amount.abs(),
                    work.entry(row).date, account.id, work.named_account(row), amount.is_in(),
                    chance == TransferChance::kSure, chance == TransferChance::kSureAlone,
                    nature == Nature::kGeneric || chance == TransferChance::kSureAlone,
                    nature == Nature::kPerson, account.type == AccountType::kSavings});
  }
  return legs;
}

// The legs coming in that one round may use, in queues of legs that are interchangeable.
class Arrivals {
 public:
  Arrivals(std::span<Leg> legs, const Round& round) : round_(round) {
    // Last first, so that each queue is taken from its back.
    for (std::size_t index = legs.size(); index-- > 0;) {
      Leg& leg = legs[index];
      if (leg.is_in && !leg.is_paired && round.takes_in(leg)) {
        queues_[key_of(leg, leg.date)][{leg.account, leg.named_account}].push_back(&leg);
      }
    }
  }

  [[nodiscard]] bool empty() const { return queues_.empty(); }

  // The first leg that arrived on `date` and could be the other of `out`; null if there is none.
  Leg* take(const Leg& out, Date date) {
    const auto found = queues_.find(key_of(out, date));
    if (found == queues_.end()) return nullptr;
    for (auto& [accounts, queue] : found->second) {
      const auto [account, named] = accounts;
      const bool agrees = (named == 0 || named == out.account) &&
                          (out.named_account == 0 || out.named_account == account);
      if (queue.empty() || account == out.account || !agrees) continue;
      Leg* const leg = queue.back();
      queue.pop_back();
      return leg;
    }
    return nullptr;
  }

 private:
  using Key = std::tuple<Money, Date, Currency, std::uint32_t>;
  using Accounts = std::pair<vault::AccountId, vault::AccountId>;

  [[nodiscard]] Key key_of(const Leg& leg, Date date) const {
    return {leg.size, date, leg.currency, round_.needs_one_party ? leg.party : 0};
  }

  const Round& round_;
  std::map<Key, std::map<Accounts, std::vector<Leg*>>> queues_;
};

void pair_round(std::span<Leg> legs, const Round& round, std::vector<TransferPair>& pairs) {
  Arrivals arrivals(legs, round);
  // The nearest days first: 0, 1, -1, 2, -2.
  for (int step = 0; step <= 2 * round.most_days && !arrivals.empty(); ++step) {
    const int days = step % 2 == 1 ? (step + 1) / 2 : -step / 2;
    for (Leg& out : legs) {
      if (out.is_in || out.is_paired || !round.takes_out(out)) continue;
      Leg* const in = arrivals.take(out, out.date + days);
      if (in == nullptr) continue;
      out.is_paired = in->is_paired = true;
      pairs.push_back({out.entry, in->entry});
    }
  }
}

void pair_habits(const vault::Ledger& ledger, const Parties& parties, std::span<Leg> legs,
                 const Habit& habit, std::vector<TransferPair>& pairs) {
  std::vector<Leg> trial(legs.begin(), legs.end());
  std::vector<TransferPair> guesses;
  pair_round(trial, habit.round, guesses);
  if (guesses.size() < habit.least_pairs) return;

  std::vector<std::size_t> rows(parties.all.size());
  for (const std::uint32_t party : parties.of_entry) ++rows[party];
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<TransferPair>> by_parties;
  for (const TransferPair guess : guesses) {
    by_parties[{parties.of_entry[guess.out], parties.of_entry[guess.in]}].push_back(guess);
  }
  std::set<std::uint32_t> paired;
  for (const auto& [ends, mirrored] : by_parties) {
    std::set<Money> amounts;
    for (const TransferPair pair : mirrored) amounts.insert(ledger.entries[pair.in].amount);
    if (mirrored.size() < habit.least_pairs || amounts.size() < habit.least_amounts ||
        2 * mirrored.size() <= std::min(rows[ends.first], rows[ends.second])) {
      continue;
    }
    pairs.insert(pairs.end(), mirrored.begin(), mirrored.end());
    for (const auto [out, in] : mirrored) paired.insert({out, in});
  }
  for (Leg& leg : legs) leg.is_paired = leg.is_paired || paired.contains(leg.entry);
}

// A payment to an account's own number arrives there, whatever the reference makes it look like.
void pair_with_named_accounts(Workings& work) {
  constexpr int kMostDays = 3;
  const std::vector<Row> senders = work.rows_where([&](Row row) {
    return work.chances[row] == TransferChance::kSure &&
           work.ledger.descriptor_of(work.entry(row)).counterparty_account != 0 &&
           work.named_account(row) != 0;
  });
  const auto arrives = [&](Row sender, Row other) {
    return work.entry(other).account == work.named_account(sender) && !work.is_ruled(other) &&
           work.clue(other).channel < Channel::kCard && work.meanings[other].linked_id == 0 &&
           work.meanings[other].kind != Kind::kTransfer;
  };
  for (const auto [sender, other] : match_opposites(work, senders, kMostDays, kMostDays, arrives)) {
    work.pair(sender, other);
  }
}

// A name that is mostly on the legs of transfers is the holder's, though no statement said so. Its
// other rows are transfers whose second leg was not imported.
void extend_to_unpaired_legs(Workings& work, std::span<const TransferPair> pairs) {
  const Parties& parties = work.parties;
  std::vector<std::size_t> moved(parties.all.size());
  std::vector<std::size_t> rows(parties.all.size());
  std::vector<bool> is_own_leg(work.size());
  for (const auto [out, in] : pairs) {
    for (const std::uint32_t leg : {out, in}) {
      is_own_leg[leg] = parties.of_entry[out] == parties.of_entry[in] ||
                        parties.all[parties.of_entry[leg]].nature == Nature::kPerson;
    }
  }
  for (std::size_t index = 0; index < work.size(); ++index) {
    const std::uint32_t party = parties.of_entry[index];
    if (is_own_leg[index] || work.chances[index] < TransferChance::kSure) ++rows[party];
    if (is_own_leg[index]) ++moved[party];
  }
  for (std::size_t index = 0; index < work.size(); ++index) {
    const std::uint32_t party = parties.of_entry[index];
    const bool is_holder = moved[party] >= 4 && 2 * moved[party] > rows[party] &&
                           parties.all[party].nature != Nature::kGeneric;
    if (is_holder && work.chances[index] == TransferChance::kPossible)
      work.meanings[index] = kExternalTransfer;
  }
}

}  // namespace

void pair_transfers(Workings& work) {
  if (work.ledger.accounts.size() < 2) return;
  std::vector<Leg> legs = legs_of(work);
  std::vector<TransferPair> pairs;
  for (const Round& round : kRounds) pair_round(legs, round, pairs);
  for (const Habit& habit : kHabits) pair_habits(work.ledger, work.parties, legs, habit, pairs);
  extend_to_unpaired_legs(work, pairs);
  for (const auto [out, in] : pairs) work.pair(out, in);
  pair_with_named_accounts(work);
}

}  // namespace ledgerveil::enrich
