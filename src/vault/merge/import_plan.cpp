#include "vault/merge/import_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "vault/merge/currency.hpp"
#include "vault/merge/same_account.hpp"

namespace ledgerveil::vault {
namespace {

using importers::Refusal;

Refusal already_held(const AccountRecord& holder, const std::string& name) {
  return {.cause = fmt::format("its rows are already in the account \"{}\", and adding them to "
                               "\"{}\" would count them twice",
                               holder.name, name),
          .remedy = "Leave out --account, or use `ledgerveil accounts rename` or `merge`."};
}

Refusal which_overlap(std::string cause) {
  return {.cause = std::move(cause),
          .remedy =
              "Run again with --overlap same to count each such row once, or with --overlap "
              "separate if they are payments of their own."};
}

Refusal which_account(const std::vector<const AccountRecord*>& accounts) {
  std::vector<std::string> names;
  names.reserve(accounts.size());
  for (const AccountRecord* account : accounts) names.push_back('"' + account->name + '"');
  return {.cause = fmt::format("it may belong to {}, and the files do not show whether it does",
                               text::join(names, " or to ")),
          .remedy = fmt::format("Run again with --account {}, or with --account and a new name if "
                                "it is another account.",
                                names.front())};
}

Refusal other_scale(const AccountRecord& account) {
  return {.cause = fmt::format("\"{}\" was taken to be in {}, whose decimals differ from those of "
                               "the file's currency",
                               account.name, account.currency.code()),
          .remedy =
              "Undo that account's imports and repeat them with --currency, or name another "
              "account."};
}

struct CurrencyChoice : CurrencyGuess {
  bool is_known = false;
};

}  // namespace

class ImportPlanner::FilePlanner {
 public:
  FilePlanner(ImportPlanner& all, const Source& source, const importers::Answers& habits,
              const ImportWishes& wishes)
      : all_(all),
        records_(all.records_),
        source_(source),
        habits_(habits),
        wishes_(wishes),
        named_(records_.accounts) {}

  Result<AccountPlan, Refusal> plan(const StatementGroup& group) {
    const std::optional<std::string> name = wished_name(group);
    const AccountRecord* named = name ? named_account(*name, *group.front()) : nullptr;
    const CurrencyChoice currency = choose_currency(*group.front(), named);
    AccountPlan plan = {.currency_reason = currency.reason, .batch = batch_in(group, currency)};
    if (const DoubtfulRows& open = plan.batch.doubts.open; open.count > 0) {
      return which_overlap(fmt::format(
          "rows from {} come twice, and nothing shows whether the file joins downloads that "
          "overlap or the payments were made twice",
          open.first.iso()));
    }
    AccountChoice choice = recognise(group, plan.batch);
    if (!name && !choice.open.empty()) return which_account(choice.open);
    if (name && choice.account != named) {
      if (auto refusal = follow_owner(*name, named, choice, plan)) return *refusal;
      if (named != nullptr) {
        // Recognising may have rescaled it for another account.
        if (plan.batch.currency != currency.currency) plan.batch = batch_in(group, currency);
        choice.matches = match_batch(records_, named->id, plan.batch);
      }
    }
    if (const DoubtfulRows& open = choice.matches.doubts.open; open.count > 0) {
      return which_overlap(fmt::format(
          "where it meets another export of \"{}\", on {}, both have a row of the same amount, in "
          "other words or on a nearby day, and nothing shows whether that is one payment",
          choice.account->name, open.first.iso()));
    }
    note_other_accounts(choice, plan);
    const AccountRecord* existing = choice.account;
    if (existing != nullptr && !is_empty(*existing) && plan.batch.is_currency_known &&
        existing->is_currency_assumed && existing->currency != plan.batch.currency) {
      if (existing->currency.decimals() != plan.batch.currency.decimals()) {
        return other_scale(*existing);
      }
      plan.assumed_before = existing->currency;
    }
    if (existing != nullptr && !plan.batch.is_currency_known && !is_open_to_guess(*existing)) {
      plan.currency_reason = "the account's";
    }
    plan.account = settle_account(
        existing, existing == named && named != nullptr ? named->name : name, plan.batch);
    plan.account_reason = name ? "named by --account" : std::move(choice.reason);
    plan.matches = std::move(choice.matches);

    return plan;
  }

