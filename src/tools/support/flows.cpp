#include "tools/support/flows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {

void Flow::add(const Part& part) {
  const std::int64_t id = part.transaction();
  if (id != last_transaction) ++count;
  last_transaction = id;
  if (part.kind() == Kind::kTransfer) {
    if (!part.is_external()) return;
    const Money moved = part.amount();
    (moved.is_out() ? external_out : external_in) += moved.abs();
    return;
  }
  const Money amount = part.amount();
  if (part.is_spend()) {
    spend -= amount;
    if (part.kind() == Kind::kRefund) refunds += amount;
    if (part.category() == Category::kUncategorized) uncategorized -= amount;
  } else {
    income += amount;
  }
  if (!part.is_doubtful()) return;
  (part.is_spend() ? doubts.spend : doubts.income)[id] += part.is_spend() ? -amount : amount;
}

Flow& Flow::operator+=(const Flow& other) {
  income += other.income;
  spend += other.spend;
  refunds += other.refunds;
  uncategorized += other.uncategorized;
  external_out += other.external_out;
  external_in += other.external_in;
  doubts.income.insert(other.doubts.income.begin(), other.doubts.income.end());
  doubts.spend.insert(other.doubts.spend.begin(), other.doubts.spend.end());
  count += other.count;
  return *this;
}

Flow flow_of(const Scope& scope, const Filter& filter) {
  Flow flow;
  for (Part part(scope, filter, Detail::kMeaning); part.next();) flow.add(part);
  return flow;
}

Flow totals_of(const Scope& scope, const Filter& filter) {
  Flow flow;
  for (Part part(scope, filter, Detail::kAmount); part.next();) {
    if (part.is_spend()) flow.spend -= part.amount();
    if (part.kind() == Kind::kIncome) flow.income += part.amount();
  }
  return flow;
}

void note_external_transfers(Scope& scope, const Flow& flow) {
  if (flow.external_out.is_in()) {
    scope.note(fmt::format(
        "{} went to cards or accounts that were not imported. It is not counted as spend, so "
        "spending may be hidden behind it until their statements are imported.",
        scope.spoken(flow.external_out)));
  }
  if (flow.external_in.is_in()) {
    scope.note(
        fmt::format("{} came from accounts that were not imported. It is not counted as income.",
                    scope.spoken(flow.external_in)));
  }
}

void note_uncategorized(Scope& scope, const Flow& flow) {
  if (!flow.uncategorized.is_in()) return;
  const json::Value share = percent(flow.uncategorized, flow.spend);
  scope.note(fmt::format(
      "{}{} is uncategorized, and is counted in spend. To sort it, run `ledgerveil review` in a "
      "terminal.",
      scope.spoken(flow.uncategorized),
      share.is_null() ? "" : fmt::format(" ({}%)", share.number())));
}

void note_uncategorized_beside(Scope& scope, const Flow& all) {
  if (!all.uncategorized.is_in()) return;
  scope.note(fmt::format(
      "{} of the spend in this period is uncategorized, and some of it may belong to this "
      "category. To sort it, run `ledgerveil review` in a terminal.",
      scope.spoken(all.uncategorized)));
}

json::Value report_doubts(Scope& scope, const Doubts& doubts) {
  std::map<std::int64_t, Money> sizes;
  std::vector<std::string> phrases;
  const auto add_up = [&](const std::map<std::int64_t, Money>& amounts, std::string_view total) {
    Money sum;
    for (const auto& [id, amount] : amounts) {
      sum += amount;
      sizes[id] += amount.abs();
    }
    if (!amounts.empty()) phrases.push_back(fmt::format("{} of {}", scope.spoken(sum), total));
    return sum;
  };
  const Money income = add_up(doubts.income, "income");
  const Money spend = add_up(doubts.spend, "spend");
  if (sizes.empty()) return {};

  json::Array ids;
  for (const auto& [id, size] : sizes) ids.emplace_back(id);
  std::stable_sort(ids.begin(), ids.end(), [&](const json::Value& one, const json::Value& other) {
    return sizes.at(one.integer()) > sizes.at(other.integer());
  });
  ids.resize(std::min(ids.size(), limits::kListedDoubts));
  scope.note(fmt::format(
      "{}, in {}, is counted but may be money moved between own accounts. To settle that, run "
      "`ledgerveil review` in a terminal.{}",
      text::join(phrases, " and "), text::counted(sizes.size(), "transaction"),
      ids.size() < sizes.size() ? " Only the ids of the largest are given." : ""));
  return json::Object{{"income", scope.money(income)},
                      {"spend", scope.money(spend)},
                      {"count", sizes.size()},
                      {"ids", std::move(ids)}};
}

}  // namespace ledgerveil::tools
