#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/output.hpp"
#include "tools/support/valuation.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kNetWorthMethod =
    "The sum of the accounts whose balance is known; what is owed is negative. A balance is a "
    "stated one, moved by the rows between it and the month's end. A value that the owner stated "
    "for an account without rows stands until the next. The last month ends at `as_of`. A change "
    "is of the accounts that are known at both ends, so adding one is no gain. `by_month` has a "
    "figure for each of `months`, in their order.";

constexpr int kRecentPaymentDays = 100;
constexpr std::size_t kMostMonthsByAccount = 25;

struct MonthEnd {
  Month month;
  Position position;
};

Month first_month(const Scope& scope, Date last_day, std::int64_t count) {
  Date first = data_span(scope).from;
  for (const Account& account : scope.accounts()) {
    auto row = scope.view().query("SELECT min(balance_date) FROM balances WHERE account_id = ?1",
                                  account.id);
    if (row.step() && !row.is_null(0)) first = std::min(first, date_at(row, 0));
  }
  return std::max(Month::of(first), Month::of(last_day) - static_cast<int>(count - 1));
}

// The last must have its rates. An earlier month that lacks one is left out, with a note.
std::vector<MonthEnd> month_ends(Scope& scope, Month first, Date last_day) {
  const Valuation valuation(scope, std::min(first.last_day(), last_day));
  std::vector<MonthEnd> months = {{Month::of(last_day), valuation.position_on(last_day)}};
  try {
    for (Month month = months.front().month - 1; month >= first; month = month - 1) {
      months.push_back({month, valuation.position_on(month.last_day())});
    }
  } catch (const MissingRate& missing) {
    scope.note(fmt::format("Months before {} are left out. {}", months.back().month.iso(),
                           missing.what()));
  }
  std::reverse(months.begin(), months.end());
  return months;
}

std::optional<Money> like_for_like_change(const Position& before, const Position& after) {
  std::optional<Money> change;
  for (std::size_t index = 0; index < after.lines.size(); ++index) {
    if (!before.lines[index].holding || !after.lines[index].holding) continue;
    change = change.value_or(Money()) + after.lines[index].value - before.lines[index].value;
  }
  return change;
}

// The months' changes added up, so that an account counts from when it is known.
std::optional<Money> change_over(const std::vector<MonthEnd>& months) {
  std::optional<Money> sum;
  for (std::size_t index = 1; index < months.size(); ++index) {
    const auto change = like_for_like_change(months[index - 1].position, months[index].position);
    if (change) sum = sum.value_or(Money()) + *change;
  }
  return sum;
}

bool is_whole(const Position& position) {
  return position.unknown().empty() && position.estimated().empty();
}

json::Array list_months(const Scope& scope, const std::vector<MonthEnd>& months) {
  json::Array items;
  const Position* before = nullptr;
  for (const auto& [month, position] : months) {
    const auto change = before != nullptr ? like_for_like_change(*before, position) : std::nullopt;
    items.emplace_back(json::Object{{"month", month.iso()},
                                    {"net_worth", scope.money(position.net_worth)},
                                    {"change", scope.money(change)},
                                    {"complete", is_whole(position)}});
    before = &position;
  }
  return items;
}

json::Array list_holdings(const Scope& scope, const std::vector<MonthEnd>& months) {
  const auto value_of = [&](const Position::Line& line) {
    return line.holding ? scope.money(line.value) : json::Value();
  };
  json::Array items;
  for (const Position::Line& line : months.back().position.lines) {
    const auto& [account, holding, value] = line;
    json::Value& item = items.emplace_back(
        json::Object{{"name", account->name},
                     {"type", name_of(account->type)},
                     {"balance", value_of(line)},
                     {"stated_on", holding ? date_json(holding->stated_on) : json::Value()},
                     {"stated_by", !holding                 ? json::Value()
                                   : holding->is_from_owner ? "owner"
                                                            : "statement"}});
    if (holding && account->currency != scope.currency()) {
      item.set("own_balance", money_json(holding->amount, account->currency));
      item.set("own_currency", account->currency.code());
    }
    if (months.size() > kMostMonthsByAccount) continue;
    json::Array history;
    for (const MonthEnd& end : months) {
      history.push_back(value_of(end.position.lines[items.size() - 1]));
    }
    item.set("by_month", std::move(history));
  }
  return items;
}

