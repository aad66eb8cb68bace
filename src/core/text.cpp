#include "core/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace ledgerveil::text {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

utf8proc_int32_t code(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

// The length of the character that `text` starts with, or a negative number if it is malformed.
utf8proc_ssize_t decode(std::string_view text, utf8proc_int32_t& character) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                          static_cast<utf8proc_ssize_t>(text.size()), &character);
}

template <typename Part>
std::string join_parts(std::span<const Part> parts, std::string_view separator) {
  std::string out;
  for (const Part& part : parts) {
    if (&part != parts.data()) out += separator;
    out += part;
  }
  return out;
}

bool is_blank(utf8proc_category_t category) {
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool is_word_character(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(code(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

// Capitals that Unicode does not decompose, as banks spell them in ASCII.
std::string_view plain_spelling(char32_t capital) {
  switch (capital) {
    case U'Æ':
      return "AE";
    case U'Œ':
      return "OE";
    case U'Ø':
      return "O";
    case U'Ł':
      return "L";
    case U'Ð':
    case U'Đ':
      return "D";
    case U'Þ':
      return "TH";
    case U'’':
      return "'";
    default:
      return {};
  }
}

void append_folded(std::string& out, char32_t character) {
  constexpr auto kOptions =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                     UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
  std::array<utf8proc_int32_t, 32> parts{};  // The longest decomposition has 18.
  const utf8proc_ssize_t count =
      utf8proc_decompose_char(code(character), parts.data(), parts.size(), kOptions, nullptr);
  for (utf8proc_ssize_t index = 0; index < count; ++index) {
    const auto capital = static_cast<char32_t>(utf8proc_toupper(parts.at(index)));
    if (const std::string_view plain = plain_spelling(capital); !plain.empty()) {
      out += plain;
    } else {
      append_character(out, capital);
    }
  }
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string upper_ascii(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = to_upper(c);
  return out;
}

std::string lower_ascii(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = to_lower(c);
  return out;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return to_upper(a) == to_upper(b); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  return join_parts(parts, separator);
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
  return join_parts(parts, separator);
}

std::optional<std::int64_t> parse_integer(std::string_view digits) {
  std::int64_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  std::string out = std::to_string(count);
  for (std::size_t end = out.size(); end > 3; end -= 3) out.insert(end - 3, 1, ',');
  out += ' ';
  out += count == 1 || many.empty() ? one : many;
  if (count != 1 && many.empty()) out += 's';
  return out;
}

char32_t pop_character(std::string_view& text) {
  utf8proc_int32_t character = static_cast<unsigned char>(text.front());
  const utf8proc_ssize_t length = is_ascii(text.front()) ? 1 : decode(text, character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? static_cast<char32_t>(character) : kReplacement;
}

void append_character(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  if (!utf8proc_codepoint_valid(code(character))) character = kReplacement;
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(code(character), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), length);
}

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    // Most of a statement is ASCII, which is passed eight bytes at a time.
    if (std::uint64_t eight = 0; text.size() >= sizeof eight) {
      std::memcpy(&eight, text.data(), sizeof eight);
      if ((eight & 0x8080808080808080) == 0) {
        text.remove_prefix(sizeof eight);
        continue;
      }
    }
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = is_ascii(text.front()) ? 1 : decode(text, character);
    if (length <= 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::size_t character_count(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) static_cast<void>(pop_character(rest));
  return text.substr(0, text.size() - rest.size());
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(code(pop_character(text)));
  return width;
}

std::string one_line(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    if (text.front() > ' ' && text.front() <= '~') {
      out += text.front();
      text.remove_prefix(1);
      continue;
    }
    const char32_t character = pop_character(text);
    const utf8proc_category_t category = utf8proc_category(code(character));
    if (is_blank(category)) {
      if (!out.empty() && out.back() != ' ') out += ' ';
    } else if (category != UTF8PROC_CATEGORY_CF) {
      append_character(out, character);
    }
  }
  if (out.ends_with(' ')) out.pop_back();
  return out;
}

std::string fold(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    if (is_ascii(text.front())) {
      out += to_upper(text.front());
      text.remove_prefix(1);
    } else {
      append_folded(out, pop_character(text));
    }
  }
  return out;
}

std::vector<std::string> folded_words(std::string_view text) {
  const std::string folded = fold(text);
  std::vector<std::string> words(1);
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = pop_character(rest);
    if (is_word_character(character)) {
      append_character(words.back(), character);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace ledgerveil::text
