#include "vault/merge/same_account.hpp"

#include <algorithm>

namespace ledgerveil::vault {
namespace {

Numbers numbers_of(const StatementRecord& ours, const StatementRecord& theirs) {
  // Some banks give one member's checking and savings accounts the same number, so types count too:
  // as the files state them, since the owner may have set another.
  if (types_differ(ours.stated_type, theirs.stated_type)) return Numbers::kDiffer;
  if (ours.number.hash == 0 || theirs.number.hash == 0) return Numbers::kUnknown;
  const bool is_one_layout = ours.source.layout == theirs.source.layout;
  // Formats name a bank differently, so only within one does another name mean another bank.
  const bool other_bank =
      is_one_layout && ours.bank != 0 && theirs.bank != 0 && ours.bank != theirs.bank;
  if (ours.number.hash == theirs.number.hash) {
    return other_bank ? Numbers::kEndAlike : Numbers::kEqual;
  }
  if (!other_bank && ours.number.is_other_form_of(theirs.number)) return Numbers::kOtherForm;
  if (ours.number.last_four.size() < 4 || ours.number.last_four != theirs.number.last_four) {
    return Numbers::kDiffer;
  }
  const bool is_partial = ours.number.is_partial() || theirs.number.is_partial();
  return is_partial && !is_one_layout ? Numbers::kOneIsPartOfOther : Numbers::kEndAlike;
}

Statements past_and_present_statements(const BankRecords& records, AccountId account) {
  Statements statements = records.statements_of(account);
  for (const StatementRecord& undone : records.undone_statements) {
    if (undone.account == account) statements.push_back(&undone);
  }
  return statements;
}

bool is_other_currency_of(const BankRecords& records, const AccountRecord& account,
                          const AccountRecord& other) {
  if (account.currency == other.currency) return false;
  const auto is_named_after = [](const AccountRecord& second, const AccountRecord& first) {
    std::vector<std::string> names = first.former_names;
    names.push_back(first.name);
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
      return find_account({second}, name_in_currency(name, second.currency)) != nullptr;
    });
  };
  if (is_named_after(account, other) || is_named_after(other, account)) return true;
  const Statements others = past_and_present_statements(records, other.id);
  for (const StatementRecord* ours : past_and_present_statements(records, account.id)) {
    for (const StatementRecord* theirs : others) {
      if (ours->number.hash == theirs->number.hash &&
          (ours->number.hash != 0 || ours->source.hash == theirs->source.hash ||
           (!ours->service.empty() && ours->service == theirs->service))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Numbers compare_numbers(const StatementRecord& ours, const Statements& theirs) {
  Numbers numbers = Numbers::kUnknown;
  for (const StatementRecord* stored : theirs)
    numbers = std::max(numbers, numbers_of(ours, *stored));
  return numbers;
}

bool types_differ(AccountType left, AccountType right) {
  return left != AccountType::kUnknown && right != AccountType::kUnknown && left != right;
}

// A file that was read before its service was known has the same layout, and a PDF names none.
bool services_differ(const StatementRecord& ours, const Statements& theirs) {
  const auto may_be_same = [&](const StatementRecord* stored) {
    const StatementRecord& unnamed = ours.service.empty() ? ours : *stored;
    return stored->service == ours.service || stored->source.layout == ours.source.layout ||
           (unnamed.service.empty() && unnamed.source.format == "PDF" &&
            unnamed.stated_type == AccountType::kUnknown);
  };
  return !theirs.empty() && std::none_of(theirs.begin(), theirs.end(), may_be_same);
}

bool rows_agree(const RowMatches& matches) {
  const auto [fewer, more] = std::minmax(matches.shared_days_rows, matches.shared_days_stored);
  const std::size_t least = more > matches.matched ? 2 : 1;
  return matches.matched >= least && matches.matched + matches.matched / 5 >= fewer;
}

bool rows_surely_agree(const RowMatches& matches) {
  return rows_agree(matches) && matches.distinct_amounts >= 3;
}

bool rows_contradict(const RowMatches& matches) {
  return 2 * (matches.matched + matches.doubts.open.count) <
         std::min(matches.shared_days_rows, matches.shared_days_stored);
}

bool currency_fits(const BankRecords& records, const AccountRecord& account, Currency currency,
                   bool is_known) {
  if (account.currency == currency) return true;
  if (account.currency.decimals() != currency.decimals()) return false;
  if (account.is_currency_assumed || !is_known) return true;
  // The owner has corrected a bank that names the wrong currency.
  const Statements statements = past_and_present_statements(records, account.id);
  return std::any_of(statements.begin(), statements.end(), [&](const StatementRecord* stored) {
    return stored->stated_currency == currency;
  });
}

bool could_be_one(const BankRecords& records, const AccountRecord& left,
                  const AccountRecord& right) {
  if (types_differ(left.type, right.type) ||
      !currency_fits(records, left, right.currency, !right.is_currency_assumed)) {
    return false;
  }
  Numbers numbers = Numbers::kUnknown;
  const Statements& theirs = records.statements_of(right.id);
  for (const StatementRecord* ours : records.statements_of(left.id)) {
    if (services_differ(*ours, theirs)) return false;
    numbers = std::max(numbers, compare_numbers(*ours, theirs));
  }
  return numbers != Numbers::kDiffer &&
         !rows_contradict(match_accounts(records, left.id, right.id).matches);
}

std::vector<AccountRecord> other_currencies_of(const BankRecords& records,
                                               const AccountRecord& account) {
  std::vector<AccountRecord> others = records.accounts;
  std::erase_if(others, [&](const AccountRecord& other) {
    return !is_other_currency_of(records, account, other);
  });
  return others;
}

std::set<AccountId> hidden_accounts(const BankRecords& records) {
  std::set<AccountId> hidden;
  for (const AccountRecord& account : records.accounts) {
    if (!account.is_hidden) continue;
    hidden.insert(account.id);
    for (const AccountRecord& other : other_currencies_of(records, account))
      hidden.insert(other.id);
  }
  return hidden;
}

}  // namespace ledgerveil::vault
