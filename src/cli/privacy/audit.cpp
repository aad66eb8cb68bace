#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "cli/privacy/commands.hpp"
#include "cli/terminal.hpp"
#include "client/client.hpp"
#include "client/disclosures.hpp"
#include "core/date.hpp"
#include "core/environment.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

using client::ClientActivity;
using client::Disclosure;

constexpr std::int64_t kBriefRequests = 20;
constexpr std::size_t kBriefArgumentChars = 50;

struct Selection {
  std::optional<std::string> client;
  std::string since;
  bool with_terminal = false;
  bool in_full = false;
  std::optional<std::int64_t> limit;
};

struct Audit {
  std::vector<ClientActivity> clients;
  std::deque<Disclosure> latest;
  std::size_t selected = 0;
  std::size_t own = 0;  // Left out, as the owner's own commands.
  std::size_t damaged = 0;
};

Selection selection_of(const Invocation& invocation) {
  Selection selection{.client = invocation.value("--client"),
                      .since = invocation.value("--since").value_or(""),
                      .with_terminal = invocation.has("--all") || invocation.has("--client"),
                      .in_full = invocation.has("--full"),
                      .limit = invocation.integer("--limit")};
  if (invocation.has("--since") && !Date::parse(selection.since)) {
    throw UsageFailure("--since takes a date such as 2026-03-14.");
  }
  if (!selection.limit && !selection.in_full) selection.limit = kBriefRequests;
  return selection;
}

Audit read_audit(const Home& home, const Selection& selection) {
  Audit audit;
  audit.damaged = client::for_each_disclosure(home, [&](Disclosure disclosure) {
    if (disclosure.time < selection.since) return;
    if (selection.client && disclosure.client != *selection.client) return;
    if (!selection.with_terminal && disclosure.client == client::kTerminalName) {
      ++audit.own;
      return;
    }
    // They may hold what the owner typed, in a terminal or in another chat.
    if (is_run_by_agent()) disclosure.entry = json::Object{};
    ++audit.selected;
    client::tally(disclosure, audit.clients);
    audit.latest.push_back(std::move(disclosure));
    if (selection.limit && std::ssize(audit.latest) > *selection.limit) audit.latest.pop_front();
  });
  return audit;
}

const json::Value& arguments_of(const Disclosure& disclosure) {
  return disclosure.entry["request"]["params"]["arguments"];
}

std::string_view outcome_of(const Disclosure& disclosure) {
  return disclosure.is_refusal ? "refused" : "answered";
}

json::Value as_json(const Audit& audit, bool in_full) {
  json::Array clients;
  for (const ClientActivity& activity : audit.clients) {
    clients.emplace_back(json::Object{{"name", activity.client},
                                      {"answered", activity.answers},
                                      {"refused", activity.refusals},
                                      {"sent_bytes", activity.sent_bytes},
                                      {"first_time", activity.first_time},
                                      {"last_time", activity.last_time}});
  }
  json::Array requests;
  for (const Disclosure& disclosure : audit.latest) {
    json::Value& request =
        requests.emplace_back(json::Object{{"time", disclosure.time},
                                           {"client", disclosure.client},
                                           {"subject", disclosure.subject},
                                           {"arguments", arguments_of(disclosure)},
                                           {"outcome", outcome_of(disclosure)},
                                           {"sent_bytes", disclosure.sent_bytes}});
    if (!in_full) continue;
    for (const json::Member& member : disclosure.entry.object())
      request.set(member.key, member.value);
  }
  json::Value whole = json::Object{{"clients", std::move(clients)},
                                   {"total", audit.selected},
                                   {"own_left_out", audit.own},
                                   {"damaged_lines", audit.damaged}};
  whole.set("requests", std::move(requests));
  return whole;
}

std::string size_of(std::size_t bytes) {
  if (bytes < limits::kKiB) return fmt::format("{} B", bytes);
  return fmt::format("{:.1f} KiB", static_cast<double>(bytes) / limits::kKiB);
}

void print_clients(const Audit& audit) {
  Table table({{"Client"},
               {"Answered", Align::kRight},
               {"Refused", Align::kRight},
               {"Sent", Align::kRight},
               {"First"},
               {"Last"}});
  for (const ClientActivity& activity : audit.clients) {
    table.add({activity.client, std::to_string(activity.answers), std::to_string(activity.refusals),
               size_of(activity.sent_bytes), activity.first_time, activity.last_time});
  }
  table.print();
}

