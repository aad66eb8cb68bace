#include "tools/patterns/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <tuple>
#include <utility>

#include "analysis/anomaly.hpp"
#include "analysis/budget_crossings.hpp"
#include "core/text.hpp"
#include "tools/patterns/wording.hpp"
#include "tools/support/cells.hpp"

namespace ledgerveil::tools {
namespace {

using analysis::Entry;
using analysis::Series;

constexpr int kRecentDays = 92;

constexpr auto kTypesByRank = std::to_array<std::string_view>(
    {"baseline", "double_billing", "high_bill", "large_first_payment", "missed_payment",
     "price_rise", "budget_crossed", "gap", "new_recurring", "price_drop", "new_account",
     "new_merchant"});

std::int64_t newest_import(analysis::RowSpan rows) {
  std::int64_t newest = 0;
  for (const Entry* row : rows) newest = std::max<std::int64_t>(newest, row->import_seq);
  return newest;
}

class Collector {
 public:
  Collector(const Scope& scope, const analysis::Patterns& patterns, std::int64_t cursor)
      : scope_(scope), patterns_(patterns), history_(patterns.history()), cursor_(cursor) {
    for (const Account& account : scope.accounts()) {
      auto row =
          scope.view().query("SELECT min(seq) FROM imports WHERE account_id = ?1", account.id);
      first_imports_.push_back(row.step() ? row.integer(0) : 0);
      const std::int64_t first = first_imports_.back();
      if (first > 0 && (baseline_ == 0 || first < baseline_)) baseline_ = first;
    }
  }

  std::vector<Change> collect() && {
    add_baseline();
    add_new_accounts();
    add_anomalies();
    for (const Series& series : patterns_.series()) {
      add_new_series(series);
      add_price_changes(series);
    }
    add_budget_crossings();
    add_gaps();
    add_new_merchants();
    return std::move(changes_);
  }

 private:
  [[nodiscard]] bool is_new(std::int64_t import_seq) const {
    return import_seq > std::max(cursor_, baseline_);
  }

  [[nodiscard]] const std::string& merchant_of(const Entry& entry) const {
    return history_.merchants[entry.merchant];
  }

  void add_for(const Entry& entry, std::string_view type, Money weight, std::string summary) {
    changes_.push_back(
        {type, std::to_string(entry.id), entry.date, weight, std::move(summary), {&entry}});
  }

  void add_baseline() {
    if (baseline_ <= cursor_) return;
    auto row = scope_.view().query(
        "SELECT min(from_date), max(to_date) FROM imports WHERE seq = ?1", baseline_);
    row.step();
    const auto count = std::count_if(history_.entries.begin(), history_.entries.end(),
                                     [&](const Entry& one) { return one.import_seq == baseline_; });
    changes_.push_back(
        {"baseline", std::to_string(baseline_), date_at(row, 1), Money(),
         fmt::format("The first import brought {}, from {} to {}. For what it "
                     "holds, use find_anomalies and find_recurring.",
                     text::counted(count, "transaction"), row.text(0), row.text(1))});
  }

  void add_new_accounts() {
    for (std::size_t index = 0; index < first_imports_.size(); ++index) {
      if (!is_new(first_imports_[index])) continue;
      const Account& account = scope_.accounts()[index];
      const Date from = history_.accounts[index].covered.from;
      changes_.push_back(
          {"new_account", std::to_string(account.id), from, Money(),
           fmt::format("{} was added, with statements from {}.", account.name, from.iso())});
    }
  }

  // The first import to show that the day had passed, since a missed payment has no row.
  [[nodiscard]] std::int64_t import_showing(const analysis::Anomaly& missed) const {
    const Date day = missed.date + missed.series->schedule.grace_days() + 1;
    auto row = scope_.view().query(
        "SELECT min(seq) FROM imports WHERE account_id = ?1 AND ?2 BETWEEN from_date AND to_date",
        scope_.accounts()[missed.subject().account].id, day.iso());
    return row.step() ? row.integer(0) : 0;
  }

  void add_anomalies() {
    for (const analysis::Anomaly& anomaly : analysis::find_payment_anomalies(patterns_)) {
      const bool is_missed = anomaly.type == analysis::AnomalyType::kMissedPayment;
      if (!is_new(newest_import(anomaly.evidence)) &&
          !(is_missed && is_new(import_showing(anomaly)))) {
        continue;
      }
      changes_.push_back({name_of(anomaly.type), std::to_string(anomaly.subject().id), anomaly.date,
                          anomaly.at_stake(), reason_for(anomaly, history_, scope_),
                          anomaly.evidence});
    }
  }

