#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "backup/backup.hpp"
#include "backup/last_view.hpp"
#include "backup/layout_files.hpp"
#include "core/limits.hpp"
#include "publish/hiding_record.hpp"
#include "publish/publish.hpp"
#include "vault/migrate.hpp"

namespace ledgerveil::backup {
namespace {

constexpr std::string_view kSqliteMagic("SQLite format 3\0", kSealMagic.size());

void copy_plain_bytes(int backup, const std::optional<std::string>& passphrase,
                      const DraftFile& draft) {
  const FileDescriptor copy(::open(draft.path().c_str(), O_WRONLY | O_CLOEXEC));
  const Sink sink = [&](std::string_view bytes) {
    if (write_all(copy.number(), bytes)) return;
    throw Failure(fmt::format(
        "The ledger's home cannot be written to: {}. Nothing was changed. Check the disk's free "
        "space, then run the command again.",
        std::strerror(errno)));
  };
  if (passphrase) return unseal(backup, *passphrase, sink);
  for (std::string block(kSqliteMagic); !block.empty(); block = next_block(backup, limits::kMiB)) {
    sink(block);
  }
}

LayoutFiles check_and_unpack(sqlite::Database& copy) try {
  copy.execute("PRAGMA trusted_schema = OFF");
  static_cast<void>(vault::require_known_format(copy, vault::vault_schema_files()));
  vault::require_intact(copy);
  return unpack_layouts(copy);
} catch (const sqlite::Failure& failure) {
  if (!failure.is_damage()) throw;
  throw Unusable{failure.what()};
}

// A vault that an earlier release left has no record yet of what it hides.
void record_what_is_hidden(const Home& home) {
  try {
    if (!publish::has_hiding_record(home)) publish::refresh_view(home);
  } catch (const Failure&) {
    return;  // A damaged vault is the usual reason to restore.
  }
}

std::string keep_current_vault(const Home& home) {
  for (int number = 1;; ++number) {
    std::string path = fmt::format("{}.replaced-{}.bak", home.vault_file(), number);
    if (file_exists(path)) continue;
    if (::link(home.vault_file().c_str(), path.c_str()) != 0) {
      throw_system_failure("keep a copy of the present vault");
    }
    return path;
  }
}

}  // namespace

Restored restore(const Home& home, const std::string& path,
                 const std::function<std::string()>& ask_passphrase) try {
  const FileDescriptor backup(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!backup) throw Unusable{fmt::format("it cannot be read: {}", std::strerror(errno))};
  const std::string magic = next_block(backup.number(), kSealMagic.size());
  if (magic != kSealMagic && magic != kSqliteMagic) throw Unusable{"it is not a Ledgerveil backup"};
  // Asked before the lock is taken, so that nothing waits for the owner to type.
  const auto passphrase = magic == kSealMagic ? std::optional(ask_passphrase()) : std::nullopt;

  record_what_is_hidden(home);
  vault::HomeLock lock = vault::HomeLock::acquire(home);
  const bool has_vault = file_exists(home.vault_file());
  const DraftFile draft(home.vault_file());
  copy_plain_bytes(backup.number(), passphrase, draft);
  LayoutFiles layouts;
  {
    sqlite::Database copy(draft.path(), sqlite::Access::kReadWrite);
    layouts = check_and_unpack(copy);
  }
  draft.sync();
  const std::size_t layouts_kept = put_layouts_back(home, layouts);
  std::string replaced_copy = has_vault ? keep_current_vault(home) : std::string();
  std::optional<LastView> last_view;
  if (has_vault) last_view.emplace(home);
  home.withdraw_view();  // The backup may hide what the view shows.
  if (publish::mark_hiding_record(home)) last_view.reset();
  remove_file(home.vault_file() + "-journal");
  draft.move_into_place();
  Restored restored = {vault::Vault::open(home, std::move(lock)), std::move(replaced_copy),
                       layouts_kept, last_view && !last_view->is_known()};
  if (last_view) last_view->apply_to(restored.vault);
  return restored;
} catch (const Unusable& unusable) {
  throw Failure(fmt::format("The backup cannot be used: {}. Nothing was changed.", unusable.cause));
}

}  // namespace ledgerveil::backup