void note_earlier_months(Scope& scope, const std::vector<MonthEnd>& months) {
  std::vector<std::string> late;
  std::vector<std::string> estimated;
  for (std::size_t index = 0; index + 1 < months.size(); ++index) {
    const Position& position = months[index].position;
    for (std::string& name : position.estimated()) add_once(estimated, std::move(name));
    for (std::size_t line = 0; line < position.lines.size(); ++line) {
      if (position.lines[line].holding || !months[index + 1].position.lines[line].holding) continue;
      late.push_back(fmt::format("{} (from {})", position.lines[line].account->name,
                                 months[index + 1].month.iso()));
    }
  }
  if (!late.empty()) {
    scope.note(fmt::format(
        "These accounts are counted only from their first stated value, so net worth steps there: "
        "{}. The changes leave that step out.",
        listed(late, limits::kNamesInANote)));
  }
  if (!estimated.empty()) {
    scope.note(fmt::format(
        "Some months are estimates, carried across days that no statement covers, for: {}.",
        listed(estimated, limits::kNamesInANote)));
  }
}

void note_what_is_missing(Scope& scope, const Position& now) {
  std::vector<std::string> cash_only;
  bool has_loan = false;
  for (const auto& [account, holding, value] : now.lines) {
    has_loan = has_loan || account->type == AccountType::kLoan;
    if (account->type == AccountType::kInvestment && holding && !holding->is_from_owner) {
      cash_only.push_back(account->name);
    }
  }
  if (!cash_only.empty()) {
    scope.note(fmt::format(
        "A statement's balance may be only the cash, without the holdings, of: {}. To state the "
        "whole value, run `ledgerveil accounts balance` in a terminal.",
        listed(cash_only, limits::kNamesInANote)));
  }
  if (has_loan) return;
  auto paid = scope.view().query(
      "SELECT max(subcategory IS 'mortgage') FROM parts WHERE posted_date > ?1 AND kind = 'spend'"
      " AND (?2 IS NULL OR currency = ?2) AND (subcategory = 'mortgage' OR category = ?3)",
      (scope.rows().to - kRecentPaymentDays).iso(), scope.only_code(), name_of(Category::kLoans));
  if (!paid.step() || paid.is_null(0)) return;
  scope.note(fmt::format(
      "The ledger pays {} but has no loan account, so that debt is not counted. To add it{}, run "
      "`ledgerveil accounts add` in a terminal.",
      paid.integer(0) != 0 ? "a mortgage" : "a loan", paid.integer(0) != 0 ? " and the home" : ""));
}

}  // namespace

json::Value get_net_worth(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments, Subject::kBalances);
  const Date day = last_valued_day(scope);
  const std::vector<MonthEnd> months =
      month_ends(scope, first_month(scope, day, arguments["months"].integer()), day);
  const Position& now = months.back().position;
  note_unknown_and_old(scope, now, day);
  note_what_is_missing(scope, now);
  note_earlier_months(scope, months);
  scope.note_skipped_rows({months.front().month.last_day(), day});

  json::Array accounts = list_holdings(scope, months);
  const std::size_t dropped = cut_to_fit(accounts, limits::kListChars / 2);
  if (dropped > 0) {
    scope.note(
        fmt::format("{} did not fit. The totals count them.", text::counted(dropped, "account")));
  }
  json::Value result = scope.finish(
      {{"net_worth", scope.money(now.net_worth)},
       {"assets", now.net_worth ? scope.money(*now.net_worth + *now.debt) : json::Value()},
       {"debt", scope.money(now.debt)},
       {"complete", is_whole(now)},
       {"unknown_accounts", now.unknown()},
       {"change", scope.money(change_over(months))},
       {"months", list_months(scope, months)},
       {"accounts", std::move(accounts)},
       {"truncated", dropped > 0}},
      kNetWorthMethod);
  result.set("as_of", day.iso());
  return result;
}

}  // namespace ledgerveil::tools
