#include "vault/merge/import_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "vault/merge/choose_account.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::vault {
namespace {

using importers::Refusal;

bool is_written_with_dollar_sign(Currency currency) {
  // The code of a dollar ends in D, and so do a few others.
  const std::string_view code = currency.code();
  if (code.ends_with('D')) {
    return !text::is_one_of(code, {"AED", "AMD", "BHD", "DZD", "GMD", "IQD", "JOD", "KWD", "LYD",
                                   "MAD", "MKD", "RSD", "TND", "VND"});
  }
  return text::is_one_of(code, {"ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN",
                                "NIO", "TOP", "UYU", "WST"});
}

struct CurrencyChoice {
  Currency currency;
  std::string reason;
  bool is_known = false;
};

class Planner {
 public:
  Planner(BankRecords& records, const Hasher& hasher, const ImportWishes& wishes, KeyedHash layout)
      : records_(records),
        hasher_(hasher),
        wishes_(wishes),
        layout_(layout),
        named_(records.accounts) {}

  Result<AccountPlan, Refusal> plan(const StatementGroup& group) {
    const std::optional<std::string> name = wished_name(group);
    const AccountRecord* named = name ? find_account(records_.accounts, *name) : nullptr;
    const CurrencyChoice currency = choose_currency(group, named);
    AccountPlan plan = {.currency_reason = currency.reason, .batch = batch_in(group, currency)};
    if (plan.batch.has_unproven_repeats) return joined_downloads();
    AccountChoice choice = recognise(group, plan.batch);
    if (name && choice.account != named) {
      if (std::optional<Refusal> refusal = follow_owner(*name, named, choice, plan))
        return *refusal;
      if (named != nullptr) {
        // Recognising may have rescaled it for another account.
        if (plan.batch.currency != currency.currency) plan.batch = batch_in(group, currency);
        choice.matches = match_batch(records_, named->id, plan.batch);
      }
    }
    note_same_accounts(choice, plan);
    note_near_misses(choice, plan);
    if (choice.account != nullptr && plan.batch.is_currency_known &&
        choice.account->is_currency_assumed && choice.account->currency != plan.batch.currency) {
      plan.assumed_before = choice.account->currency;
      if (plan.assumed_before->decimals() != plan.batch.currency.decimals())
        return other_scale(*choice.account);
    }
    if (name) choice.reason = "named by --account";
    if (choice.account != nullptr && !plan.batch.is_currency_known) {
      plan.currency_reason = "the account's";
    }
    plan.account = settle_account(choice.account, name, plan.batch);
    if (choice.account == nullptr && plan.batch.is_currency_known) note_doubtful_currencies(plan);
    plan.account_reason = std::move(choice.reason);
    plan.matches = std::move(choice.matches);
    plan.matches.of_row.resize(plan.batch.rows.size());
    return plan;
  }

 private:
  static Refusal already_held(const AccountRecord& holder, const std::string& name) {
    return {.cause = fmt::format("its rows are already in the account \"{}\", and adding them to "
                                 "\"{}\" would count them twice",
                                 holder.name, name),
            .remedy = "Leave out --account, or use `ledgerveil accounts rename` or `merge`."};
  }

  // An assumption stands unquestioned once any file has named the same currency.
  void note_doubtful_currencies(AccountPlan& plan) const {
    std::vector<Currency> stated = {plan.batch.currency};
    for (const AccountRecord& account : records_.accounts) {
      if (!account.is_currency_assumed) stated.push_back(account.currency);
    }
    for (const AccountRecord& account : records_.accounts) {
      if (std::find(stated.begin(), stated.end(), account.currency) == stated.end()) {
        plan.in_doubtful_currency.push_back(account);
      }
    }
  }

  static Refusal joined_downloads() {
    return {.cause =
                "two of its statements have rows alike, and nothing shows whether the file "
                "joins downloads that overlap or the payments were made twice",
            .remedy = "Import each download as a file of its own."};
  }

