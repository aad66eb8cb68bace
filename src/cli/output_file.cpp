#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <filesystem>

#include "cli/terminal.hpp"
#include "core/limits.hpp"

namespace ledgerveil::cli {
namespace {

constexpr std::size_t kOutputBlockBytes = 64 * limits::kKiB;

// Through any link, so that a link stays one.
std::string real_path(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
  const std::filesystem::path real = std::filesystem::weakly_canonical(whole, ignored);
  return (real.empty() ? whole : real).string();
}

// There it could replace the vault, or land where the server can read it.
bool is_among_own_files(const Home& home, const std::string& path) {
  for (const std::string& folder :
       {home.private_folder(), home.public_folder(), home.log_folder()}) {
    if ((real_path(path) + "/").starts_with(real_path(folder) + "/")) return true;
  }
  return false;
}

bool may_replace(const std::string& path, OutputFile::IsEarlierOutput is_earlier) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const Result<std::string> head = read_block(file.number(), kOutputBlockBytes);
  return head && (head->empty() || is_earlier(*head));
}

}  // namespace

Option force_option() { return {"--force", "", "Replace the file, whatever it holds"}; }

OutputFile::OutputFile(const Invocation& invocation, std::string_view option,
                       IsEarlierOutput is_earlier)
    : path_(invocation.value(option).value_or("")) {
  if (path_.empty()) throw UsageFailure(fmt::format("{} takes the name of a file.", option));
  if (is_among_own_files(invocation.home, path_)) {
    throw Failure("That is among the ledger's own files. Choose a place outside its home.");
  }
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(path_, absent);
  if (is_directory(status)) fail("it is a folder");
  if (is_regular_file(status) && !invocation.has("--force") && !may_replace(path_, is_earlier)) {
    throw Failure(fmt::format(
        "{} exists, and was left as it is. Choose another name, or replace it with --force.",
        shown_path()));
  }
  try {
    if (!is_other(status)) draft_.emplace(real_path(path_));
    file_ = FileDescriptor(::open((draft_ ? draft_->path() : path_).c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) throw_system_failure("write the file");
  } catch (const Failure& failure) {
    fail(failure.what());
  }
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::string_view piece = bytes.substr(0, kOutputBlockBytes - unwritten_.size());
    unwritten_ += piece;
    bytes.remove_prefix(piece.size());
    if (unwritten_.size() == kOutputBlockBytes) flush();
  }
}

void OutputFile::flush() try {
  if (!write_all(file_.number(), unwritten_)) throw_system_failure("write the file");
  unwritten_.clear();
} catch (const Failure& failure) {
  fail(failure.what());
}

void OutputFile::finish() {
  flush();
  if (!draft_) return;
  try {
    draft_->sync();
    draft_->move_into_place();
  } catch (const Failure& failure) {
    fail(failure.what());
  }
}

std::string OutputFile::shown_path() const { return cli::shown_path(path_); }

void OutputFile::fail(std::string_view cause) const {
  throw Failure(fmt::format(
      "{}: {}. Nothing was replaced. Check the disk's free space, or name another file.",
      shown_path(), cause));
}

}  // namespace ledgerveil::cli
