#include "core/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

extern char** environ;  // NOLINT: POSIX leaves this declaration to the program.

namespace ledgerveil {
namespace {

std::vector<char*> argument_pointers(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  const rlimit limit{most, most};
  ::setrlimit(resource, &limit);  // Fails where the limit is lower already, or not kept.
}

}  // namespace

std::string own_path() {
  std::array<char, PATH_MAX> link = {"/proc/self/exe"};
#ifdef __APPLE__
  auto size = static_cast<std::uint32_t>(link.size());
  _NSGetExecutablePath(link.data(), &size);
#endif
  std::array<char, PATH_MAX> path{};
  if (::realpath(link.data(), path.data()) == nullptr) throw_system_failure("find this program");
  return path.data();
}

std::optional<std::string> find_program(std::string_view name) {
  const std::string folders = environment_variable("PATH");
  for (const std::string_view folder : text::split(folders, ':')) {
    std::error_code absent;
    const auto path = std::filesystem::absolute(std::filesystem::path(folder) / name, absent);
    if (std::filesystem::is_regular_file(path, absent) && ::access(path.c_str(), X_OK) == 0) {
      return path.string();
    }
  }
  return std::nullopt;
}

Pipe open_pipe(std::string_view action) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw_system_failure(action);
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

int wait_for_exit(pid_t child) {
  int status = -1;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

void limit_memory(std::size_t bytes) {
  lower_limit(RLIMIT_CORE, 0);
  if (kCanCapMemory) lower_limit(RLIMIT_AS, bytes);
}

bool end_after(int milliseconds) {
  sigset_t alarm;
  sigemptyset(&alarm);
  sigaddset(&alarm, SIGALRM);
  ::sigprocmask(SIG_UNBLOCK, &alarm, nullptr);
  std::signal(SIGALRM, SIG_DFL);
  itimerval timer{};
  timer.it_value.tv_sec = milliseconds / 1000;
  timer.it_value.tv_usec = milliseconds % 1000 * 1000;
  return ::setitimer(ITIMER_REAL, &timer, nullptr) == 0;
}

ProgramOutput run_to_end(std::vector<std::string> words) {
  auto [from_child, to_parent] = open_pipe("start a program");
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_adddup2(&actions, to_parent.number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, to_parent.number(), STDERR_FILENO);
  pid_t child = 0;
  const int code = ::posix_spawn(&child, words.front().c_str(), &actions, nullptr,
                                 argument_pointers(words).data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (code != 0) {
    errno = code;
    throw_system_failure("start " + words.front());
  }
  to_parent.close();

  ProgramOutput output;
  for (;;) {
    const Result<std::string> block = read_block(from_child.number(), 64 * limits::kKiB);
    if (!block || block->empty()) break;
    output.text += *block;
  }
  output.has_succeeded = wait_for_exit(child) == 0;
  return output;
}

void become(std::vector<std::string> words) {
  std::fflush(nullptr);
  ::execv(words.front().c_str(), argument_pointers(words).data());
  throw_system_failure("start " + words.front());
}

std::vector<std::string> environment_names() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    names.emplace_back(text::split(*entry, '=').front());
  }
  return names;
}

}  // namespace ledgerveil
