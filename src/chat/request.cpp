#include "chat/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::chat {
namespace {

constexpr auto kSwitches = std::to_array<std::string_view>(
    {"-p", "--print", "-c", "--continue", "--fork-session", "--no-session-persistence", "--verbose",
     "--include-partial-messages", "--ax-screen-reader"});
constexpr auto kValued = std::to_array<std::string_view>(
    {"-r", "--resume", "--session-id", "--model", "--fallback-model", "--effort", "--output-format",
     "--max-turns", "--max-budget-usd"});

// Not "-50 in fees?", nor "- what is this?".
bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] == '-' || text::is_letter(word[1]));
}

}  // namespace

bool Request::is_interactive() const {
  return std::ranges::none_of(options, [](std::string_view option) {
    return text::is_one_of(option, {"-p", "--print"});
  });
}

Result<Request> parse_request(std::span<const std::string> words) {
  Request request;
  std::vector<std::string> question;
  bool wants_value = false;
  for (const std::string& word : words) {
    if (word == "--") continue;
    if (!is_option(word)) {
      // The value of --resume may be left out, and a sentence after it is then the question.
      const bool is_value = std::exchange(wants_value, false) && !text::contains(word, " ");
      (is_value ? request.options : question).push_back(word);
      continue;
    }
    const std::string_view name = text::split(word, '=').front();
    const bool is_valued = std::ranges::count(kValued, name) > 0;
    if (!is_valued && std::ranges::count(kSwitches, word) == 0) {
      return Error{fmt::format(
          "{} is not passed to Claude Code, as it could undo what keeps a chat private. These are: "
          "{}, {}.",
          name, text::join(kSwitches, ", "), text::join(kValued, ", "))};
    }
    wants_value = is_valued && name == word;
    request.options.push_back(word);
  }
  request.question = text::trim(text::join(question, " "));
  return request;
}

}  // namespace ledgerveil::chat
