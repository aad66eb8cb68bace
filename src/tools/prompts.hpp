// Words for the model. They hold nothing from the ledger: they send the model to the tools, whose
// answers pass the gate.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "json/value.hpp"

namespace ledgerveil::tools {

// Claude Code loads only these and the tools' names at first, and cuts them at 2 KB.
[[nodiscard]] std::string server_instructions(bool is_strict);

[[nodiscard]] json::Array describe_prompts();
[[nodiscard]] Result<std::string> prompt_text(std::string_view name, const json::Value& arguments);

}  // namespace ledgerveil::tools
