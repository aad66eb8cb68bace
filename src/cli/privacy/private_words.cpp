#include "cli/privacy/private_words.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <memory>
#include <unordered_set>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

using Words = std::unordered_set<std::string_view>;

// Shorter ones turn up by chance.
constexpr std::size_t kShortestWord = 3;
constexpr std::size_t kShortestPart = 4;

// A short number in a memo is also some date's year.
bool is_telling(std::string_view word) {
  const bool is_number = std::all_of(word.begin(), word.end(), text::is_digit);
  return word.size() >= (is_number ? std::size_t{limits::kDigitRunLength} : kShortestWord);
}

Words words_in_cells(const publish::Strings& cells, const Words& wanted) {
  Words found;
  for (const std::string& cell : cells) {
    for (const std::string& word : text::folded_words(cell)) {
      if (const auto match = wanted.find(word); match != wanted.end()) found.insert(*match);
    }
  }
  return found;
}

// The distinct stretches that could be letters.
Words stretches_in(std::string_view bytes) {
  const auto could_be_letter = [](char c) { return text::is_letter(c) || !text::is_ascii(c); };
  Words stretches;
  const char* const last = bytes.data() + bytes.size();
  for (const char* start = bytes.data(); start != last;) {
    const char* end = std::find_if_not(start, last, could_be_letter);
    const std::string_view stretch(start, end);
    if (stretch.size() >= kShortestPart) stretches.insert(stretch);
    start = std::find_if(end, last, could_be_letter);
  }
  return stretches;
}

// SQLite stores a row's cells with nothing between them, so a word can be any part of a stretch.
Words words_in_stretches(const Words& stretches, const Words& wanted) {
  Words found;
  for (const std::string_view stretch : stretches) {
    const std::string folded = text::fold(stretch);
    for (std::string_view rest = folded; rest.size() >= kShortestPart; rest.remove_prefix(1)) {
      const std::size_t longest = std::min(rest.size(), limits::kPublicNameChars);
      for (std::size_t size = kShortestPart; size <= longest; ++size) {
        const auto match = wanted.find(rest.substr(0, size));
        if (match != wanted.end()) found.insert(*match);
      }
    }
  }
  return found;
}

// Less those that a fresh publication has too, where "kind" and "category" spell one by chance.
Words stray_words(const publish::Reference& reference, const Words& wanted) {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> fresh(
      sqlite3_serialize(reference.expected_view.handle(), "main", &size, 0), sqlite3_free);
  if (!fresh) throw Failure("There is not enough memory to search the view.");
  const Words usual =
      stretches_in({reinterpret_cast<const char*>(fresh.get()), static_cast<std::size_t>(size)});
  Words unusual = stretches_in(reference.actual_bytes);
  std::erase_if(unusual, [&](std::string_view stretch) { return usual.contains(stretch); });
  Words found = words_in_stretches(unusual, wanted);
  if (found.empty()) return found;
  for (const std::string_view word : words_in_stretches(usual, found)) found.erase(word);
  return found;
}

}  // namespace

std::size_t count_private_words(const publish::Reference& reference,
                                const publish::Strings& cells) {
  Words wanted;
  for (const std::string& word : reference.private_words) {
    if (is_telling(word)) wanted.insert(word);
  }
  Words found = words_in_cells(cells, wanted);
  found.merge(stray_words(reference, wanted));
  return found.size();
}

}  // namespace ledgerveil::cli
