#include <algorithm>

#include "enrich/enrich.hpp"
#include "enrich/flows/refunds.hpp"
#include "enrich/flows/transfers.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr Meaning kUnpairedTransfer{.category = name_of(Category::kTransfer),
                                    .kind = Kind::kTransfer,
                                    .source = CategorySource::kPattern,
                                    .is_external = true};

Meaning spending(const Clue& clue) {
  if (clue.category == Category::kTransfer || clue.category == Category::kIncome) return {};
  return {
      .category = name_of(clue.category), .subcategory = clue.subcategory, .source = clue.source};
}

Meaning earning(const Clue& clue) {
  const bool is_told = clue.category == Category::kPeople || clue.category == Category::kIncome;
  return {.category = name_of(is_told ? clue.category : Category::kIncome),
          .kind = Kind::kIncome,
          .source = is_told ? clue.source : CategorySource::kPattern};
}

// The kind that follows from a category. The owner's own categories may be of income or of spend,
// so money in under one is income until it is found to be a refund.
Kind kind_under(std::string_view category, Money amount) {
  if (category == Category::kTransfer) return Kind::kTransfer;
  if (!amount.is_in()) return Kind::kSpend;
  const bool is_spent_on = is_built_in_category(category) && category != Category::kIncome &&
                           category != Category::kPeople && category != kUncategorized;
  return is_spent_on ? Kind::kRefund : Kind::kIncome;
}

Meaning ruled_meaning(const Ruling& ruling, Money amount, const Clue& clue) {
  const Kind kind = ruling.kind.value_or(kind_under(ruling.category, amount));
  Meaning meaning = kind == Kind::kTransfer ? kUnpairedTransfer
                    : kind == Kind::kIncome ? earning(clue)
                                            : spending(clue);
  meaning.kind = kind;
  if (!ruling.category.empty() && ruling.category != meaning.category) {
    meaning.category = ruling.category;
    meaning.subcategory = {};
  }
  if (!ruling.category.empty() || kind == Kind::kTransfer) meaning.source = CategorySource::kOwner;
  return meaning;
}

// Money back on a card from a party that was paid is a refund, whatever else had that amount.
void rule_out_refunds(const vault::Ledger& ledger, const Parties& parties,
                      std::span<TransferSign> signs) {
  std::vector<bool> was_paid(parties.all.size());
  for (std::size_t index = 0; index < signs.size(); ++index) {
    const bool is_purchase =
        ledger.entries[index].amount.is_out() && signs[index] == TransferSign::kNever;
    if (is_purchase) was_paid[parties.of_entry[index]] = true;
  }
  for (std::size_t index = 0; index < signs.size(); ++index) {
    const std::uint32_t party = parties.of_entry[index];
    if (signs[index] == TransferSign::kPossible && was_paid[party] &&
        parties.all[party].nature != Nature::kGeneric &&
        ledger.account(ledger.entries[index].account).type == AccountType::kCard) {
      signs[index] = TransferSign::kNever;
    }
  }
}

// A name that is mostly on the legs of transfers is the holder's, though no statement said so. Its
// other rows are transfers whose second leg was not imported.
void extend_to_unpaired_legs(const Parties& parties, std::span<const TransferPair> pairs,
                             std::span<const TransferSign> signs, std::span<Meaning> meanings) {
  std::vector<std::size_t> moved(parties.all.size());
  std::vector<std::size_t> rows(parties.all.size());
  std::vector<bool> is_own_leg(meanings.size());
  for (const auto [out, in] : pairs) {
    for (const std::uint32_t leg : {out, in}) {
      is_own_leg[leg] = parties.of_entry[out] == parties.of_entry[in] ||
                        parties.all[parties.of_entry[leg]].nature == Nature::kPerson;
    }
  }
  for (std::size_t index = 0; index < meanings.size(); ++index) {
    const std::uint32_t party = parties.of_entry[index];
    if (is_own_leg[index] || signs[index] != TransferSign::kSure) ++rows[party];
    if (is_own_leg[index]) ++moved[party];
  }
  for (std::size_t index = 0; index < meanings.size(); ++index) {
    const std::uint32_t party = parties.of_entry[index];
    const bool is_holder = moved[party] >= 4 && 2 * moved[party] > rows[party] &&
                           parties.all[party].nature != Nature::kGeneric;
    if (is_holder && signs[index] == TransferSign::kPossible) meanings[index] = kUnpairedTransfer;
  }
}

