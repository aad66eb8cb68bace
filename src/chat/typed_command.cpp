#include "chat/typed_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/process.hpp"
#include "core/result.hpp"
#include "core/text.hpp"

namespace ledgerveil::chat {
namespace {

constexpr std::string_view kProgram = "ledgerveil ";

// Without the backticks and the shell's prompt that come with a copied line.
std::vector<std::string_view> command_lines(std::string_view prompt) {
  std::vector<std::string_view> lines;
  for (std::string_view line : text::split(prompt, '\n')) {
    line = text::trim(line);
    if (line.starts_with("```")) continue;
    if (line.size() > 1 && line.starts_with('`') && line.ends_with('`')) {
      line = line.substr(1, line.size() - 2);
    }
    if (line.starts_with("$ ")) line.remove_prefix(2);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

const KnownCommand* command_of(std::string_view line, KnownCommands commands) {
  if (!line.starts_with(kProgram)) return nullptr;
  const std::string_view name = text::split(text::trim(line.substr(kProgram.size())), ' ').front();
  const auto found = std::ranges::find(commands, name, &KnownCommand::name);
  return found != commands.end() ? &*found : nullptr;
}

// A quote opens only at the start of a word or after "=", so that O'Neil needs no care.
std::vector<std::string> split_command(std::string_view line) {
  constexpr std::u32string_view kOpening = U"\"'“‘„";
  constexpr std::u32string_view kClosing = U"\"'”’“";
  std::vector<std::string> words;
  bool is_in_word = false;
  char32_t closing = 0;
  while (!line.empty()) {
    const char32_t character = text::pop_character(line);
    if (closing == 0 && (character == U' ' || character == U'\t')) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word) words.emplace_back();
    const bool may_open = closing == 0 && (!is_in_word || words.back().ends_with('='));
    is_in_word = true;
    if (const std::size_t quote = kOpening.find(character);
        may_open && quote != std::u32string_view::npos) {
      closing = kClosing[quote];
    } else if (character == closing) {
      closing = 0;
    } else {
      text::append_character(words.back(), character);
    }
  }
  if (closing != 0) throw Failure("A quote in that command is never closed, so nothing was run.");
  return words;
}

std::string not_a_correction(KnownCommands commands) {
  std::vector<std::string_view> names;
  for (const KnownCommand& command : commands) {
    if (command.runs_in_chat) names.push_back(command.name);
  }
  return fmt::format(
      "Nothing was run. A chat runs only these commands, each on a line of its own: {}. Run any "
      "other in a terminal.",
      text::join(names, ", "));
}

}  // namespace

bool is_typed_command(std::string_view prompt, KnownCommands commands) {
  const std::vector<std::string_view> lines = command_lines(prompt);
  return !lines.empty() && command_of(lines.front(), commands) != nullptr;
}

std::string run_typed_commands(const Home& home, std::string_view prompt, KnownCommands commands) {
  std::vector<std::vector<std::string>> programs;
  for (const std::string_view line : command_lines(prompt)) {
    const KnownCommand* command = command_of(line, commands);
    if (command == nullptr || !command->runs_in_chat) return not_a_correction(commands);
    programs.push_back(split_command(line));
    programs.back().front() = own_path();
  }
  // The owner typed these, and only the owner sees what they print.
  ::unsetenv("CLAUDECODE");
  ::setenv("LEDGERVEIL_HOME", home.root().c_str(), 1);
  std::string shown;
  for (const std::vector<std::string>& words : programs) {
    const ProgramOutput output = run_to_end(words);
    shown += output.text;
    if (!output.has_succeeded) break;
  }
  return std::string(text::trim(shown));
}

}  // namespace ledgerveil::chat
