#include "backup/layout_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::backup {
namespace {

namespace fs = std::filesystem;

// `import` passes over hidden files too. With no `..` and no root, a path cannot leave the folder.
bool is_layout_path(std::string_view path) {
  const std::vector<std::string_view> steps = text::split(path, '/');
  return std::none_of(steps.begin(), steps.end(),
                      [](std::string_view step) { return step.empty() || step.starts_with('.'); });
}

}  // namespace

void pack_layouts(const Home& home, sqlite::Database& backup) {
  if (!file_exists(home.layouts_folder())) return;
  backup.execute("CREATE TABLE layout_files (path TEXT PRIMARY KEY, content BLOB NOT NULL)");
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(home.layouts_folder())) {
    const std::string path = file.path().lexically_relative(home.layouts_folder()).string();
    if (!file.is_regular_file() || !is_layout_path(path)) continue;
    const Result<std::string> content = read_file(file.path().string(), limits::kLayoutBytes);
    if (!content) {
      throw Failure(fmt::format("The layout {} {}. Mend it, or move it out of the home.", path,
                                content.error().message));
    }
    backup.run("INSERT INTO layout_files VALUES (?, ?)", path, sqlite::Blob{*content});
  }
}

LayoutFiles unpack_layouts(sqlite::Database& backup) {
  LayoutFiles layouts;
  if (!backup.integer("SELECT 1 FROM sqlite_master WHERE name = 'layout_files'")) return layouts;
  for (auto row = backup.query("SELECT path, content FROM layout_files"); row.step();) {
    if (!is_layout_path(row.text(0))) {
      throw sqlite::Failure::damage("a layout in it has a path outside the layouts folder");
    }
    layouts.emplace(row.text(0), row.blob(1));
  }
  backup.execute("DROP TABLE layout_files");
  return layouts;
}

std::size_t put_layouts_back(const Home& home, const LayoutFiles& layouts) {
  std::size_t kept = 0;
  for (const auto& [name, content] : layouts) {
    const fs::path path = fs::path(home.layouts_folder()) / name;
    if (file_exists(path)) {
      const Result<std::string> present = read_file(path, limits::kLayoutBytes);
      if (!present || *present != content) ++kept;
    } else {
      create_private_folder(path.parent_path());
      write_file(path, content);
    }
  }
  return kept;
}

}  // namespace ledgerveil::backup
