// The passphrase of an encrypted backup. It is never an argument, which other users could read.
#pragma once

#include <cstdint>
#include <string>

#include "cli/command.hpp"

namespace ledgerveil::cli {

[[nodiscard]] Option passphrase_file_option();

enum class Typed : std::uint8_t { kOnce, kTwice };

// The first line of --passphrase-file, or else what the owner types unseen.
[[nodiscard]] std::string passphrase_of(const Invocation& invocation, Typed typed);

}  // namespace ledgerveil::cli
