#include "enrich/flows/wallets.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "enrich/flows/wallet_names.hpp"

namespace ledgerveil::enrich {
namespace {

// How many days before and after the wallet's row the bank may book its own.
constexpr int kDaysAhead = 5;
constexpr int kDaysBehind = 10;

struct Wallet {
  const vault::Account* account = nullptr;
  WalletNames names;
  std::vector<std::uint32_t> rows;
};

// A row that the bank should show.
struct Awaited {
  std::uint32_t wallet_entry = 0;
  Money amount;
  std::string shop;  // The start of the name of whoever was paid, if anyone was.
  bool is_other_leg = false;
};

enum class Naming : std::uint8_t { kWalletAndShop, kWallet, kShop };

class WalletMatcher {
 public:
  explicit WalletMatcher(const vault::Ledger& ledger)
      : ledger_(ledger), is_taken_(ledger.entries.size()) {
    for (std::uint32_t row = 0; row < ledger.entries.size(); ++row) {
      const auto link = is_payment(row) ? ledger.links.find(at(row).id) : ledger.links.end();
      if (link != ledger.links.end()) payment_by_link_.try_emplace(link->second, row);
    }
  }

  void match(const Wallet& wallet) {
    wallet_ = &wallet;
    const std::vector<Awaited> moves = awaited_moves();
    for (const Naming naming : {Naming::kWalletAndShop, Naming::kWallet, Naming::kShop}) {
      match_amounts(moves, naming);
    }
    match_converted(moves);
    match_amounts(unstated_moves(), Naming::kWallet);
    match_amounts(unfunded_payments(),
                  wallet.names.may_omit_funding ? Naming::kWallet : Naming::kWalletAndShop);
    const auto is_payout = [&](std::uint32_t row) { return activity(row) == Activity::kPayout; };
    if (std::none_of(wallet.rows.begin(), wallet.rows.end(), is_payout)) match_takings();
  }

  std::vector<WalletMatch> matches;

 private:
  [[nodiscard]] const vault::Entry& at(std::uint32_t row) const { return ledger_.entries[row]; }
  [[nodiscard]] Activity activity(std::uint32_t row) const {
    return ledger_.descriptor_of(at(row)).activity;
  }

  // Less any fee that the wallet kept.
  [[nodiscard]] Money moved_by(std::uint32_t row) const {
    const auto parts = ledger_.parts.find(at(row).id);
    if (parts == ledger_.parts.end()) return at(row).amount;
    Money moved;
    for (const vault::StatedPart& part : parts->second) {
      if (part.activity != Activity::kFee) moved += part.amount;
    }
    return moved;
  }

  // Banks cut a shop's name short, and join its words.
  [[nodiscard]] std::string shop_of(std::uint32_t row) const {
    constexpr std::size_t kShortestStart = 4;
    constexpr std::size_t kLongestStart = 7;
    for (const std::string& word : text::folded_words(ledger_.descriptor_of(at(row)).name)) {
      if (word.size() >= kShortestStart) return " " + word.substr(0, kLongestStart);
    }
    return {};
  }

  [[nodiscard]] bool is_payment(std::uint32_t row) const {
    return activity(row) == Activity::kPurchase || activity(row) == Activity::kRefund;
  }

  [[nodiscard]] std::vector<Awaited> awaited_moves() const {
    std::map<std::pair<Date, Money>, std::uint32_t> payments;
    for (const std::uint32_t row : wallet_->rows) {
      if (is_payment(row)) payments.try_emplace({at(row).date, -at(row).amount}, row);
    }
    std::vector<Awaited> moves;
    for (const std::uint32_t row : wallet_->rows) {
      if (activity(row) != Activity::kFunding && activity(row) != Activity::kPayout) continue;
      std::optional<std::uint32_t> paid = linked_payment(row);
      const auto equal = payments.find({at(row).date, at(row).amount});
      if (!paid && equal != payments.end()) paid = equal->second;
      moves.push_back({row, -moved_by(row), paid ? shop_of(*paid) : "", true});
    }
    return moves;
  }

  // It may be in another currency, and so on another account.
  [[nodiscard]] std::optional<std::uint32_t> linked_payment(std::uint32_t move) const {
    const auto link = ledger_.links.find(at(move).id);
    if (link == ledger_.links.end() || !payment_by_link_.contains(link->second)) return {};
    return payment_by_link_.at(link->second);
  }

