#include "core/home.hpp"

#include <sys/stat.h>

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

}  // namespace

Home Home::locate(const std::optional<std::string>& flag) {
  std::string root = std::filesystem::absolute(chosen_root(flag)).lexically_normal().string();
  if (root.size() > 1 && root.ends_with('/')) root.pop_back();
  return Home(std::move(root));
}

void Home::claim_if_empty() const {
  std::error_code absent;
  if (std::filesystem::is_empty(root_, absent)) ::chmod(root_.c_str(), 0700);
}

void Home::withdraw_view() const { write_file(view_file(), {}); }

}  // namespace ledgerveil
