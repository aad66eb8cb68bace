#include "enrich/lexicon/words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <string>
#include <vector>

#include "enrich/lexicon/lexicon.hpp"
#include "enrich/lexicon/table.hpp"

namespace ledgerveil::lexicon {
namespace {

// In the order of their bits.
constexpr auto kListNames = std::to_array<std::string_view>(
    {"given", "surname", "common", "town", "region", "legal_form", "brand_tail"});
constexpr std::size_t kMostWordsInPlace = 4;

WordLists list_named(std::string_view name) {
  const auto* found = std::find(kListNames.begin(), kListNames.end(), name);
  if (found == kListNames.end()) throw std::logic_error("unknown word list: " + std::string(name));
  return static_cast<WordLists>(1U << (found - kListNames.begin()));
}

// A slot is 56 bits of a word's hash above the byte of its lists. Two words share a hash too rarely
// to matter, and leaving the text out halves the table and the time to fill it.
class WordTable {
 public:
  WordTable() {
    std::vector<std::pair<WordLists, std::string_view>> lines;
    std::size_t word_count = 0;
    read_tables("words", [&](const Group& group, std::string_view line) {
      lines.emplace_back(list_named(group.name), line);
      word_count += std::count(line.begin(), line.end(), ' ') + 1;
    });
    slots_.resize(std::bit_ceil(word_count + word_count / 4 + 1));
    for (auto [list, line] : lines) {
      while (!line.empty()) {
        const std::uint64_t hash = hash_of(pop_field(line, ' '));
        slots_[find(hash)] |= hash | list;
      }
    }
  }

  [[nodiscard]] WordLists lists_of(std::string_view word) const {
    return static_cast<WordLists>(slots_[find(hash_of(word))]);
  }

 private:
  static constexpr std::uint64_t kHashBits = ~std::uint64_t{0xFF};

  static std::uint64_t hash_of(std::string_view word) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a.
    for (const char c : word) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    return hash << 8;
  }

  [[nodiscard]] std::size_t find(std::uint64_t hash) const {
    for (std::size_t at = hash >> 8;; ++at) {
      at &= slots_.size() - 1;
      if (slots_[at] == 0 || (slots_[at] & kHashBits) == hash) return at;
    }
  }

  std::vector<std::uint64_t> slots_;
};

// The most words at the end that, run together, are on `list`.
std::size_t listed_words_at_end(Words words, WordLists list) {
  std::array<char, 40> letters{};
  std::size_t start = letters.size();
  std::size_t longest = 0;
  for (std::size_t count = 1; count <= std::min(words.size(), kMostWordsInPlace); ++count) {
    const std::string_view word = words[words.size() - count];
    // Initials spell no place: J R ELY is not J plus RELY.
    if (word.size() > start || word.size() < 2) break;
    start -= word.size();
    word.copy(letters.data() + start, word.size());
    if (is_on(list, {letters.data() + start, letters.size() - start})) longest = count;
  }
  return longest;
}

}  // namespace

WordLists lists_of(std::string_view word) {
  static const WordTable table;
  return table.lists_of(word);
}

bool is_legal_form(std::string_view word) { return is_on(kLegalForms, word); }
bool is_given_name(std::string_view word) { return is_on(kGivenNames, word); }
bool is_surname(std::string_view word) { return is_on(kSurnames, word); }
bool is_common_word(std::string_view word) { return is_on(kCommonWords, word); }

std::size_t place_words_at_end(Words words) {
  std::size_t count = 0;
  // A town, its state and its country. PORT WASHINGTON is a town before it is a state.
  for (int part = 0; part < 3; ++part) {
    const Words rest = words.first(words.size() - count);
    const std::size_t town = listed_words_at_end(rest, kTowns);
    const std::size_t region = listed_words_at_end(rest, kRegions);
    count += std::max(town, region);
    if (town >= region) break;
  }
  return count;
}

}  // namespace ledgerveil::lexicon
