#include "enrich/flows/first_reading.hpp"

#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::enrich {
namespace {

Meaning as_income(const Clue& clue) {
  const bool is_told = is_one_of(clue.category, {Category::kPeople, Category::kIncome});
  return {.category = name_of(is_told ? clue.category : Category::kIncome),
          .kind = Kind::kIncome,
          .source = is_told ? clue.source : CategorySource::kPattern};
}

// The kind that follows from a category. The owner's own categories may be of income or of spend,
// so money in under one is income until it is found to be a refund.
Kind kind_under(std::string_view name, Money amount) {
  const Category category = parse_category(name).value_or(Category::kUncategorized);
  if (category == Category::kTransfer) return Kind::kTransfer;
  if (!amount.is_in()) return Kind::kSpend;
  return is_one_of(category, {Category::kIncome, Category::kPeople, Category::kUncategorized})
             ? Kind::kIncome
             : Kind::kRefund;
}

Meaning as_ruled(const Workings& work, Row row, std::string_view category,
                 std::string_view subcategory, Kind kind) {
  Meaning meaning = kind == Kind::kTransfer ? kExternalTransfer
                    : kind == Kind::kIncome ? as_income(work.clue(row))
                                            : as_spend(work, row);
  meaning.kind = kind;
  if (!category.empty() && category != meaning.category) {
    meaning.category = category;
    meaning.subcategory = {};
  }
  if (!subcategory.empty()) meaning.subcategory = subcategory;
  if (!category.empty() || kind == Kind::kTransfer) meaning.source = CategorySource::kOwner;
  return meaning;
}

Meaning as_stated(const Workings& work, Row row, Activity activity, Money amount) {
  Meaning meaning = kExternalTransfer;
  switch (activity) {
    case Activity::kHold:
    case Activity::kTrade:
      // The money stays where it was, unless a bank's account paid for securities kept elsewhere.
      meaning.is_external =
          activity == Activity::kTrade && work.account(row).type != AccountType::kInvestment;
      return meaning;
    case Activity::kFunding:
    case Activity::kPayout:
    case Activity::kConversion:
    case Activity::kTransfer:
      return meaning;
    case Activity::kIncome:
      return as_income(work.clue(row));
    case Activity::kRefund:
    case Activity::kReversal:
      // Money that goes back out lowers income, or on a card takes back its payment.
      if (amount.is_out()) {
        return work.account(row).type == AccountType::kCard ? meaning : as_income(work.clue(row));
      }
      meaning = as_spend(work, row);
      break;
    case Activity::kPurchase:
      meaning = as_spend(work, row);
      break;
    case Activity::kFee:
      meaning = {.category = name_of(Category::kFees), .source = CategorySource::kTransactionType};
      break;
    case Activity::kUnstated:
    case Activity::kPending:
      if (work.clue(row).transfer >= TransferChance::kSure) return meaning;
      return amount.is_in() ? as_income(work.clue(row)) : as_spend(work, row);
  }
  if (amount.is_in()) meaning.kind = Kind::kRefund;
  return meaning;
}

const Ruling* ruling_on_whole(const Workings& work, Row row) {
  const auto found = work.rulings.find(row);
  const bool has_one =
      found != work.rulings.end() && (found->second.kind || !found->second.category.empty());
  return has_one ? &found->second : nullptr;
}

// A line of a split in a file, which has at most the file's own category to go by.
Meaning as_filed(const vault::StatedPart& part, const Meaning& whole, bool goes_with_whole) {
  const auto trade = lexicon::trade_of_bank_category(part.bank_category);
  if (trade && !is_one_of(trade->category, {Category::kTransfer, Category::kUncategorized})) {
    const std::string_view category = name_of(trade->category);
    return {.category = category,
            .kind = kind_under(category, part.amount),
            .source = CategorySource::kBankCategory};
  }
  if (goes_with_whole && (whole.kind != Kind::kTransfer || part.bank_category.empty()))
    return whole;
  if (!part.amount.is_in()) return {};
  return whole.kind == Kind::kSpend ? Meaning{whole.category, {}, 0, Kind::kRefund, whole.source}
                                    : as_income({});
}

Meaning meaning_of_part(const Workings& work, Row row, const vault::StatedPart& part) {
  const Meaning& whole = work.meanings[row];
  const bool goes_with_whole = part.amount.is_in() == work.entry(row).amount.is_in();
  const bool is_main =
      goes_with_whole && part.activity != Activity::kFee && part.activity != Activity::kTransfer;
  if (is_main && ruling_on_whole(work, row) != nullptr) return whole;
  if (part.activity == Activity::kUnstated) return as_filed(part, whole, goes_with_whole);
  if (goes_with_whole && part.activity == work.clue(row).activity) return whole;
  return as_stated(work, row, part.activity, part.amount);
}

// The part that another account would show is the transferred one, else all but the fees.
void note_main_part(Workings& work, Row row) {
  const std::vector<Part> parts = parts_of_row(work, row);
  if (parts.empty()) return;
  Part transferred{.meaning = kExternalTransfer};
  Part gross;
  for (const Part& part : parts) {
    if (part.meaning.is_external) transferred.amount += part.amount;
    if (part.meaning.category != Category::kFees) gross.amount += part.amount;
  }
  const bool is_transferred = !transferred.amount.is_zero();
  work.main_parts[row] = is_transferred ? transferred : gross;
  if (is_transferred && work.chances[row] != TransferChance::kSure) {
    work.chances[row] = TransferChance::kSureAlone;
  } else if (!is_transferred && work.is_ruled(row)) {
    work.chances[row] = TransferChance::kNever;
  }
}

}  // namespace

