#include "importers/ofx/elements.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/markup/entities.hpp"
#include "importers/markup/xml.hpp"

namespace ledgerveil::importers::ofx {
namespace {

using Kind = markup::Token::Kind;

const std::unordered_map<std::string_view, Tag>& known_tags() {
  using enum Tag;
  // clang-format off
  static const std::unordered_map<std::string_view, Tag> tags = {
      {"BR", kLineBreak}, {"OFX", kRoot}, {"SONRS", kEssentialResponse},
      {"CODE", kCode}, {"SEVERITY", kSeverity}, {"DTSERVER", kServerDate},

      {"STMTRS", kBankStatement}, {"CCSTMTRS", kCardStatement},
      {"INVSTMTRS", kInvestmentStatement}, {"LOANSTMTRS", kLoanStatement},
      {"CURDEF", kDefaultCurrency}, {"BANKTRANLIST", kList}, {"INVTRANLIST", kList},
      {"LOANTRANLIST", kList}, {"DTSTART", kStart}, {"DTEND", kEnd},

      {"BANKACCTFROM", kAccountFrom}, {"CCACCTFROM", kCardAccountFrom},
      {"INVACCTFROM", kAccountFrom}, {"LOANACCTFROM", kAccountFrom}, {"BANKACCTTO", kAccountTo},
      {"CCACCTTO", kAccountTo}, {"LOANACCTTO", kAccountTo}, {"BANKID", kBankId},
      {"BROKERID", kBankId}, {"ACCTID", kAccountId}, {"LOANACCTID", kAccountId},
      {"ACCTTYPE", kAccountType}, {"ACCTTYPE2", kAccountType},

      {"LEDGERBAL", kLedgerBalance}, {"AVAILBAL", kOtherBalance}, {"BALLIST", kOtherBalance},
      {"PRINBAL", kLedgerBalance}, {"ESCRWBAL", kOtherBalance},
      {"BALAMT", kBalanceAmount}, {"AVAILCASH", kCash}, {"DTASOF", kAsOf},

      {"STMTTRN", kRow}, {"CCSTMTTRN", kRow}, {"LOANSTMTTRN", kRow}, {"STMTTRNP", kPendingRow},
      {"TRNTYPE", kType}, {"LOANTRNTYPE", kType}, {"DTPOSTED", kPosted},
      {"DTUSER", kPurchased}, {"DTAVAIL", kOtherDate}, {"TRNAMT", kAmount}, {"FITID", kId},
      {"CORRECTFITID", kCorrectedId}, {"CORRECTACTION", kCorrectAction}, {"SIC", kMerchantCode},
      {"NAME", kName}, {"PAYEE", kName}, {"EXTDNAME", kLongName}, {"MEMO", kMemo},
      {"MEMO2", kMemo}, {"CATEGORY", kCategory}, {"CURRENCY", kCurrency},
      {"ORIGCURRENCY", kOriginalCurrency}, {"CURRATE", kCurrencyRate}, {"CURSYM", kCurrencySymbol},
      {"CHECKNUM", kCheckNumber},

      {"INVBUY", kTrade}, {"INVSELL", kTrade}, {"TRANSFER", kTrade}, {"SPLIT", kTrade},
      {"RETOFCAP", kTrade}, {"CLOSUREOPT", kTrade}, {"JRNLFUND", kTrade}, {"JRNLSEC", kTrade},
      {"INCOME", kIncome}, {"REINVEST", kReinvestment}, {"INVEXPENSE", kExpense},
      {"MARGININTEREST", kExpense}, {"INCOMETYPE", kType}, {"DTTRADE", kPosted}, {"TOTAL", kTotal},
      {"COMMISSION", kCommission}, {"FEES", kCommission}, {"LOAD", kCommission},
  };
  // clang-format on
  return tags;
}

bool is_text(markup::Token token) {
  return token.kind == Kind::kText || token.kind == Kind::kCdata;
}

bool is_line_break(markup::Token token) {
  return !is_text(token) && token.text.size() == 2 && tag_named(token.text) == Tag::kLineBreak;
}

}  // namespace

Tag tag_named(std::string_view name) {
  std::array<char, 24> buffer;
  if (name.size() > buffer.size()) return Tag::kOther;
  std::transform(name.begin(), name.end(), buffer.begin(), text::to_upper);
  const std::string_view upper(buffer.data(), name.size());
  if (const auto found = known_tags().find(upper); found != known_tags().end())
    return found->second;
  if (upper.ends_with("STMTTRNRS")) return Tag::kEssentialResponse;
  return upper.ends_with("TRNRS") ? Tag::kOtherResponse : Tag::kOther;
}

Element ElementReader::next() {
  while (is_text(ahead_)) advance();
  if (ahead_.kind == Kind::kEnd) return {};
  Element element = {
      tag_named(ahead_.text), ahead_.kind == Kind::kClose, {}, builder_.offset_of(ahead_.text)};
  advance();
  if (!element.closes) element.value = take_value(element.offset);

  opened_in_a_row_ = element.closes || !element.value.empty() ? 0 : opened_in_a_row_ + 1;
  if (opened_in_a_row_ > limits::kMarkupDepth)
    markup::refuse_deep_nesting(builder_, element.offset);
  return element;
}

void ElementReader::advance() {
  if (ahead_.kind == Kind::kOpen && ++elements_ > limits::kMarkupElements) {
    markup::refuse_many_elements(builder_);
  }
  ahead_ = tokens_.next();
}

std::string_view ElementReader::take_value(std::size_t offset) {
  joined_.clear();
  if (ahead_.kind == Kind::kText && !text::contains(ahead_.text, "&")) {
    // Nearly every value is one plain piece, which needs no copy.
    const std::string_view piece = ahead_.text;
    const std::string_view trimmed = text::trim(piece);
    builder_.check_field_size(offset, trimmed.size());
    advance();
    if (!is_text(ahead_) && !is_line_break(ahead_)) return trimmed;
    if (!trimmed.empty()) joined_ = piece;
  }
  for (; is_text(ahead_) || is_line_break(ahead_); advance()) {
    if (ahead_.kind == Kind::kText) markup::append_decoded(joined_, ahead_.text);
    if (ahead_.kind == Kind::kCdata) joined_ += ahead_.text;
    if (ahead_.kind == Kind::kOpen) joined_ += ' ';
    builder_.check_field_size(offset, joined_.size());
  }
  return builder_.keep(text::trim(joined_));
}

}  // namespace ledgerveil::importers::ofx
