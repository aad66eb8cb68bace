// Files through POSIX. All that is created here is for its owner alone. Messages give the cause
// and not the path, which may hold an account number: the caller knows how to name it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "core/result.hpp"

namespace ledgerveil {

class FileDescriptor {
 public:
  FileDescriptor() = default;
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }
  void close();

 private:
  int number_ = -1;
};

// Throws "cannot ACTION: what errno says".
[[noreturn]] void throw_system_failure(std::string_view action);

[[nodiscard]] bool file_exists(const std::string& path);
[[nodiscard]] Result<std::string> read_file(const std::string& path, std::size_t most_bytes);
// The next `bytes` of a file, or fewer at its end.
[[nodiscard]] Result<std::string> read_block(int descriptor, std::size_t bytes);
// False, with errno set, if not all could be written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);
// Creates or replaces `path` in one step.
void write_file(const std::string& path, std::string_view bytes);
// Creates `path` and its missing parents.
void create_private_folder(const std::string& path);
// Waits until a file, or the names in a folder, are on the disk.
void sync_to_disk(const std::string& path);
// Does nothing if there is no such file.
void remove_file(const std::string& path);

// A new, empty file beside `target`, which replaces it in one step or else is removed. A draft
// that a killed process left goes when the next one for that target is made.
class DraftFile {
 public:
  explicit DraftFile(std::string target);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  [[nodiscard]] const std::string& path() const { return path_; }
  void sync() const { sync_to_disk(path_); }
  void move_into_place() const;

 private:
  std::string target_;
  std::string path_;
};

}  // namespace ledgerveil
