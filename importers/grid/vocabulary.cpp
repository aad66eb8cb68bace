#include "importers/grid/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/embedded.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "importers/notation/names.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers::grid {

EmbeddedFiles word_files();

namespace {

using enum Term;

constexpr std::size_t kLongestPhraseWords = 4;
constexpr std::size_t kLongestPhraseCharacters = 12;
constexpr std::size_t kLongestLabelBytes = 120;

constexpr auto kKeys =
    std::to_array<std::pair<std::string_view, Term>>({{"posting-date", kPostingDate},
                                                      {"date", kDate},
                                                      {"transaction-date", kTransactionDate},
                                                      {"value-date", kValueDate},
                                                      {"purchase-date", kPurchaseDate},
                                                      {"net-amount", kNetAmount},
                                                      {"booked-amount", kBookedAmount},
                                                      {"amount", kAmount},
                                                      {"gross-amount", kGrossAmount},
                                                      {"debit", kDebit},
                                                      {"credit", kCredit},
                                                      {"direction", kDirection},
                                                      {"fee", kFee},
                                                      {"balance", kBalance},
                                                      {"available-balance", kAvailableBalance},
                                                      {"booked-currency", kBookedCurrency},
                                                      {"currency", kCurrency},
                                                      {"account", kAccount},
                                                      {"account-name", kAccountName},
                                                      {"account-type", kAccountType},
                                                      {"either-account", kEitherAccount},
                                                      {"other-account", kOtherAccount},
                                                      {"payer-account", kPayerAccount},
                                                      {"recipient-account", kRecipientAccount},
                                                      {"card", kCard},
                                                      {"bank-id", kBankId},
                                                      {"payee", kPayee},
                                                      {"name", kName},
                                                      {"payer", kPayer},
                                                      {"recipient", kRecipient},
                                                      {"holder", kHolder},
                                                      {"description", kDescription},
                                                      {"details", kDetails},
                                                      {"memo", kMemo},
                                                      {"reference", kReference},
                                                      {"notes", kNotes},
                                                      {"type", kType},
                                                      {"category", kCategory},
                                                      {"merchant-code", kMerchantCode},
                                                      {"id", kId},
                                                      {"balance-effect", kBalanceEffect},
                                                      {"status", kStatus},
                                                      {"pending-flag", kPendingFlag},
                                                      {"foreign", kForeign},
                                                      {"trade", kTrade},
                                                      {"ignored", kIgnored},
                                                      {"card-heading", kCardHeading},
                                                      {"bank-heading", kBankHeading},
                                                      {"foreign-word", kForeignWord},
                                                      {"qualifier", kQualifier},
                                                      {"before-currency", kBeforeCurrency},
                                                      {"out", kOut},
                                                      {"in", kIn},
                                                      {"booked", kBooked},
                                                      {"pending", kPending},
                                                      {"cancelled", kCancelled},
                                                      {"yes", kYes},
                                                      {"no", kNo},
                                                      {"booked-flag", kBookedFlag},
                                                      {"pending-title", kPendingTitle},
                                                      {"pending-type", kPendingType},
                                                      {"pending-phrase", kPendingPhrase},
                                                      {"opening", kOpening},
                                                      {"closing", kClosing},
                                                      {"balance-line", kBalanceLine},
                                                      {"total", kTotal},
                                                      {"period", kPeriod},
                                                      {"from", kFrom},
                                                      {"to", kTo},
                                                      {"filler", kFiller},
                                                      {"placeholder", kPlaceholder},
                                                      {"spending", kSpending},
                                                      {"earning", kEarning},
                                                      {"shop", kShop},
                                                      {"card-payment", kCardPayment},
                                                      {"payment", kPayment},
                                                      {"neutral", kNeutral},
                                                      {"checking", kChecking},
                                                      {"savings", kSavings},
                                                      {"credit-card", kCreditCard},
                                                      {"loan", kLoan}});

Term term_named(std::string_view key) {
  for (const auto& [name, term] : kKeys) {
    if (name == key) return term;
  }
  throw std::logic_error("a word list has the unknown key " + std::string(key));
}

// The first five letters, packed. Empty if one is not ASCII, and so would need folding.
std::optional<std::uint64_t> opening_letters(std::string_view cell) {
  std::uint64_t packed = 0;
  int count = 0;
  for (std::size_t at = 0; at < cell.size() && count < 5; ++at) {
    if (!text::is_ascii(cell[at])) return std::nullopt;
    if (!text::is_letter(cell[at])) continue;
    packed = packed << 8U | static_cast<unsigned char>(text::to_upper(cell[at]));
    ++count;
  }
  return packed;
}

struct Vocabulary {
  struct Meaning {
    Terms terms;
    std::uint64_t lists = 0;  // A bit to each list that has the phrase.
  };

  std::unordered_map<std::string, Meaning> phrases;
  std::unordered_set<std::uint64_t> balance_openings;
  std::vector<std::vector<Currency>> currencies;  // Of each list.

