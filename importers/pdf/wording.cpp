#include "importers/pdf/wording.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/embedded.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/names.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers::pdf {

EmbeddedFiles word_files();

namespace {

using grid::Term;

constexpr std::size_t kMostPhraseWords = 5;
constexpr std::size_t kMostLabelWords = 12;
constexpr std::size_t kMostLabelBytes = 120;

// In the order of `Sense`.
constexpr std::string_view kSenseKeys =
    "balance earlier later opening closing carried due not-balance total in out payments interest "
    "fees checks activity daily pending aside continued only-title posting-date date value-date "
    "amount description debit-mark credit-mark nil card bank loan statement bill from to period "
    "statement-date other-date page account number holder honorific currency business street "
    "filler";

const std::unordered_map<std::string, std::uint64_t>& listed_phrases() {
  static const auto phrases = [] {
    const std::vector<std::string_view> keys = text::split(kSenseKeys, ' ');
    std::unordered_map<std::string, std::uint64_t> all;
    for (const EmbeddedFile& file : word_files()) {
      for (const Setting& setting : settings_in(file.content)) {
        const auto key = std::find(keys.begin(), keys.end(), setting.key);
        if (key == keys.end()) throw std::logic_error("unknown key " + std::string(setting.key));
        for (const std::string_view phrase : items_in(setting.value)) {
          all[grid::key_of(text::folded_words(phrase))] |=
              Label::of(static_cast<Sense>(key - keys.begin())).senses;
        }
      }
    }
    return all;
  }();
  return phrases;
}

struct SharedSense {
  Term term;
  Sense sense;
  bool is_single_word = false;  // "Total debits" must be read word by word, for its direction.
};

constexpr auto kSharedSenses = std::to_array<SharedSense>({
    {Term::kOpening, Sense::kOpening},
    {Term::kClosing, Sense::kClosing},
    {Term::kBalance, Sense::kBalance, true},
    {Term::kBalanceLine, Sense::kBalance, true},
    {Term::kTotal, Sense::kTotal, true},
    {Term::kDebit, Sense::kOut},
    {Term::kCredit, Sense::kIn},
    {Term::kPendingTitle, Sense::kPending},
    {Term::kPeriod, Sense::kPeriod},
    {Term::kFrom, Sense::kFrom},
    {Term::kTo, Sense::kTo},
    {Term::kEitherAccount, Sense::kAccount},
    {Term::kAccount, Sense::kAccount},
    {Term::kCard, Sense::kAccount},
    {Term::kHolder, Sense::kHolder},
    {Term::kCurrency, Sense::kCurrency},
    {Term::kChecking, Sense::kBank},
    {Term::kSavings, Sense::kBank},
    {Term::kBankId, Sense::kBank},
    {Term::kFiller, Sense::kFiller},
});

std::uint64_t senses_of(std::span<const std::string> words) {
  const auto found = listed_phrases().find(grid::key_of(words));
  if (found != listed_phrases().end()) return found->second;
  const grid::Terms terms = grid::terms_of_words(words);
  // In a file of one page, "Balance brought forward" opens it. Here it may head any page.
  if (terms.has_any({Term::kOpening, Term::kClosing}) && words.size() > 1) {
    if (const Label rest{senses_of(words.subspan(1))}; rest.has(Sense::kCarried))
      return rest.senses;
  }
  std::uint64_t senses = 0;
  for (const SharedSense& shared : kSharedSenses) {
    if (terms.has(shared.term) && (words.size() == 1 || !shared.is_single_word)) {
      senses |= Label::of(shared.sense).senses;
    }
  }
  return senses;
}

}  // namespace

bool Label::has_any(std::initializer_list<Sense> wanted) const {
  return std::any_of(wanted.begin(), wanted.end(), [&](Sense sense) { return has(sense); });
}

Direction Label::direction(bool is_debt) const {
  const bool is_in = has(Sense::kIn);
  const bool is_out = has_any({Sense::kOut, Sense::kFees, Sense::kChecks});
  if (is_in && is_out) return Direction::kUnknown;
  if (is_in) return Direction::kIn;
  if (is_out) return is_debt && has(Sense::kPayments) ? Direction::kUnknown : Direction::kOut;
  if (has(Sense::kInterest)) return is_debt ? Direction::kOut : Direction::kIn;
  if (has(Sense::kPayments)) return is_debt ? Direction::kIn : Direction::kOut;
  return Direction::kUnknown;
}

Label read_label(std::string_view text) {
  constexpr Label kRunningText = {.unknown_words = kMostLabelWords};
  if (text.size() > kMostLabelBytes) return kRunningText;
  std::vector<std::string> all = text::folded_words(text);
  std::erase_if(all, [](const std::string& word) { return digit_count(word) > 0; });
  if (all.size() > kMostLabelWords) return kRunningText;
  Label label;
  for (std::span<const std::string> words = all; !words.empty();) {
    std::size_t length = std::min(words.size(), kMostPhraseWords);
    std::uint64_t senses = 0;
    while (length > 0 && (senses = senses_of(words.first(length))) == 0) --length;
    label.senses |= senses;
    label.known_words += static_cast<int>(length);
    if (length == 0 && !month_named(words.front()) && !Currency::parse(words.front())) {
      ++label.unknown_words;
    }
    words = words.subspan(std::max<std::size_t>(length, 1));
  }
  return label;
}

Direction direction_of_type(std::string_view cell) {
  const grid::Terms terms = grid::terms_of(cell);
  if (terms.has(Term::kOut) == terms.has(Term::kIn)) return Direction::kUnknown;
  return terms.has(Term::kOut) ? Direction::kOut : Direction::kIn;
}

Direction direction_of_description(std::string_view description) {
  const grid::Terms terms = grid::terms_within(
      description,
      {Term::kSpending, Term::kEarning, Term::kShop, Term::kCardPayment, Term::kNeutral});
  if (terms.has(Term::kCardPayment)) return Direction::kIn;
  if (terms.has(Term::kEarning)) {
    return terms.has(Term::kSpending) ? Direction::kUnknown : Direction::kIn;
  }
  return terms.has_any({Term::kSpending, Term::kShop}) ? Direction::kOut : Direction::kUnknown;
}

bool has_letters(std::string_view text) {
  // Signs and symbols, such as £ and •, start with these two bytes.
  return std::any_of(text.begin(), text.end(), [](char c) {
    return text::is_letter(c) || (static_cast<unsigned char>(c) > 0xC2 && c != '\xE2');
  });
}

std::size_t digit_count(std::string_view text) {
  return std::count_if(text.begin(), text.end(), text::is_digit);
}

}  // namespace ledgerveil::importers::pdf
