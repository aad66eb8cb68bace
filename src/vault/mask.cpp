#include "vault/mask.hpp"

#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::vault {
namespace {

int add_to_checksum(int remainder, char c) {
  if (text::is_digit(c)) return (remainder * 10 + (c - '0')) % 97;
  return (remainder * 100 + (text::to_upper(c) - 'A' + 10)) % 97;
}

// The length of the IBAN that `rest` starts with, or 0. Its checksum shows where it ends, which
// the spaces in it do not. One text in 97 passes that by chance, so it must also look like one.
std::size_t iban_length(std::string_view rest) {
  constexpr std::size_t kShortest = 15;
  constexpr std::size_t kLongest = 34;
  constexpr std::size_t kFewestDigits = 8;
  constexpr std::size_t kLettersInGroup = 4;
  if (rest.size() < kShortest || !text::is_letter(rest[0]) || !text::is_letter(rest[1]) ||
      !text::is_digit(rest[2]) || !text::is_digit(rest[3])) {
    return 0;
  }
  int remainder = 0;
  std::size_t count = 4;
  std::size_t digits = 0;
  for (std::size_t at = 4, word_start = 0; at < rest.size() && count < kLongest; ++at) {
    if (rest[at] == ' ') {
      word_start = at + 1;
      continue;
    }
    if (!text::is_alphanumeric(rest[at])) break;
    remainder = add_to_checksum(remainder, rest[at]);
    ++count;
    digits += text::is_digit(rest[at]) ? 1 : 0;
    if (at + 1 < rest.size() && text::is_alphanumeric(rest[at + 1])) continue;
    const std::string_view word = rest.substr(word_start, at + 1 - word_start);
    const bool is_letters = std::none_of(word.begin(), word.end(), text::is_digit);
    if (is_letters && word.size() > kLettersInGroup) break;
    if (is_letters || count < kShortest || digits < kFewestDigits) continue;
    int whole = remainder;
    for (const char c : rest.substr(0, 4)) whole = add_to_checksum(whole, c);
    if (whole == 1) return at + 1;
  }
  return 0;
}

// The 2 of "O2 44710023" belongs to the name.
std::vector<std::string_view> find_numbers(std::string_view line) {
  std::vector<std::string_view> runs = policy::find_digit_runs(line);
  for (std::string_view& run : runs) {
    const bool ends_a_word = run.data() > line.data() && text::is_letter(*(run.data() - 1));
    if (!ends_a_word || run[1] != ' ') continue;
    if (const auto rest = policy::find_digit_runs(run.substr(2)); rest.size() == 1) run = rest[0];
  }
  return runs;
}

void mask_parts(std::string& line, const std::vector<std::string_view>& parts, const Hasher& hasher,
                std::vector<KeyedHash>& identifiers) {
  if (parts.empty()) return;
  std::string out;
  std::string_view rest = line;
  for (const std::string_view part : parts) {
    if (const KeyedHash hash = hasher.of_number(part)) identifiers.push_back(hash);
    out.append(rest.data(), part.data());
    out += "****" + last_four_digits(part);
    rest.remove_prefix(part.data() + part.size() - rest.data());
  }
  line = out.append(rest);
}

void hash_email_addresses(std::string_view line, const Hasher& hasher,
                          std::vector<KeyedHash>& identifiers) {
  if (!text::contains(line, "@")) return;
  const auto belongs = [](char c) {
    return text::is_alphanumeric(c) || text::contains("@._+-", {&c, 1});
  };
  for (std::size_t start = 0; start < line.size();) {
    std::size_t end = start;
    while (end < line.size() && belongs(line[end])) ++end;
    std::string_view word = line.substr(start, end - start);
    while (word.ends_with('.')) word.remove_suffix(1);
    if (word.find('.', word.find('@')) != std::string_view::npos && !word.starts_with('@')) {
      identifiers.push_back(hasher.of_text(text::lower_ascii(word)));
    }
    start = end + 1;
  }
}

}  // namespace

std::string mask(std::string_view text, const Hasher& hasher, std::vector<KeyedHash>& identifiers) {
  std::string line = text::one_line(text);
  hash_email_addresses(line, hasher, identifiers);
  mask_parts(line, find_ibans(line), hasher, identifiers);
  mask_parts(line, find_numbers(line), hasher, identifiers);
  return line;
}

std::string mask(std::string_view text, const Hasher& hasher) {
  std::vector<KeyedHash> unused;
  return mask(text, hasher, unused);
}

std::vector<std::string_view> find_ibans(std::string_view line) {
  std::vector<std::string_view> found;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (const std::size_t length = iban_length(line.substr(at))) {
      found.push_back(line.substr(at, length));
      at += length - 1;
    }
  }
  return found;
}

bool is_iban(std::string_view number) {
  return !number.empty() && iban_length(number) == number.size();
}

std::string last_four_digits(std::string_view number) {
  std::string digits;
  std::copy_if(number.begin(), number.end(), std::back_inserter(digits), text::is_digit);
  return digits.substr(digits.size() - std::min<std::size_t>(digits.size(), 4));
}

}  // namespace ledgerveil::vault