  Vocabulary() {
    for (const EmbeddedFile& file : word_files()) {
      currencies.emplace_back();
      for (const Setting& setting : settings_in(file.content)) {
        const std::vector<std::string_view> items = items_in(setting.value);
        if (setting.key == "currencies") {
          for (const std::string_view code : items)
            currencies.back().push_back(Currency::parse(code).value());
          continue;
        }
        Terms terms = {term_named(setting.key)};
        if (file.name == "en.txt") terms.add(kEnglish);
        for (const std::string_view phrase : items) add(phrase, terms);
      }
    }
  }

  void add(std::string_view phrase, Terms terms) {
    Meaning& meaning = phrases[key_of(text::folded_words(phrase))];
    meaning.terms.add(terms);
    meaning.lists |= std::uint64_t{1} << (currencies.size() - 1);
    if (!terms.has_any({kOpening, kClosing, kBalanceLine})) return;
    balance_openings.insert(opening_letters(text::fold(phrase)).value_or(0));
  }
};

const Vocabulary& vocabulary() {
  static const Vocabulary loaded;
  return loaded;
}

// Chinese, Japanese, Korean and Thai put no space between words, so each character counts as one.
bool is_unspaced(std::string_view word) {
  return (word >= "\u0e00" && word < "\u0e80") || (word >= "\u1100" && word < "\u1200") ||
         (word >= "\u3040" && word < "\ud7b0");
}

std::vector<std::string> with_characters_apart(std::span<const std::string> words) {
  std::vector<std::string> apart;
  for (std::string_view word : words) {
    for (bool starts_word = true; !word.empty();) {
      const bool stands_alone = is_unspaced(word);
      if (std::exchange(starts_word, stands_alone) || stands_alone) apart.emplace_back();
      text::append_character(apart.back(), text::pop_character(word));
    }
  }
  return apart;
}

bool has_digit(std::string_view word) {
  return std::any_of(word.begin(), word.end(), text::is_digit);
}

}  // namespace

std::string key_of(std::span<const std::string> words) {
  std::string key;
  for (const std::string& word : words) {
    for (const char letter : word) {
      // Waehrung is Währung, which folds to WAHRUNG.
      const bool spells_umlaut =
          letter == 'E' && (key.ends_with('A') || key.ends_with('O') || key.ends_with('U'));
      if (!spells_umlaut) key += letter;
    }
  }
  return key;
}

Terms terms_of_words(std::span<const std::string> words) {
  const auto found = vocabulary().phrases.find(key_of(words));
  return found == vocabulary().phrases.end() ? Terms() : found->second.terms;
}

Terms terms_of(std::string_view cell) {
  if (cell == "-") return {kOut};
  if (cell == "+") return {kIn};
  if (cell.empty() || cell.size() > kLongestLabelBytes) return {};
  return terms_of_words(text::folded_words(cell));
}

Terms terms_of_label(std::string_view cell) {
  if (cell.size() > kLongestLabelBytes) return {};
  std::vector<std::string> words = text::folded_words(cell);
  std::erase_if(words, has_digit);
  for (; !words.empty(); words.pop_back()) {
    if (const Terms terms = terms_of_words(words); !terms.empty()) return terms;
    const std::string& last = words.back();
    if (!terms_of(last).has(kFiller) && !month_named(last) && !currency_of_unit(last)) break;
  }
  return {};
}

bool may_label_balance(std::string_view cell) {
  constexpr std::size_t kEnoughCharacters = 12;
  std::optional<std::uint64_t> opening = opening_letters(cell);
  if (!opening)
    opening = opening_letters(text::fold(text::first_characters(cell, kEnoughCharacters)));
  return !opening || vocabulary().balance_openings.contains(*opening);
}

std::vector<Currency> currencies_of_language(std::span<const std::string_view> keys) {
  std::vector<std::size_t> counts(vocabulary().currencies.size());
  for (const std::string_view key : keys) {
    const auto found = vocabulary().phrases.find(std::string(key));
    if (found == vocabulary().phrases.end() || found->second.terms.has(kEnglish)) continue;
    for (std::size_t list = 0; list < counts.size(); ++list)
      counts[list] += found->second.lists >> list & 1U;
  }
  const auto most = std::max_element(counts.begin(), counts.end());
  if (*most < 2 || std::count(counts.begin(), counts.end(), *most) > 1) return {};
  return vocabulary().currencies[most - counts.begin()];
}

std::vector<Phrase> phrases_in(std::span<const std::string> words, Terms wanted) {
  const std::vector<std::string> apart = with_characters_apart(words);
  std::vector<Phrase> phrases;
  for (words = apart; !words.empty();) {
    std::size_t length = std::min(
        words.size(), is_unspaced(words[0]) ? kLongestPhraseCharacters : kLongestPhraseWords);
    for (; length > 0; --length) {
      Terms terms = terms_of_words(words.first(length));
      terms.keep(wanted);
      if (terms.empty()) continue;
      phrases.push_back({key_of(words.first(length)), terms});
      break;
    }
    words = words.subspan(std::max<std::size_t>(length, 1));
  }
  return phrases;
}

Terms terms_within(std::string_view text, Terms wanted) {
  Terms found;
  const std::vector<std::string> words = text::folded_words(text.substr(0, 2 * kLongestLabelBytes));
  for (const Phrase& phrase : phrases_in(words, wanted)) found.add(phrase.terms);
  return found;
}

}  // namespace ledgerveil::importers::grid
