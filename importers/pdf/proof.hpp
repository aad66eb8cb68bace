// Tests signed rows against what the statement states: its running balance, its opening and
// closing balances, its daily balances, or its totals. Every one that is stated must agree, to the
// cent. Nothing here knows which way is out: rows that prove also prove with every sign turned.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/result.hpp"
#include "importers/pdf/entry.hpp"
#include "importers/pdf/figures.hpp"

namespace ledgerveil::importers::pdf {

// A row, or a line that states the balance so far.
struct Step {
  const Entry* entry = nullptr;
  Date date;
  Decimal amount;  // Money out is negative.
  Decimal fee;     // The share of it that a column of fees adds.
};

struct StatedFigure {
  const Figure* figure = nullptr;
  std::optional<Date> date;
  // False for one beside the rows that may be another account's, and so need not agree.
  bool is_binding = true;
};

struct StatedDay {
  const DailyBalance* stated = nullptr;
  Date date;
};

struct Stated {
  std::vector<StatedFigure> figures;
  std::vector<StatedDay> days;
  bool is_debt = false;
};

struct Proof {
  std::vector<Step> steps;  // Oldest first, where the running balance shows which that is.
  bool is_owed = false;     // The balances are printed as debts.
  std::optional<Decimal> opening;
  std::optional<Decimal> closing;
  const StatedFigure* opening_figure = nullptr;
  const StatedFigure* closing_figure = nullptr;
  bool has_running_balance = false;
  bool has_totals = false;  // Of money in and money out, which also settle the direction.

  [[nodiscard]] bool has_both_ends() const {
    return (opening_figure != nullptr || !steps.front().entry->amount) &&
           (closing_figure != nullptr || !steps.back().entry->amount) && opening.has_value();
  }
};

struct Mismatch {
  std::string subject;  // "the running balance"; empty if nothing is stated.
  int page = 0;
  Decimal difference;
  std::size_t steps_held = 0;

  // The reading that went furthest is likeliest to be the true one.
  [[nodiscard]] bool is_nearer_than(const Mismatch& other) const;
};

// `steps` is not empty.
[[nodiscard]] Result<Proof, Mismatch> prove(std::vector<Step> steps, const Stated& stated,
                                            bool is_owed);

// Whether the dates fall, rise, or leave it open: the values of `is_newest_first` to try.
[[nodiscard]] std::vector<bool> orders_to_try(std::span<const Step> steps);

}  // namespace ledgerveil::importers::pdf
