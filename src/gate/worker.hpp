// A forked process that does one piece of work. A single SQL function can run for minutes without
// once returning to SQLite's progress handler, so only a process can be stopped in time. It also
// takes any crash with it, and leaves the server standing.
#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>

#include "core/file.hpp"
#include "core/result.hpp"

namespace ledgerveil::gate {

class Worker {
 public:
  // Runs `work` in a child that has a memory cap and no standard input or output. Throws a Failure
  // if the system has no process to spare.
  Worker(const std::function<std::string()>& work, int deadline_ms);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Cancels the work.
  ~Worker();

  // Becomes readable when there is something to collect, which is at the deadline at the latest.
  [[nodiscard]] int descriptor() const { return output_.number(); }
  // Waits for the next piece of output. After the last, gives what `work` returned, or why it did
  // not.
  [[nodiscard]] std::optional<Result<std::string>> collect();

 private:
  int deadline_ms_;
  pid_t id_ = 0;
  FileDescriptor output_;
  std::string collected_;
};

}  // namespace ledgerveil::gate
