#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "cli/privacy/commands.hpp"
#include "cli/privacy/probe.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr const char* kCaveat =
    "selfcheck cannot judge the names that you approved or typed. Run `ledgerveil preview` to read "
    "every name that a model can.";

struct Look {
  std::string_view name;
  std::string_view mark;
  Style style;
};

const Look& look_of(ProbeStatus status) {
  static constexpr std::array<Look, 3> kLooks = {{{"pass", "ok  ", Style::kGood},
                                                  {"warn", "warn", Style::kWarning},
                                                  {"fail", "FAIL", Style::kBad}}};
  return kLooks[static_cast<std::size_t>(status)];
}

void add(Probes& probes, const Probes& more) {
  probes.insert(probes.end(), more.begin(), more.end());
}

// With nothing to hide, every probe would pass and prove nothing.
Probes nothing_to_try() {
  return {judged("ledger", "the ledger has transactions to try",
                 "It is empty. Run `ledgerveil import FILE` first.")};
}

Probes run_probes(const Home& home) {
  if (!file_exists(home.vault_file()) && !file_exists(home.view_file())) return nothing_to_try();
  Probes of_view;
  try {
    const publish::Reference reference = publish::reference_for(home);
    of_view = probe_view(reference);
    const bool is_sound = std::all_of(of_view.begin(), of_view.end(), [](const Probe& probe) {
      return probe.status == ProbeStatus::kPass;
    });
    if (is_sound && !reference.expected_view.integer("SELECT 1 FROM transactions"))
      return nothing_to_try();
  } catch (const sqlite::Failure&) {  // SQLite's own words could quote what was planted.
    of_view = {judged("view", "the view can be held against the vault",
                      "One of them is damaged. Run `ledgerveil accounts`, which rebuilds a view.")};
  } catch (const Failure& failure) {
    of_view = {judged("view", "the view can be held against the vault", failure.what())};
  }
  // A command was stopped after it withdrew the view. The server would wait for it at every probe.
  if (std::error_code absent; std::filesystem::is_empty(home.view_file(), absent)) {
    return {judged("view", "the view can be held against the vault",
                   "It is being replaced, or a command was stopped half way. Run `ledgerveil "
                   "accounts`, which rebuilds it.")};
  }
  Probes probes = probe_server(home);
  add(probes, of_view);
  probes.push_back(probe_permissions(home));
  add(probes, probe_sandbox(home));
  probes.push_back(probe_claude_code(home));
  return probes;
}

std::size_t count_of(const Probes& probes, ProbeStatus status) {
  return std::count_if(probes.begin(), probes.end(),
                       [&](const Probe& probe) { return probe.status == status; });
}

void print_for_people(const Probes& probes) {
  for (const Probe& probe : probes) {
    print(look_of(probe.status).mark, look_of(probe.status).style);
    print_line("  " + probe.promise);
    if (!probe.detail.empty()) print_line("      " + probe.detail);
  }
  print_line();
  print_line(fmt::format("{} passed, {} failed, {}.", count_of(probes, ProbeStatus::kPass),
                         count_of(probes, ProbeStatus::kFail),
                         text::counted(count_of(probes, ProbeStatus::kWarn), "warning")),
             Style::kBold);
  print_line(kCaveat);
}

json::Value as_json(const Probes& probes) {
  json::Array listed;
  for (const Probe& probe : probes) {
    listed.emplace_back(json::Object{{"id", probe.id},
                                     {"status", look_of(probe.status).name},
                                     {"summary", probe.promise},
                                     {"detail", probe.detail}});
  }
  return json::Object{{"passed", count_of(probes, ProbeStatus::kFail) == 0},
                      {"probes", std::move(listed)},
                      {"notes", json::Array{kCaveat}}};
}

int run_selfcheck(const Invocation& invocation) {
  const Probes probes = run_probes(invocation.home);
  if (invocation.has("--json")) {
    print_json(as_json(probes));
  } else {
    print_for_people(probes);
  }
  return count_of(probes, ProbeStatus::kFail) == 0 ? kSuccess : kRefused;
}

}  // namespace

Command selfcheck_command() {
  return {.name = "selfcheck",
          .summary = "Try each privacy promise on your own ledger",
          .example = "ledgerveil selfcheck",
          .options = {json_option()},
          .run = run_selfcheck,
          .refreshes_view = false};
}

}  // namespace ledgerveil::cli
