#include "mcp/methods.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/text.hpp"

namespace ledgerveil::mcp {
namespace {

using json::Array;
using json::Object;

constexpr std::string_view kCallTool = "tools/call";
constexpr std::string_view kReadResource = "resources/read";
constexpr std::string_view kGetPrompt = "prompts/get";

Reply invalid(std::string message) {
  return ProtocolError{Code::kInvalidParams, std::move(message)};
}

// Gives `result` the form that the request's revision asks for.
Reply complete(const Catalog& catalog, const Request& request, Object result) {
  remove_later_members(request.peer.revision, result);
  if (!is_stateless(request.peer.revision)) return result;
  result.push_back({"resultType", "complete"});
  if (request.method != kCallTool && request.method != kGetPrompt) {
    result.push_back({"ttlMs", 0});
    result.push_back({"cacheScope", "private"});
  }
  auto meta = std::ranges::find(result, "_meta", &json::Member::key);
  if (meta == result.end()) meta = result.insert(meta, {"_meta", Object{}});
  meta->value.set(meta_key("serverInfo"), catalog.identity());
  return result;
}

Object capabilities() {
  return {{"tools", Object{}}, {"resources", Object{}}, {"prompts", Object{}}};
}

Object text_block(std::string text) { return {{"type", "text"}, {"text", std::move(text)}}; }

Reply initialize(const Catalog& catalog, const Request& request) {
  return Object{{"protocolVersion", name_of(request.peer.revision)},
                {"capabilities", capabilities()},
                {"serverInfo", catalog.identity()},
                {"instructions", catalog.instructions()}};
}

Reply discover(const Catalog& catalog, const Request& request) {
  return complete(catalog, request,
                  {{"supportedVersions", revision_names()},
                   {"capabilities", capabilities()},
                   {"instructions", catalog.instructions()}});
}

// No list ever changes, so none of the notifications asked for is honoured.
Notification acknowledge(const Request& request) {
  return {{{"jsonrpc", "2.0"},
           {"method", "notifications/subscriptions/acknowledged"},
           {"params", Object{{"notifications", Object{}},
                             {"_meta", Object{{meta_key("subscriptionId"), request.id}}}}}}};
}

Reply list(const Catalog& catalog, const Request& request, std::string key, Array items) {
  if (!request.params["cursor"].is_null()) {
    return invalid("Unknown cursor. The list has one page: ask without a cursor.");
  }
  for (json::Value& item : items) remove_later_members(request.peer.revision, item.object());
  Object result;
  result.push_back({std::move(key), std::move(items)});
  return complete(catalog, request, std::move(result));
}

std::optional<json::Value> find_by(const Array& items, std::string_view key,
                                   const json::Value& wanted) {
  for (const json::Value& item : items) {
    if (item[key] == wanted) return item;
  }
  return std::nullopt;
}

std::string unknown(std::string_view what, const Array& items, std::string_view key) {
  std::vector<std::string_view> names;
  for (const json::Value& item : items) names.emplace_back(item[key].string());
  return fmt::format("Unknown {}. Give params.{} as one of: {}.", what, key,
                     text::join(names, ", "));
}

// Empty if they are there, but no object.
std::optional<json::Value> arguments_of(const Request& request) {
  const json::Value& arguments = request.params["arguments"];
  if (arguments.is_null()) return Object{};
  return arguments.is_object() ? std::optional(arguments) : std::nullopt;
}

Response call_tool(const Catalog& catalog, const Request& request) {
  const json::Value& name = request.params["name"];
  if (!name.is_string() || !catalog.has_tool(name.string())) {
    return invalid(unknown("tool", catalog.tools(), "name"));
  }
  std::optional<json::Value> arguments = arguments_of(request);
  if (!arguments) return invalid("params.arguments must be an object.");
  return Job{Job::Kind::kCallTool, name.string(), std::move(*arguments)};
}

Response read_resource(const Catalog& catalog, const Request& request) {
  const json::Value& uri = request.params["uri"];
  const Array resources = catalog.resources();
  if (find_by(resources, "uri", uri)) return Job{Job::Kind::kReadResource, uri.string(), Object{}};
  const bool has_own_code = uri.is_string() && !is_stateless(request.peer.revision);
  return Reply(ProtocolError{has_own_code ? Code::kUnknownResource : Code::kInvalidParams,
                             unknown("resource", resources, "uri")});
}

Reply get_prompt(const Catalog& catalog, const Request& request) {
  const json::Value& name = request.params["name"];
  const Array prompts = catalog.prompts();
  const std::optional<json::Value> prompt = find_by(prompts, "name", name);
  if (!prompt) return invalid(unknown("prompt", prompts, "name"));
  const std::optional<json::Value> arguments = arguments_of(request);
  if (!arguments) return invalid("params.arguments must be an object.");
  Result<std::string> text = catalog.prompt_text(name.string(), *arguments);
  if (!text) return invalid(text.error().message);
  const Object message = {{"role", "user"}, {"content", text_block(std::move(*text))}};
  return complete(catalog, request,
                  {{"description", (*prompt)["description"]}, {"messages", Array{message}}});
}

// A failure is text alone: some clients hold any structured content against the output schema.
Object tool_failure(const Error& error) {
  Object result = {{"content", Array{text_block(error.message)}}, {"isError", true}};
  if (!error.code.empty()) result.push_back({"_meta", Object{{"code", error.code}}});
  return result;
}

Object tool_result(Result<Content> outcome) {
  if (!outcome) return tool_failure(outcome.error());
  Object result = {{"content", Array{text_block(std::move(outcome->text))}}};
  result.push_back({"structuredContent", std::move(outcome->structured)});
  return result;
}

}  // namespace

Response respond(const Catalog& catalog, const Request& request) {
  const std::string& method = request.method;
  if (is_stateless(request.peer.revision)) {
    if (method == "server/discover") return discover(catalog, request);
    if (method == "subscriptions/listen") return acknowledge(request);
  } else {
    if (method == "initialize") return initialize(catalog, request);
    if (method == "ping") return Reply(Object{});
  }
  if (method == kCallTool) return call_tool(catalog, request);
  if (method == kReadResource) return read_resource(catalog, request);
  if (method == kGetPrompt) return get_prompt(catalog, request);
  if (method == "tools/list") return list(catalog, request, "tools", catalog.tools());
  if (method == "prompts/list") return list(catalog, request, "prompts", catalog.prompts());
  if (method == "resources/list") return list(catalog, request, "resources", catalog.resources());
  if (method == "resources/templates/list") return list(catalog, request, "resourceTemplates", {});
  return Reply(ProtocolError{Code::kUnknownMethod,
                             fmt::format("Method not found in revision {}: {}",
                                         name_of(request.peer.revision), excerpt(method))});
}

Reply reply_with(const Catalog& catalog, const Request& request, Result<Content> outcome) {
  if (request.method == kCallTool) {
    return complete(catalog, request, tool_result(std::move(outcome)));
  }
  if (!outcome) return ProtocolError{Code::kInternal, outcome.error().message};
  const json::Value& uri = request.params["uri"];
  const json::Value resource = find_by(catalog.resources(), "uri", uri);
  const Object content = {
      {"uri", uri}, {"mimeType", resource["mimeType"]}, {"text", outcome->text}};
  return complete(catalog, request, {{"contents", Array{content}}});
}

bool is_recorded(const Request& request) {
  const std::string& method = request.method;
  return method == kCallTool || method == kReadResource || method == kGetPrompt;
}

}  // namespace ledgerveil::mcp
