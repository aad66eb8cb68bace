// A file that the owner asked for: an export, a report or a backup. It appears whole or not at all,
// and takes the place only of an earlier output of its kind, unless --force is given.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "core/file.hpp"

namespace ledgerveil::cli {

[[nodiscard]] Option force_option();

class OutputFile {
 public:
  // Whether a file that starts with `head` may be replaced.
  using IsEarlierOutput = bool (*)(std::string_view head);

  // `option` holds the path. Throws if that is no place for the file.
  OutputFile(const Invocation& invocation, std::string_view option, IsEarlierOutput is_earlier);

  void write(std::string_view bytes);
  // Until this returns, whatever was at the path is untouched.
  void finish();
  [[nodiscard]] std::string shown_path() const;

 private:
  void flush();
  [[noreturn]] void fail(std::string_view cause) const;

  std::string path_;
  std::optional<DraftFile> draft_;  // None for a pipe or a device, which cannot be replaced.
  FileDescriptor file_;
  std::string unwritten_;
};

}  // namespace ledgerveil::cli
