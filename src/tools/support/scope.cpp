#include "tools/support/scope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/output.hpp"
#include "tools/tool.hpp"

namespace ledgerveil::tools {
namespace {

std::vector<std::string> codes_of(const std::vector<CurrencyInUse>& currencies) {
  std::vector<std::string> codes;
  codes.reserve(currencies.size());
  for (const CurrencyInUse& in_use : currencies) codes.emplace_back(in_use.currency.code());
  return codes;
}

CurrencyInUse find_currency(const std::vector<CurrencyInUse>& currencies, std::string_view code) {
  for (const CurrencyInUse& in_use : currencies) {
    if (text::equal_ignoring_case(in_use.currency.code(), code)) return in_use;
  }
  throw Failure(fmt::format("No transaction is in that currency. Use one of: {}.",
                            listed(codes_of(currencies))));
}

Account find_account(const std::vector<Account>& accounts, std::string_view name) {
  std::vector<std::string> names;
  for (const Account& account : accounts) {
    if (text::fold(account.name) == text::fold(name)) return account;
    names.push_back(account.name);
  }
  throw Failure(fmt::format("No account has that name. Use one of: {}.", listed(names)));
}

Period rows_of(const gate::View& view, const Account& account) {
  auto row = view.query(
      "SELECT min(posted_date), max(posted_date) FROM transactions WHERE account_id = ?1",
      account.id);
  if (row.step() && !row.is_null(0)) return {date_at(row, 0), date_at(row, 1)};
  if (account.covered) return *account.covered;
  throw Failure(fmt::format(
      "{} has no statement and no transaction. get_net_worth gives its value.", account.name));
}

void add_currencies_of_balances(const std::vector<Account>& accounts,
                                std::vector<CurrencyInUse>& currencies) {
  for (const Account& account : accounts) {
    if (!account.balance_date ||
        std::ranges::count(currencies, account.currency, &CurrencyInUse::currency) > 0) {
      continue;
    }
    currencies.push_back({account.currency, 0, {*account.balance_date, *account.balance_date}});
  }
}

std::optional<Currency> conversion_target(const json::Value& arguments) {
  if (arguments["convert_to"].is_null()) return std::nullopt;
  if (const auto target = Currency::parse(arguments["convert_to"].string())) return target;
  throw WrongArgument("`convert_to` is not a currency. Write its ISO 4217 code, such as USD.");
}

}  // namespace

std::vector<CurrencyInUse> currencies_in_use(const gate::View& view) {
  std::vector<CurrencyInUse> currencies;
  auto row = view.query(
      "SELECT code, transaction_count, first_date, last_date FROM currencies"
      " WHERE transaction_count > 0 ORDER BY transaction_count DESC, code");
  while (row.step()) {
    currencies.push_back({currency_at(row, 0), row.integer(1), {date_at(row, 2), date_at(row, 3)}});
  }
  return currencies;
}

Scope::Scope(const gate::View& view, const json::Value& arguments, Subject subject) : view_(&view) {
  std::vector<Account> accounts = read_accounts(view);
  std::vector<CurrencyInUse> currencies = currencies_in_use(view);
  if (subject == Subject::kBalances) add_currencies_of_balances(accounts, currencies);
  if (currencies.empty()) {
    throw Failure(
        "The ledger has no transactions. To add some, run `ledgerveil import FILE` in a terminal.");
  }
  const json::Value& code = arguments["currency"];
  const std::optional<Currency> target = conversion_target(arguments);
  const CurrencyInUse chosen =
      code.is_null() ? currencies.front() : find_currency(currencies, code.string());
  only_ = chosen.currency;
  rows_ = chosen.rows;

  if (const json::Value& name = arguments["account"]; !name.is_null()) {
    const Account account = find_account(accounts, name.string());
    if (!code.is_null() && account.currency != only_) {
      throw Failure(fmt::format("{} is in {}. Leave `currency` out, or name another account.",
                                account.name, account.currency.code()));
    }
    only_ = account.currency;
    rows_ = rows_of(view, account);
    account_id_ = account.id;
    accounts = {account};
  } else if (target && code.is_null()) {
    only_.reset();
    for (const CurrencyInUse& other : currencies) rows_ = other.rows.joined(rows_);
  } else if (currencies.size() > 1) {
    leaves_out_currencies_ = true;
    std::erase_if(currencies, [this](const auto& other) { return other.currency == only_; });
    note(fmt::format("Only {} is counted. The ledger also holds {}: pass `currency` for each.",
                     chosen.currency.code(), listed(codes_of(currencies))));
  }
  currency_ = target.value_or(only_.value_or(Currency()));
  if (target) exchange_ = std::make_shared<Exchange>(view, *target);
  std::erase_if(accounts,
                [this](const Account& other) { return only_ && other.currency != only_; });
  coverage_.emplace(std::move(accounts), rows_);
}

std::optional<std::string_view> Scope::only_code() const {
  return only_ ? std::optional(only_->code()) : std::nullopt;
}

Money Scope::convert(Money amount, Currency from, Date day) const {
  return exchange_ ? exchange_->convert(amount, from, day) : amount;
}

std::string_view Scope::account_name(std::int64_t id) const {
  for (const Account& account : accounts()) {
    if (account.id == id) return account.name;
  }
  return {};
}

json::Value Scope::money(std::optional<Money> amount) const {
  return money_json(amount, currency());
}

std::string Scope::spoken(Money amount) const {
  return fmt::format("{} {}", amount.grouped(currency()), code());
}

void Scope::note(std::string sentence) { add_once(notes_, std::move(sentence)); }

bool Scope::note_completeness(Period period) {
  const Completeness verdict = coverage().judge(period);
  if (!verdict.is_complete()) {
    note(fmt::format("{} is not complete. {}", spoken_period(period),
                     listed(verdict.missing, limits::kSentencesInANote, " ")));
  }
  if (!verdict.presumed.empty()) note(listed(verdict.presumed, limits::kSentencesInANote, " "));
  note_skipped_rows(period);
  return verdict.is_complete();
}

void Scope::note_skipped_rows(Period period) {
  const std::vector<std::string> sentences = coverage().skipped_rows(period);
  if (!sentences.empty()) note(listed(sentences, limits::kSentencesInANote, " "));
}

void Scope::note_short_comparison(Period earlier) {
  if (coverage().skipped_rows(earlier).empty()) return;
  note("The earlier figures may be too low: an import of those days left out unreadable rows.");
}

void Scope::note_presumptions(const std::vector<Month>& months) {
  std::vector<std::string> presumed;
  for (const Month month : months) {
    for (std::string& sentence : coverage().judge(month.period()).presumed) {
      add_once(presumed, std::move(sentence));
    }
  }
  if (!presumed.empty()) note(listed(presumed, limits::kSentencesInANote, " "));
  if (!months.empty()) note_skipped_rows({months.front().first_day(), months.back().last_day()});
}

json::Value Scope::finish(json::Object result, std::string_view method) const {
  result.push_back({"currency", code()});
  result.push_back({"as_of", as_of().iso()});
  result.push_back({"method", method});
  std::vector<std::string> notes = exchange_ ? exchange_->notes() : std::vector<std::string>();
  notes.insert(notes.end(), notes_.begin(), notes_.end());
  result.push_back({"notes", notes});
  return result;
}

}  // namespace ledgerveil::tools
