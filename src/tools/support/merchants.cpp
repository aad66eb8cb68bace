#include "tools/support/merchants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

// Whether `wanted` begins at a word of the name, whatever the punctuation: "joes" is in "Trader
// Joe's". A number must be whole, so that Person 1 is never Person 12.
bool mentions(const std::vector<std::string>& words, std::string_view wanted) {
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string run;
    for (std::size_t next = first; next < words.size() && run.size() < wanted.size(); ++next) {
      run += words[next];
    }
    if (run == wanted || (run.starts_with(wanted) && !text::is_digit(wanted.back()))) return true;
  }
  return false;
}

std::vector<std::string> brands_spelt(const Scope& scope, std::string_view name) {
  std::vector<std::string> brands;
  auto row =
      scope.view().query("SELECT merchant_norm FROM aliases WHERE code = ?1", spelling_code(name));
  while (row.step()) brands.emplace_back(row.text(0));
  return brands;
}

}  // namespace

std::vector<std::string> merchants_named(Scope& scope, std::string_view name,
                                         const std::vector<std::string>& merchants) {
  const std::string wanted = text::join(words_of_name(name), "");
  const std::vector<std::string> brands = brands_spelt(scope, name);
  std::vector<std::string> exact;
  std::vector<std::string> partial;
  for (const std::string& merchant : merchants) {
    if (merchant == name || std::ranges::count(brands, merchant) > 0) {
      exact.push_back(merchant);
    } else if (const auto words = words_of_name(merchant);
               !wanted.empty() && mentions(words, wanted)) {
      (text::join(words, "") == wanted ? exact : partial).push_back(merchant);
    }
  }
  const std::vector<std::string>& matched = exact.empty() ? partial : exact;
  if (matched.size() > limits::kMatchedMerchants) {
    throw Failure(fmt::format("That name matches {} merchants. Give more of it, as in: {}.",
                              matched.size(), listed(matched, limits::kNamesInANote)));
  }
  if (!partial.empty()) {
    scope.note(fmt::format("{}: {}.",
                           exact.empty() ? "The name matched" : "Similar names are not counted",
                           listed(partial, limits::kNamesInANote)));
  }
  return matched;
}

std::vector<std::string> merchants_opening(std::string_view name,
                                           const std::vector<std::string>& merchants) {
  const std::vector<std::string> wanted = words_of_name(name);
  std::vector<std::string> found;
  for (const std::string& merchant : merchants) {
    const std::vector<std::string> words = words_of_name(merchant);
    if (!words.empty() && std::ranges::mismatch(words, wanted).in1 == words.end()) {
      found.push_back(merchant);
    }
  }
  return found;
}

}  // namespace ledgerveil::tools
