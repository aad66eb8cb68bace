// The banks' words and codes that the readers of formats look for, from format_words.txt.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/activity.hpp"

namespace ledgerveil::importers {

// As the data files spell it: "conversion".
[[nodiscard]] std::string_view name_of(Activity activity);
[[nodiscard]] std::optional<Activity> parse_activity(std::string_view name);

// The words under one key.
class WordList {
 public:
  explicit WordList(std::string_view key);

  [[nodiscard]] bool has(std::string_view word) const;
  [[nodiscard]] const std::vector<std::string_view>& all() const { return words_; }

 private:
  std::vector<std::string_view> words_;
};

// The codes under the keys that join `format` to an activity: "camt-fee".
class ActivityCodes {
 public:
  explicit ActivityCodes(std::string_view format);

  [[nodiscard]] Activity of(std::string_view code) const;

 private:
  std::vector<std::pair<std::string_view, Activity>> codes_;
};

}  // namespace ledgerveil::importers
