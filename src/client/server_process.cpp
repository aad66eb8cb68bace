#include "client/server_process.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "core/limits.hpp"
#include "core/process.hpp"

extern char** environ;  // NOLINT: POSIX leaves this declaration to the program.

namespace ledgerveil::client {
namespace {

constexpr const char* kServerEnded =
    "ledgerveil-mcp ended without an answer. Run it by itself to see why, or install it again.";

}  // namespace

std::string server_path() {
  const std::string own = own_path();
  return own.substr(0, own.rfind('/')) + "/ledgerveil-mcp";
}

ServerProcess::ServerProcess(const Home& home, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {server_path(), "--home", home.root()});
  std::vector<char*> words;
  words.reserve(flags.size() + 1);
  for (std::string& flag : flags) words.push_back(flag.data());
  words.push_back(nullptr);

  Pipe input = open_pipe("start ledgerveil-mcp");
  Pipe output = open_pipe("start ledgerveil-mcp");
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, input.read_end.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output.write_end.number(), STDOUT_FILENO);
  const int code = ::posix_spawn(&id_, words[0], &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (code != 0) {
    throw Failure(
        fmt::format("cannot start ledgerveil-mcp: {}. Install it in the same folder as ledgerveil.",
                    std::strerror(code)));
  }
  input_ = std::move(input.write_end);
  output_ = std::move(output.read_end);
}

ServerProcess::~ServerProcess() {
  input_.close();
  output_.close();
  wait_for_exit(id_);
}

void ServerProcess::write_line(std::string_view line) {
  const auto previous = std::signal(SIGPIPE, SIG_IGN);
  const bool written = write_all(input_.number(), fmt::format("{}\n", line));
  std::signal(SIGPIPE, previous);
  if (!written) throw Failure(kServerEnded);
}

std::string ServerProcess::read_line() {
  std::array<char, 64 * limits::kKiB> chunk;
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    const ssize_t count = ::read(output_.number(), chunk.data(), chunk.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) throw Failure(kServerEnded);
    unread_.append(chunk.data(), count);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace ledgerveil::client
