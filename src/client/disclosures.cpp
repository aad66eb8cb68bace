#include "client/disclosures.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <optional>

#include "client/client.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::client {
namespace {

// Under the servers' lock, so that no rotation shows a file twice or a line by half. It is let go
// before anything is printed: a pager must not hold up a server.
std::vector<std::string> read_log_files(const Home& home, int count) {
  const FileDescriptor folder(::open(home.log_folder().c_str(), O_RDONLY | O_CLOEXEC));
  if (folder) ::flock(folder.number(), LOCK_SH);
  std::vector<std::string> contents;
  for (int age = count - 1; age >= 0; --age) {
    const std::string path =
        age == 0 ? home.log_file() : fmt::format("{}.{}", home.log_file(), age);
    if (!file_exists(path)) continue;
    Result<std::string> content = read_file(path, limits::kFileBytes);
    if (!content) throw Failure(fmt::format("The disclosure log {}.", content.error().message));
    contents.push_back(std::move(*content));
  }
  return contents;
}

std::optional<Disclosure> parse_line(std::string_view line) {
  Result<json::Value> parsed = json::parse(line);
  if (!parsed) return std::nullopt;
  const json::Value& entry = *parsed;
  const json::Value& request = entry["request"];
  if (!entry["time"].is_string() || !entry["client"].is_string() ||
      !request["method"].is_string()) {
    return std::nullopt;
  }
  const json::Value* subject = &request["method"];
  for (const char* key : {"name", "uri"}) {
    if (request["params"][key].is_string()) subject = &request["params"][key];
  }
  const json::Value* error = entry.find("error");
  return Disclosure{.time = entry["time"].string(),
                    .client = entry["client"].string(),
                    .subject = subject->string(),
                    .is_refusal = error != nullptr || entry["result"]["isError"] == true,
                    .sent_bytes = json::write(error != nullptr ? *error : entry["result"]).size(),
                    .entry = std::move(*parsed)};
}

}  // namespace

std::size_t for_each_disclosure(const Home& home, const std::function<void(Disclosure)>& visit) {
  std::size_t damaged = 0;
  for (const std::string& content : read_log_files(home, limits::kLogFilesKept)) {
    for (const std::string_view line : text::split(content, '\n')) {
      if (line.empty()) continue;
      if (std::optional<Disclosure> disclosure = parse_line(line)) {
        visit(std::move(*disclosure));
      } else {
        ++damaged;
      }
    }
  }
  return damaged;
}

bool is_recently_logged(const Home& home, std::string_view bytes) {
  const std::vector<std::string> contents = read_log_files(home, 2);
  return std::any_of(contents.begin(), contents.end(),
                     [&](const std::string& content) { return text::contains(content, bytes); });
}

bool ClientActivity::is_terminal() const { return client == kTerminalName; }

void tally(const Disclosure& disclosure, std::vector<ClientActivity>& clients) {
  auto found = std::find_if(clients.begin(), clients.end(), [&](const ClientActivity& activity) {
    return activity.client == disclosure.client;
  });
  if (found == clients.end()) {
    found = clients.insert(found, {.client = disclosure.client, .first_time = disclosure.time});
  }
  found->last_time = disclosure.time;
  ++(disclosure.is_refusal ? found->refusals : found->answers);
  found->sent_bytes += disclosure.sent_bytes;
  ++found->requests[disclosure.subject];
}

}  // namespace ledgerveil::client
