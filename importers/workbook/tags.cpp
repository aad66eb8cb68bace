#include "importers/workbook/tags.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/markup/entities.hpp"
#include "importers/workbook/book.hpp"

namespace ledgerveil::importers::workbook {

Tags::Tags(std::string_view content, bool is_html) : scanner_(content, is_html), is_html_(is_html) {
  if (!is_html) markup::refuse_declarations(ReadingBuilder(content, {}));
}

bool Tags::next() {
  token_ = scanner_.next();
  return token_.kind != markup::Token::Kind::kEnd;
}

bool Tags::next_in(std::string_view name) {
  if (!next()) refuse_damaged();
  return !closes(name);
}

std::string_view Tags::attribute(std::string_view name) const {
  const std::string_view all = token_.attributes;
  const auto skip = [&](std::size_t at, auto is_skipped) {
    while (at < all.size() && is_skipped(all[at])) ++at;
    return at;
  };
  for (std::size_t at = 0; at < all.size(); at = skip(at, text::is_space)) {
    const std::size_t name_end = skip(at, [](char c) { return c != '=' && !text::is_space(c); });
    const std::string_view written = all.substr(at, name_end - at);
    at = skip(name_end, text::is_space);
    if (at == all.size() || all[at] != '=') continue;
    std::size_t start = skip(at + 1, text::is_space);
    const bool is_quoted = start < all.size() && (all[start] == '"' || all[start] == '\'');
    const char closer = is_quoted ? all[start++] : ' ';
    const std::size_t end = skip(start, [&](char c) { return c != closer; });
    if (is_named(markup::local_name(written), name)) return all.substr(start, end - start);
    at = end + 1;
  }
  return {};
}

std::string Tags::decoded_attribute(std::string_view name) const {
  std::string value;
  markup::append_decoded(value, attribute(name));
  return value;
}

std::size_t Tags::number(std::string_view name, std::size_t fallback) const {
  const std::optional<std::int64_t> value = text::parse_integer(attribute(name));
  return value && *value >= 0 ? std::min(static_cast<std::size_t>(*value), limits::kWorkbookCells)
                              : fallback;
}

bool Tags::flag(std::string_view name) const {
  return text::is_one_of(attribute(name), {"1", "true"});
}

void Tags::append_text(std::string& out) const {
  if (token_.kind == markup::Token::Kind::kText) markup::append_decoded(out, token_.text);
  if (token_.kind == markup::Token::Kind::kCdata) out += token_.text;
}

void Tags::append_content(std::string& out) {
  for (const std::string_view name = token_.text; next_in(name);) append_text(out);
}

void Tags::skip_element() {
  const std::string_view name = token_.text;
  while (next_in(name)) continue;
}

bool Tags::is_named(std::string_view written, std::string_view name) const {
  return is_html_ ? text::equal_ignoring_case(written, name) : written == name;
}

}  // namespace ledgerveil::importers::workbook
