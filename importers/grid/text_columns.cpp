// Chooses the columns that name accounts and parties. A name may be published and a memo never is,
// so a column goes into the name only if it is the other party or the bank's own description.
#include <algorithm>
#include <utility>

#include "importers/grid/roles.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

// More accounts than this in a column with no clear heading, and they are other people's.
constexpr std::size_t kMostOwnAccounts = 8;

bool is_in_every_row(const ColumnProfile& values) { return values.filled == values.values.size(); }

bool is_constant(const ColumnProfile& values) {
  return values.distinct == 1 && values.filled >= 3 && is_in_every_row(values);
}

bool holds_words(const ColumnProfile& values) {
  return values.letters > 0 &&
         !values.is_nearly_all(values.ibans + values.masked + values.currencies);
}

// Words, and more than DEBIT and CREDIT.
bool holds_prose(const ColumnProfile& values) {
  return holds_words(values) && !values.is_nearly_all(values.outs + values.ins + values.statuses);
}

bool holds_ibans(const ColumnProfile& values) { return values.is_mostly(values.ibans); }

// The holder's accounts are on nearly every row, and come again.
bool may_be_own_accounts(const ColumnProfile& values) {
  const bool repeat = values.distinct < 3 || 2 * values.distinct <= values.filled ||
                      (values.distinct <= kMostOwnAccounts && holds_words(values));
  return values.filled > 0 && 5 * values.filled >= 4 * values.values.size() && repeat;
}

Column first_of(const std::vector<Column>& columns) {
  return columns.empty() ? kNoColumn : columns.front();
}

// A plain "Account number" is the holder's if every row has one of a few, before the payee.
void settle_either_accounts(ColumnPool& pool, bool knows_own_account, Columns& columns) {
  const Column party = first_of(pool.headed({kPayee, kRecipient, kPayer, kName}, holds_words));
  const bool knows_other = columns.recipient_account != kNoColumn;
  for (const Column column : pool.headed({kEitherAccount, kAccount}, ColumnPool::is_filled)) {
    const ColumnProfile& values = pool.values(column);
    const bool is_few =
        values.distinct <= kMostOwnAccounts &&
        (values.distinct == 1 || 2 * values.distinct <= values.filled || party == kNoColumn);
    const bool is_own = is_in_every_row(values) && is_few && may_be_own_accounts(values) &&
                        (knows_other || (column < party && !knows_own_account));
    Column& role =
        is_own && columns.account == kNoColumn ? columns.account : columns.recipient_account;
    if (role == kNoColumn) role = pool.take(column);
  }
}

void settle_unnamed_accounts(ColumnPool& pool, Columns& columns) {
  for (const Column column : pool.unknown(holds_ibans)) {
    const bool is_own = pool.values(column).distinct == 1 && is_in_every_row(pool.values(column)) &&
                        pool.rows() > 1 && columns.account == kNoColumn;
    Column& role = is_own ? columns.account : columns.recipient_account;
    if (role == kNoColumn) role = pool.take(column);
  }
  if (columns.card != kNoColumn) return;
  columns.card = pool.take_first(pool.unknown([](const ColumnProfile& values) {
    return values.is_nearly_all(values.masked) && is_in_every_row(values);
  }));
}

void choose_parties(ColumnPool& pool, Columns& columns) {
  const auto any = [](const ColumnProfile& values) {
    return values.filled == 0 || values.letters > 0;
  };
  const Column payer = first_of(pool.headed({kPayer}, any));
  const Column recipient = first_of(pool.headed({kRecipient}, any));
  const Column payee = first_of(pool.headed({kPayee}, holds_words));
  const bool is_given = payee != kNoColumn && payer != kNoColumn && pool.heading(payee).is_given &&
                        !pool.heading(payer).is_given;
  if (payer != kNoColumn && recipient != kNoColumn && payer != recipient && !is_given &&
      (payee == kNoColumn || payee == recipient)) {
    columns.payer = pool.take(payer);
    columns.recipient = pool.take(recipient);
    return;
  }
  Column party = pool.take(payee);
  const bool is_described = !pool.headed({kDescription}, holds_words).empty();
  // Where a column of payees is empty throughout, "Name" is not another.
  if (party == kNoColumn &&
      !(is_described && pool.mentions({kPayee}) && pool.mentions({kOtherAccount}))) {
    party = pool.take_headed({kName, kRecipient, kPayer}, holds_words);
    // The same "Name" on every row, beside a description that changes, is the holder's.
    const auto varies = [](const ColumnProfile& values) {
      return holds_words(values) && values.distinct > 2;
    };
    if (party != kNoColumn && is_constant(pool.values(party)) &&
        !pool.headed({kDescription, kDetails}, varies).empty()) {
      party = kNoColumn;
    }
  }
  columns.payer = columns.recipient = party;
}

// "Buchungstext" is the sort of row beside a purpose, and the description where it stands alone.
void choose_type(ColumnPool& pool, Columns& columns) {
  std::vector<Column> types = pool.headed({kType}, holds_words);
  const auto only_types = std::stable_partition(types.begin(), types.end(), [&](Column column) {
    return !pool.heading(column).terms.has_any({kDescription, kDetails});
  });
  const bool has_other_text = pool.headed({kDescription, kDetails, kMemo}, holds_prose).size() > 1;
  if (only_types != types.begin() || has_other_text) columns.type = pool.take_first(types);
}