  static Refusal other_scale(const AccountRecord& account) {
    return {.cause =
                fmt::format("\"{}\" was taken to be in {}, whose decimals differ from those of the "
                            "file's currency",
                            account.name, account.currency.code()),
            .remedy =
                "Undo that account's imports and repeat them with --currency, or name another "
                "account."};
  }

  // The owner's word stands against a coincidence, but not against rows that would count twice.
  std::optional<Refusal> follow_owner(const std::string& name, const AccountRecord* named,
                                      AccountChoice& choice, AccountPlan& plan) const {
    const AccountRecord* found = choice.account;
    const bool has_rows = choice.matches.matched > 0;
    const bool is_likely =
        !has_rows || choice.is_sure || choice.matches.matched == plan.batch.rows.size();
    const bool is_unnamed = found != nullptr && !found->is_named_by_owner;
    if (named == nullptr && is_unnamed && is_likely) return std::nullopt;  // It takes the name.

    const bool is_both = std::erase(choice.also, named) > 0 ||
                         (named != nullptr && is_unnamed && could_be_one(records_, *found, *named));
    if (has_rows && choice.is_sure && !is_both) return already_held(*found, name);
    if (is_both && is_likely) {
      choice.also.push_back(found);
    } else {
      if (has_rows) plan.look_alikes.push_back(found->name);
      choice.also.clear();
    }
    choice.account = named;
    choice.matches = {};
    return std::nullopt;
  }

  void note_same_accounts(const AccountChoice& choice, AccountPlan& plan) {
    if (choice.account == nullptr) return;
    bool has_name = choice.account->is_named_by_owner || wishes_.account_name.has_value();
    for (const AccountRecord* other : choice.also) {
      if ((has_name && other->is_named_by_owner) ||
          types_differ(other->type, choice.account->type) ||
          other->currency.decimals() != choice.account->currency.decimals()) {
        plan.look_alikes.push_back(other->name);
        continue;
      }
      has_name |= other->is_named_by_owner;
      plan.absorbed.push_back(*other);
      taken_.push_back(other->id);
    }
  }

  static void note_near_misses(const AccountChoice& choice, AccountPlan& plan) {
    for (const AccountRecord* other : choice.near_misses) {
      if (other == choice.account ||
          std::count(choice.also.begin(), choice.also.end(), other) > 0) {
        continue;
      }
      plan.near_misses.push_back(other->name);
    }
  }

  // An account has one currency, so rows in another go to "NAME EUR".
  [[nodiscard]] std::optional<std::string> wished_name(const StatementGroup& group) const {
    if (!wishes_.account_name) return std::nullopt;
    const std::string& name = *wishes_.account_name;
    const std::optional<Currency> stated =
        group.front()->currency ? group.front()->currency : wishes_.currency;
    const AccountRecord* holder = find_account(named_, name);
    if (holder == nullptr || !stated || holder->is_currency_assumed ||
        currency_fits(records_, *holder, *stated, true)) {
      return name;
    }
    return fmt::format("{} {}", name, stated->code());
  }

  [[nodiscard]] CurrencyChoice choose_currency(const StatementGroup& group,
                                               const AccountRecord* named) const {
    if (group.front()->currency) return {*group.front()->currency, "", true};
    if (wishes_.currency) return {*wishes_.currency, "given by --currency", true};
    if (named != nullptr) return {named->currency, "the account's"};
    const auto fits = [&](Currency guess) {
      return !group.front()->has_dollar_signs || is_written_with_dollar_sign(guess);
    };
    if (const auto usual = ledger_currency(records_); usual && fits(*usual)) {
      return {*usual, "the ledger's"};
    }
    if (wishes_.locale_currency && fits(*wishes_.locale_currency))
      return {*wishes_.locale_currency, "your locale's"};
    return {Currency(), "the default"};
  }

  Batch batch_in(const StatementGroup& group, const CurrencyChoice& currency) {
    Batch batch = make_batch(group, currency.currency, layout_, hasher_, records_.descriptors);
    batch.is_currency_known = currency.is_known;
    if (wishes_.account_type) batch.type = *wishes_.account_type;
    return batch;
  }