 private:
  [[nodiscard]] bool is_empty(const AccountRecord& account) const {
    return records_.statements_of(account.id).empty() && !records_.cash_counts.contains(account.id);
  }

  [[nodiscard]] bool is_open_to_guess(const AccountRecord& account) const {
    return account.is_currency_assumed && is_empty(account);
  }

  // A former name still finds its account, unless the file shows that it now means another.
  [[nodiscard]] const AccountRecord* named_account(const std::string& name,
                                                   const importers::Statement& statement) const {
    const AccountRecord* named = find_account(records_.accounts, name);
    if (named == nullptr || text::equal_ignoring_case(named->name, name)) return named;
    const StatementRecord numbered = {
        .number = AccountNumber::of(statement.account_number, statement.bank_id, all_.hasher_)};
    return compare_numbers(numbered, records_.statements_of(named->id)) == Numbers::kDiffer
               ? nullptr
               : named;
  }

  // The owner's word stands against a coincidence, but not against rows that would count twice.
  std::optional<Refusal> follow_owner(const std::string& name, const AccountRecord* named,
                                      AccountChoice& choice, AccountPlan& plan) const {
    const StatementRecord& first = plan.batch.statements.front();
    if (named != nullptr && !first.service.empty() &&
        services_differ(first, records_.statements_of(named->id))) {
      return Refusal{.cause = fmt::format("it is from {}, which is an account of its own, and "
                                          "\"{}\" holds another's statements",
                                          first.service, named->name),
                     .remedy = "Leave out --account, or give it a new name."};
    }
    const AccountRecord* found = choice.account;
    const bool has_rows = choice.matches.matched > 0;
    const bool is_likely =
        choice.is_sure ||
        (has_rows ? choice.matches.matched == plan.batch.rows.size() : !choice.is_weak);
    const bool is_unnamed = found != nullptr && !found->is_named_by_owner;
    if (named == nullptr && found != nullptr && ((is_unnamed && is_likely) || is_empty(*found))) {
      return std::nullopt;  // It takes the name.
    }
    const bool is_both = std::erase(choice.also, named) > 0 ||
                         (named != nullptr && is_unnamed && !is_empty(*found) &&
                          could_be_one(records_, *found, *named));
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

  void note_other_accounts(const AccountChoice& choice, AccountPlan& plan) {
    for (const AccountRecord* other : choice.near_misses) {
      if (other != choice.account &&
          std::count(choice.also.begin(), choice.also.end(), other) == 0) {
        plan.near_misses.push_back(other->name);
      }
    }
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

  [[nodiscard]] std::optional<std::string> wished_name(const StatementGroup& group) const {
    if (!wishes_.account_name) return std::nullopt;
    const std::string& name = *wishes_.account_name;
    const std::optional<Currency> stated =
        group.front()->currency ? group.front()->currency : wishes_.currency;
    const AccountRecord* holder = find_account(named_, name);
    const bool is_corrected =
        holder != nullptr && holder->id != 0 && is_empty(*holder) && !group.front()->currency;
    if (holder == nullptr || !stated || holder->is_currency_assumed || is_corrected ||
        currency_fits(records_, *holder, *stated, true)) {
      return name;
    }
    return name_in_currency(name, *stated);
  }

  [[nodiscard]] CurrencyChoice choose_currency(const importers::Statement& statement,
                                               const AccountRecord* named) const {
    if (statement.currency) return {{*statement.currency}, true};
    if (wishes_.currency) return {{*wishes_.currency, "given by --currency"}, true};
    CurrencyGuess guess =
        guess_currency(statement, habits_, all_.usual_currency(), wishes_.locale_currency);
    if (named == nullptr || is_open_to_guess(*named)) return {std::move(guess)};
    const bool is_overruled =
        guess.writing == Writing::kOwnBank && guess.currency != named->currency;
    return {{named->currency, "the account's", is_overruled ? Writing::kAny : guess.writing}};
  }

  Batch batch_in(const StatementGroup& group, const CurrencyChoice& currency) {
    Batch batch = make_batch(group, source_, currency.currency, wishes_.overlap, all_.hasher_,
                             records_.descriptors);
    batch.is_currency_known = currency.is_known;
    for (StatementRecord& statement : batch.statements) statement.writing = currency.writing;
    if (wishes_.account_type) batch.type = *wishes_.account_type;
    return batch;
  }

  // Without a currency, 500 may be 500 minor units or 50,000, so each scale in use is tried.
  AccountChoice recognise(const StatementGroup& group, Batch& batch) {
    const auto find = [&](const Batch& rows) {
      return all_.finder_.find(rows, taken_, wishes_.is_in_folder);
    };
    AccountChoice choice = find(batch);
    if (batch.is_currency_known) return choice;
    if (const AccountRecord* found = choice.account; found != nullptr) {
      if (!is_open_to_guess(*found) && found->currency.decimals() != batch.currency.decimals()) {
        batch = batch_in(group, {{found->currency}});
      }
      return choice;
    }
    std::vector<int> tried = {batch.currency.decimals()};
    for (const AccountRecord& account : records_.accounts) {
      if (std::count(tried.begin(), tried.end(), account.currency.decimals()) > 0) continue;
      tried.push_back(account.currency.decimals());
      Batch rescaled = batch_in(group, {{account.currency}});
      AccountChoice other = find(rescaled);
      if (other.account == nullptr) continue;
      batch = std::move(rescaled);
      return other;
    }
    return choice;
  }

  // The account as it will be, with what this file adds to what was known of it.
  AccountRecord settle_account(const AccountRecord* existing,
                               const std::optional<std::string>& name, const Batch& batch) {
    AccountRecord account =
        existing != nullptr ? *existing : AccountRecord{.is_currency_assumed = true};
    const bool is_corrected = wishes_.currency == batch.currency && is_empty(account);
    if (is_open_to_guess(account) || is_corrected ||
        (batch.is_currency_known && (account.is_currency_assumed ||
                                     account.currency.decimals() != batch.currency.decimals()))) {
      account.currency = batch.currency;
      account.is_currency_assumed = !batch.is_currency_known;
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

  ImportPlanner& all_;
  BankRecords& records_;
  const Source& source_;
  const importers::Answers& habits_;
  const ImportWishes& wishes_;
  std::vector<AccountRecord> named_;  // The vault's accounts, after those of this plan.
  std::vector<AccountId> taken_;
};

KeyedHash layout_hash(const importers::Reading& reading, const Hasher& hasher) {
  return hasher.of_text(reading.format + '\n' + reading.layout);
}

// Counting takes a pass over all rows, so it is not repeated for each file of one account.
std::optional<Currency> ImportPlanner::usual_currency() {
  std::vector<Currency> currencies;
  currencies.reserve(records_.accounts.size());
  for (const AccountRecord& account : records_.accounts) currencies.push_back(account.currency);
  if (!usual_currency_ || currencies != counted_accounts_)
    usual_currency_ = ledger_currency(records_);
  counted_accounts_ = std::move(currencies);
  return usual_currency_;
}

Result<ImportPlan, Refusal> ImportPlanner::plan(const importers::Reading& reading, Source source,
                                                const ImportWishes& wishes) {
  std::vector<StatementGroup> groups = group_by_account(reading, false);
  if (groups.size() > limits::kAccountsPerFile) {
    return Refusal{.cause = fmt::format("it holds more than the limit of {} accounts",
                                        limits::kAccountsPerFile),
                   .remedy = "Export fewer accounts at a time."};
  }
  if (wishes.account_name) {
    // A card's table may give each cardholder's number, and only the owner knows they are one.
    std::vector<StatementGroup> as_one = group_by_account(reading, true);
    if (as_one.size() < groups.size() && (reading.layout.empty() || reading.format == "PDF")) {
      return Refusal{.cause = "it holds several accounts, and --account names only one",
                     .remedy = "Leave out --account, then use `ledgerveil accounts rename`."};
    }
    groups = std::move(as_one);
  }

  source.format = reading.format;
  source.layout = layout_hash(reading, hasher_);
  ImportPlan plan = {.source = std::move(source), .loss = reading.loss};
  FilePlanner planner(*this, plan.source, reading.habits, wishes);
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
