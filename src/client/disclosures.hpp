// Reads the disclosure log back. The server writes it; docs/server.md gives the format.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/home.hpp"
#include "json/value.hpp"

namespace ledgerveil::client {

// One line of the log. All but `time` can be any text that a client chose.
struct Disclosure {
  std::string time;  // UTC, as 2026-03-14T09:30:00Z.
  std::string client;
  std::string subject;  // The tool, the resource or the prompt.
  bool is_refusal = false;
  std::size_t sent_bytes = 0;
  json::Value entry;  // The whole line.
};

// Visits the lines of every file that is kept, oldest first. Returns how many were damaged.
std::size_t for_each_disclosure(const Home& home, const std::function<void(Disclosure)>& visit);

// Whether `bytes` stand in the newest two files. Another server may just have rotated the log.
[[nodiscard]] bool is_recently_logged(const Home& home, std::string_view bytes);

struct ClientActivity {
  std::string client;
  std::string first_time;
  std::string last_time;
  std::size_t answers = 0;
  std::size_t refusals = 0;
  std::size_t sent_bytes = 0;
  std::map<std::string, std::size_t> requests;  // By subject.

  // Whether this is the owner's own commands, and no model.
  [[nodiscard]] bool is_terminal() const;
};

// Adds `disclosure` to its client's totals. Clients stand in the order of their first request.
void tally(const Disclosure& disclosure, std::vector<ClientActivity>& clients);

}  // namespace ledgerveil::client
