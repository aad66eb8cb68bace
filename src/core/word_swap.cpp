#include "core/word_swap.hpp"

#include "core/text.hpp"

namespace ledgerveil {
namespace {

// The longest key that `rest` starts with and that ends where a word does.
const Replacements::value_type* longest_key(std::string_view rest, const Replacements& table) {
  const Replacements::value_type* longest = nullptr;
  for (std::size_t length = 1; length <= rest.size(); ++length) {
    const std::string start(rest.substr(0, length));
    const auto next = table.lower_bound(start);
    if (next == table.end() || !next->first.starts_with(start)) break;
    const bool ends_a_word = length == rest.size() || !text::is_alphanumeric(rest[length]);
    if (next->first == start && ends_a_word) longest = &*next;
  }
  return longest;
}

}  // namespace

std::string replace_words(std::string_view sentence, const Replacements& table) {
  std::string replaced;
  for (std::size_t at = 0; at < sentence.size();) {
    const bool starts_a_word = at == 0 || !text::is_alphanumeric(sentence[at - 1]);
    const auto* entry = starts_a_word ? longest_key(sentence.substr(at), table) : nullptr;
    replaced += entry != nullptr ? std::string_view(entry->second) : sentence.substr(at, 1);
    at += entry != nullptr ? entry->first.size() : 1;
  }
  return replaced;
}

}  // namespace ledgerveil
