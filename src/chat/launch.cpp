#include "chat/launch.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <vector>

#include "chat/claude_code.hpp"
#include "client/server_process.hpp"
#include "core/embedded.hpp"
#include "core/file.hpp"
#include "core/process.hpp"

namespace ledgerveil::chat {

EmbeddedFiles prompt_files();

namespace {

// After a change to a very large ledger, a hook has to work the names out again.
constexpr int kHookSeconds = 120;

constexpr std::array kSwitchedOn = {
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY",          "CLAUDE_CODE_DISABLE_CLAUDE_MDS",
    "CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO",  // The working folder, the shell and the OS's version.
    "CLAUDE_CODE_DISABLE_FILE_MENTIONS",        "CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",  // Telemetry, error reports and surveys.
    "CLAUDE_CODE_DISABLE_TERMINAL_TITLE",        // Which a further request would write.
};

constexpr std::array kKeptSettings = {"apiKeyHelper",   "awsAuthRefresh", "awsCredentialExport",
                                      "gcpAuthRefresh", "model",          "theme"};

// Its path may be sent, so it is outside the user's folder. It is the same for every chat on this
// ledger and for no other, as `--continue` goes by it. TMPDIR would be neither.
std::string working_folder(const Session& session) {
  std::string folder = fmt::format("/tmp/ledgerveil-{}-{}", ::geteuid(), session.vault_id);
  if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) {
    throw_system_failure("create the chat's folder in /tmp");
  }
  struct stat status {};
  if (::lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
      status.st_uid != ::geteuid() || (status.st_mode & 077) != 0) {
    throw Failure(fmt::format(
        "{} is not a folder of yours alone, so no chat was started. Remove it, and try again.",
        folder));
  }
  return folder;
}

std::string write_chat_file(const Home& home, std::string_view name, std::string_view content) {
  std::string path = fmt::format("{}/{}", files_folder(home), name);
  write_file(path, content);
  return path;
}

json::Value command_hook(const std::string& program, json::Array arguments) {
  return json::Object{{"type", "command"},
                      {"command", program},
                      {"args", std::move(arguments)},
                      {"timeout", kHookSeconds}};
}

json::Value chat_hooks(const Home& home, const Request& request) {
  json::Value hooks = json::Object();
  const auto add = [&](std::string_view event, const json::Value& hook) {
    hooks.set(event, json::Array{json::Object{{"hooks", json::Array{hook}}}});
  };
  json::Value prompt = command_hook(own_path(), {kHookCommand, "prompt", "--home", home.root()});
  prompt.set("onFailure", "block");
  add("UserPromptSubmit", prompt);
  add("MessageDisplay", command_hook(own_path(), {kHookCommand, "display", "--home", home.root()}));
  // On its screen, Claude Code sends a first question without waiting for any server's tools,
  // whatever its settings say. It does wait for this hook, and connects meanwhile.
  if (request.is_interactive() && !request.question.empty()) {
    add("SessionStart", command_hook("sleep", json::Array{"1"}));
  }
  return hooks;
}

json::Value chat_settings(const json::Value& hooks, const json::Value& own_settings) {
  json::Value settings = json::Object{
      {"hooks", hooks},
      {"permissions", json::Object{{"deny", json::Array{"Read(//**)"}}}},  // Stops @file.
      {"disableAllHooks", false},
      {"autoMemoryEnabled", false},
      {"disableAutoMode", "disable"},
      {"disableAgentView", true},
      {"disableRemoteControl", true},
      // Each of these makes a request that passes the prompt hook by.
      {"respondToBashCommands", false},
      {"promptSuggestionEnabled", false},
      {"awaySummaryEnabled", false}};
  for (const char* key : kKeptSettings) {
    if (own_settings[key].is_string()) settings.set(key, own_settings[key]);
  }
  return settings;
}

json::Value chat_servers(const Home& home) {
  const json::Object server = {{"command", client::server_path()},
                               {"args", json::Array{"--home", home.root()}},
                               {"env", json::Object{{kTicketVariable, ""}}},
                               {"alwaysLoad", true}};
  return json::Object{{"mcpServers", json::Object{{kServerName, server}}}};
}

// What a line that starts with "!" runs in. Claude Code takes only a path with bash or zsh in it.
std::string refusing_shell(const Home& home) {
  std::string path = write_chat_file(
      home, "no-bash", "#!/bin/sh\necho 'There is no shell in this chat.' >&2\nexit 1\n");
  if (::chmod(path.c_str(), 0700) != 0) throw_system_failure("write the chat's files");
  return path;
}

// Any other of Claude Code's variables could turn the hooks off, or add a plugin or an editor.
void keep_only_login_variables(const json::Value& own_settings) {
  for (const std::string& name : environment_names()) {
    const bool is_claudes = name.starts_with("CLAUDE") || name == "ENABLE_IDE_INTEGRATION";
    if (is_claudes && !is_login_variable(name)) ::unsetenv(name.c_str());
  }
  if (!own_settings["env"].is_object()) return;
  for (const auto& [name, value] : own_settings["env"].object()) {
    if (!is_login_variable(name)) continue;
    ::setenv(name.c_str(), (value.is_string() ? value.string() : json::write(value)).c_str(), 1);
  }
}

}  // namespace

void launch(const std::string& claude, const Home& home, const Session& session,
            const Request& request) {
  if (::access(client::server_path().c_str(), X_OK) != 0) {
    throw Failure("ledgerveil-mcp is missing. Install it in the same folder as ledgerveil.");
  }
  const std::string folder = working_folder(session);
  const json::Value own_settings = read_claude_settings();
  std::vector<std::string> words = {claude};
  const auto add = [&](std::string option, std::string value) {
    words.push_back(std::move(option));
    words.push_back(std::move(value));
  };
  add("--tools", "");
  add("--mcp-config", write_chat_file(home, "mcp.json", json::write(chat_servers(home))));
  add("--allowedTools", kOurTools);
  add("--setting-sources", "");
  const json::Value settings = chat_settings(chat_hooks(home, request), own_settings);
  add("--settings", write_chat_file(home, "settings.json", json::write(settings)));
  add("--permission-mode", "default");
  add("--system-prompt", std::string(prompt_files().front().content));
  // /btw and /compact would send their text past the prompt hook, and /config could turn it off.
  words.insert(words.end(), {"--strict-mcp-config", "--disable-slash-commands", "--no-chrome"});
  words.insert(words.end(), request.options.begin(), request.options.end());
  if (!request.question.empty()) add("--", request.question);

  keep_only_login_variables(own_settings);
  for (const char* name : kSwitchedOn) ::setenv(name, "1", 1);
  ::setenv("CLAUDE_CODE_AUTO_CONNECT_IDE", "false", 1);
  ::setenv("CLAUDE_CODE_SHELL", refusing_shell(home).c_str(), 1);
  ::setenv("GIT_CEILING_DIRECTORIES", "/tmp", 1);
  ::setenv(kTicketVariable, session.ticket.c_str(), 1);
  ::setenv("PWD", folder.c_str(), 1);
  ::unsetenv("OLDPWD");
  if (::chdir(folder.c_str()) != 0) throw_system_failure("enter the chat's folder");
  become(std::move(words));
}

}  // namespace ledgerveil::chat