std::string brief_request(const Disclosure& disclosure) {
  std::string whole = disclosure.subject;
  const json::Value& arguments = arguments_of(disclosure);
  for (const json::Member& member : arguments.is_object() ? arguments.object() : json::Object{}) {
    whole += fmt::format(" {}={}", member.key, json::write(member.value));
  }
  const std::string_view kept = text::first_characters(whole, kBriefArgumentChars);
  return kept.size() == whole.size() ? whole : fmt::format("{}…", kept);
}

void print_in_brief(const Audit& audit) {
  Table table({{"Time"}, {"Client"}, {"Outcome"}, {"Sent", Align::kRight}, {"Request"}});
  for (const Disclosure& disclosure : audit.latest) {
    table.add({disclosure.time, disclosure.client, std::string(outcome_of(disclosure)),
               size_of(disclosure.sent_bytes), brief_request(disclosure)});
  }
  if (table.empty()) return;
  print_line();
  table.print();
}

// A tool's text holds the same facts as its structured result. `--json` gives both.
std::string sent_text(const json::Value& entry) {
  const json::Value& result = entry["result"];
  std::string sent;
  for (const char* key : {"content", "contents", "messages"}) {
    for (const json::Value& item : result[key].is_array() ? result[key].array() : json::Array{}) {
      const json::Value& text = item["text"].is_string() ? item["text"] : item["content"]["text"];
      if (text.is_string()) sent += text.string();
    }
  }
  return sent.empty() ? json::write(result.is_null() ? entry["error"] : result) : sent;
}

void print_in_full(const Audit& audit) {
  for (const Disclosure& disclosure : audit.latest) {
    print_line();
    print_line(text::one_line(fmt::format("{} {} {}: {}", disclosure.time, disclosure.client,
                                          disclosure.subject, outcome_of(disclosure))),
               Style::kBold);
    if (!arguments_of(disclosure).is_null())
      print_line("  > " + json::write(arguments_of(disclosure)));
    const std::string sent = sent_text(disclosure.entry);
    for (const std::string_view line : text::split(text::trim(sent), '\n')) {
      print_line(line.empty() ? "" : fmt::format("  {}", line));
    }
  }
}

void print_for_people(const Audit& audit, const Selection& selection) {
  if (audit.selected == 0) {
    const bool is_narrowed = selection.client || !selection.since.empty();
    print_line(is_narrowed ? "The log holds no such request. Run `ledgerveil audit` to see it all."
                           : "The log holds nothing that was sent to a model.");
  } else {
    print_clients(audit);
    (selection.in_full ? print_in_full : print_in_brief)(audit);
    print_line();
  }
  if (audit.latest.size() < audit.selected) {
    print_line(fmt::format("These are the latest {} of {}. --limit N shows more.",
                           audit.latest.size(), text::counted(audit.selected, "request")));
  }
  if (audit.selected > 0 && !selection.in_full) print_line("--full shows all that was sent.");
  if (audit.own > 0) {
    print_line(
        fmt::format("--all adds {} from your own terminal.", text::counted(audit.own, "request")));
  }
  if (audit.damaged > 0) {
    print_line(
        fmt::format("{} of the log could not be read.", text::counted(audit.damaged, "line")),
        Style::kWarning);
  }
}

int run(const Invocation& invocation) {
  const Selection selection = selection_of(invocation);
  const Audit audit = read_audit(invocation.home, selection);
  if (invocation.has("--json")) {
    print_json(as_json(audit, selection.in_full));
  } else {
    print_for_people(audit, selection);
  }
  return kSuccess;
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .summary = "Show what each client was sent",
      .example = "ledgerveil audit --client claude-code --full",
      .options =
          {{.name = "--client", .value_name = "NAME", .help = "Only this client"},
           {.name = "--since", .value_name = "YYYY-MM-DD", .help = "Only from this day on (UTC)"},
           {.name = "--limit",
            .value_name = "N",
            .help = "List the latest N requests (default: 20, or all with --full)"},
           // The log keeps names that the owner has hidden since they were sent.
           {.name = "--full", .help = "Show every reply as it was sent", .is_owner_only = true},
           {.name = "--all", .help = "Include the commands run in your own terminal"},
           json_option()},
      .run = run};
}

}  // namespace ledgerveil::cli
