#include "enrich/flows/loans.hpp"

#include <functional>
#include <set>

#include "enrich/flows/first_reading.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr int kMostDaysToReachLoan = 5;

bool is_about_a_loan(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  return clue.channel < Channel::kCard && work.party(row).nature != Nature::kEmployer &&
         (clue.speaks_of_loan || clue.category == Category::kLoans ||
          clue.subcategory == "mortgage");
}

// Nothing leaves a loan but charges, what is held for tax and insurance, and the loan itself.
bool is_everyday_use(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  if (work.entry(row).amount.is_in()) {
    return clue.category == Category::kIncome ||
           (clue.category == Category::kPeople && !clue.speaks_of_loan && !clue.is_bare_payment);
  }
  if (clue.category == Category::kFees || clue.is_loan_paid_out) return false;
  return clue.channel != Channel::kUnknown ||
         !(clue.speaks_of_loan ||
           is_one_of(clue.category, {Category::kTaxes, Category::kInsurance}));
}

// A file may not say that it is a loan's. Then what enters it is worded as a loan's payment, there
// or on the account that it came from.
std::set<vault::AccountId> loan_accounts(const Workings& work) {
  std::set<vault::AccountId> loans;
  std::set<vault::AccountId> possible;
  for (const vault::Account& account : work.ledger.accounts) {
    if (account.type == AccountType::kLoan) loans.insert(account.id);
    // A loan's table with a card's signs is taken for a card's.
    if (account.type == AccountType::kUnknown || account.type == AccountType::kCard)
      possible.insert(account.id);
  }
  std::set<vault::AccountId> charged;
  for (Row row = 0; row < work.size() && !possible.empty(); ++row) {
    const vault::Entry& entry = work.entry(row);
    if (is_everyday_use(work, row)) possible.erase(entry.account);
    if (entry.amount.is_out() && work.clue(row).category == Category::kFees)
      charged.insert(entry.account);
  }
  std::erase_if(possible, [&](vault::AccountId id) {
    return work.ledger.account(id).type == AccountType::kCard && !charged.contains(id);
  });
  if (possible.empty()) return loans;
  const std::vector<Row> credits = work.rows_where([&](Row row) {
    return work.entry(row).amount.is_in() && possible.contains(work.entry(row).account);
  });
  for (const Row row : credits) {
    const vault::AccountId account = work.entry(row).account;
    if (work.clue(row).speaks_of_loan && !work.clue(row).is_loan_paid_out &&
        charged.contains(account))
      loans.insert(account);
  }
  const auto pays_it = [&](Row credit, Row other) {
    const bool is_payment = work.clue(credit).is_bare_payment || work.clue(credit).speaks_of_loan ||
                            charged.contains(work.entry(credit).account);
    const bool pays_a_card = work.account(credit).type == AccountType::kCard &&
                             work.clue(other).activity == Activity::kTransfer;
    return is_payment && !pays_a_card && work.entry(credit).account != work.entry(other).account &&
           is_about_a_loan(work, other);
  };
  for (const Match match :
       match_opposites(work, credits, kMostDaysToReachLoan, kMostDaysToReachLoan, pays_it)) {
    loans.insert(work.entry(match.seeker).account);
  }
  return loans;
}

// `row` is on another account, and pays a loan or was paid out of one.
void count_against_loan(Workings& work, Row row) {
  if (work.is_ruled(row)) return;
  work.chances[row] = TransferChance::kNever;
  Meaning& meaning = work.meanings[row];
  if (work.entry(row).amount.is_in()) {
    meaning = kExternalTransfer;
    meaning.is_external = false;
    return;
  }
  meaning = as_spend(work, row);
  if (meaning.category != Category::kHousing && meaning.category != Category::kLoans) {
    meaning = {.category = name_of(Category::kLoans), .source = CategorySource::kPattern};
  }
}

