#include "enrich/identify/own_money.hpp"

#include <algorithm>

#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/card_payment.hpp"
#include "enrich/identify/investing.hpp"
#include "enrich/identify/name_kind.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/identify/payee.hpp"

namespace ledgerveil::enrich {
namespace {

// EXAMPLE BANK DES:TRANSFER INDN:JANE DOE, where Jane is the holder.
bool is_with_other_bank(const Description& row) {
  const Line& line = row.line;
  const Range name = row.name;
  if (!row.has_set_aside || name.empty() || !line.has(name.end - 1, role::kBank) ||
      names_a_shop(row) || !line.any({name.end, line.size()}, role::kInternal)) {
    return false;
  }
  // CHASE is a surname too.
  return line.has(name.begin, role::kBank) || line.has(name.end - 1, role::kBanking) ||
         !holds_full_name(line, name, true);
}

// A card's payment to a money app, under its bare name, fills the holder's balance there.
bool is_topping_up(const Description& row) {
  const Line& line = row.line;
  return line.has(row.name.begin, role::kMoneyApp) && row.name.size() == 1 && !row.shape.is_in &&
         payee_behind_app(row).empty() && !row.says(role::kFee) &&
         (row.is_on(Channel::kCard) || line.is(row.name.end, Form::kNumber));
}

// Every word of a text is a bank's own, a pot's or one of the row's name, and one says which way.
bool moves_to_a_pot(const Description& row, Range text) {
  const Line& line = row.line;
  if (!line.any(text, role::kPot) || !line.any(text, role::kLink | role::kMoving)) return false;
  const lexicon::Words name = line.folded({0, line.memo_begin()});
  for (std::size_t at = text.begin; at < text.end; ++at) {
    if (!line.has(at, kBankRoles | role::kPot | role::kMoving | role::kJoiner) &&
        !line.is(at, Form::kNumber) && line.folded(at).size() > 1 &&
        std::find(name.begin(), name.end(), line.folded(at)) == name.end()) {
      return false;
    }
  }
  return true;
}

// A pot has whatever name its owner gave it, so only the type, the memo or a word after it tells.
bool is_with_a_pot(const Description& row) {
  const Line& line = row.line;
  if (!row.says(role::kPot) || row.channel >= Channel::kDirectDebit) return false;
  if (row.type_roles.has(role::kPot)) return true;
  if (starts_with_listed_person(line, row.name) || names_a_company(row)) return false;
  const std::size_t memo = line.memo_begin();
  if (memo < line.size() && !line.any({0, memo}, role::kPot))
    return moves_to_a_pot(row, {memo, line.size()});
  // TRANSFER TO WEDDING SPACE, but not BILL PAYMENT TO THE VAULT.
  const std::size_t pot = line.find(line.all(), role::kPot);
  const bool names_both_ends = line.has(0, role::kLink) && line.any(line.all(), role::kMoving);
  const bool is_moved =
      (names_both_ends || line.has(0, role::kInternal | role::kFrom | role::kTo | role::kMoving)) &&
      line.any({0, pot}, role::kLink | role::kMoving) &&
      !line.any({0, pot}, role::kArticle | role::kPaying);
  const std::size_t next = line.after_phrase(pot);
  return is_moved && !row.shape.has_counterparty_account && !row.says(role::kWages) &&
         (next >= line.size() || line[next].gap > Gap::kAmpersand ||
          line.has(next, role::kLink | role::kMoving));
}

bool is_conversion(const Description& row, Range opening) {
  const Line& line = row.line;
  if (row.type_roles.has(role::kConversion)) return true;
  if (line.is(1, Form::kNumber) && line.has(0, role::kConverted)) return true;
  return row.channel < Channel::kCard && line.any(opening, role::kConversion) &&
         (opening.end >= row.name.end ||
          !(names_a_shop(row) || names_a_company(row) || names_a_person(row)));
}

// TO HOLIDAY POT and EXAMPLE BANK SAVINGS, but not WHOLEFDS CHK 10234 DENVER CO.
bool ends_in_own_account(const Description& row, bool is_moved) {
  const Line& line = row.line;
  const std::size_t at = line.find(row.name, role::kOwnAccount | role::kOwnTransfer);
  if (at == row.name.end || (!is_moved && line.has(at, role::kPot))) return false;
  // A travel card's AUTO TOP UP is a fare.
  if (line.has(at, role::kOwnTransfer) && names_a_shop(row)) return false;
  const std::size_t next = line.after_phrase(at);
  if (!row.is_bank_to_bank() && !line.any({0, row.name.begin}, role::kLink) &&
      !line.any(row.name, role::kBank)) {
    const bool has_town = lexicon::place_words_at_end(line.folded({next, line.field_end(at)})) > 0;
    if (has_town || names_a_shop(row)) return false;
    // SUPER SAVER, with no word of a move.
    const bool is_namesake = line.has(at, role::kNamesake) && line.has(at, role::kOwnAccount);
    if (is_namesake && !is_moved && !row.shape.is_in) return false;
  }
  const bool is_last =
      next >= row.name.end || (line.has(next, kBankRoles) && !line.has(next, role::kBank));
  return is_last && !holds_full_name(line, {row.name.begin, at}, false);
}

bool is_own_transfer(const Description& row, Range opening) {
  const Line& line = row.line;
  if (row.shape.is_with_own_account) return true;
  const bool pays_a_loan = row.says(role::kLoan | role::kMortgage);
  if (row.type_roles.has(role::kOwnTransfer)) return !pays_a_loan || row.shape.is_in;
  // A draw paid to a person is theirs, unless that person is found to be the holder.
  if (row.says(role::kEquity))
    return line.has(row.name.begin, role::kEquity) || !names_a_person(row);
  if (!row.says(role::kOwnAccount | role::kOwnTransfer | role::kInternal)) return false;
  if (row.channel >= Channel::kCard || pays_a_loan || row.says(role::kWages | role::kEarnings) ||
      starts_with_listed_person(line, row.name)) {
    return false;
  }
  // ROUND UP may open a steakhouse's name.
  if (line.has(row.name.begin, role::kNamesake) && names_a_shop(row)) return false;
  if (line.any(opening, role::kOwnTransfer) || is_with_other_bank(row)) return true;
  // HOLIDAY, and then TRANSFER TO HOLIDAY SAVER.
  const Range memo{line.memo_begin(), line.size()};
  if (line.has(memo.begin, role::kInternal) && line.has(memo.end - 1, role::kOwnAccount) &&
      !row.shape.has_counterparty_account && memo.size() > 3 &&
      line.folded(memo.begin + 2) == line.folded(0)) {
    return true;
  }
  const bool is_to_a_number = row.name.empty() && line.any(opening, role::kLink) &&
                              line.size() > 0 && line.is(line.size() - 1, Form::kNumber) &&
                              !row.shape.has_counterparty_account;
  if (is_to_a_number && row.says(role::kInternal)) return true;
  const bool is_moved = row.name.begin > 0 || row.is_on(Channel::kTransfer);
  const bool is_check = !is_moved && !row.shape.is_in && line.size() == 2 &&
                        line.has(0, role::kNamesake) && line.is(1, Form::kNumber) &&
                        !line.is_masked_number(1);
  if (is_check) return false;
  if (line.any(opening, role::kOwnAccount)) return is_moved || opening.end >= row.name.end;
  return ends_in_own_account(row, is_moved);
}

}  // namespace

std::optional<Identity> judge_own_money(const Description& row, Range opening) {
  if (is_card_payment(row, opening)) return transfer_identity("Card payment", Activity::kTransfer);
  if (is_conversion(row, opening)) return judge_as(row, Activity::kConversion);
  if (is_own_transfer(row, opening) || is_topping_up(row)) return own_transfer(row);
  if (is_invested(row)) return transfer_identity("Savings or investment", Activity::kTransfer);
  return std::nullopt;
}

std::optional<Identity> judge_pot(const Description& row) {
  if (!is_with_a_pot(row) || (row.shape.is_in && row.says(role::kInterest))) return std::nullopt;
  return transfer_identity("Own transfer", Activity::kTransfer, TransferChance::kSureAlone);
}

Identity own_transfer(const Description& row) {
  // One that does not say where it went may yet turn out to pay a loan.
  return transfer_identity(
      row.says(role::kEquity) ? "Owner's draw or contribution" : "Own transfer",
      row.says(role::kOwnAccount) ? Activity::kTransfer : Activity::kUnstated);
}

Identity transfer_identity(std::string_view phrase, Activity activity, TransferChance chance) {
  return generic_identity(phrase, {.category = Category::kTransfer,
                                   .source = CategorySource::kPattern,
                                   .transfer = chance,
                                   .activity = activity});
}

}  // namespace ledgerveil::enrich
