// One OFX statement while it is being read: the account, period and balance around its rows.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "importers/builder.hpp"
#include "importers/ofx/coverage.hpp"
#include "importers/ofx/elements.hpp"
#include "importers/ofx/transaction.hpp"
#include "importers/ofx/values.hpp"

namespace ledgerveil::importers::ofx {

class Draft {
 public:
  // `opener` is the tag that began the statement, which tells the type of account.
  Draft(Tag opener, ValueReader& values, ReadingBuilder& builder);

  // Takes each element that is outside the rows.
  void take(const Element& element);
  void add(const Transaction& transaction);
  // True once it names an account and has listed rows: a further account is another statement.
  [[nodiscard]] bool is_complete() const { return has_list_ && !statement_.account_number.empty(); }
  [[nodiscard]] bool is_investment() const {
    return statement_.account_type == AccountType::kInvestment;
  }
  [[nodiscard]] std::optional<Currency> currency() const { return statement_.currency; }
  void inherit_currency(std::optional<Currency> currency) { statement_.currency = currency; }
  // For a file that is cut short: what it says of the whole is not true of the part.
  void forget_totals();

  // Hands the builder one statement for each currency.
  void finish(std::string_view downloaded) &&;

 private:
  void take_value(const Element& element);
  void widen_dates(const Element& element);
  void read_balance();

  ValueReader& values_;
  ReadingBuilder& builder_;
  Statement statement_;
  std::map<Currency, Statement> foreign_;
  StatedDates dates_;
  Tag section_ = Tag::kOther;  // The aggregate that gives BALAMT, DTASOF and ACCTID their meaning.
  Element balance_;
  std::string_view balance_date_;
  bool has_list_ = false;
  bool has_trades_ = false;
};

}  // namespace ledgerveil::importers::ofx
