#include "gate/worker.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <new>

#include "expect.hpp"

#include "core/process.hpp"

namespace ledgerveil::gate {
namespace {

constexpr int kAmpleMs = 100'000;

// What the work returned, or "error: " and why it did not.
std::string outcome_of(const std::function<std::string()>& work, int deadline_ms = kAmpleMs) {
  Worker worker(work, deadline_ms);
  for (;;) {
    if (const auto output = worker.collect()) {
      return *output ? **output : "error: " + output->error().message;
    }
  }
}

std::string never_end() {
  for (;;) ::pause();
}

TEST_CASE("a worker returns more than a pipe holds, and changes nothing here") {
  int touched = 0;
  const std::string output = outcome_of([&] { return std::string(300'000 + ++touched, 'a'); });
  CHECK(output.size() == 300'001);
  CHECK(touched == 0);
}

TEST_CASE("a worker ends at its deadline, even if the signal was ignored here") {
  const auto previous = std::signal(SIGALRM, SIG_IGN);
  CHECK_HOLDS(outcome_of(never_end, 20), "error: The call was stopped at its deadline of 20 ms");
  std::signal(SIGALRM, previous);
}

TEST_CASE("a worker that dies or throws is an error") {
  CHECK_HOLDS(outcome_of([] { return std::to_string(std::raise(SIGKILL)); }), "without an answer");
  CHECK_HOLDS(outcome_of([]() -> std::string { throw std::logic_error("a fault"); }),
              "without an answer");
  CHECK_HOLDS(outcome_of([]() -> std::string { throw std::bad_alloc(); }), "1024 MiB of memory");
}

TEST_CASE("a worker cannot pass its memory cap" * doctest::skip(!kCanCapMemory)) {
  const auto reserve_too_much = [] {
    std::string large;
    large.reserve(std::size_t{2} << 30);
    return large;
  };
  CHECK_HOLDS(outcome_of(reserve_too_much), "MiB of memory");
}

TEST_CASE("destroying a worker leaves no process") {
  { const Worker worker(never_end, kAmpleMs); }
  CHECK(::waitpid(-1, nullptr, WNOHANG) == -1);
}

}  // namespace
}  // namespace ledgerveil::gate
