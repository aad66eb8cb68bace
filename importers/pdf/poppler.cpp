#include "importers/pdf/poppler.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <utility>

#include "core/process.hpp"
#include "core/text.hpp"
#include "importers/builder.hpp"

namespace ledgerveil::importers::pdf {
namespace {

constexpr std::string_view kStartPoppler = "start pdftotext";
constexpr int kNotInstalledStatus = 127;
constexpr int kUsageStatus = 99;

Refusal needs_poppler(std::string cause) {
  return {.cause = std::move(cause),
          .remedy =
              "Install poppler 22.05 or later, with `brew install poppler` on macOS or `sudo "
              "apt install poppler-utils` on Debian and Ubuntu.",
          .is_of_a_statement = true};
}

[[noreturn]] void be_pdftotext(const Pipe& input, const Pipe& output, const Pipe& errors,
                               int deadline_ms) {
  // -nodiag leaves out watermarks, whose letters would fall into the table's lines.
  constexpr std::array<const char*, 8> kWords = {"pdftotext", "-tsv", "-nodiag", "-enc",
                                                 "UTF-8",     "-",    "-",       nullptr};
  ::dup2(input.read_end.number(), STDIN_FILENO);
  ::dup2(output.write_end.number(), STDOUT_FILENO);
  ::dup2(errors.write_end.number(), STDERR_FILENO);
  limit_memory(limits::kPdfMemoryBytes);
  if (end_after(deadline_ms)) ::execvp(kWords[0], const_cast<char* const*>(kWords.data()));
  ::_exit(kNotInstalledStatus);
}

// Adds what has arrived to `text`, and closes `stream` at its end.
void drain(FileDescriptor& stream, std::string& text) {
  std::array<char, 64 * limits::kKiB> chunk;
  const ssize_t count = ::read(stream.number(), chunk.data(), chunk.size());
  if (count > 0) text.append(chunk.data(), count);
  if (count == 0 || (count < 0 && errno != EINTR)) stream.close();
}

void feed(FileDescriptor& stream, std::string_view& rest) {
  const ssize_t count = ::write(stream.number(), rest.data(), rest.size());
  if (count > 0) rest.remove_prefix(count);
  if (rest.empty() || (count < 0 && errno != EINTR && errno != EAGAIN)) stream.close();
}

struct Extraction {
  std::string words;
  std::string complaints;  // They may quote the file, so they are never shown.
  int status = 0;

  [[nodiscard]] bool is_too_long() const {
    return words.size() + complaints.size() > limits::kPdfWordsBytes;
  }
};

Extraction run_pdftotext(std::string_view pdf, int deadline_ms) {
  Pipe input = open_pipe(kStartPoppler);
  Pipe output = open_pipe(kStartPoppler);
  Pipe errors = open_pipe(kStartPoppler);
  const pid_t id = ::fork();
  if (id < 0) throw_system_failure(kStartPoppler);
  if (id == 0) be_pdftotext(input, output, errors, deadline_ms);
  input.read_end.close();
  output.write_end.close();
  errors.write_end.close();
  ::fcntl(input.write_end.number(), F_SETFL, O_NONBLOCK);

  Extraction result;
  const auto previous = std::signal(SIGPIPE, SIG_IGN);
  while ((output.read_end || errors.read_end) && !result.is_too_long()) {
    std::array<pollfd, 3> streams = {{{input.write_end.number(), POLLOUT, 0},
                                      {output.read_end.number(), POLLIN, 0},
                                      {errors.read_end.number(), POLLIN, 0}}};
    if (::poll(streams.data(), streams.size(), -1) < 0) continue;
    if (streams[0].revents != 0) feed(input.write_end, pdf);
    if (streams[1].revents != 0) drain(output.read_end, result.words);
    if (streams[2].revents != 0) drain(errors.read_end, result.complaints);
  }
  std::signal(SIGPIPE, previous);
  if (result.is_too_long()) ::kill(id, SIGKILL);
  result.status = wait_for_exit(id);
  return result;
}

}  // namespace

Result<std::string, Refusal> extract_words(std::string_view pdf,
                                           std::chrono::milliseconds deadline) {
  Extraction result = run_pdftotext(pdf, static_cast<int>(deadline.count()));
  const auto refusal = [](std::string cause, std::string_view remedy) {
    return Refusal{.cause = std::move(cause), .remedy = std::string(remedy)};
  };
  const int code = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : -1;
  if (result.is_too_long()) {
    return refusal(fmt::format("the words of this PDF take more than {} MiB",
                               limits::kPdfWordsBytes / limits::kMiB),
                   kShorterPeriod);
  }
  if (code == 0) return std::move(result.words);
  if (code == kNotInstalledStatus) {
    return needs_poppler("this is a PDF, and reading one takes the program pdftotext");
  }
  if (code == kUsageStatus && text::contains(result.complaints, "Usage:")) {
    return needs_poppler("this is a PDF, and the installed pdftotext is too old to read it");
  }
  // pdftotext takes a password only as an argument, which the machine's other users can see.
  if (text::contains(result.complaints, "Incorrect password")) {
    return refusal("this PDF has a password",
                   "Open it in a PDF viewer, save or print a copy without the password, and import "
                   "the copy.");
  }
  if (code >= 0) return refusal("this PDF is damaged or cut short", kDownloadAgain);
  if (WTERMSIG(result.status) == SIGALRM) {
    return refusal(fmt::format("this PDF was not read within {} ms", deadline.count()),
                   kShorterPeriod);
  }
  return refusal(fmt::format("this PDF is damaged, or needs more than {} MiB of memory",
                             limits::kPdfMemoryBytes / limits::kMiB),
                 kDownloadAgain);
}

}  // namespace ledgerveil::importers::pdf
