#include "publish/publish.hpp"

#include "core/file.hpp"
#include "core/version.hpp"
#include "policy/columns.hpp"
#include "publish/assign_pseudonyms.hpp"
#include "publish/hiding_record.hpp"
#include "publish/write_view.hpp"

namespace ledgerveil::publish {

Publication commit(vault::Vault& vault, vault::BankRecords records, Change change) {
  const Home& home = vault.home();
  apply_hiding_record(vault);
  vault.raise_revision();
  Publication publication = assign_pseudonyms(vault, std::move(records));
  const DraftFile draft(home.view_file());
  {
    sqlite::Database view(draft.path(), sqlite::Access::kReadWrite);
    write_view(vault, publication, view);
  }
  draft.sync();
  if (change == Change::kHidesSomething) home.withdraw_view();
  vault.commit();
  write_hiding_record(vault);  // Before the view, so that a crash leaves both to be written again.
  draft.move_into_place();
  return publication;
}

Publication commit(vault::Vault& vault, Change change) {
  return commit(vault, vault::load_bank_records(vault), change);
}

bool is_view_fresh(const vault::Vault& vault) {
  const vault::Stamp stamp = vault.stamp();
  try {
    const sqlite::Database view(vault.home().view_file(), sqlite::Access::kReadOnly);
    const bool is_current =
        view.integer("PRAGMA user_version") == policy::kViewFormat &&
        view.integer("SELECT (vault_id, revision, program_version) = (?, ?, ?) FROM ledger",
                     stamp.vault_id, stamp.revision, program_version()) == 1;
    if (is_current) vault::require_intact(view);
    return is_current;
  } catch (const sqlite::Failure&) {
    return false;
  }
}

void refresh_view(const Home& home) {
  if (!file_exists(home.vault_file())) return;
  std::optional<vault::HomeLock> lock = vault::HomeLock::acquire_if_free(home);
  if (!lock) return;
  vault::Vault vault = vault::Vault::open(home, std::move(*lock));
  if (!is_view_fresh(vault) || !has_hiding_record(home)) commit(vault);
}

}  // namespace ledgerveil::publish
