#include <fmt/format.h>

#include "cli/privacy/probe.hpp"
#include "cli/setup/connect/claude_settings.hpp"
#include "client/server_process.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

// A layer that this system lacks is a warning. One that is on and does not hold is a failure.
Probe layer(const json::Value& measured, std::string id, std::string_view name,
            std::string_view target, std::string_view act) {
  if (measured[id] != true) {
    return {std::move(id), fmt::format("{} is off: the server is not kept from {}", name, act),
            ProbeStatus::kWarn,
            "This system or build lacks it. The other layers do not depend on it."};
  }
  const bool holds = measured[target] == "blocked";
  return judged(std::move(id), fmt::format("{} is on: the server is kept from {}", name, act),
                holds ? ""
                      : "The confined server was not stopped. Keep private/ out of public/ and "
                        "log/, links included.");
}

}  // namespace

Probes probe_sandbox(const Home& home) {
  try {
    client::ServerProcess server(home, {"--check-sandbox"});
    const Result<json::Value> measured = json::parse(server.read_line());
    if (!measured) throw Failure("ledgerveil-mcp gave no account of it. Install it again.");
    return {layer(*measured, "landlock", "Landlock", "vault", "opening the vault"),
            layer(*measured, "seccomp", "seccomp", "socket", "creating a socket")};
  } catch (const Failure& failure) {
    return {judged("sandbox", "the server's sandbox can be measured", failure.what())};
  }
}

Probe probe_claude_code(const Home& home) {
  const std::size_t missing = missing_claude_rules(home).size();
  if (missing == 0) return {"claude_code", "Claude Code's own tools are kept out of the ledger"};
  return {"claude_code", "Claude Code's own file and shell tools could open the vault",
          ProbeStatus::kWarn,
          fmt::format("Its settings lack {}. Run `ledgerveil connect claude-code` to see them.",
                      text::counted(missing, "rule"))};
}

}  // namespace ledgerveil::cli
