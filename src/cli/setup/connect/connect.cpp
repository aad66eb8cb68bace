#include "cli/setup/connect/connect.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <iostream>

#include "chat/claude_code.hpp"
#include "cli/setup/commands.hpp"
#include "cli/setup/connect/claude_settings.hpp"
#include "cli/setup/connect/settings_edit.hpp"
#include "cli/terminal.hpp"
#include "client/server_process.hpp"
#include "core/environment.hpp"
#include "core/lists.hpp"
#include "core/process.hpp"
#include "core/text.hpp"
#include "vault/store/import_history.hpp"

namespace ledgerveil::cli {
namespace {

#ifdef __APPLE__
constexpr bool kIsMacos = true;
#else
constexpr bool kIsMacos = false;
#endif

struct FileSettings {
  std::string file;
  std::vector<Setting> settings;
};

std::string server_program() { return lasting_path(client::server_path()); }

// A desktop program does not inherit the shell's variables, so the home is always spelled out.
json::Value server_entry(const Home& home) {
  return json::Object{{"command", server_program()}, {"args", json::Array{"--home", home.root()}}};
}

json::Value servers_under(std::string key, const json::Value& server) {
  return json::Object{{std::move(key), json::Object{{chat::kServerName, server}}}};
}

FileSettings registration(std::string file, json::Value server) {
  return {std::move(file), {{{"mcpServers", chat::kServerName}, std::move(server)}}};
}

bool is_on_terminal() {
  return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDOUT_FILENO) == 1 && !is_run_by_agent();
}

bool edits_files(const Invocation& invocation) {
  return !invocation.has("--json") &&
         (invocation.has("--yes") || invocation.has("--remove") || is_on_terminal());
}

bool is_agreed() {
  if (!is_on_terminal()) return false;
  print("Make these changes? [y/N] ");
  std::fflush(stdout);
  std::string answer;
  std::getline(std::cin, answer);
  return text::is_one_of(text::lower_ascii(text::trim(answer)), {"y", "yes"});
}

// Shows the change and makes it. False if the owner did not agree.
bool edit_files(const Invocation& invocation, const std::vector<FileSettings>& wanted) {
  const auto plan = [&](const FileSettings& each) {
    const auto edit = invocation.has("--remove") ? SettingsEdit::removing : SettingsEdit::adding;
    return edit(invocation.home, each.file, each.settings);
  };
  std::string shown;
  for (const FileSettings& each : wanted) {
    if (const SettingsEdit edit = plan(each); !edit.changes().empty()) {
      shown += fmt::format("{}\n  {}\n\n", each.file, text::join(edit.changes(), "\n  "));
    }
  }
  if (shown.empty()) {
    print_line(invocation.has("--remove") ? "There is nothing to remove." : "It is all in place.");
    return true;
  }
  print(shown);
  if (!invocation.has("--yes") && !is_agreed()) {
    print_line("No file was changed. --yes makes these changes without asking.");
    return false;
  }
  // Planned again, as the client may have written to its files while we waited.
  for (const FileSettings& each : wanted) plan(each).save();
  print_line("Done. Restart the client for it to take effect.", Style::kGood);
  return true;
}

// Denying one of these would shut Claude Code out of every project, or out of its own files.
bool is_too_wide(const std::string& folder) {
  const auto holds = [&](const std::string& inner) {
    std::error_code absent;
    const std::string outer = std::filesystem::weakly_canonical(folder, absent).string();
    return (std::filesystem::weakly_canonical(inner, absent).string() + "/")
        .starts_with(outer == "/" ? outer : outer + "/");
  };
  return holds(environment_variable("HOME")) || holds("/tmp") || holds("/dev/fd");
}

std::vector<std::string> private_folders(const Invocation& invocation) {
  std::vector<std::string> folders = {invocation.home.root()};
  for (const std::string& given : invocation.values("--statements")) {
    // A mistyped folder would give rules that look right and protect nothing.
    if (std::error_code absent; !std::filesystem::is_directory(given, absent)) {
      throw Failure(
          fmt::format("{} is not a folder. Give --statements the one that holds your bank's files.",
                      shown_path(given)));
    }
    add_once(folders, Home::locate(given).root());
  }
  if (is_run_by_agent() || invocation.has("--remove")) return folders;  // Their names are private.
  for (const std::string& folder :
       vault::import_folders(vault::Vault::open_to_read(invocation.home))) {
    if (is_too_wide(folder)) {
      print_error(fmt::format(
          "You imported from {}, which is too wide to keep Claude Code out of. Move your bank's "
          "files to a folder of their own, and name it with --statements DIR.",
          folder));
    } else if (std::error_code absent; std::filesystem::is_directory(folder, absent)) {
      add_once(folders, folder);
    }
  }
  return folders;
}

void print_step(std::string_view instruction, std::string_view content) {
  print_line(instruction, Style::kBold);
  print_line(fmt::format("\n{}\n", text::trim(content)));
}

int edit_claude_code(const Invocation& invocation, const json::Value& settings) {
  json::Value server = server_entry(invocation.home);
  server.set("type", "stdio");
  server.set("alwaysLoad", true);
  std::vector<Setting> wanted = settings_in(settings);
  if (!invocation.has("--remove") && !kIsMacos &&
      !(find_program("bwrap") && find_program("socat"))) {
    // With this one, Claude Code would then not start at all.
    std::erase_if(wanted,
                  [](const Setting& each) { return each.path.back() == "failIfUnavailable"; });
    print_line(
        "Claude Code's shell can read your files until you install bubblewrap and socat.\n"
        "Then run this again. `ledgerveil chat` needs neither.\n",
        Style::kWarning);
  }
  // The rules go in before the server does.
  const bool is_done = edit_files(invocation, {{chat::claude_settings_file(), wanted},
                                               registration(chat::claude_servers_file(), server)});
  return is_done ? kSuccess : kRefused;
}

int connect_claude_code(const Invocation& invocation) {
  const std::vector<std::string> folders = private_folders(invocation);
  const json::Value settings = claude_settings(folders);
  const std::string command =
      fmt::format("claude mcp add --scope user {} -- {} --home {}", chat::kServerName,
                  shell_word(server_program()), shell_word(invocation.home.root()));
  if (invocation.has("--json")) {
    print_json(json::Object{{"command", command},
                            {"settings_file", chat::claude_settings_file()},
                            {"settings", settings}});
    return kSuccess;
  }
  if (!invocation.has("--remove")) {
    print_line(
        "These settings bind Claude Code in every project, and confine all of its shell commands.\n"
        "To ask about your money with no settings at all, run `ledgerveil chat`.\n");
    if (folders.size() == 1) {
      print_line(
          "They do not cover your bank's files, which hold everything.\n"
          "Run this again with --statements DIR.\n",
          Style::kWarning);
    }
  }
  if (edits_files(invocation)) return edit_claude_code(invocation, settings);
  print_step("1. Add the server:", command);
  print_step(fmt::format("2. Keep Claude Code's own file and shell tools out of your ledger.\n   "
                         "Merge this into {}:",
                         chat::claude_settings_file()),
             json::write_indented(settings));
  print_step("3. Check it:", "ledgerveil selfcheck");
  print_line(
      "On Linux the sandbox needs the packages bubblewrap and socat.\n"
      "No file was changed. --yes makes these changes for you.",
      Style::kDim);
  return kSuccess;
}

std::string claude_desktop_file() {
  const std::string user = environment_variable("HOME");
  std::string folder = environment_variable("XDG_CONFIG_HOME");
  if (folder.empty()) folder = user + "/.config";
  if (kIsMacos) folder = user + "/Library/Application Support";
  return folder + "/Claude/claude_desktop_config.json";
}

int connect_other(const Invocation& invocation, std::string_view client) {
  json::Value server = server_entry(invocation.home);
  if (client == "vscode") server.set("type", "stdio");
  const json::Value settings = servers_under(client == "vscode" ? "servers" : "mcpServers", server);
  if (invocation.has("--json") || client == "json") {
    print_json(invocation.has("--json") ? json::Object{{"settings", settings}} : settings);
    return kSuccess;
  }
  if (!invocation.has("--remove")) {
    print_line(fmt::format("This does not restrict the client's own file and shell tools. Keep "
                           "them out of your\nbank's files and {}.\n",
                           invocation.home.root()),
               Style::kWarning);
  }
  if (client == "claude-desktop" && edits_files(invocation)) {
    return edit_files(invocation, {registration(claude_desktop_file(), server)}) ? kSuccess
                                                                                 : kRefused;
  }
  const std::string place = client == "vscode"
                                ? "mcp.json (the command \"MCP: Open User Configuration\")"
                                : claude_desktop_file();
  print_step(fmt::format("Merge this into {}:", place), json::write_indented(settings));
  print_line("No file was changed.", Style::kDim);
  return kSuccess;
}

int run_connect(const Invocation& invocation) {
  const std::string client = invocation.value("CLIENT").value_or("claude-code");
  if (invocation.has("--yes") || invocation.has("--remove")) {
    if (invocation.has("--json") || !client.starts_with("claude-")) {
      throw UsageFailure("That only prints, so it takes neither --yes nor --remove.");
    }
    if (environment_variable("HOME").empty()) {
      throw Failure("HOME is not set, so the client's settings cannot be found.");
    }
  }
  if (client == "claude-code") return connect_claude_code(invocation);
  if (invocation.has("--statements")) {
    throw UsageFailure(
        "Only claude-code has settings that protect a folder. Leave --statements out.");
  }
  return connect_other(invocation, client);
}

}  // namespace

std::string shell_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return text::is_letter(c) || text::is_digit(c) || text::contains("/._-+,:@", {&c, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return fmt::format("'{}'", text::join(text::split(word, '\''), "'\\''"));
}

Command connect_command() {
  return {
      .name = "connect",
      .summary = "Put the ledger in every conversation of a client, and keep it out of your files",
      .example = "ledgerveil connect claude-code",
      .options = {{.name = "CLIENT",
                   .help = "The program to connect (default: claude-code), or json for any other",
                   .choices = {"claude-code", "claude-desktop", "vscode", "json"}},
                  {.name = "--statements",
                   .value_name = "DIR",
                   .help = "A further folder of bank files that Claude Code must not read",
                   .is_repeated = true},
                  {.name = "--yes",
                   .help = "Change the client's settings without asking",
                   .is_owner_only = true},
                  {.name = "--remove", .help = "Take the changes back", .is_owner_only = true},
                  json_option()},
      .run = run_connect,
      .refreshes_view = false};
}

}  // namespace ledgerveil::cli
