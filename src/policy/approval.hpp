// The owner's consent that the model may read one exact text from a statement. It says nothing of
// any other text, so a name that better cleaning or a merge has changed is a pseudonym again.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ledgerveil::policy {

class Approval {
 public:
  // `text` is what the owner was shown when they agreed.
  explicit Approval(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  bool operator==(const Approval&) const = default;

 private:
  std::string text_;
};

// A party's name as it is put to the owner: cut short, and without any mark that a name does not
// need. Empty if it still looks like anything but a name.
[[nodiscard]] std::optional<std::string> text_to_approve(std::string_view name);

}  // namespace ledgerveil::policy
