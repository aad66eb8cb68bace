#include <fmt/format.h>
#include <unistd.h>

#include <exception>

#include "chat/claude_code.hpp"
#include "chat/hooks.hpp"
#include "chat/launch.hpp"
#include "chat/veil/veil.hpp"
#include "cli/setup/commands.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"

namespace ledgerveil::cli {
namespace {

// On this status, Claude Code holds the prompt back and shows our error.
constexpr int kHoldsPromptBack = 2;

std::vector<chat::KnownCommand> known_commands() {
  std::vector<chat::KnownCommand> known;
  for (const Command& command : all_commands()) {
    known.push_back({command.name, command.runs_in_chat});
  }
  return known;
}

int run_chat(const Invocation& invocation) {
  std::vector<std::string> words = invocation.values("QUESTION");
  for (std::string& word : invocation.values("CLAUDE_ARGS")) words.push_back(std::move(word));
  Result<chat::Request> request = chat::parse_request(words);
  if (!request) throw UsageFailure(request.error().message);

  const chat::Session session = chat::open_session(invocation.home);
  const std::string claude = chat::find_fit_claude();
  // A command is left for the prompt hook, which runs it and sends nothing.
  if (!chat::is_typed_command(request->question, known_commands())) {
    const std::string typed = request->question;
    request->question = chat::veil(typed, session.roster);
    if (request->question != typed) print_error("Sent as: " + request->question);
  }
  if (request->is_interactive()) {
    print_error(
        "Real names appear on this screen only. If asked, trust the chat's empty folder.\n"
        "Ctrl+C twice leaves. To come back, run `ledgerveil chat -- --continue`, not `claude`.");
  }
  chat::launch(claude, invocation.home, session, *request);
}

json::Value read_event() {
  const Result<std::string> input = read_block(STDIN_FILENO, limits::kMessageBytes);
  if (!input || input->size() == limits::kMessageBytes) {
    throw Failure(fmt::format("The text cannot be read, or is over {} MiB.",
                              limits::kMessageBytes / limits::kMiB));
  }
  Result<json::Value> event = json::parse(*input);
  if (!event) throw Failure("This takes an event from Claude Code. Run `ledgerveil chat`.");
  return std::move(*event);
}

int run_hook(const Invocation& invocation) {
  if (invocation.value("EVENT") == "display") {
    print_json(chat::on_display(invocation.home, read_event()));
    return kSuccess;
  }
  try {
    print_json(chat::on_prompt(invocation.home, read_event(), known_commands()));
    return kSuccess;
  } catch (const std::exception& failure) {
    print_error(fmt::format("Not sent. {}", failure.what()));
    return kHoldsPromptBack;
  }
}

}  // namespace

Command chat_command() {
  return {.name = "chat",
          .summary = "Ask Claude Code about your money: you see real names, and the model does not",
          .example = "ledgerveil chat \"Where did my money go last month?\"",
          .options = {{.name = "QUESTION", .help = "The first question, real names and all"},
                      {.name = "CLAUDE_ARGS",
                       .help = "After --, options for Claude Code, such as --continue or -p",
                       .is_repeated = true}},
          .run = run_chat,
          .is_owner_only = true};
}

Command chat_hook_command() {
  return {.name = chat::kHookCommand,
          .summary = "Called by Claude Code during a chat; it answers no one else",
          .example = "ledgerveil chat-hook display",
          .options = {{.name = "EVENT",
                       .help = "What Claude Code is about to do",
                       .choices = {"prompt", "display"},
                       .is_required = true}},
          .run = run_hook,
          .refreshes_view = false};
}

}  // namespace ledgerveil::cli
