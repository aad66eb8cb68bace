#include "server/serve.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "gate/disclosure_log.hpp"
#include "gate/view.hpp"
#include "gate/worker.hpp"
#include "mcp/session.hpp"
#include "server/confinement.hpp"
#include "server/ledger_catalog.hpp"

namespace ledgerveil::server {
namespace {

class LoggedOutput final : public mcp::Channel {
 public:
  explicit LoggedOutput(const Home& home) : home_(home) {}

  std::optional<Error> record(json::Object exchange) override {
    try {
      gate::log_disclosure(home_, std::move(exchange));
      return std::nullopt;
    } catch (const Failure& failure) {
      return Error{fmt::format(
          "Nothing is sent unless it is logged, and the server {}. The owner should check the disk "
          "space and the ledger's log folder, and restart the server if that folder was replaced.",
          failure.what())};
    }
  }

  void send(std::string_view line) override {
    const std::string whole = fmt::format("{}\n", line);
    for (std::string_view rest = whole; !rest.empty();) {
      const ssize_t count = ::write(STDOUT_FILENO, rest.data(), rest.size());
      if (count >= 0) {
        rest.remove_prefix(count);
      } else if (errno == EAGAIN) {  // Some clients hand over a pipe that does not block.
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        ::poll(&output, 1, -1);
      } else if (errno != EINTR) {
        throw_system_failure("write to the client");
      }
    }
  }

 private:
  const Home& home_;
};

// An outcome crosses the worker's pipe as JSON.
std::string encode(Result<mcp::Content> outcome) {
  if (!outcome) {
    return json::write(
        json::Object{{"error", outcome.error().message}, {"code", outcome.error().code}});
  }
  json::Value encoded = json::Object{{"text", outcome->text}};
  encoded.set("structured", std::move(outcome->structured));
  return json::write(encoded);
}

Result<mcp::Content> decode(const Result<std::string>& output) {
  if (!output) return output.error();
  Result<json::Value> parsed = json::parse(*output);
  if (parsed && (*parsed)["error"].is_string() && (*parsed)["code"].is_string()) {
    return Error{(*parsed)["error"].string(), (*parsed)["code"].string()};
  }
  json::Value* structured = parsed ? parsed->find("structured") : nullptr;
  if (structured == nullptr || !(*parsed)["text"].is_string()) {
    return Error{"The call gave an answer that could not be read. Try it another way."};
  }
  return mcp::Content{(*parsed)["text"].string(), std::move(*structured)};
}

// The wait leaves half of the deadline for the job itself.
Result<mcp::Content> do_job_once_published(const std::string& view_file, const mcp::Job& job,
                                           int deadline_ms) {
  constexpr int kPauseMs = 10;
  for (int left_ms = std::min(limits::kViewWaitMs, deadline_ms / 2);; left_ms -= kPauseMs) {
    Result<mcp::Content> outcome = do_job(view_file, job);
    if (outcome || outcome.error().message != gate::kViewIsBeingUpdated || left_ms < kPauseMs) {
      return outcome;
    }
    ::poll(nullptr, 0, kPauseMs);
  }
}

class Loop {
 public:
  Loop(const Home& home, int deadline_ms) : home_(home), deadline_ms_(deadline_ms), output_(home) {}

  void run() {
    for (follow_queue(); is_input_open_ || worker_; follow_queue()) {
      std::array<pollfd, 2> waits = {{
          {is_input_open_ && session_.wants_input() ? STDIN_FILENO : -1, POLLIN, 0},
          {worker_ ? worker_->descriptor() : -1, POLLIN, 0},
      }};
      if (::poll(waits.data(), waits.size(), -1) < 0 && errno != EINTR) {
        throw_system_failure("wait for input");
      }
      // Input first, and then look at the queue again: it may cancel the job that just ended.
      if (waits[0].revents != 0) read_input();
      if (waits[1].revents != 0 && is_worker_wanted()) read_worker();
    }
  }

 private:
  [[nodiscard]] bool is_worker_wanted() const {
    const mcp::Job* job = session_.current_job();
    return job != nullptr && job->serial == worker_serial_;
  }

  // Leaves a worker on the session's current job, or none if there is no job.
  void follow_queue() {
    if (!is_worker_wanted()) worker_.reset();
    while (!worker_ && session_.current_job() != nullptr) {
      const mcp::Job& job = *session_.current_job();
      worker_serial_ = job.serial;
      const auto work = [&] {
        confine_worker(home_);
        return encode(do_job_once_published(home_.view_file(), job, deadline_ms_));
      };
      try {
        worker_.emplace(work, deadline_ms_);
      } catch (const Failure& failure) {
        session_.finish(Error{fmt::format("The server {}. Try again shortly.", failure.what())});
      }
    }
  }

  void read_input() {
    std::array<char, 64 * limits::kKiB> chunk;
    const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count > 0) {
      session_.receive({chunk.data(), static_cast<std::size_t>(count)});
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
      is_input_open_ = false;
      session_.receive("\n");  // The last line may lack its end.
    }
  }

  void read_worker() {
    if (const auto output = worker_->collect()) session_.finish(decode(*output));
  }

  const Home& home_;
  int deadline_ms_;
  LedgerCatalog catalog_{home_.view_file()};
  LoggedOutput output_;
  mcp::Session session_{catalog_, output_};
  bool is_input_open_ = true;
  std::optional<gate::Worker> worker_;
  std::uint64_t worker_serial_ = 0;
};

}  // namespace

void serve(const Home& home, int deadline_ms) { Loop(home, deadline_ms).run(); }

}  // namespace ledgerveil::server
