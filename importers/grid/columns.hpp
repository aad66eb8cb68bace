// The role of each column, once it is settled.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <string>
#include "core/money.hpp"

namespace ledgerveil::importers::grid {

// A column's position from 0, or none. A table has an empty cell at none, so a role that the file
// lacks needs no special case.
using Column = std::size_t;
inline constexpr Column kNoColumn = SIZE_MAX;

// A column that adds to a row's amount, or takes from it.
struct AmountPart {
  Column column = kNoColumn;
  bool is_subtracted = false;

  bool operator==(const AmountPart&) const = default;
};

enum class AmountForm : std::uint8_t {
  kSingle,
  kDebitAndCredit,
  kUnnamedPair,  // Two columns that take turns; the first is taken for the debit until more is
                 // known.
};

struct Columns {
  Column date = kNoColumn;
  std::vector<Column> other_dates;

  AmountForm form = AmountForm::kSingle;
  std::vector<AmountPart> amounts;
  std::string amounts_reason;
  AmountPart fee;
  Column direction = kNoColumn;
  Column balance = kNoColumn;
  Column currency = kNoColumn;

  Column status = kNoColumn;
  Column pending_flag = kNoColumn;

  Column account = kNoColumn;  // Splits the file.
  Column account_type = kNoColumn;
  Column card = kNoColumn;  // Does not: one account may have several cards.
  Column bank_id = kNoColumn;
  Column holder = kNoColumn;

  // The other party is in `payer` and `payer_account` when money comes in, and in the recipient's
  // when it goes out. In most files each pair is one column.
  Column payer = kNoColumn;
  Column recipient = kNoColumn;
  Column payer_account = kNoColumn;
  Column recipient_account = kNoColumn;
  std::vector<Column> descriptions;  // The first stands in for a party that is not named.
  bool description_runs_on = false;  // From the first of those into the second.
  std::vector<Column> memos;
  Column type = kNoColumn;
  Column category = kNoColumn;
  Column merchant_code = kNoColumn;
  Column id = kNoColumn;

  // Those that may name the other party, the best first.
  [[nodiscard]] std::vector<Column> names() const {
    std::vector<Column> found;
    if (recipient != kNoColumn) found.push_back(recipient);
    if (payer != recipient) found.push_back(payer);
    found.insert(found.end(), descriptions.begin(), descriptions.end());
    return found;
  }
};

}  // namespace ledgerveil::importers::grid
