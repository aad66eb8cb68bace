// What every reader makes of a file, whatever its format. Nothing here knows of a database.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/account_type.hpp"
#include "core/activity.hpp"
#include "core/date.hpp"
#include "core/money.hpp"
#include "core/text_arena.hpp"
#include "importers/rows.hpp"

namespace ledgerveil::importers {

// A share of a row, such as a fee in a column of its own or a line of a QIF split. A row has no
// parts, or two or more that add up to it.
struct Part {
  std::size_t row = 0;  // Index into the statement's rows.
  Decimal amount;
  Activity activity = Activity::kUnstated;
  std::string_view bank_category;
};

// Rows of a file that share a reference belong together: the legs of a conversion, a reversal and
// what it reverses, a wallet's funding and the purchase that it pays for.
struct Link {
  std::size_t row = 0;  // Index into the statement's rows.
  std::string_view reference;
};

// Withdraws the row that had `corrected_id`, in this file or another.
struct Correction {
  std::string_view corrected_id;
  Date date;
  std::optional<std::size_t> replacement_row;  // Index into the statement's rows; none to delete.
  Decimal deleted_amount;                      // Zero if the bank does not say.
};

// Money owed is negative, on a card too.
struct Balance {
  Date date;
  Decimal amount;
};

// The rows under one copy of a header that a file repeats: a page, or a download that was pasted
// in. Which of the two is for the vault to tell.
struct Section {
  std::size_t first_row = 0;       // Index into the statement's rows.
  std::optional<Balance> opening;  // By its own running balance.
  std::optional<Balance> closing;
};

// One account's rows in one currency.
struct Statement {
  std::string account_number;  // As the file gives it, perhaps masked; empty if it does not.
  std::string bank_id;         // A routing number, sort code or BIC.
  std::string service;         // Our name for the wallet or processor that keeps it: "PayPal".
  AccountType account_type = AccountType::kUnknown;
  std::optional<Currency> currency;         // Only if the file or the bank's layout says so.
  bool has_dollar_signs = false;            // Which many currencies use, and most do not.
  std::vector<Currency> likely_currencies;  // Failing those, by the headings' language; best first.
  std::vector<std::string> holder_names;
  std::optional<Period> period;    // Only if the file states it.
  std::optional<Balance> opening;  // Before the first row.
  std::optional<Balance> closing;  // At the end of its date.
  Rows rows;
  std::vector<Part> parts;  // By row.
  std::vector<Link> links;  // By row.
  std::vector<Correction> corrections;
  std::vector<Section> sections;  // None, or two or more, of which the first starts at row 0.
};

// Something that the owner should know about how a file was read: "dates", "day/month/year".
struct Detail {
  std::string topic;
  std::string finding;
};

// What a file lost because the owner let its bad rows be skipped.
struct Loss {
  std::size_t row_count = 0;
  bool is_uncounted = false;  // A part of the file is missing, with any number of rows.
  bool is_at_edge = false;    // So the lost rows may be dated outside those that were read.

  [[nodiscard]] bool is_none() const { return row_count == 0 && !is_uncounted; }
};

// A whole file. The text in `details`, `warnings` and `left_out` is ours, never the statement's.
struct Reading {
  std::string format;  // OFX, CSV, camt.053, MT940 or QIF.
  // Equal for two exports with the same columns, so that an answer about one can serve the next.
  std::string layout;
  // What this file showed and the next with its layout may not, as the flags that would say it.
  std::map<std::string, std::string, std::less<>> habits;
  std::vector<Statement> statements;
  std::vector<Detail> details;
  std::vector<std::string> warnings;
  // Rows that were not booked, by a singular noun that takes an s: "pending row", "trade".
  std::map<std::string, std::size_t> left_out;
  Loss loss;
  TextArena text;
};

}  // namespace ledgerveil::importers