  // A transfer to or from the owner's own bank looks like any other, until that bank shows it.
  [[nodiscard]] std::vector<Awaited> unstated_moves() const {
    std::vector<Awaited> moves;
    for (const std::uint32_t row : wallet_->rows) {
      if (activity(row) == Activity::kUnstated) moves.push_back({row, -moved_by(row), {}, true});
    }
    return moves;
  }

  [[nodiscard]] std::vector<Awaited> unfunded_payments() const {
    std::set<std::pair<Date, Money>> funded;
    for (const std::uint32_t row : wallet_->rows) {
      if (activity(row) == Activity::kFunding || activity(row) == Activity::kPayout) {
        funded.emplace(at(row).date, -at(row).amount);
      }
    }
    std::vector<Awaited> payments;
    for (const std::uint32_t row : wallet_->rows) {
      const bool is_bought = activity(row) == Activity::kUnstated ||
                             activity(row) == Activity::kTrade ||
                             activity(row) == Activity::kConversion;
      const bool may_be_banked = is_payment(row) || (wallet_->names.may_omit_funding && is_bought &&
                                                     at(row).amount.is_out());
      if (may_be_banked && !funded.contains({at(row).date, at(row).amount})) {
        payments.push_back({row, at(row).amount, shop_of(row)});
      }
    }
    return payments;
  }

  [[nodiscard]] bool is_free_bank_row(std::uint32_t row) const {
    const vault::Account& own = *wallet_->account;
    return !is_taken_[row] && at(row).account != own.id &&
           (own.service.empty() || ledger_.account(at(row).account).service != own.service);
  }

  [[nodiscard]] bool is_in_wallets_currency(std::uint32_t row) const {
    return ledger_.account(at(row).account).currency == wallet_->account->currency;
  }

  [[nodiscard]] bool names(std::uint32_t row, Naming naming, const std::string& shop = {}) {
    const auto [known, is_new] = words_.try_emplace(at(row).descriptor);
    if (is_new) {
      const vault::Descriptor& descriptor = ledger_.descriptor_of(at(row));
      known->second = spaced_words(descriptor.name) + spaced_words(descriptor.memo);
    }
    const std::string& words = known->second;
    const auto is_there = [&](const std::string& name) {
      return !name.empty() && text::contains(words, name);
    };
    return (naming == Naming::kWallet || is_there(shop)) &&
           (naming == Naming::kShop || std::ranges::any_of(wallet_->names.spellings, is_there));
  }

