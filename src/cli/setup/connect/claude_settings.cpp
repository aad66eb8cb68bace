#include "cli/setup/connect/claude_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "chat/claude_code.hpp"
#include "cli/command.hpp"
#include "core/environment.hpp"
#include "core/process.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

struct Switch {
  std::string_view name;
  bool value;
};

// Without the last two, a command runs unconfined when the sandbox cannot start or is in its way.
constexpr std::array<Switch, 3> kSandboxSwitches = {
    {{"enabled", true}, {"failIfUnavailable", true}, {"allowUnsandboxedCommands", false}}};
constexpr std::array<std::string_view, 2> kFileTools = {"Read", "Edit"};
constexpr std::array<std::string_view, 2> kSandboxLists = {"denyRead", "denyWrite"};

// "~/x" for a folder in the user's own, so that the settings can move between machines.
std::string abbreviated(const std::string& folder) {
  const std::string user = environment_variable("HOME");
  const bool is_inside = user.size() > 1 && (folder + "/").starts_with(user + "/");
  return is_inside ? fmt::format("~{}", folder.substr(user.size())) : folder;
}

// A rule is a gitignore pattern, in which an absolute path starts with two slashes.
std::string file_rule(std::string_view tool, std::string_view folder) {
  std::string pattern = folder.starts_with('/') ? "/" : "";
  for (const char c : folder) {
    if (text::contains("\\*?[]", {&c, 1})) pattern += '\\';
    pattern += c;
  }
  return fmt::format("{}({}/**)", tool, pattern);
}

// Such an option, like --names, needs one rule and not one for each command.
bool is_common_and_always_owner_only(std::string_view name) {
  int commands = 0;
  for (const Command& command : all_commands()) {
    const auto option = std::ranges::find(command.options, name, &Option::name);
    if (option == command.options.end()) continue;
    if (!option->is_owner_only) return false;
    ++commands;
  }
  return commands > 1;
}

// No rule opens with a star, which would also match `git -C ~/ledgerveil show`.
std::vector<std::string> command_rules() {
  std::vector<std::string> rules;
  const auto deny = [&](std::string_view words) {
    const std::string start = fmt::format("Bash(ledgerveil {}*", words);
    const auto covers_it = [&](std::string_view rule) {
      return start.starts_with(rule.substr(0, rule.size() - 1));
    };
    if (std::ranges::none_of(rules, covers_it)) rules.push_back(start + ")");
  };
  // In front of a command's name, this would hide it from the other rules.
  deny("--home");
  for (const Command& command : all_commands()) {
    // A star between its words, since --home can stand there too.
    const std::string name = text::join(text::split(command.name, ' '), "*");
    if (command.is_owner_only) deny(name);
    for (const Option& option : command.options) {
      if (!option.is_owner_only) continue;
      deny(fmt::format("{}*{}", is_common_and_always_owner_only(option.name) ? "" : name,
                       option.is_positional() ? "" : option.name));
    }
  }
  rules.push_back(fmt::format("Bash({} *)", lasting_path(own_path())));
  return rules;
}

bool lists(const json::Value& list, const std::string& entry) {
  return list.is_array() &&
         std::ranges::find(list.array(), json::Value(entry)) != list.array().end();
}

// Each way to write `folder`, or a folder above it.
std::vector<std::string> covering_folders(std::string folder) {
  std::vector<std::string> folders;
  for (; !folder.empty(); folder.resize(folder.rfind('/'))) {
    folders.push_back(folder);
    folders.push_back(abbreviated(folder));
  }
  return folders;
}

}  // namespace

std::string lasting_path(const std::string& program) {
  const std::optional<std::string> found =
      find_program(std::filesystem::path(program).filename().string());
  std::error_code absent;
  return found && std::filesystem::equivalent(*found, program, absent) ? *found : program;
}

json::Value claude_settings(std::span<const std::string> private_folders) {
  std::vector<std::string> folders;
  std::vector<std::string> rules;
  for (const std::string& folder : private_folders) {
    folders.push_back(abbreviated(folder));
    for (const std::string_view tool : kFileTools) rules.push_back(file_rule(tool, folders.back()));
  }
  for (std::string& rule : command_rules()) rules.push_back(std::move(rule));

  json::Value filesystem = json::Object();
  for (const std::string_view list : kSandboxLists) filesystem.set(list, folders);
  json::Value sandbox = json::Object();
  for (const Switch& wanted : kSandboxSwitches) sandbox.set(wanted.name, wanted.value);
  sandbox.set("filesystem", filesystem);
  const json::Object permissions = {{"allow", json::Array{chat::kOurTools}}, {"deny", rules}};
  return json::Object{{"permissions", permissions}, {"sandbox", sandbox}};
}

std::vector<std::string> missing_claude_rules(const Home& home) {
  const json::Value settings = chat::read_claude_settings();
  const json::Value& denied = settings["permissions"]["deny"];
  const json::Value& sandbox = settings["sandbox"];
  const std::string root = abbreviated(home.root());
  const std::vector<std::string> covering = covering_folders(home.root());

  std::vector<std::string> missing;
  for (const std::string_view tool : kFileTools) {
    const auto is_denied = [&](const auto& path) { return lists(denied, file_rule(tool, path)); };
    if (std::ranges::none_of(covering, is_denied)) {
      missing.push_back("permissions.deny: " + file_rule(tool, root));
    }
  }
  for (const Switch& wanted : kSandboxSwitches) {
    if (sandbox[wanted.name] != json::Value(wanted.value)) {
      missing.push_back(fmt::format("sandbox.{}: {}", wanted.name, wanted.value));
    }
  }
  for (const std::string_view name : kSandboxLists) {
    const json::Value& list = sandbox["filesystem"][name];
    const auto is_listed = [&](const auto& path) {
      return lists(list, path) || lists(list, path + "/");
    };
    if (std::ranges::none_of(covering, is_listed)) {
      missing.push_back(fmt::format("sandbox.filesystem.{}: {}", name, root));
    }
  }
  for (const std::string& rule : command_rules()) {
    if (!lists(denied, rule)) missing.push_back("permissions.deny: " + rule);
  }
  return missing;
}

}  // namespace ledgerveil::cli
