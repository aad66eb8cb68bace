// Finding and starting other programs. No shell ever reads their arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgerveil {

// The absolute path of the running program, with links resolved.
[[nodiscard]] std::string own_path();

// The absolute path of the first program of this name on PATH.
[[nodiscard]] std::optional<std::string> find_program(std::string_view name);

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
