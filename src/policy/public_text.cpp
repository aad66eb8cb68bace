#include "policy/public_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::policy {

PublicText PublicText::built_in(std::string_view text) { return PublicText(std::string(text)); }

PublicText PublicText::from_owner(std::string_view text) {
  return PublicText(redact(text::one_line(text)));
}

PublicText PublicText::pseudonym(std::string_view noun, std::int64_t number) {
  const bool is_ours =
      std::find(kPseudonymNouns.begin(), kPseudonymNouns.end(), noun) != kPseudonymNouns.end();
  return PublicText(fmt::format("{} {}", is_ours ? noun : kPartyNoun, number));
}

std::optional<PublicText> PublicText::from_statement(std::string_view name,
                                                     const Approval& approval) {
  if (text_to_approve(name) != approval.text()) return std::nullopt;
  return PublicText(approval.text());
}

bool looks_like_pseudonym(std::string_view text) {
  const std::size_t space = text.find(' ');
  return space != std::string_view::npos && text::parse_integer(text.substr(space + 1)) &&
         std::any_of(kPseudonymNouns.begin(), kPseudonymNouns.end(), [&](std::string_view noun) {
           return text::equal_ignoring_case(noun, text.substr(0, space));
         });
}

}  // namespace ledgerveil::policy
