// A row of a statement's tables as it is printed, before its year and its direction are known.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "importers/pdf/tokens.hpp"

namespace ledgerveil::importers::pdf {

// Why a line with an amount may be no transaction. The proof decides for all of one kind at once,
// so that it cannot pick the lines that happen to add up.
enum class Doubt : std::uint8_t {
  kNone,
  kSubtotal,  // Undated, and called a total or a sum or a share of the rows beside it.
  kRecap,     // A check that is listed a second time.
  kTrailing,  // Undated, after the last row of a table that dates every row.
  kCharge,    // Undated, under a card's fees or interest.
  kAside,     // Under a title such as "Instalment plans".
  kStray,     // Dated, but in no table.
};

inline constexpr int kDoubtCount = static_cast<int>(Doubt::kStray);

// What a row's second date is. With no headings, a card's purchase is the earlier of the two.
enum class OtherDate : std::uint8_t { kValue, kPurchase, kEither };

// The dates and amounts of a line.
struct Values {
  std::optional<Day> date;
  std::optional<Day> other_date;
  OtherDate other_is = OtherDate::kValue;
  std::optional<Amount> amount;
  Span amount_span;
  Direction column = Direction::kUnknown;  // The way of the amount's column.
  Decimal fee;                             // In a column of its own.
  std::optional<Amount> balance;
};

// One without an amount states the balance so far. One without a date is of the statement's last
// day.
struct Entry : Values {
  std::size_t line = 0;
  int page = 0;
  int section = 0;  // Rises at each title and each total.
  Label title;
  bool is_dated = true;                  // False if the date is that of the row above.
  std::optional<Currency> currency;      // Of its header.
  std::vector<std::string> description;  // By line.
  std::string type;
  std::string reference;
  Doubt doubt = Doubt::kNone;
  bool is_unread = false;  // It looks like a row, and cannot be read as one.
};

struct DailyBalance {
  std::size_t line = 0;
  int page = 0;
  Day date;
  Amount balance;
};

struct Tables {
  std::vector<Entry> entries;
  std::vector<DailyBalance> daily_balances;
  std::vector<std::size_t>
      dates_without_rows;  // Lines that start as a row does, and have no amount.
  std::size_t pending_rows = 0;
  std::size_t cancelled_rows = 0;
};

}  // namespace ledgerveil::importers::pdf
