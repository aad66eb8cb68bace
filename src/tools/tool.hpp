// What a tool is. Its title, description and schemas are in NAME.json under schemas/tools/.
#pragma once

#include <string_view>

#include "core/result.hpp"
#include "gate/view.hpp"
#include "json/value.hpp"

namespace ledgerveil::tools {

// An argument that no ledger could suit, which the CLI takes for wrong usage.
class WrongArgument : public Failure {
 public:
  using Failure::Failure;
};

struct Tool {
  std::string_view name;
  // Runs in a worker, on a ledger that has an account. `arguments` already fits the input schema,
  // with its defaults filled in. Returns the structured result, from which the Markdown is
  // rendered. Throws a Failure that says how to mend the call.
  json::Value (*answer)(const gate::View& view, const json::Value& arguments);
};

}  // namespace ledgerveil::tools
