#include "importers/qif/records.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::qif {
namespace {

enum class Section : std::uint8_t { kTransactions, kAccounts, kList };

// `kind` is in lower case, here and below.
Section section_of(std::string_view kind) {
  // clang-format off
  constexpr std::array<std::string_view, 11> kLists = {
      "cat", "class", "tag", "memorized", "prices", "security", "budget", "invitem", "template",
      "payee", "tax"};
  // clang-format on
  const bool is_list = std::find(kLists.begin(), kLists.end(), kind) != kLists.end();
  return is_list ? Section::kList : Section::kTransactions;
}

// Banks write "Bank" for savings accounts and cards too, so it says nothing.
AccountType type_of(std::string_view kind) {
  if (kind == "ccard" || kind.starts_with("credit")) return AccountType::kCard;
  if (kind.starts_with("invst") || kind == "port") return AccountType::kInvestment;
  if (kind == "cash") return AccountType::kCash;
  return kind == "oth l" ? AccountType::kLoan : AccountType::kUnknown;
}

void keep_first(std::string_view& field, std::string_view value) {
  if (field.empty()) field = value;
}

class Parser {
 public:
  explicit Parser(ReadingBuilder& builder) : builder_(builder) {}

  std::vector<Register> parse() && {
    std::string_view last_line;
    for (std::string_view rest = builder_.content(); !rest.empty();) {
      last_line = pop_line(rest);
      const std::string_view line = text::trim(last_line);
      builder_.check_field_size(builder_.offset_of(last_line), line.size());
      if (line.empty()) continue;
      if (line.front() == '^' || line.front() == '!') end_record();
      if (line.front() == '!') take_header(text::lower_ascii(line));
      if (line.front() != '^' && line.front() != '!') take_field(line);
    }
    if (record_ && section_ == Section::kTransactions) end_unclosed_record(last_line);
    return std::move(registers_);
  }

 private:
  void take_header(std::string_view line) {
    if (line.starts_with("!account")) section_ = Section::kAccounts;
    if (!line.starts_with("!type")) return;
    const std::string_view kind = text::trim(line.substr(std::min(line.size(), sizeof("!type"))));
    section_ = section_of(kind);
    if (section_ == Section::kTransactions) open_register(type_of(kind));
  }

  void take_field(std::string_view line) {
    if (!record_) record_ = Record{.offset = builder_.offset_of(line)};
    const std::string_view value = text::trim(line.substr(1));
    switch (line.front()) {
      case 'T':
        runs_into_next_ = runs_into_next_ || (has_total_ && scan_amount(value));
        if (!std::exchange(has_total_, true) && !value.empty()) record_->amount = value;
        break;
      case 'S':
        record_->splits.push_back({value});
        break;
      case '$':
        if (record_->splits.empty() || !record_->splits.back().amount.empty()) {
          record_->splits.emplace_back();
        }
        record_->splits.back().amount = value;
        break;
        // clang-format off
      case 'O': keep_first(record_->commission, value); break;
      case 'U': keep_first(record_->amount, value); break;
      case 'D': keep_first(record_->date, value); break;
      case 'P': keep_first(record_->payee, value); break;
      case 'M': keep_first(record_->memo, value); break;
      case 'L': keep_first(record_->category, value); break;
      case 'N': keep_first(record_->number, value); break;
      default: break;
        // clang-format on
    }
  }

  void end_record() {
    if (!record_) return;
    // An account's T is its type. One that is an amount shows that the !Type line was left out.
    if (section_ == Section::kAccounts && scan_amount(record_->amount)) take_header("!type");
    if (section_ == Section::kAccounts) {
      account_name_ = record_->number;
      if (type_of(text::lower_ascii(record_->amount)) == AccountType::kLoan) {
        open_register(AccountType::kLoan);
      }
    }
    if (section_ == Section::kTransactions) add_transaction();
    record_.reset();
    has_total_ = false;
    runs_into_next_ = false;
  }

  void add_transaction() {
    if (runs_into_next_)
      return builder_.bad_row(record_->offset, "a record has a second amount (T)");
    if (registers_.empty()) open_register(AccountType::kUnknown);
    builder_.check_row_count(++record_count_);
    registers_[current_].records.push_back(std::move(*record_));
  }

  // Many programs leave the last ^ out, but a figure at the very end may have lost digits.
  void end_unclosed_record(std::string_view last_line) {
    const bool ends_in_figure =
        last_line.find_first_of("DTU") == 0 && builder_.content().ends_with(last_line);
    if (ends_in_figure || record_->date.empty() || record_->amount.empty()) {
      builder_.cut_short("its last record is not finished");
      return builder_.lose_row();
    }
    builder_.warn("The last record has no closing ^. Check that the download was complete.");
    end_record();
  }

  // An account may come up many times in one file.
  void open_register(AccountType type) {
    const auto found = std::find_if(registers_.begin(), registers_.end(), [&](const Register& one) {
      return one.account_name == account_name_ && one.type == type;
    });
    current_ = static_cast<std::size_t>(found - registers_.begin());
    if (found == registers_.end()) {
      registers_.push_back({account_name_, type});
    } else if (!found->records.empty()) {
      found->later_sections.push_back(found->records.size());
    }
    builder_.check_account_count(registers_.size());
  }

  ReadingBuilder& builder_;
  std::vector<Register> registers_;
  std::size_t current_ = 0;
  std::size_t record_count_ = 0;
  Section section_ = Section::kTransactions;
  std::string_view account_name_;
  std::optional<Record> record_;
  bool has_total_ = false;
  bool runs_into_next_ = false;
};

}  // namespace

std::vector<Register> read_registers(ReadingBuilder& builder) { return Parser(builder).parse(); }

}  // namespace ledgerveil::importers::qif
