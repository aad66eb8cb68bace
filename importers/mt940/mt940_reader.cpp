#include "importers/mt940/mt940_reader.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/format_words.hpp"
#include "importers/mt940/fields.hpp"
#include "importers/mt940/figures.hpp"
#include "importers/mt940/narrative.hpp"
#include "importers/parts.hpp"
#include "importers/text/digits.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::mt940 {
namespace {

// "BANK/ACCOUNT" or an IBAN, perhaps with the currency after it.
void name_account(std::string_view written, Statement& statement) {
  written = text::trim(pop_line(written));
  if (statement.currency && written.ends_with(statement.currency->code())) written.remove_suffix(3);
  written = written.substr(0, written.find_last_not_of(" /") + 1);
  // Czech and Slovak numbers end in the bank's four digits, which alone would name no account.
  constexpr std::size_t kLongestSuffix = 4;
  std::size_t slash = written.find('/');
  if (slash != kNowhere && written.size() - slash - 1 <= kLongestSuffix) slash = kNowhere;
  if (slash != kNowhere) statement.bank_id = written.substr(0, slash);
  statement.account_number = written.substr(slash + 1);
}

bool looks_like_iban(std::string_view word) {
  constexpr std::size_t kShortestIban = 15;
  const auto fits = [](char c) { return text::is_upper(c) || text::is_digit(c); };
  return word.size() >= kShortestIban && text::is_upper(word[0]) && text::is_upper(word[1]) &&
         digits_at(word, 2, 2) >= 0 && std::all_of(word.begin(), word.end(), fits);
}

Activity activity_of(const StatementLine& line, const Narrative& words) {
  static const ActivityCodes codes("mt940");
  if (line.is_reversal || words.is_returned) return Activity::kReversal;
  const Activity coded = codes.of(words.code);
  // After an S stands the number of a SWIFT message.
  const bool has_type = line.type.starts_with('N') || line.type.starts_with('F');
  if (coded != Activity::kUnstated || !has_type || digits_at(line.type, 1, 3) >= 0) return coded;
  return codes.of(line.type.substr(1));
}

class Parser {
 public:
  explicit Parser(ReadingBuilder& builder) : builder_(builder) {}

  void parse() {
    FieldReader fields(builder_.content());
    while (const std::optional<Field> field = fields.next()) {
      const std::size_t offset = builder_.offset_of(field->value);
      builder_.check_field_size(offset, field->value.size());
      if (field->tag == "86" || field->tag == "NS") {
        add_text(*field, offset);
      } else {
        end_entry();
        take(*field, offset);
      }
    }
    if (awaits_closing_) {
      // The last entry may have lost the end of its amount or its text.
      if (entry_) builder_.lose_row();
      entry_.reset();
      builder_.cut_short("the last statement has no closing balance");
    }
    end_entry();
    end_statement();
  }

 private:
  void take(const Field& field, std::size_t offset) {
    const std::string_view number = field.tag.substr(0, 2);
    if (number == "20" || number == "25" || number == "60") end_statement();
    if (number == "20") awaits_closing_ = true;
    if (number == "25") account_ = field.value;
    if (number == "60" || number == "62") take_balance(field.value, number == "60");
    if (number == "34") statement_.currency = Currency::parse(field.value.substr(0, 3));
    if (number == "61") begin_entry(field.value, offset);
    // An interim report has a time and totals in place of balances.
    if (number == kEndOfMessage || number == "90" || (number == "13" && !statement_.opening)) {
      awaits_closing_ = false;
    }
  }

  void take_balance(std::string_view value, bool is_opening) {
    const StatedBalance stated = parse_balance(value);
    if (!statement_.currency) statement_.currency = stated.currency;
    (is_opening ? statement_.opening : statement_.closing) = stated.balance;
    if (!stated.balance) builder_.warn("A balance could not be read, and was ignored.");
    awaits_closing_ = is_opening || !stated.balance;
    has_content_ = true;
  }

  void begin_entry(std::string_view value, std::size_t offset) {
    if (statement_.closing) end_statement();
    has_content_ = true;
    const Result<StatementLine> line = parse_statement_line(value);
    if (!line) return builder_.bad_row(offset, line.error().message);
    if (line->is_expected) return builder_.leave_out("pending row");
    entry_ = *line;
  }

  // Some banks give each line of the text a tag of its own. :NS: numbers its lines.
  void add_text(const Field& field, std::size_t offset) {
    if (!entry_) return;
    for (std::string_view rest = field.value; !rest.empty();) {
      const std::string_view line = pop_line(rest);
      const bool is_numbered = field.tag == "NS" && digits_at(line, 0, 2) >= 0;
      text_.append(line.substr(is_numbered ? 2 : 0)) += '\n';
    }
    builder_.check_field_size(offset, text_.size());
  }

  void end_entry() {
    if (entry_) {
      const Narrative words = parse_narrative(text_, entry_->amount.is_negative());
      builder_.add_row(statement_, row_of(*entry_, words));
      if (words.reference != "NOTPROVIDED")
        link_last_row(statement_, builder_.keep(words.reference));
    }
    entry_.reset();
    text_.clear();
  }

  Row row_of(const StatementLine& line, const Narrative& words) {
    Row row = {.date = line.date,
               .activity = activity_of(line, words),
               .amount = line.amount,
               .name = builder_.keep(words.name),
               .memo = builder_.keep(words.memo),
               .id = line.bank_reference,
               .type = words.type.empty() ? line.type : builder_.keep(words.type),
               .counterparty_account = builder_.keep(words.account)};
    if (row.name.empty()) std::swap(row.name, row.memo);
    if (row.name.empty() && !words.type.empty()) row.name = row.type;
    if (row.name.empty()) row.name = line.supplement;
    if (row.name.empty()) row.name = line.customer_reference;
    if (row.counterparty_account.empty() && looks_like_iban(line.supplement)) {
      row.counterparty_account = line.supplement;
    }
    return row;
  }

  // The account carries over, since a later page need not name it again.
  void end_statement() {
    if (!std::exchange(has_content_, false)) return;
    if (statement_.opening && !statement_.closing) {
      builder_.warn("A statement has no closing balance. Check that the download was complete.");
    }
    name_account(account_, statement_);
    statement_.period = period_between_balances(statement_);
    builder_.add_statement(std::exchange(statement_, {}));
  }

  ReadingBuilder& builder_;
  Statement statement_;
  std::string_view account_;
  std::optional<StatementLine> entry_;
  std::string text_;
  bool has_content_ = false;
  bool awaits_closing_ = false;
};

}  // namespace

bool recognises(std::string_view content) {
  bool has_header = false;
  FieldReader fields(content.substr(0, limits::kFieldBytes));
  while (const std::optional<Field> field = fields.next()) {
    const std::string_view number = field->tag.substr(0, 2);
    if (has_header && (number == "25" || number == "60" || number == "61")) return true;
    has_header = has_header || number == "20" || number == "25" || number == "60";
  }
  return false;
}

Reading read(ReadingBuilder builder) {
  Parser(builder).parse();
  return std::move(builder).finish("MT940");
}

}  // namespace ledgerveil::importers::mt940