// Of columns with no known heading, the description is the first that says about as much as any.
void choose_unnamed_text(ColumnPool& pool, Columns& columns) {
  std::vector<Column> found = pool.unknown(holds_prose);
  if (found.empty()) found = pool.unknown(holds_words);
  if (found.empty()) return;
  const auto variety = [&](Column column) {
    const ColumnProfile& values = pool.values(column);
    return values.letters * values.distinct / values.filled;
  };
  std::size_t most = 0;
  for (const Column column : found) most = std::max(most, variety(column));
  const Column account = columns.recipient_account;
  if (account != kNoColumn && found.size() > 1 &&
      std::count(found.begin(), found.end(), account + 1) > 0) {
    columns.payer = columns.recipient = pool.take(account + 1);
    std::erase(found, account + 1);
  }
  const auto best = std::find_if(found.begin(), found.end(),
                                 [&](Column column) { return 3 * variety(column) >= 2 * most; });
  const Column description = pool.take(best == found.end() ? found.back() : *best);
  columns.descriptions.push_back(description);
  for (const Column column : found) {
    if (column < description && columns.type == kNoColumn && !is_constant(pool.values(column))) {
      columns.type = pool.take(column);
    } else if (column > description && !is_constant(pool.values(column))) {
      columns.memos.push_back(pool.take(column));
    }
  }
}

void choose_descriptions(ColumnPool& pool, Columns& columns) {
  std::vector<Column> found = pool.headed({kDescription, kDetails}, holds_prose);
  const auto is_idle = [&](Column column) {
    const ColumnProfile& values = pool.values(column);
    const bool holds_types = values.distinct <= 4 && values.is_mostly(values.outs + values.ins);
    return (is_constant(values) || holds_types) && !pool.heading(column).is_given;
  };
  if (!std::all_of(found.begin(), found.end(), is_idle)) std::erase_if(found, is_idle);
  // A first description with few values, before one with many, is the sort of row.
  if (found.size() > 1 && !pool.heading(found[0]).is_given && !pool.heading(found[1]).is_numbered &&
      4 * pool.values(found[0]).distinct <= pool.values(found[1]).distinct &&
      8 * pool.values(found[0]).distinct <= pool.rows() && columns.type == kNoColumn) {
    columns.type = pool.take(found.front());
    found.erase(found.begin());
  }
  if (found.empty() && columns.recipient == kNoColumn) {
    found = pool.headed({kDescription, kMemo, kDetails, kReference}, holds_words);
    if (found.empty()) found = pool.headed({kDescription, kName, kPayee}, ColumnPool::is_filled);
    std::erase_if(found, [&](Column column) { return pool.heading(column).is_given; });
    found.resize(std::min<std::size_t>(found.size(), 1));
  }
  if (found.empty() && columns.recipient == kNoColumn) choose_unnamed_text(pool, columns);
  for (const Column column : found) columns.descriptions.push_back(pool.take(column));
  columns.description_runs_on = found.size() > 1 && pool.heading(found[1]).is_numbered;
}

}  // namespace

void choose_account_columns(ColumnPool& pool, bool knows_own_account, Columns& columns) {
  columns.holder = pool.take_headed({kHolder}, holds_words);
  columns.card = pool.take_headed({kCard});
  columns.account_type = pool.take_headed({kAccountType});
  columns.account = pool.take_headed({kAccount}, may_be_own_accounts);
  columns.payer_account = pool.take_headed({kPayerAccount});
  columns.recipient_account = pool.take_headed({kOtherAccount, kRecipientAccount});
  settle_either_accounts(pool, knows_own_account, columns);
  settle_unnamed_accounts(pool, columns);
  if (columns.account != kNoColumn && !pool.heading(columns.account).is_given) {
    // On a card's statement each card member has a number, and all are one account.
    const ColumnProfile& values = pool.values(columns.account);
    const bool has_members =
        columns.holder != kNoColumn && pool.mentions({kCardHeading}) && values.letters == 0;
    if (has_members || values.masked == values.filled) {
      columns.card = std::exchange(columns.account, kNoColumn);
    }
  }
  const Column name = pool.take_headed({kAccountName});
  if (columns.account == kNoColumn && columns.card == kNoColumn) columns.account = name;
  if (columns.account_type == kNoColumn) columns.account_type = name;
  if (columns.account_type == kNoColumn) columns.account_type = columns.account;
  if (columns.account != kNoColumn) columns.bank_id = pool.take_headed({kBankId}, is_in_every_row);
  const bool is_either_way = columns.recipient_account != kNoColumn &&
                             !pool.heading(columns.recipient_account).terms.has(kRecipientAccount);
  if (columns.payer_account == kNoColumn || is_either_way)
    columns.payer_account = columns.recipient_account;
}

void choose_text_columns(ColumnPool& pool, Columns& columns) {
  choose_parties(pool, columns);
  choose_type(pool, columns);
  columns.merchant_code = pool.take_headed(
      {kMerchantCode}, [](const ColumnProfile& values) { return values.numbers > 0; });
  columns.category = pool.take_headed({kCategory}, holds_words);
  columns.id = pool.take_headed({kId});
  choose_descriptions(pool, columns);
  if (columns.id == kNoColumn) {
    columns.id = pool.take_headed({kReference}, [](const ColumnProfile& values) {
      return values.letters == 0 && values.distinct == values.values.size() &&
             values.distinct > 1 && values.numbers == values.serials;
    });
  }
  for (const Column column : pool.headed({kMemo, kReference}, ColumnPool::is_filled)) {
    columns.memos.push_back(pool.take(column));
  }
  if (columns.memos.empty()) {
    for (const Column column : pool.headed({kNotes}, holds_words)) columns.memos.push_back(column);
  }
}

}  // namespace ledgerveil::importers::grid
