#include "importers/wrong_kind.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/text.hpp"

namespace ledgerveil::importers {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kSniffedBytes = 4096;

constexpr std::string_view kDownload =
    "Download the transactions from your bank as OFX, QFX, CSV, xlsx, PDF, camt.053, MT940 or QIF.";
constexpr std::string_view kUnpack = "Unpack it, and import the files inside.";
constexpr std::string_view kSignIn =
    "The bank may have signed you out. Sign in, and download the transactions as OFX or CSV.";

struct Signature {
  std::string_view magic;
  std::string_view kind;
  std::string_view remedy;
  std::string_view within;  // Must also stand near the start.
};

constexpr auto kSignatures = std::to_array<Signature>({
    {"\x1F\x8B", "a gzip archive", kUnpack},
    {"7z\xBC\xAF", "a 7-Zip archive", kUnpack},
    {"Rar!\x1A", "a RAR archive", kUnpack},
    {"\x89PNG", "an image", kDownload},
    {"\xFF\xD8\xFF", "an image", kDownload},
    {"GIF8", "an image", kDownload},
    {"II*\0"sv, "an image", kDownload},
    {"RIFF", "an image", kDownload, "WEBP"},
    {"\0\0\0"sv, "an image", kDownload, "ftyp"},
    {"{\\rtf", "a rich text document", kDownload},
    {"SQLite format 3", "a database", kDownload},
});

Refusal not_a_statement(std::string_view kind, std::string_view remedy) {
  return {0, "this is " + std::string(kind) + ", which cannot be imported", std::string(remedy)};
}

bool is_mostly_text(std::string_view sample) {
  constexpr std::size_t kBytesPerControl = 30;
  const auto controls = std::count_if(sample.begin(), sample.end(), [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !text::is_space(c);
  });
  return static_cast<std::size_t>(controls) * kBytesPerControl <= sample.size();
}

std::optional<Refusal> refuse_markup(std::string_view sample) {
  const std::string lower = text::lower_ascii(sample);
  const auto has = [&](std::string_view part) { return text::contains(lower, part); };
  if (has("<html") || has("<!doctype html") || has("<body") || has("<head>") || has("<table")) {
    return not_a_statement("a web page", kSignIn);
  }
  if (lower.starts_with("<?xml") || has("</")) {
    return not_a_statement("markup other than OFX or camt", kDownload);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> refuse_binary_kind(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, kSniffedBytes);
  for (const auto& [magic, kind, remedy, within] : kSignatures) {
    if (sample.starts_with(magic) && text::contains(sample, within)) {
      return not_a_statement(kind, remedy);
    }
  }
  return std::nullopt;
}

std::optional<Refusal> refuse_text_kind(std::string_view content) {
  content = text::trim(content);
  if (content.empty()) return Refusal{0, "the file is empty", std::string(kDownload)};
  const std::string_view sample = content.substr(0, kSniffedBytes);
  if (!is_mostly_text(sample)) return not_a_statement("binary data", kDownload);
  if (sample.starts_with('<')) return refuse_markup(sample);
  const bool braced = content.starts_with('{') && content.ends_with('}');
  const bool bracketed = content.starts_with('[') && content.ends_with(']');
  if ((braced || bracketed) && text::contains(sample, "\":")) {
    return not_a_statement("JSON", kDownload);
  }
  return std::nullopt;
}

}  // namespace ledgerveil::importers
