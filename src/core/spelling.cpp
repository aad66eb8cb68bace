#include "core/spelling.hpp"

#include "core/text.hpp"

namespace ledgerveil {

std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words = text::folded_words(name);
  if (words.size() > 1 && words.front() == "THE") words.erase(words.begin());
  return words;
}

// FNV-1a, since std::hash may differ between the libraries that two programs were built with.
std::int64_t spelling_code(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : text::join(words_of_name(name), "")) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  }
  return static_cast<std::int64_t>(hash >> 11);  // JSON holds 53 bits exactly.
}

}  // namespace ledgerveil
