// What the commands that ask one tool have in common. An option is the tool's argument of the same
// name, so `--group-by` is `group_by`, and defaults and ranges are the server's alone.
#pragma once

#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "json/value.hpp"

namespace ledgerveil::cli {

using Printer = void (*)(const json::Value& answer);

// Asks `tool`, then prints its answer: as JSON under --json, else with `print` and then its notes.
int answer(const Invocation& invocation, std::string_view tool, Printer print);

// `options`, then --currency, --json and --names.
[[nodiscard]] std::vector<Option> with_common_options(std::vector<Option> options);
[[nodiscard]] Option month_option();
[[nodiscard]] Option account_option();
[[nodiscard]] Option tag_option();
[[nodiscard]] Option convert_option();
// --from and --to, then `more`.
[[nodiscard]] std::vector<Option> with_range_options(const std::vector<Option>& more);
// --category, --subcategory, --merchant, --account and --tag, then `more`.
[[nodiscard]] std::vector<Option> with_filter_options(const std::vector<Option>& more);

}  // namespace ledgerveil::cli
