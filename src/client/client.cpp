#include "client/client.hpp"

#include "core/environment.hpp"
#include "core/version.hpp"

namespace ledgerveil::client {
namespace {

using json::Object;

constexpr const char* kGarbled = "ledgerveil-mcp sent a reply that is not MCP. Install it again.";

std::string text_of(const json::Value& value) {
  if (!value.is_string()) throw Failure(kGarbled);
  return value.string();
}

}  // namespace

Client::Client(const Home& home) : server_(home) {
  const std::string_view name = is_run_by_agent() ? kAgentShellName : kTerminalName;
  request("initialize", {{"protocolVersion", "2025-11-25"},
                         {"capabilities", Object{}},
                         {"clientInfo", Object{{"name", name}, {"version", program_version()}}}});
  server_.write_line(R"({"jsonrpc":"2.0","method":"notifications/initialized"})");
}

Result<json::Value> Client::call(std::string_view tool, Object arguments) {
  json::Value result = request("tools/call", {{"name", tool}, {"arguments", std::move(arguments)}});
  if (json::Value* structured = result.find("structuredContent")) return std::move(*structured);
  const json::Value& content = result["content"];
  if (!content.is_array() || content.array().empty()) throw Failure(kGarbled);
  const json::Value& code = result["_meta"]["code"];
  return Error{text_of(content.array().front()["text"]), code.is_null() ? "" : text_of(code)};
}

json::Value Client::request(std::string_view method, Object params) {
  server_.write_line(json::write(Object{
      {"jsonrpc", "2.0"}, {"id", ++last_id_}, {"method", method}, {"params", std::move(params)}}));
  Result<json::Value> reply = json::parse(server_.read_line());
  if (!reply) throw Failure(kGarbled);
  if (json::Value* result = reply->find("result")) return std::move(*result);
  throw Failure(text_of((*reply)["error"]["message"]));
}

}  // namespace ledgerveil::client
