// Text that may be written to the view. The view's writer takes nothing else, and each way to make
// one says where the text came from, so publishing a statement's raw string does not compile.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "policy/approval.hpp"

namespace ledgerveil::policy {

class PublicText {
 public:
  // From our own code or tables.
  [[nodiscard]] static PublicText built_in(std::string_view text);
  // A label, an account's name or a category that the owner typed for the model to read.
  [[nodiscard]] static PublicText from_owner(std::string_view text);
  [[nodiscard]] static PublicText pseudonym(std::string_view noun, std::int64_t number);
  // The only way from a statement to the view. Empty unless `name` gives the very text approved.
  [[nodiscard]] static std::optional<PublicText> from_statement(std::string_view name,
                                                                const Approval& approval);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  explicit PublicText(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

inline constexpr std::string_view kPersonNoun = "Person";
inline constexpr std::string_view kEmployerNoun = "Employer";
inline constexpr std::string_view kBusinessNoun = "Business";
inline constexpr std::string_view kPartyNoun = "Party";
inline constexpr std::array kPseudonymNouns = {kPersonNoun, kEmployerNoun, kBusinessNoun,
                                               kPartyNoun};

[[nodiscard]] bool looks_like_pseudonym(std::string_view text);

}  // namespace ledgerveil::policy
