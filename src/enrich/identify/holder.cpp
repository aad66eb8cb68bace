#include "enrich/identify/holder.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/parse/name_bounds.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kLongestHolderWords = 6;
// ACH cuts an originator's name to 16 characters.
constexpr std::size_t kShortestCutHolder = 12;

// What closes a shop's row is its branch and not its customer.
bool is_from_known_biller(const Description& row) {
  const auto brand = row.brand_at(row.name.begin);
  if (!brand || !row.receiver.empty()) return brand.has_value();
  const Category category = brand->trade.category;
  return row.is_on(Channel::kDirectDebit) ||
         (category != Category::kGroceries && category != Category::kDining &&
          category != Category::kShopping && category != Category::kTransport &&
          category != Category::kTravel);
}

bool is_by_institution(const Description& row) {
  return row.says(role::kPayrollProvider | role::kCardBill | role::kPayout | role::kTax) ||
         row.channel >= Channel::kWallet || is_from_known_biller(row);
}

bool is_paid_by_the_holder_to_staff(const Description& row) {
  if (row.shape.is_in) return false;
  if (row.says(role::kPayrollProvider)) return !row.says(role::kFee | role::kTax);
  return row.says(role::kWages) && !row.says(role::kTax);
}

// The words that close a row after its party and its numbers, unless they are an address.
Range closing_words(const Description& row) {
  const Line& line = row.line;
  std::size_t end = line.size();
  while (end > row.name.end &&
         (!line.is(end - 1, Form::kLetters) || line.has(end - 1, role::kEnd))) {
    --end;
  }
  std::size_t begin = end;
  while (begin > row.name.end && line.is(begin - 1, Form::kLetters) &&
         !line.has(begin - 1, kSkippedRoles | role::kChannel | role::kEnd | role::kReference)) {
    --begin;
  }
  const Range name{begin, end};
  if (name.size() < 2 || name.size() > kLongestHolderWords || line.any(name, role::kStreet) ||
      lexicon::is_all_place(line.folded(name))) {
    return {};
  }
  return name;
}

// An ACH entry closes with a date, an id and the name on the account, which a shop may have made of
// everyday words.
Range closing_sign(const Description& row) {
  const Range name = closing_words(row);
  if (name.empty() || row.shape.currency.code() != "USD" || name.begin < 2 ||
      !row.line.is(name.begin - 1, Form::kNumber) || !row.line.is(name.begin - 2, Form::kNumber)) {
    return {};
  }
  return row.line.any(name, kBankRoles | role::kRemark | role::kTax) ? Range{} : name;
}

}  // namespace

Range trailing_name(const Description& row) {
  const Line& line = row.line;
  const Range name = closing_words(row);
  if (name.empty()) return {};
  const bool is_company = lexicon::is_legal_form(line.folded(name.end - 1));
  return is_company || holds_full_name(line, name, true) ? name : Range{};
}

PersonName name_without_legal_form(const Line& line, Range range) {
  while (range.size() > 1 && lexicon::is_legal_form(line.folded(range.end - 1)) &&
         !lexicon::is_surname(line.folded(range.end - 1))) {
    --range.end;
  }
  return whole_name(line, range);
}

void Holder::Names::add(const Line& line, const PersonName& name) {
  if (name.words.size() > 2 && line.follows(name.range.end - 1, Gap::kHyphen)) {
    const auto surname = name.words.end() - 2;
    std::string& initials = initials_of_double_surname[PersonName{{surname, surname + 2}}.key()];
    for (auto given = name.words.begin(); given != surname; ++given) initials += given->front();
  }
  keys.insert(name.key());
  glued.insert(name.glued());
  // Any two of the words, for joint accounts and middle names, and each with an initial.
  for (const std::string& word : name.words) {
    for (const std::string& other : name.words) {
      if (&word == &other) continue;
      keys.insert(PersonName{{word, other}}.key());
      if (!lexicon::is_given_name(word) || lexicon::is_surname(word) ||
          &word == &name.words.back()) {
        keys.insert(PersonName{{word}, other.front()}.key());
      }
    }
  }
}

bool Holder::Names::has(const PersonName& name) const {
  if (name.words.empty()) return false;
  if (const auto family = initials_of_double_surname.find(PersonName{name.words}.key());
      family != initials_of_double_surname.end()) {
    return name.initial != 0 && family->second.find(name.initial) != std::string::npos;
  }
  if (keys.contains(name.key())) return true;
  // One of two joint holders, with all the parts of their surname.
  const auto goes_with_first = [&](const std::string& word) {
    return keys.contains(PersonName{{name.words.front(), word}}.key());
  };
  if (name.words.size() > 2 &&
      std::all_of(name.words.begin() + 1, name.words.end(), goes_with_first)) {
    return true;
  }
  const std::string letters = name.glued();
  if (letters.size() < kShortestCutHolder) return false;
  const auto longer = glued.lower_bound(letters);
  if (longer != glued.end() && longer->starts_with(letters)) return true;
  // A known name that was itself cut lacks no more than the end of this one's last word.
  if (longer == glued.begin()) return false;
  const std::string& shorter = *std::prev(longer);
  return shorter.size() >= kShortestCutHolder && letters.starts_with(shorter) &&
         letters.size() - shorter.size() < name.words.back().size();
}

