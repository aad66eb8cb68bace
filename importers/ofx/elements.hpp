// OFX as a flat run of known tags, each with the text that follows it. Banks omit, misplace and
// mismatch end tags, so a value ends at the next tag of any name and nesting is never relied on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "importers/builder.hpp"
#include "importers/markup/tokens.hpp"

namespace ledgerveil::importers::ofx {

enum class Tag : std::uint8_t {
  kEndOfFile,
  kOther,
  kLineBreak,
  // Aggregates.
  kRoot,
  kEssentialResponse,  // A sign-on or a statement: an error in one means missing rows.
  kOtherResponse,
  kBankStatement,
  kCardStatement,
  kInvestmentStatement,
  kLoanStatement,
  kAccountFrom,
  kCardAccountFrom,
  kAccountTo,
  kList,
  kRow,
  kPendingRow,
  kTrade,  // Or any other move of securities.
  kIncome,
  kReinvestment,
  kExpense,
  kLedgerBalance,
  kOtherBalance,
  kCurrency,
  kOriginalCurrency,
  // Values.
  kCode,
  kSeverity,
  kServerDate,
  kDefaultCurrency,
  kBankId,
  kAccountId,
  kAccountType,
  kStart,
  kEnd,
  kBalanceAmount,
  kCash,
  kAsOf,
  kType,
  kPosted,
  kPurchased,
  kOtherDate,
  kAmount,
  kTotal,
  kCommission,
  kId,
  kCorrectedId,
  kCorrectAction,
  kMerchantCode,
  kCheckNumber,
  kName,
  kLongName,
  kMemo,
  kCategory,
  kCurrencyRate,
  kCurrencySymbol,
};

struct Element {
  Tag tag = Tag::kEndOfFile;
  bool closes = false;
  std::string_view value;  // Decoded and trimmed. It lives as long as the reading.
  std::size_t offset = 0;
};

[[nodiscard]] constexpr bool is_investment_entry(Tag tag) {
  return tag >= Tag::kTrade && tag <= Tag::kExpense;
}

// `name` is in any case.
[[nodiscard]] Tag tag_named(std::string_view name);

class ElementReader {
 public:
  ElementReader(markup::TokenSource& tokens, ReadingBuilder& builder)
      : tokens_(tokens), builder_(builder), ahead_(tokens.next()) {}

  [[nodiscard]] Element next();

 private:
  [[nodiscard]] std::string_view take_value(std::size_t offset);
  void advance();

  markup::TokenSource& tokens_;
  ReadingBuilder& builder_;
  markup::Token ahead_;
  std::string joined_;
  std::size_t elements_ = 0;
  std::size_t opened_in_a_row_ = 0;  // With no text or end tag between: SGML's only sign of depth.
};

}  // namespace ledgerveil::importers::ofx
