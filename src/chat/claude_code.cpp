#include "chat/claude_code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/process.hpp"
#include "core/text.hpp"

namespace ledgerveil::chat {
namespace {

using Version = std::array<int, 3>;

// The first to know "onFailure": "block". Before it, a hook that crashed let the prompt through.
constexpr Version kOldestClaude = {2, 1, 295};

std::string claude_folder() {
  const std::string folder = environment_variable("CLAUDE_CONFIG_DIR");
  return folder.empty() ? environment_variable("HOME") + "/.claude" : folder;
}

void require_recent(const std::string& claude) {
  const ProgramOutput output = run_to_end({claude, "--version"});
  Version found{};
  if (!output.has_succeeded || !RE2::PartialMatch(output.text, R"((?m)^(\d+)\.(\d+)\.(\d+))",
                                                  found.data(), &found[1], &found[2])) {
    throw Failure(
        "`claude --version` gave no version, so no chat was started. Run it yourself to see why, "
        "or install Claude Code again.");
  }
  if (found < kOldestClaude) {
    throw Failure(fmt::format(
        "Claude Code {} is too old to hold back a prompt with a name in it. A chat needs {} or "
        "later: run `claude update`.",
        fmt::join(found, "."), fmt::join(kOldestClaude, ".")));
  }
}

// An organisation's settings outrank ours. The first file is the copy of those that it sets online.
std::vector<std::string> policy_files() {
  std::vector<std::string> files = {claude_folder() + "/remote-settings.json",
                                    "/Library/Managed Preferences/com.anthropic.claudecode.plist"};
  for (const std::string folder : {"/etc/claude-code", "/Library/Application Support/ClaudeCode"}) {
    files.push_back(folder + "/managed-settings.json");
    std::error_code absent;
    for (const auto& file :
         std::filesystem::directory_iterator(folder + "/managed-settings.d", absent)) {
      files.push_back(file.path().string());
    }
  }
  return files;
}

void require_hooks_allowed() {
  for (const std::string& file : policy_files()) {
    const Result<std::string> content = read_file(file, limits::kMessageBytes);
    if (!content) continue;
    const Result<json::Value> policy = json::parse(*content);
    for (const std::string_view key :
         {"disableAllHooks", "allowManagedHooksOnly", "strictPluginOnlyCustomization"}) {
      // Of a file that is not JSON, we can tell only that it speaks of the setting.
      const bool is_set = policy ? (*policy)[key] == true ||
                                       text::contains(json::write((*policy)[key]), "\"hooks\"")
                                 : text::contains(*content, key);
      if (!is_set) continue;
      throw Failure(fmt::format(
          "{} sets {}, which turns off the hooks that keep names from the model, so no chat was "
          "started. Ask its administrator, or use a login and a machine of your own.",
          file, key));
    }
  }
}

}  // namespace

std::string claude_servers_file() {
  const std::string folder = environment_variable("CLAUDE_CONFIG_DIR");
  return (folder.empty() ? environment_variable("HOME") : folder) + "/.claude.json";
}

std::string claude_settings_file() { return claude_folder() + "/settings.json"; }

json::Value read_claude_settings() {
  const Result<std::string> content = read_file(claude_settings_file(), limits::kMessageBytes);
  if (!content) return {};
  const Result<json::Value> settings = json::parse(*content);
  return settings ? *settings : json::Value();
}

std::string find_fit_claude() {
  const std::optional<std::string> claude = find_program("claude");
  if (!claude) {
    throw Failure(
        "There is no `claude` on PATH. Install Claude Code (https://code.claude.com), run `claude` "
        "once to log in, and try again.");
  }
  require_recent(*claude);
  require_hooks_allowed();
  return *claude;
}

bool is_login_variable(std::string_view name) {
  static const RE2 login(
      "(?:ANTHROPIC|AWS|AZURE|GOOGLE|GCLOUD|VERTEX|CLOUD_ML)_.*|(?i:https?_proxy|no_proxy)"
      "|NODE_EXTRA_CA_CERTS|CLAUDE_(?:SECURESTORAGE_)?CONFIG_DIR|CLAUDE_CODE_(?:TMPDIR|CERT_STORE"
      "|(?:OAUTH|API_KEY|CLIENT|PROXY|HTTPS?_PROXY|GATEWAY).*|SKIP_.*_AUTH|DISABLE_EXPERIMENTAL_"
      "BETAS"
      "|USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY.*|ANTHROPIC.*))");
  return RE2::FullMatch({name.data(), name.size()}, login);
}

}  // namespace ledgerveil::chat
