#include "importers/markup/tokens.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::importers::markup {
namespace {

using Kind = Token::Kind;

constexpr bool is_name_character(char c) {
  return text::is_letter(c) || text::is_digit(c) || c == '.' || c == '_' || c == '-' || c == ':';
}

std::size_t skip_spaces(std::string_view text, std::size_t at) {
  while (at < text.size() && text::is_space(text[at])) ++at;
  return at;
}

}  // namespace

Token TagScanner::next() {
  if (!empty_element_.empty()) return {Kind::kClose, std::exchange(empty_element_, {})};
  while (!rest_.empty()) {
    if (rest_.front() != '<') return take_text();
    if (const Token tag = take_tag(); tag.kind != Kind::kEnd) return tag;
    if (rest_.starts_with("<![CDATA[")) return {Kind::kCdata, take_between("<![CDATA[", "]]>")};
    if (rest_.starts_with("<!--")) {
      take_between("<!--", "-->");
    } else if (rest_.starts_with("<?") && rest_.size() > 2 && text::is_letter(rest_[2])) {
      rest_.remove_prefix(std::min(rest_.find_first_of("<>", 1), rest_.size()));
      if (rest_.starts_with('>')) rest_.remove_prefix(1);
    } else {
      return take_text();
    }
  }
  return {};
}

// Gives kEnd and takes nothing if no tag starts here.
Token TagScanner::take_tag() {
  std::size_t start = skip_spaces(rest_, 1);
  const bool closes = start < rest_.size() && rest_[start] == '/';
  if (closes) start = skip_spaces(rest_, start + 1);
  // Wrapped lines leave a break inside a tag, but "a < b > c" is text.
  const bool spaced = !closes && start > 1;
  if (start == rest_.size() || !(spaced ? text::is_upper : text::is_letter)(rest_[start]))
    return {};

  std::size_t end = start;
  while (end < rest_.size() && is_name_character(rest_[end])) ++end;
  const std::string_view name = local_name(rest_.substr(start, end - start));
  const std::size_t name_end = end;
  while (end < rest_.size() && rest_[end] != '>' && rest_[end] != '<') ++end;
  if (end == rest_.size() || rest_[end] != '>' || name.empty()) return {};

  const std::string_view tail = text::trim(rest_.substr(name_end, end - name_end));
  if (end > name_end) {
    const bool has_attributes =
        text::is_space(rest_[name_end]) && (is_html_ || text::contains(tail, "="));
    if (!tail.empty() && tail != "/" && !has_attributes) return {};
    if (tail.ends_with('/') && !closes) empty_element_ = name;
  }
  rest_.remove_prefix(end + 1);
  return {closes ? Kind::kClose : Kind::kOpen, name, tail};
}

Token TagScanner::take_text() {
  const std::string_view taken = rest_.substr(0, rest_.find('<', 1));
  rest_.remove_prefix(taken.size());
  return {Kind::kText, taken};
}

// With no `closer` it takes all that is left, and the reader finds the file cut short.
std::string_view TagScanner::take_between(std::string_view opener, std::string_view closer) {
  rest_.remove_prefix(opener.size());
  const std::string_view inside = rest_.substr(0, rest_.find(closer));
  rest_.remove_prefix(std::min(inside.size() + closer.size(), rest_.size()));
  return inside;
}

std::size_t find_opening_tag(std::string_view content, std::string_view name) {
  TagScanner scanner(content.substr(0, limits::kFieldBytes));
  for (Token token = scanner.next(); token.kind != Kind::kEnd; token = scanner.next()) {
    if (token.kind == Kind::kOpen && text::equal_ignoring_case(token.text, name)) {
      return content.rfind('<', static_cast<std::size_t>(token.text.data() - content.data()));
    }
  }
  return std::string_view::npos;
}

}  // namespace ledgerveil::importers::markup
