#include "vault/migrate.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "vault/hasher.hpp"

namespace ledgerveil::vault {
namespace {

constexpr int kApplicationId = 0x4C646756;  // "LdgV"

void run_steps(sqlite::Database& database, EmbeddedFiles steps, std::size_t done) {
  for (const EmbeddedFile& step : steps.subspan(done)) database.execute(step.content);
  database.execute(fmt::format("PRAGMA user_version = {}", steps.size()));
}

}  // namespace

void create_vault(sqlite::Database& database, EmbeddedFiles steps) {
  database.execute(fmt::format("PRAGMA application_id = {}", kApplicationId));
  run_steps(database, steps, 0);
  database.run("INSERT INTO vault (id, hash_key) VALUES (?, ?)", new_vault_id(),
               sqlite::Blob{new_hash_key()});
}

int require_known_format(const sqlite::Database& database, EmbeddedFiles steps) {
  const std::int64_t format = database.integer("PRAGMA user_version").value_or(0);
  if (database.integer("PRAGMA application_id") != kApplicationId || format < 1) {
    throw sqlite::Failure::damage("it is not a Ledgerveil vault");
  }
  if (format > static_cast<std::int64_t>(steps.size())) {
    throw Failure(fmt::format(
        "The vault is in format {}, from a newer release; this one knows formats up to {}. It was "
        "left untouched. Install the newer release.",
        format, steps.size()));
  }
  return static_cast<int>(format);
}

void migrate(sqlite::Database& database, const std::string& path, EmbeddedFiles steps) {
  const int format = require_known_format(database, steps);
  if (format == static_cast<int>(steps.size())) return;
  if (!path.empty()) copy_database(database, fmt::format("{}.format-{}.bak", path, format));
  database.execute("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
  run_steps(database, steps, format);
  database.execute("UPDATE vault SET revision = revision + 1; COMMIT");
}

void copy_database(const sqlite::Database& database, const std::string& path) {
  DraftFile draft(path);
  {
    sqlite::Database copy(draft.path(), sqlite::Access::kReadWrite);
    copy.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    database.copy_to(copy);
  }
  draft.sync();
  draft.move_into_place();
}

}  // namespace ledgerveil::vault
