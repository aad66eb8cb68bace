#include "core/home.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/result.hpp"

namespace ledgerveil {
namespace {

std::string chosen_root(const std::optional<std::string>& flag) {
  if (flag && flag->empty()) throw Failure("--home is empty. Give it a folder.");
  if (flag) return *flag;
  if (std::string own = environment_variable("LEDGERVEIL_HOME"); !own.empty()) return own;
  if (const std::string data = environment_variable("XDG_DATA_HOME"); !data.empty()) {
    return data + "/ledgerveil";
  }
  if (const std::string user = environment_variable("HOME"); !user.empty()) {
    return user + "/.local/share/ledgerveil";
  }
  throw Failure("HOME is not set, so there is no place for the ledger. Give one with --home DIR.");
}

// Claude Code's sandbox on Linux refuses nothing: it mounts an empty folder over one that it
// denies.
bool is_masked(const std::filesystem::path& folder) {
  struct stat own {};
  struct stat parent {};
  if (::stat(folder.c_str(), &own) != 0) {
    return folder.has_relative_path() && is_masked(folder.parent_path());
  }
  std::error_code unreadable;
  return ::stat((folder / "..").c_str(), &parent) == 0 && own.st_dev != parent.st_dev &&
         std::filesystem::is_empty(folder, unreadable);
}

}  // namespace

Home Home::locate(const std::optional<std::string>& flag) {
  std::string root = std::filesystem::absolute(chosen_root(flag)).lexically_normal().string();
  if (root.size() > 1 && root.ends_with('/')) root.pop_back();
  return Home(std::move(root));
}

void Home::require_access() const {
  const bool is_refused =
      ::access(view_file().c_str(), R_OK) != 0 && (errno == EACCES || errno == EPERM);
  if (!is_refused && !(is_run_by_agent() && is_masked(root_))) return;
  throw Failure(
      is_run_by_agent()
          ? "Access to the ledger was denied, as Claude Code's settings keep its shell out. Use "
            "the "
            "ledgerveil MCP tools, or ask the owner to run this in a terminal of their own."
          : "Access to the ledger was denied. Run this as the user who owns it, outside any "
            "sandbox.");
}

void Home::claim_if_empty() const {
  std::error_code absent;
  if (std::filesystem::is_empty(root_, absent)) ::chmod(root_.c_str(), 0700);
}

void Home::withdraw_view() const { write_file(view_file(), {}); }

}  // namespace ledgerveil
