// What we know of the world, as data: brands, trades, codes and names. It answers about words, and
// leaves what to publish to its caller. Tables are indexed on first use, never at start-up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/category.hpp"
#include "core/money.hpp"

namespace ledgerveil::lexicon {

// Folded runs of letters and digits with apostrophes dropped: "Joe's B&Q.com" is JOES, B, Q, COM.
using Words = std::span<const std::string_view>;

// All text here is built in, and lives as long as the program.
struct Trade {
  // Uncategorized if this shows a business but not its line: LTD, GMBH.
  Category category = Category::kUncategorized;
  std::string_view subcategory;
  bool is_sensitive = false;  // Medical, religious, political, legal, adult or gambling.
};

struct Brand {
  std::string_view name;
  Trade trade;
  std::size_t word_count = 0;  // How many of the words it took.
  // Also an everyday word or a person's name (Next, Boots, Wendy's), so it needs other evidence.
  bool is_ambiguous = false;
  bool is_foreign = false;  // It does not trade where the currency is at home.
  bool is_glued = false;    // It ends inside a word.
};

// The longest brand that `words` start with, allowing for a bank's truncation of the last word and
// for dropped spaces. The currency picks between brands that share a name in different countries.
[[nodiscard]] std::optional<Brand> brand_at_start(Words words, Currency currency);

struct TradeMatch {
  Trade trade;
  std::size_t first_word = 0;
  std::size_t word_count = 0;
  // Enough for a category, but no evidence of a business: it is also a surname or a common word.
  bool is_weak = false;
};

// The most telling trade word or phrase in a business's name, inside compounds too. A sensitive
// one always wins.
// It wins on privacy, not on category: HOSPITAL PARKING is transport, and sensitive.
[[nodiscard]] std::optional<TradeMatch> find_trade(Words words);
// A campus, an airport or a venue, which other businesses name their branches after.
[[nodiscard]] bool is_landmark(const Trade& trade);

[[nodiscard]] std::optional<Trade> trade_of_merchant_code(std::uint16_t code);
// From the text in a bank's own category column.
[[nodiscard]] std::optional<Trade> trade_of_bank_category(std::string_view text);

[[nodiscard]] bool is_legal_form(std::string_view word);
[[nodiscard]] bool is_given_name(std::string_view word);
[[nodiscard]] bool is_surname(std::string_view word);
// An everyday word of the main languages (COPPER, GREEN, HILL), which may be a name as well.
[[nodiscard]] bool is_common_word(std::string_view word);
// How many words at the end name a town, a state or a country; 0 if none do.
[[nodiscard]] std::size_t place_words_at_end(Words words);
[[nodiscard]] inline bool is_all_place(Words words) {
  return place_words_at_end(words) == words.size();
}

}  // namespace ledgerveil::lexicon
