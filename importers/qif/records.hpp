// A QIF file as its accounts and their transaction records, with every value still as written:
// dates and amounts can be read only once all of them have been seen.
#pragma once

#include <string_view>
#include <vector>

#include "core/account_type.hpp"
#include "importers/builder.hpp"

namespace ledgerveil::importers::qif {

struct Split {
  std::string_view category;
  std::string_view amount;
};

// Each part points into the file.
struct Record {
  std::size_t offset = 0;
  std::string_view date;
  std::string_view amount;
  std::string_view payee;
  std::string_view memo;
  std::string_view category;  // "[Savings]" for a transfer.
  std::string_view number;    // A cheque number, a word such as ATM, or an action such as Buy.
  std::string_view commission;
  std::vector<Split> splits;
};

struct Register {
  std::string_view account_name;
  AccountType type = AccountType::kUnknown;
  std::vector<Record> records;
  std::vector<std::size_t>
      later_sections;  // Indexes of the records that its header came again before.
};

// A loan that the file only lists has a register with no records.
[[nodiscard]] std::vector<Register> read_registers(ReadingBuilder& builder);

}  // namespace ledgerveil::importers::qif
