// Finding and starting other programs. No shell ever reads their arguments.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file.hpp"

namespace ledgerveil {

// The absolute path of the running program, with links resolved.
[[nodiscard]] std::string own_path();

// The absolute path of the first program of this name on PATH.
[[nodiscard]] std::optional<std::string> find_program(std::string_view name);

// Neither end stays open in a program that is started.
struct Pipe {
  FileDescriptor read_end;
  FileDescriptor write_end;
};

// Throws "cannot ACTION".
[[nodiscard]] Pipe open_pipe(std::string_view action);

// The status, as waitpid gives it.
int wait_for_exit(pid_t child);

// AddressSanitizer reserves terabytes of addresses, and macOS keeps no such limit.
#if defined(__SANITIZE_ADDRESS__) || defined(__APPLE__)
inline constexpr bool kCanCapMemory = false;
#elif defined(__has_feature)
inline constexpr bool kCanCapMemory = !__has_feature(address_sanitizer);
#else
inline constexpr bool kCanCapMemory = true;
#endif

// For a child to call on itself; it holds through exec. It also forbids a core file, which would
// put private text on the disk.
void limit_memory(std::size_t bytes);
// Likewise. The kernel ends the process, even if its parent is busy or gone. 0 lifts the deadline.
bool end_after(int milliseconds);

struct ProgramOutput {
  bool has_succeeded = false;
  std::string text;  // Standard output and standard error, in the order written.
};

// `words` start with the program's path. It gets no input. Throws if it cannot start.
[[nodiscard]] ProgramOutput run_to_end(std::vector<std::string> words);

// Replaces this process with that program, which keeps its id and its terminal.
[[noreturn]] void become(std::vector<std::string> words);

// The names of all that are set.
[[nodiscard]] std::vector<std::string> environment_names();

}  // namespace ledgerveil