Holder::Holder(std::span<const std::string> given_names, std::span<const Shape> shapes) {
  for (const std::string& given : given_names) {
    const Line line(given, {});
    add(line, line.all(), true);
  }
  // Whether an ACH entry's sender is the holder depends on other rows, so those entries wait.
  std::vector<const Shape*> payroll;
  std::vector<const Shape*> others;
  std::set<std::string> billers;
  for (const Shape& shape : shapes) {
    // Most shapes are card purchases, which name the holder only under a label.
    const bool has_label = text::contains(shape.name, ":") || text::contains(shape.memo, ":");
    if (shape.account_type == AccountType::kCard && !has_label) continue;
    const Description row(shape);
    if (shape.is_in || shape.is_with_own_account || row.receiver.empty() ||
        is_by_institution(row)) {
      learn_from(row);
    } else {
      (is_paid_by_the_holder_to_staff(row) ? payroll : others).push_back(&shape);
    }
    if (!row.receiver.empty() && row.says(role::kFee | role::kTax))
      billers.insert(row.line.glued(row.name));
  }
  for (const Shape* const shape : payroll) {
    // A business that runs its own payroll is the sender. A bureau also bills for fees or taxes.
    const Description row(*shape);
    if (billers.contains(row.line.glued(row.name))) continue;
    add_witnessed(row.line, row.name, name_without_legal_form(row.line, row.receiver).key());
  }
  for (const Shape* const shape : others) learn_from(Description(*shape));
}

std::size_t Holder::words_at_start(const Line& line, Range range) const {
  // Nearly every row is ruled out here: a name opens with a title or with one of its own words.
  const auto opens_alike = [&](const std::string& word) {
    return line.folded(range.begin).starts_with(word.front());
  };
  if (range.empty() ||
      (line.folded(range.begin).size() > 2 && line[range.begin].phrase == nullptr &&
       line.is(range.begin, Form::kLetters) &&
       std::none_of(sure_words_.begin(), sure_words_.end(), opens_alike))) {
    return 0;
  }
  for (std::size_t count = std::min(range.size(), kLongestHolderWords); count > 0; --count) {
    if (is_named(name_without_legal_form(line, {range.begin, range.begin + count}))) return count;
  }
  return 0;
}

bool Holder::may_start_name(std::string_view folded_word) const {
  return sure_words_.contains(plain_spelling(folded_word));
}

void Holder::add_witnessed(const Line& line, Range range, std::string_view witness) {
  const std::string key = name_without_legal_form(line, range).key();
  add(line, range, first_witnesses_.try_emplace(key, witness).first->second != witness);
}

void Holder::add(const Line& line, Range range, bool is_sure) {
  range.end = std::min(range.end, range.begin + kLongestHolderWords);
  const PersonName name = name_without_legal_form(line, range);
  if (name.words.empty()) return;
  possible_.add(line, name);
  if (is_sure) {
    sure_.add(line, name);
    const bool ends_in_trade =
        sense_of(line, range.end - 1) == Sense::kTrade && !starts_with_listed_person(line, range);
    if (name.range.end < range.end || (ends_in_trade && range.size() > 2))
      companies_.add(line, name);
    sure_words_.insert(name.words.begin(), name.words.end());
  }
  // Everyday words give a name away only together.
  words_.insert(name.words.size() > 1 ? PersonName{{name.words[0], name.words[1]}}.glued()
                                      : name.words[0]);
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (sense_of(line, at) > Sense::kEveryday) words_.insert(plain_spelling(line.folded(at)));
  }
}

void Holder::learn_from(const Description& row) {
  const Line& line = row.line;
  if (row.shape.is_with_own_account) {
    if (!line.any(row.name, role::kOwnAccount | role::kOwnTransfer | role::kCardBill) &&
        !row.brand_at(row.name.begin)) {
      add(line, row.name, true);
    }
    return;
  }
  if (row.channel >= Channel::kCard && row.receiver.empty()) return;
  if (is_paid_by_the_holder_to_staff(row)) return;
  const bool is_billed = is_by_institution(row);
  Range name = row.receiver;
  if (name.empty() && (is_billed || row.says(role::kWages))) name = trailing_name(row);
  if (name.empty() && is_billed) name = closing_sign(row);
  if (name.empty()) return;
  // When the holder sends an entry to a supplier, its receiver is the supplier.
  const bool may_be_sent =
      !row.shape.is_in && !is_billed && (row.name.empty() || row.says(role::kEarnings));
  if (may_be_sent || may_be_named(name_without_legal_form(line, row.name))) return;
  // One bill may carry a child's name, or a contractor's; two from different senders, the holder's.
  add_witnessed(line, name, line.folded(row.name.empty() ? 0 : row.name.begin));
}

}  // namespace ledgerveil::enrich
