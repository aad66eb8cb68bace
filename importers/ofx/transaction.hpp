// One STMTTRN or investment entry: its fields as written, and the row or correction that they make.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "importers/builder.hpp"
#include "importers/ofx/elements.hpp"
#include "importers/ofx/values.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::ofx {

class Transaction {
 public:
  Transaction(Tag opener, std::size_t offset) : opener_(opener), offset_(offset) {}

  // Takes each element that opens inside it.
  void take(const Element& element);

  [[nodiscard]] std::size_t offset() const { return offset_; }
  // A trade is no row, since it is neither spend nor income. Its commission is one, and so is a
  // dividend that pays for it.
  [[nodiscard]] bool moves_securities() const {
    return opener_ == Tag::kTrade || opener_ == Tag::kReinvestment;
  }
  [[nodiscard]] bool is_only_a_trade(ValueReader& values) const;
  // The cause to refuse the row with, if CURSYM names no currency that amounts can be kept in.
  [[nodiscard]] std::optional<std::string> unknown_currency() const;
  // Some banks write an empty STMTTRN for a period with no transactions.
  [[nodiscard]] bool is_blank() const { return is_blank_; }
  // The currency that CURRENCY puts the amount in, if that is not `usual`. ORIGCURRENCY only says
  // what an amount was converted from.
  [[nodiscard]] std::optional<Currency> own_currency(std::optional<Currency> usual) const;

  void add_to(Statement& statement, ValueReader& values, ReadingBuilder& builder) const;

 private:
  [[nodiscard]] Row described_row() const;
  [[nodiscard]] std::optional<Date> read_date(ValueReader& values, ReadingBuilder& builder) const;
  [[nodiscard]] bool is_converted() const;
  [[nodiscard]] std::optional<Decimal> commission(ValueReader& values) const;
  void add_investment_entry(Row row, Statement& statement, ValueReader& values,
                            ReadingBuilder& builder) const;

  Tag opener_;
  std::size_t offset_;
  bool is_blank_ = true;
  bool runs_into_next_ = false;
  bool in_original_currency_ = false;
  Row row_;
  Element posted_;
  Element other_date_;
  Element amount_;
  Element total_;
  std::vector<Element> commissions_;
  std::string_view purchased_;
  std::string_view long_name_;
  std::string_view check_number_;
  std::string_view corrected_id_;
  std::string_view correct_action_;
  std::string_view currency_rate_;
  std::string_view currency_symbol_;
};

}  // namespace ledgerveil::importers::ofx
