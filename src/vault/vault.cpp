#include "vault/vault.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "vault/migrate.hpp"

namespace ledgerveil::vault {
namespace {

constexpr std::array<std::string_view, 5> kCounterColumns = {
    "last_account", "last_import", "last_transaction", "last_party", "last_rule"};

std::string_view column_of(Counter counter) {
  return kCounterColumns[static_cast<std::size_t>(counter)];
}

void create_home(const Home& home) {
  home.claim_if_empty();
  create_private_folder(home.private_folder());
  create_private_folder(home.public_folder());
}

sqlite::Database empty_vault() {
  sqlite::Database database = sqlite::Database::in_memory();
  create_vault(database, vault_schema_files());
  return database;
}

bool is_read_only(const Home& home) {
  return file_exists(home.vault_file()) && (::access(home.vault_file().c_str(), W_OK) != 0 ||
                                            ::access(home.private_folder().c_str(), W_OK) != 0);
}

sqlite::Database open_checked(const std::string& path, sqlite::Access access) try {
  sqlite::Database database(path, access);
  // EXTRA syncs the folder too, so that a power cut cannot bring a deleted journal back.
  database.execute(
      "PRAGMA busy_timeout = 10000; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA;"
      "PRAGMA fullfsync = ON");
  static_cast<void>(require_known_format(database, vault_schema_files()));
  require_intact(database);
  return database;
} catch (const sqlite::Failure& failure) {
  if (!failure.is_damage()) throw;
  throw Failure(fmt::format(
      "The vault is damaged: {}. It was left untouched. Run `ledgerveil restore BACKUP`, or move "
      "private/vault.db out of the home and import the statements again.",
      failure.what()));
}

std::string key_of(const sqlite::Database& database) {
  sqlite::Statement row = database.query("SELECT hash_key FROM vault");
  return row.step() ? std::string(row.blob(0)) : std::string();
}

}  // namespace

HomeLock::HomeLock(const Home& home) {
  create_home(home);
  const std::string path = home.private_folder() + "/lock";
  file_ = FileDescriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file_) throw_system_failure("open the ledger's lock");
}

HomeLock HomeLock::acquire(const Home& home) {
  HomeLock lock(home);
  while (::flock(lock.file_.number(), LOCK_EX) != 0) {
    if (errno != EINTR) throw_system_failure("lock the ledger");
  }
  return lock;
}

std::optional<HomeLock> HomeLock::acquire_if_free(const Home& home) {
  if (is_read_only(home)) return std::nullopt;
  HomeLock lock(home);
  if (::flock(lock.file_.number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return lock;
}

void require_intact(const sqlite::Database& database) {
  sqlite::Statement result = database.query("PRAGMA quick_check(1)");
  if (!result.step() || result.text(0) != "ok") {
    throw sqlite::Failure::damage("its pages do not fit together");
  }
}

Vault::Vault(Home home, std::optional<HomeLock> lock, sqlite::Database database)
    : home_(std::move(home)),
      lock_(std::move(lock)),
      database_(std::move(database)),
      hasher_(key_of(database_)) {
  // secure_delete: what the owner undoes or removes must not linger in free pages.
  // temp_store: nor may anything of the vault reach a file outside the home.
  database_.execute(
      "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON;"
      "BEGIN IMMEDIATE");
}

Vault Vault::open(const Home& home) { return open(home, HomeLock::acquire(home)); }

Vault Vault::open(const Home& home, HomeLock lock) {
  const std::string path = home.vault_file();
  if (!file_exists(path)) copy_database(empty_vault(), path);
  sqlite::Database database = open_checked(path, sqlite::Access::kReadWrite);
  migrate(database, path, vault_schema_files());
  return {home, std::move(lock), std::move(database)};
}

Vault Vault::open_to_read(const Home& home) {
  if (!file_exists(home.vault_file())) return {home, std::nullopt, empty_vault()};
  if (!is_read_only(home)) return open(home);
  sqlite::Database copy = sqlite::Database::in_memory();
  open_checked(home.vault_file(), sqlite::Access::kReadOnly).copy_to(copy);
  migrate(copy, "", vault_schema_files());
  return {home, std::nullopt, std::move(copy)};
}

Stamp Vault::stamp() const {
  sqlite::Statement row = database_.query("SELECT id, revision FROM vault");
  row.step();
  return {std::string(row.text(0)), row.integer(1)};
}

std::int64_t Vault::last(Counter counter) const {
  return database_.integer(fmt::format("SELECT {} FROM vault", column_of(counter))).value_or(0);
}

std::int64_t Vault::take(Counter counter, std::int64_t count) {
  std::optional<Taking>& taking = takings_.at(static_cast<std::size_t>(counter));
  if (!taking) {
    taking = {database_.prepare(fmt::format("SELECT {} FROM vault", column_of(counter))),
              database_.prepare(fmt::format("UPDATE vault SET {0} = {0} + ?", column_of(counter)))};
  }
  taking->read.step();
  const std::int64_t first = taking->read.integer(0) + 1;
  taking->read.reset();
  taking->raise.run(count);
  return first;
}

void Vault::raise_revision() { database_.run("UPDATE vault SET revision = revision + 1"); }

void Vault::commit() { database_.execute("COMMIT"); }

}  // namespace ledgerveil::vault
