// Whether a column of amounts, with no flag or mark to say so, has money out negative or positive.
// Most rows of any account are money out, so the question is real only where most are positive.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "importers/grid/chain.hpp"
#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

// What the headings and titles suggest that the file is.
enum class AccountHint : std::uint8_t { kNone, kBank, kCard };

// What the words of one row suggest.
enum class RowWording : std::uint8_t { kNone, kIn, kCardPayment, kOut, kShop, kAnyPayment };

[[nodiscard]] RowWording wording_of(const Table& table, std::size_t record);

struct SignClues {
  AccountHint hint = AccountHint::kNone;
  Chain chain;                   // Of the amounts as they are written.
  std::optional<bool> expected;  // What the bank's layout says.
};

// Leaves the choice open if the clues are too few or disagree.
void hear_sign_clues(const Table& table, std::span<const Entry> entries, const SignClues& clues,
                     Choice<bool>& is_inverted);

}  // namespace ledgerveil::importers::grid