std::vector<Part> parts_of_split(std::span<const SplitLine> split, const Meaning& whole) {
  std::vector<Part> parts;
  for (const auto [amount, category] : split) {
    const Kind kind = kind_under(category, amount);
    parts.push_back(
        {amount, {category, {}, 0, kind, CategorySource::kOwner, kind == Kind::kTransfer}});
    if (kind == whole.kind) parts.back().meaning.linked_id = whole.linked_id;
  }
  return parts;
}

std::vector<Part> parts_as_stated(std::span<const vault::StatedPart> stated, const Meaning& whole) {
  std::vector<Part> parts;
  for (const vault::StatedPart& part : stated) {
    const Meaning fee{.category = name_of(Category::kFees),
                      .kind = part.amount.is_in() ? Kind::kRefund : Kind::kSpend,
                      .source = CategorySource::kTransactionType};
    parts.push_back({part.amount, part.activity == Activity::kFee        ? fee
                                  : part.activity == Activity::kTransfer ? kUnpairedTransfer
                                                                         : whole});
  }
  return parts;
}

void divide_into_parts(const vault::Ledger& ledger, const Rulings& rulings, Meanings& meanings) {
  for (std::size_t index = 0; index < ledger.entries.size() && !ledger.parts.empty(); ++index) {
    const auto stated = ledger.parts.find(ledger.entries[index].id);
    if (stated == ledger.parts.end()) continue;
    meanings.parts[index] = parts_as_stated(stated->second, meanings[index]);
  }
  for (const auto& [index, ruling] : rulings) {
    if (!ruling.split.empty())
      meanings.parts[index] = parts_of_split(ruling.split, meanings[index]);
  }
  for (const auto& [index, parts] : meanings.parts) {
    const auto is_smaller = [](const Part& left, const Part& right) {
      return left.amount.abs() < right.amount.abs();
    };
    meanings.of_entry[index] = std::max_element(parts.begin(), parts.end(), is_smaller)->meaning;
  }
}

}  // namespace

std::string_view name_of(DoubtReason reason) {
  return reason == DoubtReason::kMirrored ? "mirrored" : "unexplained";
}

Meanings interpret(const vault::Ledger& ledger, const Parties& parties, const Rulings& rulings) {
  Meanings result;
  std::vector<Meaning>& meanings = result.of_entry;
  std::vector<TransferSign> signs;
  meanings.reserve(ledger.entries.size());
  signs.reserve(ledger.entries.size());
  for (std::size_t index = 0; index < ledger.entries.size(); ++index) {
    const Money amount = ledger.entries[index].amount;
    const Clue& clue = parties.clues[parties.clue_of_entry[index]];
    const auto ruled = rulings.find(index);
    if (ruled != rulings.end() && (ruled->second.kind || !ruled->second.category.empty())) {
      meanings.push_back(ruled_meaning(ruled->second, amount, clue));
      signs.push_back(meanings.back().is_external ? TransferSign::kSure : TransferSign::kNever);
    } else {
      meanings.push_back(clue.transfer == TransferSign::kSure ? kUnpairedTransfer
                         : amount.is_in()                     ? earning(clue)
                                                              : spending(clue));
      signs.push_back(clue.transfer);
    }
  }

  rule_out_refunds(ledger, parties, signs);
  const std::vector<TransferPair> pairs = pair_transfers(ledger, parties, signs);
  extend_to_unpaired_legs(parties, pairs, signs, meanings);
  const auto link = [&](std::uint32_t leg, std::uint32_t other) {
    if (meanings[leg].kind != Kind::kTransfer) meanings[leg] = kUnpairedTransfer;
    meanings[leg].is_external = false;
    meanings[leg].linked_id = ledger.entries[other].id;
  };
  for (const auto [out, in] : pairs) {
    link(out, in);
    link(in, out);
  }
  find_refunds(ledger, parties, rulings, meanings);
  divide_into_parts(ledger, rulings, result);
  return result;
}

}  // namespace ledgerveil::enrich
