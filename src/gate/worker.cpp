#include "gate/worker.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "core/limits.hpp"
#include "core/process.hpp"

namespace ledgerveil::gate {
namespace {

constexpr int kFaultStatus = 1;
constexpr int kOutOfMemoryStatus = 3;

// Their numbers cannot stay free: SQLite would fill them with /dev/null, which the sandbox forbids.
void leave_standard_streams(int output) {
  ::close(STDIN_FILENO);
  ::close(STDOUT_FILENO);
  for (int number = STDIN_FILENO; number <= STDERR_FILENO; ++number) {
    if (::fcntl(number, F_GETFD) < 0) ::fcntl(output, F_DUPFD, number);
  }
}

[[noreturn]] void be_the_worker(const std::function<std::string()>& work, int deadline_ms,
                                int output) {
  leave_standard_streams(output);
  limit_memory(limits::kWorkerMemoryBytes);  // Where it is not kept, SQLite's cap on its heap is.
  try {
    if (!end_after(deadline_ms)) ::_exit(kFaultStatus);
    const std::string result = work();
    end_after(0);  // Work that was done in time does not fail because its reader is slow.
    ::_exit(write_all(output, result) ? 0 : kFaultStatus);
  } catch (const std::bad_alloc&) {
    ::_exit(kOutOfMemoryStatus);
  } catch (...) {
    ::_exit(kFaultStatus);
  }
}

Error explain(int status, int deadline_ms) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    return {fmt::format(
        "The call was stopped at its deadline of {} ms. Ask for less: narrow the dates, and check "
        "that each join has a condition and each recursion an end.",
        deadline_ms)};
  }
  if (WIFEXITED(status) && WEXITSTATUS(status) == kOutOfMemoryStatus) {
    return {fmt::format("The call needed more than {} MiB of memory. Ask for less at a time.",
                        limits::kWorkerMemoryBytes / limits::kMiB)};
  }
  return {
      "The call ended without an answer. The ledger is unharmed: try it again, or another way."};
}

}  // namespace

Worker::Worker(const std::function<std::string()>& work, int deadline_ms)
    : deadline_ms_(deadline_ms) {
  Pipe pipe = open_pipe("start a worker");
  output_ = std::move(pipe.read_end);
  id_ = ::fork();
  if (id_ < 0) throw_system_failure("start a worker");
  if (id_ == 0) {
    output_.close();
    be_the_worker(work, deadline_ms, pipe.write_end.number());
  }
}

Worker::~Worker() {
  if (id_ <= 0) return;
  ::kill(id_, SIGKILL);
  wait_for_exit(id_);
}

std::optional<Result<std::string>> Worker::collect() {
  std::array<char, 64 * limits::kKiB> chunk;
  const ssize_t count = ::read(descriptor(), chunk.data(), chunk.size());
  if (count > 0) collected_.append(chunk.data(), count);
  if (count > 0 || (count < 0 && errno == EINTR)) return std::nullopt;
  output_.close();
  const int status = wait_for_exit(std::exchange(id_, 0));
  if (status != 0) return explain(status, deadline_ms_);
  return std::move(collected_);
}

}  // namespace ledgerveil::gate
