#include "enrich/parse/shape.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::enrich {
namespace {

// Letters and digits well mixed, as in an order code and unlike 1PASSWORD or BET365.
bool is_reference_code(std::string_view word) {
  std::size_t changes = 0;
  std::size_t letters = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    letters = text::is_letter(word[at]) ? letters + 1 : 0;
    if (letters >= 5) return false;
    if (at > 0 && text::is_digit(word[at]) != text::is_digit(word[at - 1])) ++changes;
  }
  return changes >= 2 && word.size() >= 5;
}

bool is_in_date(std::string_view field, std::size_t begin, std::size_t end) {
  const auto joins = [field](std::size_t mark, std::size_t digit) {
    return digit < field.size() && text::contains("/.:-", field.substr(mark, 1)) &&
           text::is_digit(field[digit]);
  };
  return joins(end, end + 1) || (begin >= 2 && joins(begin - 1, begin - 2));
}

// Short numbers stay where they may be part of a brand: 7-11, PHILLIPS 66, 1-800-FLOWERS.
void append_zeroed(std::string& out, std::string_view field) {
  if (field.size() > limits::kClassifiedChars)
    field = text::first_characters(field, limits::kClassifiedChars);
  const std::size_t base = out.size();
  out += field;
  for (std::size_t end = 0; end < field.size();) {
    end = std::find_if(field.begin() + end, field.end(), [](char c) { return text::is_digit(c); }) -
          field.begin();
    if (end == field.size()) break;
    std::size_t begin = end;
    while (begin > 0 && text::is_letter(field[begin - 1])) --begin;
    std::size_t digits = 0;
    for (; end < field.size() && text::is_alphanumeric(field[end]); ++end) {
      digits += text::is_digit(field[end]) ? 1 : 0;
    }
    const std::string_view word = field.substr(begin, end - begin);
    if ((end <= 5 && digits <= 3) || (end < field.size() && field[end] == '@')) {
      continue;
    }
    const bool is_code = is_reference_code(word);
    const bool is_long = digits >= (digits == word.size() ? 3U : 4U);
    if (!is_code && !is_long && !is_in_date(field, begin, end)) continue;
    for (std::size_t at = begin; at < end; ++at) {
      if (is_code || text::is_digit(field[at])) out[base + at] = '0';
    }
  }
}

// U.S. Bank's cards give the code as a field of the memo: "24692163092; 05411; ; ; ;".
std::uint16_t merchant_code_of(const vault::Descriptor& descriptor) {
  // Lower numbers mark the bank's own entries.
  constexpr std::int64_t kLowestCode = 742;
  constexpr std::ptrdiff_t kFields = 5;
  const std::string_view memo = descriptor.memo;
  if (descriptor.merchant_code != 0 || std::count(memo.begin(), memo.end(), ';') < kFields) {
    return descriptor.merchant_code;
  }
  const std::size_t at = memo.find("; 0");
  if (at == std::string_view::npos || memo.find(';', at + 1) != at + 7) return 0;
  const std::int64_t code = text::parse_integer(memo.substr(at + 3, 4)).value_or(0);
  return code >= kLowestCode ? static_cast<std::uint16_t>(code) : 0;
}

class ShapeIndex {
 public:
  ShapeIndex(const vault::Ledger& ledger, Shapes& shapes) : ledger_(ledger), shapes_(shapes) {
    for (const vault::Account& account : ledger.accounts) {
      if (account.type == AccountType::kLoan) continue;
      for (const vault::KeyedHash number : account.numbers) owner_of_number_[number] = account.id;
    }
    owner_of_number_.erase(0);
  }

  std::uint32_t index_of(const vault::Entry& entry) {
    const vault::Descriptor& descriptor = ledger_.descriptor_of(entry);
    Shape shape = facts_of(entry, descriptor);
    key_.clear();
    append_zeroed(key_, descriptor.name);
    const std::size_t name_bytes = key_.size();
    append_zeroed(key_, descriptor.memo);
    const std::size_t memo_bytes = key_.size() - name_bytes;
    append_facts(shape, name_bytes);
    if (const auto found = by_key_.find(key_); found != by_key_.end()) return found->second;

    const std::string_view kept = shapes_.text.copy(key_);
    shape.name = kept.substr(0, name_bytes);
    shape.memo = kept.substr(name_bytes, memo_bytes);
    shapes_.all.push_back(shape);
    return by_key_[kept] = static_cast<std::uint32_t>(shapes_.all.size() - 1);
  }

 private:
  Shape facts_of(const vault::Entry& entry, const vault::Descriptor& descriptor) const {
    const vault::Account& account = ledger_.account(entry.account);
    const auto owner = owner_of_number_.find(descriptor.counterparty_account);
    return {.type = text::first_characters(descriptor.type, limits::kClassifiedChars),
            .bank_category = descriptor.bank_category,
            .merchant_code = merchant_code_of(descriptor),
            .activity = descriptor.activity == Activity::kPending ? Activity::kUnstated
                                                                  : descriptor.activity,
            .currency = account.currency,
            .account_type = account.type,
            .is_in = entry.amount.is_in(),
            .has_counterparty_account = descriptor.counterparty_account != 0,
            .is_with_own_account = owner != owner_of_number_.end() && owner->second != account.id};
  }

  void append_facts(const Shape& shape, std::size_t name_bytes) {
    for (const auto part : {shape.type, shape.bank_category, shape.currency.code()}) {
      (key_ += '\n') += part;
    }
    const auto byte = [](auto value) { return static_cast<char>(value); };
    key_.append({byte(name_bytes), byte(name_bytes >> 8), byte(shape.merchant_code),
                 byte(shape.merchant_code >> 8), byte(shape.activity), byte(shape.account_type),
                 byte(shape.is_in), byte(shape.has_counterparty_account),
                 byte(shape.is_with_own_account)});
  }

  const vault::Ledger& ledger_;
  Shapes& shapes_;
  std::unordered_map<vault::KeyedHash, vault::AccountId> owner_of_number_;
  std::unordered_map<std::string_view, std::uint32_t> by_key_;
  std::string key_;
};

}  // namespace

Shapes group_by_shape(const vault::Ledger& ledger) {
  struct LastUse {
    std::uint32_t shape = 0;
    vault::AccountId account = -1;
    bool is_in = false;
  };
  Shapes shapes;
  ShapeIndex index(ledger, shapes);
  std::vector<LastUse> last_uses(ledger.descriptors.size());
  shapes.of_entry.reserve(ledger.entries.size());
  for (const vault::Entry& entry : ledger.entries) {
    LastUse& last = last_uses[entry.descriptor];
    if (last.account != entry.account || last.is_in != entry.amount.is_in()) {
      last = {index.index_of(entry), entry.account, entry.amount.is_in()};
    }
    shapes.of_entry.push_back(last.shape);
  }
  return shapes;
}

}  // namespace ledgerveil::enrich