  // The indexes of the ledger's entries from one day to another, as a half-open range.
  [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> between(Date from, Date to) const {
    const auto first_on = [&](Date date) {
      const auto is_before = [&](const vault::Entry& entry) { return entry.date < date; };
      return static_cast<std::uint32_t>(
          std::partition_point(ledger_.entries.begin(), ledger_.entries.end(), is_before) -
          ledger_.entries.begin());
    };
    return {first_on(from), first_on(to + 1)};
  }

  void take(std::uint32_t bank_row, const Awaited& awaited) {
    is_taken_[bank_row] = is_taken_[awaited.wallet_entry] = true;
    matches.push_back({bank_row, awaited.wallet_entry, awaited.is_other_leg});
  }

  // The nearest days go first, so that a subscription's rows do not slip by a period.
  void match_amounts(std::span<const Awaited> awaited, Naming naming) {
    std::multimap<std::pair<Money, Date>, const Awaited*> open;
    for (const Awaited& one : awaited) {
      if (!is_taken_[one.wallet_entry] && (naming == Naming::kWallet || !one.shop.empty())) {
        open.emplace(std::pair(one.amount, at(one.wallet_entry).date), &one);
      }
    }
    if (open.empty()) return;
    std::vector<std::uint32_t> bank_rows;
    for (std::uint32_t row = 0; row < ledger_.entries.size(); ++row) {
      const auto near = open.lower_bound({at(row).amount, at(row).date - kDaysBehind});
      if (near != open.end() &&
          near->first <= std::pair(at(row).amount, at(row).date + kDaysAhead) &&
          is_free_bank_row(row) && is_in_wallets_currency(row)) {
        bank_rows.push_back(row);
      }
    }
    for (int step = 0; step <= 2 * kDaysBehind; ++step) {
      const int behind = step % 2 == 1 ? (step + 1) / 2 : -step / 2;
      // A shop's name alone could be a second purchase there, unless it follows closely.
      if (behind < -kDaysAhead || (naming == Naming::kShop && (behind < 0 || behind > 3))) continue;
      for (const std::uint32_t row : bank_rows) {
        auto [one, end] = open.equal_range({at(row).amount, at(row).date - behind});
        while (one != end && !names(row, naming, one->second->shop)) ++one;
        if (is_taken_[row] || one == end) continue;
        take(row, *one->second);
        open.erase(one);
      }
    }
  }

  // The wallet charged a card in the shop's currency, and the card's bank converted it.
  void match_converted(std::span<const Awaited> moves) {
    for (const Awaited& move : moves) {
      if (is_taken_[move.wallet_entry] || move.shop.empty()) continue;
      const Date date = at(move.wallet_entry).date;
      for (auto [row, end] = between(date, date + kDaysAhead); row < end; ++row) {
        if (at(row).amount.is_out() != move.amount.is_out() || is_in_wallets_currency(row) ||
            !is_free_bank_row(row) || !names(row, Naming::kWalletAndShop, move.shop)) {
          continue;
        }
        take(row, move);
        break;
      }
    }
  }

  // A file of sales may list no payouts. Then each of the bank's deposits is the sum of the rows
  // that share a link, or of some days on end.
  void match_takings() {
    std::map<vault::KeyedHash, Awaited> by_link;
    std::map<Date, Awaited> by_day;
    for (const std::uint32_t row : wallet_->rows) {
      if (activity(row) == Activity::kFunding || activity(row) == Activity::kTrade ||
          activity(row) == Activity::kPurchase)
        return;
      const auto add_to = [&](Awaited& sum) { sum = {row, sum.amount + at(row).amount}; };
      add_to(by_day[at(row).date]);
      const auto link = ledger_.links.find(at(row).id);
      if (link != ledger_.links.end()) add_to(by_link[link->second]);
    }
    std::vector<Awaited> deposits;
    deposits.reserve(by_link.size());
    for (const auto& [link, sum] : by_link) deposits.push_back(sum);
    match_amounts(deposits, Naming::kWallet);
    match_days(by_day);
  }

  void match_days(std::map<Date, Awaited> days) {
    constexpr int kLongestRunDays = 31;
    std::erase_if(days, [&](const auto& day) { return is_taken_[day.second.wallet_entry]; });
    if (days.empty()) return;
    for (auto [row, end] = between(days.begin()->first, days.rbegin()->first + kDaysBehind);
         row < end; ++row) {
      if (!at(row).amount.is_in() || !is_free_bank_row(row) || !is_in_wallets_currency(row) ||
          !names(row, Naming::kWallet)) {
        continue;
      }
      const auto after = days.upper_bound(at(row).date);
      for (auto first = days.lower_bound(at(row).date - kLongestRunDays); first != after; ++first) {
        Money sum;
        auto next = first;
        while (next != after && sum != at(row).amount) sum += (next++)->second.amount;
        if (sum != at(row).amount) continue;
        take(row, std::prev(next)->second);
        days.erase(first, next);
        break;
      }
    }
  }

  const vault::Ledger& ledger_;
  const Wallet* wallet_ = nullptr;
  std::vector<bool> is_taken_;
  std::unordered_map<std::uint32_t, std::string> words_;  // By descriptor.
  std::unordered_map<vault::KeyedHash, std::uint32_t> payment_by_link_;
};

}  // namespace

std::vector<WalletMatch> match_wallets(const vault::Ledger& ledger) {
  std::map<vault::AccountId, Wallet> wallets;
  for (const vault::Account& account : ledger.accounts) {
    if (!account.service.empty() || account.type == AccountType::kWallet) {
      wallets.emplace(account.id, Wallet{&account, names_of_wallet(account)});
    }
  }
  if (wallets.empty() || ledger.accounts.size() < 2) return {};
  for (std::uint32_t row = 0; row < ledger.entries.size(); ++row) {
    const auto wallet = wallets.find(ledger.entries[row].account);
    if (wallet != wallets.end()) wallet->second.rows.push_back(row);
  }
  WalletMatcher matcher(ledger);
  for (const auto& [id, wallet] : wallets) matcher.match(wallet);
  return std::move(matcher.matches);
}

}  // namespace ledgerveil::enrich
