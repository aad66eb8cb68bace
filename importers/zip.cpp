#include "importers/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/builder.hpp"

namespace ledgerveil::importers {
namespace {

[[noreturn]] void refuse_damaged_zip() {
  throw Refused{
      {0, "the file is damaged or cut short, and cannot be unzipped", std::string(kDownloadAgain)}};
}

[[noreturn]] void refuse_large_zip(const std::string& cause) {
  throw Refused{{0, cause, "Download a shorter period at a time."}};
}

bool is_hidden_member(std::string_view name) {
  return name.ends_with('/') ||
         std::ranges::any_of(text::split(name, '/'), [](std::string_view part) {
           return (part.starts_with('.') && part != "." && part != "..") || part == "__MACOSX";
         });
}

}  // namespace

Zip::Zip(std::string_view bytes) : archive_(nullptr, zip_discard) {
  zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(source);
    refuse_damaged_zip();
  }
  const auto count = static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
  if (count > limits::kZipMembers)
    refuse_large_zip("the zip holds more than " + text::counted(limits::kZipMembers, "file"));
  std::size_t room = limits::kUnzippedBytes;
  for (std::size_t index = 0; index < count; ++index) {
    zip_stat_t member;
    if (zip_stat_index(archive_.get(), index, 0, &member) != 0) refuse_damaged_zip();
    if (member.size > room)
      refuse_large_zip(fmt::format("the file is larger than {} MiB when unzipped",
                                   limits::kUnzippedBytes / limits::kMiB));
    if (member.encryption_method != ZIP_EM_NONE) {
      throw Refused{
          {0, "the zip is encrypted", "Unpack it with its password, and import the files inside."}};
    }
    room -= member.size;
    std::ranges::replace(names_.emplace_back(member.name), '\\', '/');
  }
}

std::string Zip::read(std::size_t index) {
  zip_stat_t member;
  if (zip_stat_index(archive_.get(), index, 0, &member) != 0) refuse_damaged_zip();
  // A workbook may name one part many times.
  unzipped_bytes_ += member.size;
  if (unzipped_bytes_ > limits::kUnzippedBytes) refuse_damaged_zip();
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), index, 0), zip_fclose);
  if (!file) refuse_damaged_zip();
  std::string content(member.size, '\0');
  // The second read finds a size that was understated, and has the checksum tested.
  char surplus = 0;
  if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
      zip_fread(file.get(), &surplus, 1) != 0)
    refuse_damaged_zip();
  return content;
}

std::size_t Zip::index_of(std::string_view name) const {
  const auto is_it = [&](std::string_view one) { return text::equal_ignoring_case(one, name); };
  return static_cast<std::size_t>(std::ranges::find_if(names_, is_it) - names_.begin());
}

bool is_archive(std::string_view bytes) try {
  if (!Zip::recognises(bytes)) return false;
  const Zip zip(bytes);
  return !zip.has("[Content_Types].xml") && !zip.has("xl/workbook.xml") && !zip.has("mimetype") &&
         !zip.has("Index/Document.iwa");
} catch (const Refused&) {
  return false;  // Reading it as a statement gives the cause.
}

Result<std::vector<ArchiveMember>, Refusal> unpack(std::string_view bytes) try {
  Zip zip(bytes);
  std::vector<ArchiveMember> members;
  for (std::size_t index = 0; index < zip.names().size(); ++index) {
    if (!is_hidden_member(zip.names()[index]))
      members.push_back({zip.names()[index], zip.read(index)});
  }
  std::ranges::sort(members, {}, &ArchiveMember::name);
  return members;
} catch (const Refused& refused) {
  return refused.refusal;
}

}  // namespace ledgerveil::importers
