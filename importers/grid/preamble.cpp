#include "importers/grid/preamble.hpp"

#include <algorithm>

#include <set>
#include "core/text.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr std::size_t kLongestLabelledBytes = 300;

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens = text::split(text, ' ');
  std::erase(tokens, std::string_view());
  return tokens;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

// The number in "DE12 3456 7890 / Girokonto" or "Everyday ****1234".
std::string account_number_in(std::string_view text) {
  if (scan_date(text) && scan_date(text)->separator != 0) return {};
  std::vector<std::string_view> numbered;
  for (const std::string_view token : tokens_of(text.substr(0, text.find(" / ")))) {
    if (token.find_first_of("0123456789*") != std::string_view::npos) numbered.push_back(token);
  }
  if (numbered.empty()) return {};
  const std::string_view number = spanning(numbered.front(), numbered.back());
  const bool is_amount = number.size() > 3 &&
                         text::contains(".,", number.substr(number.size() - 3, 1)) &&
                         scan_amount(number) && std::count(number.begin(), number.end(), '.') < 2;
  // 20-11-44 reads as a date too, but eight digits never follow one.
  const bool has_sort_code =
      numbered.size() == 2 && numbered[1].size() == 8 && text::parse_integer(numbered[1]);
  const bool is_number = std::count_if(number.begin(), number.end(), text::is_digit) >= 4 &&
                         !is_amount && (dates_within(number).empty() || has_sort_code);
  return is_number ? std::string(number) : std::string();
}

// "EUR", or "INR - Indian rupee".
std::optional<Currency> currency_of_label(std::string_view value) {
  const std::optional<Currency> whole = currency_of_unit(value);
  return whole || value.find(" -") != 3 ? whole : Currency::parse(value.substr(0, 3));
}

class PreambleReader {
 public:
  PreambleReader(const Grid& grid, std::size_t end) : grid_(grid), end_(end) {}

  void read_cell(std::size_t record, std::size_t column) {
    const std::string_view cell = grid_.cell(record, column);
    if (cell.empty() || cell.size() > kLongestLabelledBytes) return;
    if (preamble.account_type == AccountType::kUnknown)
      preamble.account_type = account_type_named(cell);
    if (preamble.account_number.empty() && looks_like_iban(cell)) preamble.account_number = cell;
    if (const auto dates = dates_within(cell); dates.size() == 2 && preamble.from.empty()) {
      preamble.from = dates.front();
      preamble.to = dates.back();
    }
    note_currency(cell);
    const std::size_t colon = std::min({cell.find(':'), cell.find("："), cell.size()});
    const std::string_view label = cell.substr(0, colon);
    std::string_view value = cell.substr(colon);
    if (!value.empty()) static_cast<void>(text::pop_character(value));
    value = text::trim(value);
    const Terms terms = terms_of_label(label);
    if (terms.empty()) return;
    if (value.empty()) value = value_beside(record, column);
    if (terms.has_any({kOpening, kClosing, kBalanceLine})) {
      read_balance(terms, record, column, value);
    } else if (terms.has_any({kPeriod, kFrom, kTo})) {
      const bool is_below = record + 1 < end_ && value == grid_.cell(record + 1, column);
      read_period(terms, value,
                  is_below ? grid_.cell(record + 1, column + 1) : grid_.cell(record, column + 2));
    } else {
      read_identity(terms, value);
    }
  }

  Preamble preamble;
  std::set<Currency> mentioned;

 private:
  // Alone in its cell, on an amount, in brackets or after its label: "Current account (GBP)".
  void note_currency(std::string_view cell) {
    std::string_view unit = cell;
    const std::size_t open = cell.rfind('(');
    const std::size_t colon = cell.rfind(':');
    if (const std::optional<WrittenAmount> amount = scan_amount(cell)) {
      unit = amount->unit;
    } else if (open != std::string_view::npos && cell.ends_with(')')) {
      unit = cell.substr(open + 1, cell.size() - open - 2);
    } else if (colon != std::string_view::npos &&
               !terms_within(cell.substr(0, colon), {kCurrency}).empty()) {
      unit = text::trim(cell.substr(colon + 1));
    }
    // Top is a word, and these three may be words or names even in capitals.
    if (std::ranges::any_of(unit, text::is_lower) || text::is_one_of(unit, {"ALL", "BOB", "RON"}))
      return;
    if (const std::optional<Currency> currency = currency_of_unit(unit))
      mentioned.insert(*currency);
  }
  // To the right of the label, or under it where the labels stand in a row.
  [[nodiscard]] std::string_view value_beside(std::size_t record, std::size_t column) const {
    std::size_t next = column + 1;
    while (next < grid_.width(record) && grid_.cell(record, next).empty()) ++next;
    const std::string_view right = grid_.cell(record, next);
    const bool has_digit = std::any_of(right.begin(), right.end(), text::is_digit);
    if (!right.empty() && (has_digit || terms_of(right).empty())) return right;
    return record + 1 < end_ ? grid_.cell(record + 1, column) : std::string_view();
  }

