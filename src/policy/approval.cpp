#include "policy/approval.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "policy/public_text.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::policy {
namespace {

bool belongs_in_a_name(char c) {
  return !text::is_ascii(c) || text::is_letter(c) || text::is_digit(c) ||
         text::contains("&'.-+", {&c, 1});
}

}  // namespace

std::optional<std::string> text_to_approve(std::string_view name) {
  if (text::contains(name, "@")) return std::nullopt;
  std::string plain(name);
  std::replace_if(
      plain.begin(), plain.end(), [](char c) { return !belongs_in_a_name(c); }, ' ');
  plain = text::one_line(plain);
  if (!find_digit_runs(plain).empty()) return std::nullopt;
  plain.erase(0, plain.find_first_not_of("&'.-+ "));
  const std::string_view cut = text::trim(text::first_characters(plain, limits::kPublicNameChars));
  if (cut.empty() || looks_like_pseudonym(cut)) return std::nullopt;
  return std::string(cut);
}

}  // namespace ledgerveil::policy
