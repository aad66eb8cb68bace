// Makes rows of QIF records: transfers, splits, and the actions of an investment register.
#pragma once

#include <set>
#include <span>
#include <string_view>

#include "importers/builder.hpp"
#include "importers/qif/notation.hpp"
#include "importers/qif/records.hpp"

namespace ledgerveil::importers::qif {

class RowMaker {
 public:
  RowMaker(std::span<const Register> registers, const Notation& notation, ReadingBuilder& builder);

  void add(const Record& record, Statement& statement);

 private:
  [[nodiscard]] Part share_of(std::string_view category, Decimal amount) const;
  void add_row(const Record& record, Row row, Statement& statement);
  void add_action(const Record& record, Row row, Statement& statement);
  void refuse_amount(const Record& record);

  const Notation& notation_;
  ReadingBuilder& builder_;
  std::set<std::string_view> loans_;
};

}  // namespace ledgerveil::importers::qif