  // One is new when the payments that first proved it arrive, unless they came with their account.
  void add_new_series(const Series& series) {
    if (!series.is_active()) return;
    const Entry& proof = *series.payments[analysis::payments_to_prove(history_, series) - 1].entry;
    if (!is_new(proof.import_seq) || proof.import_seq == first_imports_[proof.account]) return;
    add_for(proof, "new_recurring", series.yearly_amount(),
            fmt::format("A {} payment of {} {} {} now recurs, at {} a year.",
                        series.schedule.rhythm().cadence, scope_.spoken(series.price.amount),
                        series.is_income() ? "from" : "to", merchant_of(proof),
                        scope_.spoken(series.yearly_amount())));
  }

  void add_price_changes(const Series& series) {
    for (const analysis::PriceChange& change : series.price.changes) {
      if (!is_new(newest_import(std::array{change.first.entry, change.shown_by}))) continue;
      const Money step = change.first.amount - change.from;
      const Money yearly = step.abs().times(series.schedule.per_year());
      add_for(*change.first.entry, step.is_in() ? "price_rise" : "price_drop", yearly,
              fmt::format("{}{} went from {} to {}, or {} {} a year.",
                          series.is_income() ? "Income from " : "", merchant_of(series.latest()),
                          scope_.spoken(change.from), scope_.spoken(change.first.amount),
                          scope_.spoken(yearly), step.is_in() ? "more" : "less"));
    }
  }

  void add_budget_crossings() {
    std::map<std::uint32_t, Money> limits;
    auto row = scope_.view().query(
        "SELECT category, monthly_limit_cents FROM budgets WHERE currency = ?1", scope_.code());
    while (row.step()) {
      for (std::uint32_t index = 0; index < history_.categories.size(); ++index) {
        if (history_.categories[index].name == row.text(0)) limits[index] = money_at(row, 1);
      }
    }
    for (const analysis::BudgetCrossing& crossing : find_budget_crossings(history_, limits)) {
      const Entry& entry = *crossing.entry;
      if (!is_new(entry.import_seq)) continue;
      add_for(
          entry, "budget_crossed", crossing.spend - crossing.limit,
          fmt::format("Spend on {} reached {} in {}, over its budget of {}.",
                      history_.categories[crossing.category].name, scope_.spoken(crossing.spend),
                      Month::of(entry.date).iso(), scope_.spoken(crossing.limit)));
    }
  }

  void add_gaps() {
    auto row = scope_.view().query(
        "SELECT a.id, a.name, from_date, to_date FROM gaps JOIN accounts a ON a.id = account_id"
        " WHERE a.currency = ?1 AND import_seq > ?2",
        scope_.code(), cursor_);
    while (row.step()) {
      changes_.push_back({"gap", fmt::format("{}:{}", row.integer(0), row.text(2)), date_at(row, 2),
                          Money(),
                          fmt::format("No statement of {} covers {} to {}.", row.text(1),
                                      row.text(2), row.text(3))});
    }
  }

  // In an account's first import every merchant is new, so none is news.
  void add_new_merchants() {
    for (const analysis::Party& party : patterns_.parties()) {
      const Entry& first = **std::min_element(
          party.begin(), party.end(),
          [](const Entry* one, const Entry* other) { return one->import_seq < other->import_seq; });
      if (!is_new(first.import_seq) || first.import_seq == first_imports_[first.account]) continue;
      add_for(first, "new_merchant", first.amount.abs(),
              fmt::format("First payment {} {}: {}.", first.amount.is_in() ? "from" : "to",
                          merchant_of(first), scope_.spoken(first.amount.abs())));
    }
  }

  const Scope& scope_;
  const analysis::Patterns& patterns_;
  const analysis::History& history_;
  std::int64_t cursor_;
  std::vector<std::int64_t> first_imports_;  // By account; 0 for one with only cash entries.
  std::int64_t baseline_ = 0;                // The earliest of those.
  std::vector<Change> changes_;
};

}  // namespace

std::vector<Change> changes_since(const Scope& scope, const analysis::Patterns& patterns,
                                  std::int64_t cursor) {
  std::vector<Change> changes = Collector(scope, patterns, cursor).collect();
  // After a long absence, what happened lately matters more than any kind of older news.
  const Date lately = scope.as_of() - kRecentDays;
  const auto key = [&](const Change& one) {
    const auto rank = std::find(kTypesByRank.begin(), kTypesByRank.end(), one.type);
    const bool is_minor = one.type == "new_merchant";
    const bool is_old = one.date < lately && one.type != "baseline" && one.type != "gap";
    return std::tuple(is_minor, is_old, rank, -one.weight, -one.date.days(),
                      std::string_view(one.key));
  };
  std::vector<std::pair<decltype(key(changes[0])), Change*>> order;
  order.reserve(changes.size());
  for (Change& change : changes) order.emplace_back(key(change), &change);
  std::sort(order.begin(), order.end());
  std::vector<Change> ranked;
  ranked.reserve(changes.size());
  for (const auto& [place, change] : order) ranked.push_back(std::move(*change));
  return ranked;
}

}  // namespace ledgerveil::tools