Meaning as_spend(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  if (is_one_of(clue.category, {Category::kTransfer, Category::kIncome})) return {};
  return {
      .category = name_of(clue.category), .subcategory = clue.subcategory, .source = clue.source};
}

Workings read_each_row(const vault::Ledger& ledger, const Parties& parties,
                       const Rulings& rulings) {
  Workings work{ledger, parties, rulings};
  work.meanings.reserve(work.size());
  work.chances.reserve(work.size());
  for (Row row = 0; row < work.size(); ++row) {
    const Money amount = work.entry(row).amount;
    if (const Ruling* const ruling = ruling_on_whole(work, row)) {
      const Kind kind = ruling->kind.value_or(kind_under(ruling->category, amount));
      work.meanings.push_back(as_ruled(work, row, ruling->category, ruling->subcategory, kind));
      work.chances.push_back(kind == Kind::kTransfer ? TransferChance::kSure
                                                     : TransferChance::kNever);
    } else {
      work.meanings.push_back(as_stated(work, row, work.clue(row).activity, amount));
      work.chances.push_back(work.clue(row).transfer);
    }
    if (!ledger.parts.empty() || !rulings.empty()) note_main_part(work, row);
  }
  return work;
}

std::vector<Part> parts_of_row(const Workings& work, Row row) {
  std::vector<Part> parts;
  const auto ruled = work.rulings.find(row);
  if (ruled != work.rulings.end() && !ruled->second.split.empty()) {
    const Meaning& whole = work.meanings[row];
    for (const auto& [amount, category, subcategory] : ruled->second.split) {
      // The lines of a refund are refunds, also under the owner's own categories.
      const Kind kind = whole.kind == Kind::kRefund && !is_built_in_category(category)
                            ? whole.kind
                            : kind_under(category, amount);
      parts.push_back({amount, as_ruled(work, row, category, subcategory, kind)});
      if (kind == whole.kind) parts.back().meaning.linked_id = whole.linked_id;
    }
  } else if (const auto stated = work.ledger.parts.find(work.entry(row).id);
             stated != work.ledger.parts.end()) {
    for (const vault::StatedPart& part : stated->second) {
      parts.push_back({part.amount, meaning_of_part(work, row, part)});
    }
  }
  const auto main = work.main_parts.find(row);
  for (Part& part : parts) {
    if (!part.meaning.is_external || main == work.main_parts.end()) continue;
    part.meaning.linked_id = main->second.meaning.linked_id;
    part.meaning.is_external = part.meaning.linked_id == 0;
  }
  return parts;
}

}  // namespace ledgerveil::enrich
