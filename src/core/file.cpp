#include "core/file.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil {
namespace {

std::string parent_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string::npos) return ".";
  return slash == 0 ? "/" : path.substr(0, slash);
}

Error unreadable() { return {fmt::format("cannot be read: {}", std::strerror(errno))}; }

Error too_large(std::size_t most_bytes) {
  return {fmt::format("is larger than the limit of {} MiB", most_bytes / limits::kMiB)};
}

// A draft's name goes on with its writer's process id, and then with random letters.
std::string draft_prefix(std::string_view target) {
  const std::string_view name = target.substr(target.rfind('/') + 1);
  return fmt::format(".{}.ledgerveil-draft-", text::first_characters(name, 40));
}

void remove_abandoned_drafts(const std::string& target) {
  DIR* folder = ::opendir(parent_of(target).c_str());
  if (folder == nullptr) return;
  const std::string prefix = draft_prefix(target);
  while (const dirent* entry = ::readdir(folder)) {
    const std::string_view name = entry->d_name;
    if (!name.starts_with(prefix)) continue;
    const auto writer = text::parse_integer(text::split(name.substr(prefix.size()), '-').front());
    if (writer > 0 && ::kill(static_cast<pid_t>(*writer), 0) != 0 && errno == ESRCH) {
      ::unlinkat(::dirfd(folder), entry->d_name, 0);
    }
  }
  ::closedir(folder);
}

bool flush_to_drive(int descriptor) {
#ifdef F_FULLFSYNC
  // On macOS, fsync stops at the drive's cache. A network volume has only fsync.
  if (::fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(descriptor) == 0;
}

}  // namespace

void FileDescriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

void throw_system_failure(std::string_view action) {
  throw Failure(fmt::format("cannot {}: {}", action, std::strerror(errno)));
}

bool file_exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

Result<std::string> read_file(const std::string& path, std::size_t most_bytes) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || ::fstat(file.number(), &status) != 0) return unreadable();
  if (static_cast<std::size_t>(status.st_size) > most_bytes) return too_large(most_bytes);

  std::string content;
  content.reserve(status.st_size);
  for (;;) {
    const Result<std::string> block = read_block(file.number(), 64 * limits::kKiB);
    if (!block) return block.error();
    if (block->empty()) return content;
    content += *block;
    if (content.size() > most_bytes) return too_large(most_bytes);  // A pipe has no size.
  }
}

Result<std::string> read_block(int descriptor, std::size_t bytes) {
  std::string block(bytes, '\0');
  std::size_t filled = 0;
  while (filled < bytes) {
    const ssize_t count = ::read(descriptor, block.data() + filled, bytes - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return unreadable();
    if (count > 0) filled += count;
  }
  block.resize(filled);
  return block;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void write_file(const std::string& path, std::string_view bytes) {
  const DraftFile draft(path);
  const FileDescriptor file(::open(draft.path().c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || !write_all(file.number(), bytes)) throw_system_failure("write the file");
  draft.sync();
  draft.move_into_place();
}

void create_private_folder(const std::string& path) {
  if (file_exists(path)) return;
  if (const std::string parent = parent_of(path); parent != path) create_private_folder(parent);
  if (::mkdir(path.c_str(), 0700) != 0 && errno != EEXIST) throw_system_failure("create a folder");
}

void sync_to_disk(const std::string& path) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || !flush_to_drive(file.number())) throw_system_failure("write to the disk");
}

void remove_file(const std::string& path) {
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw_system_failure("remove a file");
}

DraftFile::DraftFile(std::string target)
    : target_(std::move(target)),
      path_(fmt::format("{}/{}{}-XXXXXX", parent_of(target_), draft_prefix(target_), ::getpid())) {
  remove_abandoned_drafts(target_);
  if (!FileDescriptor(::mkstemp(path_.data()))) throw_system_failure("write the file");
}

DraftFile::~DraftFile() { ::unlink(path_.c_str()); }

void DraftFile::move_into_place() const {
  if (std::rename(path_.c_str(), target_.c_str()) != 0) {
    throw_system_failure("move a file into place");
  }
  sync_to_disk(parent_of(target_));
}

}  // namespace ledgerveil
