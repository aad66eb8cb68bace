#include "server/ledger_catalog.hpp"

#include <fcntl.h>

#include "core/file.hpp"
#include "core/version.hpp"
#include "policy/columns.hpp"
#include "tools/prompts.hpp"
#include "tools/registry.hpp"
#include "tools/resources.hpp"

namespace ledgerveil::server {
namespace {

// Only workers open SQLite. The application id is the last of the header's first 72 bytes.
bool is_strict_view(const std::string& path) {
  constexpr std::size_t kBytesThroughId = 72;
  const FileDescriptor view(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!view) return false;
  const Result<std::string> header = read_block(view.number(), kBytesThroughId);
  return header && header->size() == kBytesThroughId && header->back() == policy::kStrictViewId;
}

}  // namespace

json::Object LedgerCatalog::identity() const {
  return {{"name", "ledgerveil"}, {"version", program_version()}};
}

std::string_view LedgerCatalog::instructions() const {
  static const std::string standard = tools::server_instructions(false);
  static const std::string strict = tools::server_instructions(true);
  return is_strict_view(view_file_) ? strict : standard;
}

json::Array LedgerCatalog::tools() const { return tools::describe_tools(); }
bool LedgerCatalog::has_tool(std::string_view name) const { return tools::has_tool(name); }
json::Array LedgerCatalog::resources() const { return tools::describe_resources(); }
json::Array LedgerCatalog::prompts() const { return tools::describe_prompts(); }

Result<std::string> LedgerCatalog::prompt_text(std::string_view name,
                                               const json::Value& arguments) const {
  return tools::prompt_text(name, arguments);
}

Result<mcp::Content> do_job(const std::string& view_file, const mcp::Job& job) {
  if (job.kind == mcp::Job::Kind::kReadResource) {
    Result<std::string> text = tools::read_resource(view_file, job.name);
    if (!text) return text.error();
    return mcp::Content{std::move(*text), nullptr};
  }
  Result<tools::Answer> answer = tools::call_tool(view_file, job.name, job.arguments);
  if (!answer) return answer.error();
  return mcp::Content{std::move(answer->markdown), std::move(answer->structured)};
}

}  // namespace ledgerveil::server