  void read_balance(Terms terms, std::size_t record, std::size_t column, std::string_view value) {
    StatedBalance balance{StatedBalance::kind_of(terms), value, {}};
    const std::vector<std::string_view> dates = dates_within(grid_.cell(record, column));
    if (!dates.empty()) {
      balance.date = dates.front();
      const std::string_view cell = grid_.cell(record, column);
      const std::string_view rest =
          cell.substr(balance.date.data() + balance.date.size() - cell.data());
      if (scan_amount(rest)) balance.amount = rest;
    }
    if (const auto date = scan_date(value);
        date && (date->separator != 0 || !grid_.cell(record, column + 2).empty()))
      balance = {balance.kind, grid_.cell(record, column + 2), value};
    const std::optional<WrittenAmount> amount = scan_amount(balance.amount);
    if (!amount) return;
    if (!preamble.currency) preamble.currency = currency_of_unit(amount->unit);
    preamble.balances.push_back(balance);
  }

  void read_period(Terms terms, std::string_view value, std::string_view next) {
    std::vector<std::string_view> dates = dates_within(value);
    if (dates.size() == 1 && terms.has(kPeriod) && scan_date(next)) dates.push_back(next);
    if (dates.size() == 2) {
      preamble.from = dates.front();
      preamble.to = dates.back();
    } else if (dates.size() == 1 && !terms.has(kPeriod)) {
      (terms.has(kFrom) ? preamble.from : preamble.to) = dates.front();
    }
  }

  void read_identity(Terms terms, std::string_view value) {
    const bool names_account = terms.has_any(
        {kAccount, kEitherAccount, kAccountName, kCard, kChecking, kSavings, kCreditCard, kLoan});
    if (names_account && preamble.account_number.empty()) {
      preamble.account_number = account_number_in(value);
    } else if (terms.has_any({kHolder, kName}) && preamble.holder.empty()) {
      const bool is_name = std::none_of(value.begin(), value.end(), text::is_digit) &&
                           account_type_named(value) == AccountType::kUnknown;
      if (is_name) preamble.holder = text::one_line(value);
    } else if (terms.has_any({kCurrency, kBookedCurrency}) && currency_of_label(value)) {
      preamble.currency = currency_of_label(value);
    } else if (terms.has(kAccountType) && preamble.account_type == AccountType::kUnknown) {
      // A product's name, such as "Horizon One Card".
      const std::string_view last = value.substr(value.rfind(' ') + 1);
      if (terms_of(last).has(kCard) && terms_within(value, {kNeutral, kDebit}).empty())
        preamble.account_type = AccountType::kCard;
    } else if (terms.has(kBankId) && preamble.bank_id.empty()) {
      preamble.bank_id = value;
    }
  }

  const Grid& grid_;
  std::size_t end_;
};

}  // namespace

StatedBalance::Kind StatedBalance::kind_of(Terms label) {
  if (label.has(kOpening)) return Kind::kOpening;
  return label.has(kClosing) ? Kind::kClosing : Kind::kUnspecified;
}

Preamble read_preamble(const Grid& grid, std::size_t begin, std::size_t end) {
  PreambleReader reader(grid, end);
  for (std::size_t record = begin; record < end; ++record) {
    for (std::size_t column = 0; column < grid.width(record); ++column)
      reader.read_cell(record, column);
  }
  if (!reader.preamble.currency && reader.mentioned.size() == 1)
    reader.preamble.currency = *reader.mentioned.begin();
  return std::move(reader.preamble);
}

AccountType account_type_named(std::string_view text) {
  const Terms terms = terms_within(text, {kChecking, kSavings, kCreditCard, kLoan, kNeutral});
  if (terms.has(kChecking)) return AccountType::kChecking;
  if (terms.has(kSavings)) return AccountType::kSavings;
  if (terms.has(kCreditCard)) return AccountType::kCard;
  return terms.has(kLoan) && !terms.has(kNeutral) ? AccountType::kLoan : AccountType::kUnknown;
}

std::vector<std::string_view> dates_within(std::string_view text) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  std::vector<std::string_view> dates;
  for (std::size_t start = 0; start < tokens.size(); ++start) {
    for (const std::size_t more : {0, 2}) {
      if (start + more >= tokens.size()) break;
      std::string_view candidate = spanning(tokens[start], tokens[start + more]);
      if (candidate.ends_with(':') || candidate.ends_with(')')) candidate.remove_suffix(1);
      const std::optional<WrittenDate> date = scan_date(candidate);
      if (!date || date->separator == 0 ||
          (date->separator == ' ' && date->form != WrittenDate::Form::kPlain))
        continue;
      dates.push_back(candidate);
      start += more;
      break;
    }
  }
  return dates;
}

}  // namespace ledgerveil::importers::grid
