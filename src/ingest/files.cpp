#include "ingest/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/zip.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::ingest {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extensions) {
  const std::vector<std::string_view> listed = text::split(extensions, ' ');
  return std::find(listed.begin(), listed.end(), text::lower_ascii(path.extension().string())) !=
         listed.end();
}

Result<std::vector<std::string>> files_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator next(folder, error), end; !error && next != end;
       next.increment(error)) {
    std::error_code ignored;
    if (next->path().filename().string().starts_with('.')) {
      next.disable_recursion_pending();
    } else if (next->is_regular_file(ignored) &&
               !has_extension(next->path(), ".part .partial .crdownload .download .tmp")) {
      files.push_back(next->path().string());
    }
  }
  if (error) return Error{error.message()};
  std::sort(files.begin(), files.end());
  return files;
}

Result<std::string, importers::Refusal> bytes_of(const ImportFile& file,
                                                 const importers::ReadOptions& options) {
  if (!file.failure.empty()) {
    return importers::Refusal{.cause = "the folder cannot be read: " + file.failure,
                              .remedy = "Check its permissions."};
  }
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file.path, error);
  // The readers look at the first block too, so this pays only where reading the rest is slow.
  if (!error && size > 16 * limits::kFirstBlockBytes && size <= limits::kFileBytes) {
    const FileDescriptor opened(::open(file.path.c_str(), O_RDONLY | O_CLOEXEC));
    if (const Result<std::string> block = read_block(opened.number(), limits::kFirstBlockBytes)) {
      if (auto refusal = importers::refuse_junk(*block, options)) return *std::move(refusal);
    }
  }
  Result<std::string> bytes = read_file(file.path, limits::kFileBytes);
  if (bytes) return std::move(*bytes);
  return importers::Refusal{
      .cause = "it " + bytes.error().message,
      .remedy = "Check the path, or export a shorter period if it is too large."};
}

}  // namespace

bool Content::is_meant_as_statement() const {
  return !is_from_folder || has_extension(path, ".csv .tsv .xls .xlsx .ods") ||
         has_extension(path, ".ofx .qfx .qbo .qif .xml .sta .mt940 .940 .swi .camt .053");
}

std::vector<ImportFile> list_files(const std::vector<std::string>& paths) {
  std::vector<ImportFile> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (!fs::is_directory(path, ignored)) {
      files.push_back({path});
      continue;
    }
    Result<std::vector<std::string>> within = files_in(path);
    if (!within) {
      files.push_back({.path = path, .failure = within.error().message});
      continue;
    }
    for (std::string& file : *within) files.push_back({std::move(file), true});
  }
  return files;
}

std::vector<Content> contents_of(const ImportFile& file, const importers::ReadOptions& options) {
  std::error_code ignored;
  const fs::path path = fs::absolute(file.path, ignored);
  const std::string folder = fs::weakly_canonical(path.parent_path(), ignored);
  std::vector<Content> contents;
  contents.push_back(
      {file.path, folder, path.filename(), file.is_from_folder, bytes_of(file, options)});
  Result<std::string, importers::Refusal>& bytes = contents.front().bytes;
  if (!bytes || !importers::is_archive(*bytes)) return contents;

  auto members = importers::unpack(*bytes);
  if (!members) {
    bytes = members.error();
    return contents;
  }
  contents.clear();
  for (auto& [name, member] : *members) {
    contents.push_back({file.path + "/" + name, folder, name, true, std::move(member)});
  }
  return contents;
}

std::vector<importers::LayoutFile> owners_layouts(const Home& home) {
  std::vector<importers::LayoutFile> layouts;
  if (!file_exists(home.layouts_folder())) return layouts;
  for (const ImportFile& file : list_files({home.layouts_folder()})) {
    Result<std::string> content = read_file(file.path, limits::kLayoutBytes);
    const std::string name =
        is_run_by_agent() ? fmt::format("file {}", layouts.size() + 1)
                          : policy::redact(text::one_line(fs::path(file.path).filename().string()));
    if (!content) throw Failure(fmt::format("The layout {} {}.", name, content.error().message));
    layouts.push_back({name, std::move(*content)});
  }
  return layouts;
}

bool is_own_export(std::string_view bytes) {
  std::string letters(bytes.substr(0, limits::kKiB));
  std::erase_if(letters, [](char c) { return !text::is_letter(c); });
  return text::contains(text::lower_ascii(letters), "subcategorypartyshownas");
}

}  // namespace ledgerveil::ingest