void match_loan_rows(Workings& work, std::span<const Row> loan_rows,
                     const std::function<bool(Row)>& takes) {
  std::vector<Row> seekers;
  std::set<vault::AccountId> loans;
  for (const Row row : loan_rows) {
    loans.insert(work.entry(row).account);
    const bool is_charge = work.clue(row).category == Category::kFees;
    if (work.meanings[row].linked_id == 0 && !work.is_ruled(row) &&
        !(is_charge && work.entry(row).amount.is_out())) {
      seekers.push_back(row);
    }
  }
  const auto accepts = [&](Row /*seeker*/, Row other) {
    return !loans.contains(work.entry(other).account) && work.meanings[other].linked_id == 0 &&
           takes(other);
  };
  for (const auto [loan_row, other] :
       match_opposites(work, seekers, kMostDaysToReachLoan, kMostDaysToReachLoan, accepts)) {
    count_against_loan(work, other);
    work.meanings[loan_row].linked_id = work.entry(other).id;
    work.meanings[other].linked_id = work.entry(loan_row).id;
  }
}

// A large sum from a lender is a loan, with or without a word for it.
void settle_lenders_credits(Workings& work) {
  std::vector<bool> is_repaid(work.parties.all.size());
  std::vector<Row> credits;
  for (Row row = 0; row < work.size(); ++row) {
    const Clue& clue = work.clue(row);
    if (clue.category != Category::kLoans || clue.channel >= Channel::kCard) continue;
    if (work.entry(row).amount.is_out()) {
      is_repaid[work.parties.of_entry[row]] = true;
    } else if (work.chances[row] == TransferChance::kPossible && work.is_large(row)) {
      credits.push_back(row);
    }
  }
  for (const Row row : credits) {
    if (work.party(row).nature == Nature::kPerson) continue;
    if (work.clue(row).source != CategorySource::kBrand && !is_repaid[work.parties.of_entry[row]])
      continue;
    work.meanings[row] = kExternalTransfer;
    work.chances[row] = TransferChance::kSureAlone;
  }
}

}  // namespace

std::vector<Row> settle_loans(Workings& work) {
  settle_lenders_credits(work);
  const std::set<vault::AccountId> loans = loan_accounts(work);
  if (loans.empty()) return {};
  std::vector<Row> loan_rows;
  std::set<Row> naming_a_loan;
  for (Row row = 0; row < work.size(); ++row) {
    if (loans.contains(work.entry(row).account)) {
      loan_rows.push_back(row);
      if (!work.is_ruled(row)) {
        work.meanings[row] = kExternalTransfer;
        work.meanings[row].is_external = false;
      }
      work.chances[row] = TransferChance::kNever;
    } else if (work.chances[row] != TransferChance::kNever &&
               loans.contains(work.named_account(row)) &&
               work.ledger.descriptor_of(work.entry(row)).activity == Activity::kUnstated) {
      naming_a_loan.insert(row);
      count_against_loan(work, row);
    }
  }
  match_loan_rows(work, loan_rows, [&](Row row) {
    return naming_a_loan.contains(row) ||
           (is_about_a_loan(work, row) && work.clue(row).undoes == Undoes::kNothing &&
            (work.entry(row).amount.is_in() || work.meanings[row].kind == Kind::kSpend));
  });
  return loan_rows;
}

void match_loans_by_amount(Workings& work, std::span<const Row> loan_rows) {
  match_loan_rows(work, loan_rows, [&](Row row) {
    return work.chances[row] != TransferChance::kNever &&
           work.clue(row).activity == Activity::kUnstated &&
           (work.entry(row).amount.is_out() || work.party(row).nature != Nature::kPerson);
  });
  // An issuer of cards lends too, and its row need not say which was paid.
  match_loan_rows(work, loan_rows, [&](Row row) {
    return work.chances[row] == TransferChance::kSure && work.has_cents(row);
  });
}

}  // namespace ledgerveil::enrich
