#include "enrich/identify/identity.hpp"

#include <utility>

#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/borrowing.hpp"
#include "enrich/identify/card_payment.hpp"
#include "enrich/identify/name_kind.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/identify/named_party.hpp"
#include "enrich/identify/own_money.hpp"
#include "enrich/identify/payee.hpp"
#include "enrich/identify/undoing.hpp"

namespace ledgerveil::enrich {
namespace {

// Where a row names the holder after the other party: EXAMPLE WATER 4471 JANE DOE.
void set_holder_aside(Description& row, const Holder& holder) {
  const Line& line = row.line;
  if (holder.words().empty()) return;
  if (holder.words_at_start(line, row.name) > 0) return;
  if (holder.may_be_named(name_without_legal_form(line, row.receiver))) row.set_aside(row.receiver);
  for (std::size_t at = row.name.begin + 1; at < line.size(); ++at) {
    if (!holder.may_start_name(line.folded(at))) continue;
    const std::size_t count = holder.words_at_start(line, {at, run_on_name_end(line, at)});
    if (count > 1) row.set_aside({at, at + count});
  }
}

bool is_employee(const Description& row) {
  const PersonName name = name_without_legal_form(row.line, row.receiver);
  if (name.words.empty() || name.range.end != row.receiver.end ||
      !row.line.is(name.range.begin, Form::kLetters)) {
    return false;
  }
  const auto trade = lexicon::find_trade(row.line.folded(row.receiver));
  return !trade || trade->is_weak || starts_with_listed_person(row.line, row.receiver);
}

// On a payroll the name on the receiving account is the employee's, unless it is the holder's own
// and the provider is collecting for everyone.
std::optional<Identity> judge_payroll(const Description& row, const Holder& holder) {
  if (row.shape.is_in) return std::nullopt;
  const Line& line = row.line;
  const std::size_t provider = line.find({0, row.name.begin + 1}, role::kPayrollProvider);
  const bool has_provider = provider <= row.name.begin;
  if (!has_provider && !row.says(role::kWages)) return std::nullopt;
  const bool is_overhead = row.says(role::kTax | role::kFee) || row.is_on(Channel::kCard);
  if (!is_overhead && is_employee(row)) {
    return person_identity(row, read_person_name(row, row.receiver));
  }
  if (!has_provider) return std::nullopt;
  if (!is_overhead && row.receiver.empty()) {
    const Range last = trailing_name(row);
    if (!last.empty() && !holder.may_be_named(name_without_legal_form(line, last)) &&
        !lexicon::find_trade(line.folded({last.end - 1, last.end}))) {
      return person_identity(row, read_person_name(row, last));
    }
  }
  const auto sort = [&](std::string_view noun, Category category) {
    return generic_identity(std::string(line[provider].phrase->label) + " " + std::string(noun),
                            {category, {}, CategorySource::kBrand});
  };
  if (row.says(role::kTax)) return sort("taxes", Category::kTaxes);
  return is_overhead ? sort("fees", Category::kServices) : sort("wages", Category::kPayroll);
}

// How many words at the start of the row's name are the holder's; 0 if they begin a longer name.
std::size_t holder_words(const Description& row, const Holder& holder) {
  const Line& line = row.line;
  if (row.is_on(Channel::kCard)) return 0;
  const Range whole{row.name.begin, run_on_name_end(line, row.name.begin)};
  const std::size_t count = holder.words_at_start(line, whole);
  if (count == 0 || (!row.shape.is_in && row.says(role::kWages | role::kEarnings))) return count;
  const std::size_t next = whole.begin + count;
  const Range own{whole.begin, next};
  if (!row.says(role::kEquity) && holds_full_name(line, own, true) &&
      !line.follows(next, Gap::kColon) &&
      holder.is_company_other_than(name_without_legal_form(line, own))) {
    return 0;
  }
  const bool is_a_business = next < row.name.end && sense_of(line, next) == Sense::kTrade;
  return is_a_business || read_person_name(row, row.name).range.end > next ? 0 : count;
}

// A balance moved out of a payment app, under the name of whoever owns both.
bool is_cash_out(const Description& row) {
  return row.shape.is_in && row.is_on(Channel::kPeer) &&
         row.line.any({0, row.name.begin}, role::kCashOut);
}

// A row that opens with the holder's name is with the holder, unless it goes on to name another.
Identity judge_past_holder(const Description& row, const Holder& holder) {
  const Line& line = row.line;
  if (row.name.empty()) {
    const bool is_to_receiver = !row.shape.is_in && row.channel < Channel::kCard &&
                                !row.receiver.empty() &&
                                line.is(row.receiver.begin, Form::kLetters);
    return is_to_receiver ? judge_name(row, row.receiver) : judge_nameless(row);
  }
  if (is_cash_out(row)) return judge_nameless(row);
  const std::size_t own_words = holder_words(row, holder);
  if (own_words == 0) return judge_name(row, row.name);
  const bool is_to_staff = !row.shape.is_in && row.says(role::kWages | role::kEarnings);
  Range other = row.receiver;
  std::size_t next = row.name.begin + own_words;
  // What a bank left of a legal form: EXAMPLE STUDIO LL:JANE DOE.
  if (next + 1 == row.name.end && line.follows(next + 1, Gap::kColon) &&
      line.folded(next).size() <= 2)
    ++next;
  if (other.empty() && (is_to_staff || line.follows(next, Gap::kColon))) {
    other = row.name_from(next);
    while (!other.empty() && line.has(other.begin, role::kEarnings | role::kLink)) {
      other = row.name_from(other.begin + 1);
    }
  }
  if (!other.empty() &&
      (is_to_staff ||
       holder.words_at_start(line, {other.begin, run_on_name_end(line, other.begin)}) == 0)) {
    return judge_name(row, other);
  }
  // A wallet's entries carry the name on the account that funds them.
  const bool is_only_the_funder = row.channel > Channel::kCard && !row.says(role::kLink);
  if (is_only_the_funder || row.says(role::kWages) || row.is_on(Channel::kDeposit)) {
    return judge_nameless(row);
  }
  return own_transfer(row);
}

MoneyIn money_in(const Description& row, const Identity& identity) {
  if (identity.party.nature == Nature::kPerson) return MoneyIn::kEarned;
  if (row.says(role::kRefund)) return MoneyIn::kReturned;
  if (row.is_on(Channel::kCard)) return MoneyIn::kReturned;
  if (row.says(role::kEarnings | role::kWages | role::kReward)) return MoneyIn::kEarned;
  if (row.is_on(Channel::kWallet)) return MoneyIn::kReturned;
  // No shop sends its refunds through a person-to-person service.
  if (row.is_on(Channel::kPeer)) return MoneyIn::kEarned;
  // A marketplace pays out its sellers as a deposit, a transfer or a payment.
  const bool is_paid_out =
      row.text_roles.has(role::kDeposit) ||
      (row.is_ach() && row.says(role::kInternal | role::kPaying | role::kMarketplace));
  return is_paid_out ? MoneyIn::kEarned : identity.clue.money_in;
}

bool is_savings(const Line& line, std::size_t at) {
  return line.has(at, role::kOwnAccount) && !line.any({at, line.after_phrase(at)}, role::kPot) &&
         !line.has(line.after_phrase(at), role::kRemark);
}

// TO J DOE REF SAVINGS is the holder's own account, under a name that we are not sure of.
bool is_referred_to_savings(const Description& row, const Identity& identity,
                            const Holder& holder) {
  const Line& line = row.line;
  if (identity.party.nature != Nature::kPerson || !row.is_on(Channel::kTransfer)) return false;
  const std::size_t reference = identity.person->range.end;
  if (holder.may_be_named(*identity.person)) {
    return is_savings(line, line.find({reference, line.size()}, role::kOwnAccount));
  }
  std::size_t at = reference;
  while (line.has(at, role::kReference | role::kLink | role::kBanking | role::kBank)) ++at;
  const Range lead{reference, at};
  // On money out, FROM MY SAVINGS says where it came from and not whose it is now.
  if (!is_savings(line, at) || (!row.shape.is_in && line.any(lead, role::kFrom))) return false;
  return !holder.is_known() || (!row.shape.is_in && line.any(lead, role::kMy));
}

// TRANSFER TO DOE J EVERYDAY CHECKING XXXXXX4471: a bank gives that much only of a linked account.
bool is_to_linked_account(const Description& row, const Identity& identity, const Holder& holder) {
  const Line& line = row.line;
  if (!identity.person || identity.person->initial == 0 || identity.person->is_initial_first ||
      !row.is_on(Channel::kTransfer) || !line.any({0, row.name.begin}, role::kInternal)) {
    return false;
  }
  return line.any(row.name, role::kOwnAccount) && line.is_masked_number(row.name.end) &&
         (!holder.is_known() || holder.is_company_other_than(*identity.person));
}

TransferChance transfer_chance(const Description& row, const Identity& identity,
                               const Holder& holder) {
  if (is_referred_to_savings(row, identity, holder) ||
      is_to_linked_account(row, identity, holder)) {
    return TransferChance::kSure;
  }
  if (row.says(role::kWages | role::kRefund)) return TransferChance::kNever;
  if (row.says(role::kEarnings) && row.shape.account_type != AccountType::kCard)
    return TransferChance::kNever;
  const Category category = identity.clue.category;
  const bool is_financial = category == Category::kUncategorized || category == Category::kLoans ||
                            category == Category::kPeople || category == Category::kTransfer ||
                            row.says(role::kMortgage | role::kOwnAccount | role::kCardBill);
  // Money onto a card from a name of no known trade may be the card being paid.
  if (row.shape.account_type == AccountType::kCard && row.shape.is_in && !row.has_processor &&
      !row.is_on(Channel::kPeer) && !names_a_shop(row)) {
    return TransferChance::kPossible;
  }
  // EXAMPLE BANK CARD PAYMENT may pay a card as well as be paid by one.
  const bool ends_in_card_payment =
      row.line.has(row.name.end, role::kPaying) && row.shape.account_type != AccountType::kCard;
  if (row.channel >= Channel::kCard && !(row.is_on(Channel::kCard) && ends_in_card_payment)) {
    return TransferChance::kNever;
  }
  // A shop's own card is paid by direct debit, under the shop's name.
  const bool may_be_store_card =
      row.is_on(Channel::kDirectDebit) && !row.shape.is_in && !row.says(role::kRent | role::kTax) &&
      (category == Category::kShopping || category == Category::kGroceries ||
       identity.party.nature != Nature::kBrand);
  return is_financial || may_be_store_card ? TransferChance::kPossible : TransferChance::kNever;
}

bool is_from_employer(const Description& row, const Identity& identity) {
  if (!row.shape.is_in || !row.says(role::kWages) || row.says(role::kRefund)) return false;
  if (identity.party.nature != Nature::kPerson) return identity.clue.category != Category::kTaxes;
  return !row.is_on(Channel::kPeer) && !starts_with_listed_person(row.line, identity.person->range);
}

Identity judge_party(Description& row, const Holder& holder) {
  std::optional<Identity> special = judge_bank_row(row);
  if (!special) special = judge_payroll(row, holder);
  if (!special) skip_to_payee(row);
  Identity identity = special ? std::move(*special) : judge_past_holder(row, holder);
  if (identity.party.nature == Nature::kGeneric) return identity;

  identity.clue.money_in = money_in(row, identity);
  identity.clue.transfer = transfer_chance(row, identity, holder);
  if (is_from_employer(row, identity)) {
    identity.party = {std::string(kEmployerKeyPrefix) + identity.party.key, identity.party.name,
                      Nature::kEmployer, "pays wages"};
    identity.clue = {Category::kIncome,
                     {},
                     CategorySource::kTradeWord,
                     TransferChance::kNever,
                     MoneyIn::kEarned};
    identity.person.reset();
    identity.is_merely_unproven = false;
  }
  return identity;
}

// The file's word decides what a row is, and the text then only who it was with.
void note_stated_activity(const Description& row, Clue& clue) {
  const Activity stated = row.shape.activity;
  // A payment to the holder's own name, or to a broker, leaves a wallet as any other does.
  const bool is_to_owner = stated == Activity::kPurchase && clue.transfer >= TransferChance::kSure;
  if (stated == Activity::kUnstated || clue.activity == stated || is_to_owner) return;
  clue.activity = stated;
  clue.transfer = TransferChance::kNever;
  clue.money_in = stated == Activity::kIncome ? MoneyIn::kEarned : MoneyIn::kReturned;
}

}  // namespace

Identity generic_identity(std::string_view phrase, const Clue& clue) {
  const std::string name(phrase);
  return {.party = {"generic:" + name, name, Nature::kGeneric, "names no one"}, .clue = clue};
}

Identity judge(const Shape& shape, const Holder& holder) {
  Description row(shape);
  set_holder_aside(row, holder);
  Identity identity = judge_party(row, holder);
  Clue& clue = identity.clue;
  note_stated_activity(row, clue);
  note_undoing(row, identity);
  clue.channel = row.channel;
  clue.is_loan_paid_out = is_loan_paid_out(row);
  clue.names_company = clue.transfer == TransferChance::kPossible && names_a_company(row);
  clue.is_bare_payment = clue.activity == Activity::kUnstated && clue.undoes == Undoes::kNothing &&
                         clue.source != CategorySource::kTransactionType &&
                         row.channel <= Channel::kCard && !row.says(role::kWages) &&
                         is_bare_payment(row);
  clue.speaks_of_loan = row.says(role::kLoan | role::kMortgage | role::kBorrowed) ||
                        (clue.is_bare_payment && row.says(role::kRepaying));
  return identity;
}

}  // namespace ledgerveil::enrich
