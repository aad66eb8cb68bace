#include "importers/format_words.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers {

EmbeddedFiles format_word_files();

namespace {

constexpr auto kActivityNames = std::to_array<std::string_view>(
    {"unstated", "purchase", "fee", "funding", "payout", "hold", "conversion", "trade", "income",
     "reversal", "pending", "refund", "transfer"});

}  // namespace

std::string_view name_of(Activity activity) {
  return kActivityNames.at(static_cast<std::size_t>(activity));
}

std::optional<Activity> parse_activity(std::string_view name) {
  const auto* found = std::find(kActivityNames.begin(), kActivityNames.end(), name);
  if (found == kActivityNames.end()) return std::nullopt;
  return static_cast<Activity>(found - kActivityNames.begin());
}

WordList::WordList(std::string_view key) {
  for (const Setting& setting : settings_in(format_word_files().front().content)) {
    if (setting.key != key) continue;
    for (const std::string_view word : items_in(setting.value)) words_.push_back(word);
  }
}

bool WordList::has(std::string_view word) const {
  return std::any_of(words_.begin(), words_.end(), [&](std::string_view listed) {
    return listed.size() == word.size() && text::equal_ignoring_case(listed, word);
  });
}

ActivityCodes::ActivityCodes(std::string_view format) {
  for (std::size_t index = 0; index < kActivityNames.size(); ++index) {
    const WordList codes(std::string(format) + "-" + std::string(kActivityNames[index]));
    for (const auto code : codes.all()) codes_.emplace_back(code, static_cast<Activity>(index));
  }
}

Activity ActivityCodes::of(std::string_view code) const {
  const auto found = std::find_if(codes_.begin(), codes_.end(), [&](const auto& listed) {
    return text::equal_ignoring_case(listed.first, code);
  });
  return found == codes_.end() ? Activity::kUnstated : found->second;
}

}  // namespace ledgerveil::importers