  // Without a currency, 500 may be 500 minor units or 50,000, so each scale in use is tried.
  AccountChoice recognise(const StatementGroup& group, Batch& batch) {
    AccountChoice choice = recognise_account(records_, batch, taken_);
    if (choice.account != nullptr || batch.is_currency_known) return choice;
    std::vector<int> tried = {batch.currency.decimals()};
    for (const AccountRecord& account : records_.accounts) {
      if (std::count(tried.begin(), tried.end(), account.currency.decimals()) > 0) continue;
      tried.push_back(account.currency.decimals());
      Batch rescaled = batch_in(group, {account.currency});
      AccountChoice other = recognise_account(records_, rescaled, taken_);
      if (other.account == nullptr) continue;
      batch = std::move(rescaled);
      return other;
    }
    return choice;
  }

  // The account as it will be, with what this file adds to what was known of it.
  AccountRecord settle_account(const AccountRecord* existing,
                               const std::optional<std::string>& name, const Batch& batch) {
    AccountRecord account = {.currency = batch.currency, .is_currency_assumed = true};
    if (existing != nullptr) account = *existing;
    if (batch.is_currency_known && account.is_currency_assumed) {
      account.currency = batch.currency;
      account.is_currency_assumed = false;
    }
    if (name && !text::equal_ignoring_case(account.name, *name)) {
      account.name = *name;
      account.is_named_by_owner = true;
    }
    const AccountType type_before = account.type;
    if (account.type == AccountType::kUnknown || wishes_.account_type) account.type = batch.type;
    if (account.type == AccountType::kUnknown && name) account.type = type_suggested_by(*name);
    if (!account.is_named_by_owner && (existing == nullptr || account.type != type_before)) {
      account.name = unused_name(named_, account.type);
    }
    taken_.push_back(account.id);
    named_.insert(named_.begin(), account);
    return account;
  }

  BankRecords& records_;
  const Hasher& hasher_;
  const ImportWishes& wishes_;
  KeyedHash layout_;
  std::vector<AccountRecord> named_;  // The vault's accounts, after those of this plan.
  std::vector<AccountId> taken_;
};

}  // namespace

Result<ImportPlan, Refusal> plan_import(BankRecords& records, const Hasher& hasher,
                                        const importers::Reading& reading,
                                        const ImportWishes& wishes) {
  std::vector<StatementGroup> groups = group_by_account(reading, false);
  if (groups.size() > limits::kAccountsPerFile) {
    return Refusal{.cause = fmt::format("it holds more than the limit of {} accounts",
                                        limits::kAccountsPerFile),
                   .remedy = "Export fewer accounts at a time."};
  }
  if (wishes.account_name) {
    // A card's CSV may give each cardholder's number, and only the owner knows they are one.
    std::vector<StatementGroup> as_one = group_by_account(reading, true);
    if (as_one.size() < groups.size() && reading.format != "CSV") {
      return Refusal{.cause = "it holds several accounts, and --account names only one",
                     .remedy = "Leave out --account, then use `ledgerveil accounts rename`."};
    }
    groups = std::move(as_one);
  }

  ImportPlan plan = {
      .format = reading.format, .layout = layout_hash(reading, hasher), .loss = reading.loss};
  Planner planner(records, hasher, wishes, plan.layout);
  for (const StatementGroup& group : groups) {
    Result<AccountPlan, Refusal> account = planner.plan(group);
    if (!account) return account.error();
    for (const AccountPlan& earlier : plan.accounts) {
      if (earlier.account.name != account->account.name) continue;
      return Refusal{.cause = "some of its rows name their currency and some do not",
                     .remedy = "Leave out --account, then use `ledgerveil accounts merge`."};
    }
    plan.accounts.push_back(std::move(*account));
  }
  return plan;
}

}  // namespace ledgerveil::vault
