#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/import_report.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "vault/store/import_history.hpp"

namespace ledgerveil::cli {
namespace {

int list_imports(const Invocation& invocation) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  Table table({{"Import", Align::kRight},
               {"On"},
               {"File"},
               {"Format"},
               {"Accounts"},
               {"Period"},
               {"Rows", Align::kRight},
               {"Only here", Align::kRight}});
  json::Array items;
  for (const vault::PastImport& import : vault::past_imports(vault)) {
    const auto& period = import.period;
    table.add({std::to_string(import.id), import.imported_at.substr(0, 10),
               shown_file(import.file_name, import.id), import.format,
               text::join(import.accounts, ", "),
               period ? fmt::format("{} to {}", period->from.iso(), period->to.iso()) : "",
               std::to_string(import.row_count), std::to_string(import.sole_row_count)});
    items.emplace_back(json::Object{{"import", import.id},
                                    {"imported_at", import.imported_at},
                                    {"file", shown_file(import.file_name, import.id)},
                                    {"format", import.format},
                                    {"accounts", import.accounts},
                                    {"from", period ? json::Value(period->from.iso()) : nullptr},
                                    {"to", period ? json::Value(period->to.iso()) : nullptr},
                                    {"rows", import.row_count},
                                    {"rows_only_here", import.sole_row_count}});
  }
  print_list(invocation.has("--json"), "imports", std::move(items), table,
             "Nothing has been imported. Run `ledgerveil import FILE`.");
  return kSuccess;
}

}  // namespace

void add_imports_commands(Commands& commands) {
  commands.push_back(
      {"imports", "List past imports", "ledgerveil imports", {json_option()}, list_imports});
}

}  // namespace ledgerveil::cli
