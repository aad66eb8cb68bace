#include "chat/hooks.hpp"

#include <fmt/format.h>

#include <limits>

#include "chat/display.hpp"
#include "chat/session.hpp"
#include "chat/veil/veil.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

namespace ledgerveil::chat {
namespace {

// Claude Code puts a prompt that was held back in the input box again. The other way to stop one,
// "continue": false, clears the box, but sends the prompt and the reason with the next request.
json::Value hold_back(std::string_view reason) {
  std::vector<std::string> lines;
  for (std::string_view line : text::split(reason, '\n')) {
    // Spaces are kept, as a command may have printed a table.
    const auto is_control = [](char c) { return text::is_ascii(c) && (c < ' ' || c == '\x7F'); };
    std::erase_if(lines.emplace_back(line), is_control);
  }
  return json::Object{{"decision", "block"},
                      {"reason", text::join(lines, "\n")},
                      {"hookSpecificOutput", json::Object{{"hookEventName", "UserPromptSubmit"},
                                                          {"suppressOriginalPrompt", true}}}};
}

const std::string& text_member(const json::Value& event, std::string_view key) {
  if (!event[key].is_string()) throw Failure(fmt::format("Claude Code sent no {}.", key));
  return event[key].string();
}

// A line that starts with "!" passes this hook by, and is then sent with the next prompt.
bool has_private_shell_line(const json::Value& event, const Roster& roster) {
  constexpr std::string_view kOpening = "<bash-input>";
  if (!event["transcript_path"].is_string()) return false;
  const Result<std::string> transcript =
      read_file(event["transcript_path"].string(), std::numeric_limits<std::size_t>::max());
  if (!transcript) return false;  // There is none before the first prompt.
  std::string typed;
  for (const std::string_view line : text::split(*transcript, '\n')) {
    if (!text::contains(line, kOpening)) continue;
    const Result<json::Value> record = json::parse(line);
    if (!record || (*record)["type"] != "user") continue;
    const json::Value& content = (*record)["message"]["content"];
    if (content.is_string()) typed += content.string() + "\n";
  }
  return !typed.empty() && veil(typed, roster) != typed;
}

}  // namespace

json::Value on_prompt(const Home& home, const json::Value& event, KnownCommands commands) {
  const Roster roster = session_roster(home);
  const std::string& prompt = text_member(event, "prompt");
  if (is_typed_command(prompt, commands)) {
    return hold_back(fmt::format("{}\nThe model was sent nothing. Ctrl+U clears the line.",
                                 run_typed_commands(home, prompt, commands)));
  }
  if (const std::string veiled = veil(prompt, roster); veiled != prompt) {
    return hold_back(fmt::format(
        "Not sent: it holds a private name or number. Ctrl+U clears the line. Send this instead:"
        "\n\n{}",
        text::trim(veiled)));
  }
  if (has_private_shell_line(event, roster)) {
    return hold_back(
        "Not sent: an earlier line that starts with ! holds a private name or number, and would go "
        "with it. Leave with Ctrl+C twice, and start a new chat without --continue.");
  }
  return json::Object();
}

json::Value on_display(const Home& home, const json::Value& event) {
  const Roster roster = session_roster(home);
  const std::string shown = with_real_names(text_member(event, "delta"), roster);
  return json::Object{{"hookSpecificOutput", json::Object{{"hookEventName", "MessageDisplay"},
                                                          {"displayContent", shown}}}};
}

}  // namespace ledgerveil::chat
