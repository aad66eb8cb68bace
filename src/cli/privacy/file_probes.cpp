#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/privacy/private_words.hpp"
#include "cli/privacy/probe.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr const char* kRebuild =
    " Delete public/view.db in the ledger's folder, and run `ledgerveil accounts` to rebuild it.";

bool has_same_rows(const publish::Reference& reference, const std::string& query) {
  sqlite::Statement expected = reference.expected_view.query(query);
  sqlite::Statement actual = reference.actual_view.query(query);
  while (expected.step()) {
    if (!actual.step()) return false;
    for (int column = 0; column < expected.column_count(); ++column) {
      if (expected.is_null(column) != actual.is_null(column) ||
          expected.blob(column) != actual.blob(column)) {
        return false;
      }
    }
  }
  return !actual.step();
}

// Names come from the fresh publication alone: one that was planted could be private.
std::vector<std::string> tables_that_differ(const publish::Reference& reference) {
  std::vector<std::string> differing;
  auto table = reference.expected_view.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
  while (table.step()) {
    bool is_same = false;
    try {
      is_same = has_same_rows(reference, fmt::format("SELECT * FROM \"{}\"", table.text(0)));
    } catch (const sqlite::Failure&) {
      is_same = false;  // It is missing, or damaged.
    }
    if (!is_same) differing.emplace_back(table.text(0));
  }
  return differing;
}

Probe same_schema(const publish::Reference& reference) {
  const bool is_same =
      has_same_rows(reference, "SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name");
  return judged("view_schema", "the view has the tables of a fresh publication, and no more",
                is_same ? "" : std::string("It differs.") + kRebuild);
}

Probe same_rows(const publish::Reference& reference) {
  const std::vector<std::string> differing = tables_that_differ(reference);
  return judged("view_rows", "the view has the rows of a fresh publication",
                differing.empty()
                    ? ""
                    : fmt::format("They differ in {}.{}", text::join(differing, ", "), kRebuild));
}

Probe no_other_strings(const publish::Reference& reference, const publish::Strings& strings) {
  const std::size_t found = std::count_if(strings.begin(), strings.end(), [&](const auto& text) {
    return !reference.permitted_strings.contains(text);
  });
  return judged(
      "view_strings",
      "every string in the view is built in, a pseudonym, typed by you, or approved",
      found == 0 ? "" : fmt::format("It holds {}.{}", text::counted(found, "other"), kRebuild));
}

Probe no_private_words(const publish::Reference& reference, const publish::Strings& strings) {
  const std::size_t found = count_private_words(reference, strings);
  return judged(
      "view_words", "the view's bytes hold no word of a hidden party or a memo",
      found == 0 ? "" : fmt::format("It holds {}.{}", text::counted(found, "such word"), kRebuild));
}

}  // namespace

Probes probe_view(const publish::Reference& reference) {
  const publish::Strings strings = publish::strings_in(reference.actual_view);
  return {same_schema(reference), same_rows(reference), no_other_strings(reference, strings),
          no_private_words(reference, strings)};
}

Probe probe_permissions(const Home& home) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const auto is_open = [&](const fs::path& path) {
    const fs::file_status status = fs::status(path, failure);
    const fs::perms shared = fs::perms::group_all | fs::perms::others_all;
    return fs::exists(status) && (status.permissions() & shared) != fs::perms::none;
  };
  std::size_t open = is_open(home.root()) ? 1 : 0;
  for (const std::string& folder :
       {home.private_folder(), home.public_folder(), home.log_folder()}) {
    open += is_open(folder) ? 1 : 0;
    for (fs::recursive_directory_iterator entry(folder, failure), end; entry != end;
         entry.increment(failure)) {
      open += is_open(entry->path()) ? 1 : 0;
    }
  }
  return judged(
      "permissions", "only you can open the ledger's files",
      open == 0
          ? ""
          : fmt::format("Others have access to {}. Run `chmod -R go=` on the ledger's folder.",
                        text::counted(open, "file or folder", "files or folders")));
}

}  // namespace ledgerveil::cli
