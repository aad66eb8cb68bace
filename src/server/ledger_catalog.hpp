// Joins the tools, which know nothing of the protocol, to the protocol, which knows nothing of
// banks.
#pragma once

#include <string>
#include <utility>

#include "mcp/service.hpp"

namespace ledgerveil::server {

class LedgerCatalog final : public mcp::Catalog {
 public:
  explicit LedgerCatalog(std::string view_file) : view_file_(std::move(view_file)) {}

  [[nodiscard]] json::Object identity() const override;
  [[nodiscard]] std::string_view instructions() const override;
  [[nodiscard]] json::Array tools() const override;
  [[nodiscard]] bool has_tool(std::string_view name) const override;
  [[nodiscard]] json::Array resources() const override;
  [[nodiscard]] json::Array prompts() const override;
  [[nodiscard]] Result<std::string> prompt_text(std::string_view name,
                                                const json::Value& arguments) const override;

 private:
  std::string view_file_;
};

// Opens the view, so it is for a worker to call.
[[nodiscard]] Result<mcp::Content> do_job(const std::string& view_file, const mcp::Job& job);

}  // namespace ledgerveil::server
