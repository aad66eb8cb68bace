#include "backup/backup.hpp"

#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/passphrase.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

int back_up(const Invocation& invocation) {
  // An earlier backup may hold what the ledger has since lost, so not even that is replaced.
  OutputFile output(invocation, "FILE", [](std::string_view) { return false; });
  std::optional<std::string> passphrase;
  if (invocation.has("--encrypt") || invocation.has("--passphrase-file")) {
    passphrase = passphrase_of(invocation, Typed::kTwice);
  }
  backup::back_up(invocation.home, passphrase,
                  [&](std::string_view bytes) { output.write(bytes); });
  output.finish();
  print_line(fmt::format("Backed up to {}. {}", output.shown_path(),
                         passphrase ? "Without its passphrase, no one can restore it."
                                    : "It holds your private text, unencrypted."));
  return kSuccess;
}

int restore(const Invocation& invocation) {
  backup::Restored restored = backup::restore(invocation.home, *invocation.value("FILE"), [&] {
    return passphrase_of(invocation, Typed::kOnce);
  });
  const std::size_t count = publish::commit(restored.vault).entries().size();
  print_line(fmt::format("Restored a ledger of {}.", text::counted(count, "transaction")));
  if (!restored.replaced_copy.empty()) {
    if (restored.is_hiding_lost) {
      print_line(
          "Nothing was left to say what you hid since the backup, so privacy is now strict. Read "
          "`ledgerveil preview` for brands to hide again.",
          Style::kWarning);
    } else {
      print_line("Whatever either ledger hid is still hidden.");
    }
    print_line(
        fmt::format("The one that it replaced is kept as {}.", shown_path(restored.replaced_copy)));
  }
  if (restored.layouts_kept > 0) {
    print_line(fmt::format("Kept {} that you changed since the backup.",
                           text::counted(restored.layouts_kept, "bank layout")));
  }
  return kSuccess;
}

}  // namespace

void add_backup_commands(Commands& commands) {
  commands.push_back({"backup",
                      "Copy the whole ledger to one file",
                      "ledgerveil backup ~/ledger-2026-03.db",
                      {required_argument("FILE", "Where to write it"),
                       {"--encrypt", "", "Encrypt it with a passphrase"},
                       passphrase_file_option(),
                       force_option()},
                      back_up,
                      true});
  commands.push_back(
      {.name = "restore",
       .summary = "Replace the ledger with a backup, keeping a copy of the present one",
       .example = "ledgerveil restore ~/ledger-2026-03.db",
       .options = {required_argument("FILE", "What `ledgerveil backup` wrote"),
                   passphrase_file_option()},
       .run = restore,
       .is_owner_only = true,
       .refreshes_view = false});
}

}  // namespace ledgerveil::cli
