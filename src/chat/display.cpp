#include "chat/display.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/word_swap.hpp"

namespace ledgerveil::chat {
namespace {

// A backslash escapes nothing inside code, and lines arrive in any order, so we cannot know whether
// one is in a code block. A look-alike is inert everywhere. Quotes and dollars are here because the
// owner may paste a suggested command, name and all, into a shell.
constexpr std::string_view kMarks = "*_`~[]<>|\\#:\"$!";
constexpr std::u32string_view kLookAlikes = U"∗ˍˋ∼⟦⟧‹›¦∖♯∶”﹩ǃ";
static_assert(kMarks.size() == kLookAlikes.size());

std::string as_plain_text(std::string_view name) {
  // At the start of a line, these would make a list or a heading.
  name.remove_prefix(std::min(name.find_first_not_of("-+= "), name.size()));
  std::string plain;
  for (const char c : text::one_line(name)) {
    if (const std::size_t mark = kMarks.find(c); mark != std::string_view::npos) {
      text::append_character(plain, kLookAlikes[mark]);
    } else {
      plain += c;
    }
  }
  return plain;
}

}  // namespace

std::string with_real_names(std::string_view lines, const Roster& roster) {
  Replacements names;
  for (const RosterEntry& entry : roster) {
    if (entry.pseudonym.empty() || !text::contains(lines, entry.pseudonym)) continue;
    if (std::string name = as_plain_text(entry.name); !name.empty()) {
      names.emplace(entry.pseudonym, std::move(name));
    }
  }
  return replace_words(lines, names);
}

}  // namespace ledgerveil::chat
