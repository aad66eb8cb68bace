#include <fmt/format.h>

#include <algorithm>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"
#include "vault/store/import_history.hpp"

namespace ledgerveil::cli {
namespace {

void print_parting(const vault::Parting& parting) {
  for (const std::string& name : parting.parted) {
    print_line(fmt::format("{} is an account of its own again.", name));
  }
  for (const std::string& name : parting.still_merged) {
    print_line(
        fmt::format("Warning: that import merged {0} into another account. They stay one, because "
                    "more has been imported or merged there since. To part them, run "
                    "`ledgerveil accounts unmerge \"{0}\"`.",
                    name),
        Style::kWarning);
  }
}

int undo(const Invocation& invocation) {
  const std::optional<std::int64_t> wanted = invocation.integer("IMPORT");
  vault::Vault vault = existing_vault(invocation);
  const std::vector<vault::PastImport> imports = vault::past_imports(vault);
  const auto import = std::find_if(imports.rbegin(), imports.rend(),
                                   [&](const auto& past) { return !wanted || past.id == *wanted; });
  if (import == imports.rend()) {
    throw Failure("There is no such import to undo. `ledgerveil imports` lists them.");
  }
  const vault::Parting parting = vault::undo_import(vault, import->id);
  publish::commit(vault, publish::Change::kHidesSomething);

  const std::int64_t kept = import->row_count - import->sole_row_count;
  if (invocation.has("--json")) {
    print_json(json::Object{{"import", import->id},
                            {"removed", import->sole_row_count},
                            {"kept", kept},
                            {"parted", parting.parted},
                            {"still_merged", parting.still_merged}});
  } else {
    print_line(fmt::format(
        "Undid import {} ({}): removed {}, and kept {} that another import holds.", import->id,
        shown_path(import->file_name), text::counted(import->sole_row_count, "transaction"), kept));
    print_parting(parting);
  }
  return kSuccess;
}

}  // namespace

// The owner's alone: an import can be the only reason that a party is hidden.
void add_undo_commands(Commands& commands) {
  commands.push_back({"undo",
                      "Take an import back, keeping rows that another import holds",
                      "ledgerveil undo 4",
                      {{"IMPORT", "", "Its number in `ledgerveil imports`; the latest if left out"},
                       json_option()},
                      undo,
                      true});
}

}  // namespace ledgerveil::cli
