// The probes of selfcheck. Each tries one promise on the owner's own ledger and repairs nothing.
// What they report is made of fixed words and counts: whatever they find may be private.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/home.hpp"
#include "publish/inspect.hpp"

namespace ledgerveil::cli {

enum class ProbeStatus : std::uint8_t { kPass, kWarn, kFail };

struct Probe {
  std::string id;  // Stable, for scripts.
  std::string promise;
  ProbeStatus status = ProbeStatus::kPass;
  std::string detail;  // What was found instead, and the way out.
};

using Probes = std::vector<Probe>;

// Passes if there is no `fault`.
[[nodiscard]] inline Probe judged(std::string id, std::string promise, std::string fault,
                                  ProbeStatus otherwise = ProbeStatus::kFail) {
  const ProbeStatus status = fault.empty() ? ProbeStatus::kPass : otherwise;
  return {std::move(id), std::move(promise), status, std::move(fault)};
}

// Starts the real server, and asks it what a prying model would.
[[nodiscard]] Probes probe_server(const Home& home);
[[nodiscard]] Probes probe_view(const publish::Reference& reference);
[[nodiscard]] Probe probe_permissions(const Home& home);
[[nodiscard]] Probes probe_sandbox(const Home& home);
[[nodiscard]] Probe probe_claude_code(const Home& home);

}  // namespace ledgerveil::cli
