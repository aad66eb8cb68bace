#include "cli/ledger/commands.hpp"

#include <initializer_list>

#include "cli/books/commands.hpp"

namespace ledgerveil::cli {
namespace {

Commands gather(std::initializer_list<void (*)(Commands&)> adders) {
  Commands commands;
  for (const auto add : adders) add(commands);
  return commands;
}

}  // namespace

Commands statement_commands() {
  return gather({add_import_commands, add_imports_commands, add_undo_commands,
                 add_accounts_commands, add_stated_account_commands});
}

Commands correction_commands() {
  return gather({add_review_commands, add_rule_commands, add_tag_commands, add_split_commands,
                 add_category_commands, add_budget_commands, add_ack_commands});
}

Commands visibility_commands() {
  return gather(
      {add_preview_commands, add_label_commands, add_hide_commands, add_privacy_commands});
}

Commands data_commands() {
  return gather({add_export_commands, add_cash_commands, add_rates_commands, add_backup_commands});
}

}  // namespace ledgerveil::cli
