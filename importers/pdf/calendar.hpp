// Turns printed dates into days. Rows often have no year, and 03/04 is two days, so both are
// settled by the period or the dates that the statement states around them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "importers/notation/dates.hpp"
#include "importers/pdf/entry.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::pdf {

// Something outside the rows that says when they happened.
struct DateClue {
  // The surest first. The day of printing is none: it may be years later.
  enum class Kind : std::uint8_t { kPeriod, kLastDay, kFirstDay, kMonth, kOtherDay, kYear };

  Kind kind = Kind::kPeriod;
  std::size_t line = 0;
  Day day;
  std::optional<Day> first_day;  // Of a period that ends on `day`.
};

[[nodiscard]] std::vector<DateClue> find_date_clues(std::span<const Line> lines);

struct Calendar {
  DateOrder order = DateOrder::kDayFirst;
  std::optional<Period> stated;  // The statement's period.
  std::optional<Date> last_day;  // Stated, with a period or alone.
  std::optional<Period> window;  // Where a date with no year falls.
  std::string finding;           // For the owner.

  [[nodiscard]] std::optional<Date> date_of(const Day& day) const;
  // One for each entry. A period of more than a year takes the rows' order to place them.
  [[nodiscard]] std::vector<std::optional<Date>> dates_of(std::span<const Entry> entries) const;
};

//  `usual` is the order that the currency suggests.
[[nodiscard]] Result<Calendar, Refusal> settle_calendar(std::span<const Entry> entries,
                                                        std::span<const DateClue> clues,
                                                        std::optional<DateOrder> given,
                                                        std::optional<DateOrder> usual);

}  // namespace ledgerveil::importers::pdf
