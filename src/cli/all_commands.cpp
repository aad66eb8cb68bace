#include "cli/answers/commands.hpp"
#include "cli/command.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/privacy/commands.hpp"
#include "cli/setup/commands.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

std::vector<Command> gather_commands() {
  std::vector<Command> all;
  const auto add = [&](std::string_view heading, std::vector<Command> commands) {
    for (Command& command : commands) {
      if (!text::contains(command.name, " ")) command.heading = heading;
      all.push_back(std::move(command));
    }
  };
  add("Statements", statement_commands());
  add("Answers", {chat_command()});
  add("Answers", answers_commands());
  add("Corrections", correction_commands());
  add("Privacy", visibility_commands());
  add("Privacy", privacy_commands());
  add("Your data", data_commands());
  add("Set-up and report", setup_commands());
  add("Set-up and report", {chat_hook_command()});
  return all;
}

}  // namespace

const std::vector<Command>& all_commands() {
  static const std::vector<Command> all = gather_commands();
  return all;
}

}  // namespace ledgerveil::cli
