// What follows `ledgerveil chat`: a question, and options for Claude Code.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace ledgerveil::chat {

struct Request {
  std::string question;  // Every word that is no option, so that each of them is veiled.
  std::vector<std::string> options;

  [[nodiscard]] bool is_interactive() const;
};

// Refuses any option that is not known to leave the protections whole.
[[nodiscard]] Result<Request> parse_request(std::span<const std::string> words);

}  // namespace ledgerveil::chat
