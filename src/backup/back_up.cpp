#include "backup/backup.hpp"
#include "backup/layout_files.hpp"

namespace ledgerveil::backup {

void back_up(const Home& home, const std::optional<std::string>& passphrase, const Sink& sink) {
  if (!file_exists(home.vault_file())) throw Failure("There is no ledger to back up yet.");
  sqlite::Database copy = sqlite::Database::in_memory();
  {
    vault::Vault vault = vault::Vault::open_to_read(home);
    vault.commit();  // SQLite copies no database that is being written.
    vault.database().copy_to(copy);
  }
  pack_layouts(home, copy);
  copy.serialize(
      [&](std::string_view bytes) { passphrase ? seal(bytes, *passphrase, sink) : sink(bytes); });
}

}  // namespace ledgerveil::backup
