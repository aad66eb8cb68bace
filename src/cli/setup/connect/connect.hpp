#pragma once

#include <string>
#include <string_view>

namespace ledgerveil::cli {

// One word for a POSIX shell.
[[nodiscard]] std::string shell_word(std::string_view word);

}  // namespace ledgerveil::cli
