#include "importers/text/decode.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <array>
#include <span>
#include "core/text.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
constexpr std::string_view kWestern = "Windows-1252";
constexpr std::size_t kOpeningBytes = 512;
constexpr std::size_t kDetectedBytes = 8000;

// ICU names the standard unless a byte rules it out, but banks write Windows' forms of them.
constexpr auto kWindowsForms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"ISO-8859-1", kWestern},
                                                                  {"windows-1252", kWestern},
                                                                  {"ISO-8859-2", "windows-1250"},
                                                                  {"ISO-8859-9", "windows-1254"},
                                                                  {"EUC-KR", "windows-949"}});

using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

// Empty if ICU does not know `encoding`. What it cannot read becomes U+FFFD.
std::optional<std::string> convert(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const Converter converter(ucnv_open(encoding.c_str(), &status), ucnv_close);
  const auto convert_into = [&](std::string& out) {
    status = U_ZERO_ERROR;
    return ucnv_toAlgorithmic(UCNV_UTF8, converter.get(), out.data(), static_cast<int>(out.size()),
                              bytes.data(), static_cast<int>(bytes.size()), &status);
  };
  if (!converter) return std::nullopt;
  std::string text(bytes.size() + bytes.size() / 8, '\0');
  text.resize(convert_into(text));
  if (status == U_BUFFER_OVERFLOW_ERROR) convert_into(text);
  return text;
}

// What an OFX, XML or HTML header declares. Empty for ASCII, Latin-1, Windows-1252 and UTF-8, which
// headers claim whatever the bytes are.
std::string declared_encoding(std::string_view bytes) {
  const std::string header = text::upper_ascii(bytes.substr(0, kOpeningBytes));
  for (const std::string_view key : {"CHARSET:", "CHARSET=", "ENCODING:", "ENCODING="}) {
    const std::size_t at =
        header.find_first_not_of(" \"'", std::min(header.find(key), header.size()) + key.size());
    if (at == std::string::npos) continue;
    std::string name = header.substr(at, header.find_first_of(" \r\n\"':;?<>/", at) - at);
    if (name.empty() || name == "NONE" || name.starts_with("UTF") || name.ends_with("ASCII") ||
        name.ends_with("1252") || name.ends_with("8859-1") || name == "UNICODE")
      continue;
    if (name == "GB2312") return "GB18030";  // Of which it is a part, and seldom all that is used.
    return text::is_digit(name[0]) ? (name.starts_with("8859") ? "ISO-" : "windows-") + name : name;
  }
  return {};
}

// The detector reads a few thousand bytes, so it gets the lines that are not ASCII.
std::string telling_lines(std::string_view bytes) {
  std::string sample;
  while (!bytes.empty() && sample.size() < kDetectedBytes) {
    const std::string_view line = pop_line(bytes);
    if (!std::ranges::all_of(line, text::is_ascii))
      sample.append(line.substr(0, kDetectedBytes)).push_back('\n');
  }
  return sample;
}

// A statement has little prose to judge by, so the commonest encodings start ahead.
std::string detected_encoding(std::string_view sample) {
  constexpr int kWesternLead = 15;
  constexpr int kUtf8Lead = 80;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
      ucsdet_open(&status), ucsdet_close);
  ucsdet_setText(detector.get(), sample.data(), static_cast<int>(sample.size()), &status);
  int count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.get(), &count, &status);
  std::pair<int, std::string> best(kWesternLead, kWestern);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    std::string_view name = ucsdet_getName(match, &status);
    for (const auto& [standard, windows] : kWindowsForms) name = name == standard ? windows : name;
    const int score = ucsdet_getConfidence(match, &status) + (name == kWestern ? kWesternLead : 0) +
                      (name == "UTF-8" ? kUtf8Lead : 0);
    if (score > best.first && !name.starts_with("IBM")) best = {score, std::string(name)};
  }
  return best.second;
}

Result<Decoded, Refusal> from_named(std::string_view bytes, const std::string& encoding) {
  constexpr std::string_view kRemedy =
      "Run again without --encoding, or with a name such as utf-8, windows-1250 or shift_jis.";
  std::optional<std::string> converted = convert(bytes, encoding);
  if (!converted) {
    return Refusal{0, "the encoding given with --encoding is unknown", std::string(kRemedy)};
  }
  if (text::contains(*converted, kReplacement) && !text::contains(bytes, kReplacement)) {
    return Refusal{0, "the file is not in the encoding given with --encoding",
                   std::string(kRemedy)};
  }
  return Decoded{*std::move(converted), encoding};
}

Result<Decoded, Refusal> to_utf8(std::string bytes, std::string_view named_encoding) {
  if (bytes.starts_with(kUtf8Mark)) {
    bytes.erase(0, kUtf8Mark.size());
    named_encoding = {};
  }
  const std::string_view opening = std::string_view(bytes).substr(0, kOpeningBytes);
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked = ucnv_detectUnicodeSignature(
      opening.data(), static_cast<int>(opening.size()), nullptr, &status);
  const bool is_wide =
      8 * std::ranges::count(opening.substr(0, opening.find_last_not_of('\0')), '\0') >
      std::ssize(opening);
  if (marked == nullptr && !is_wide && !named_encoding.empty())
    return from_named(bytes, std::string(named_encoding));
  if (!is_wide && text::is_valid_utf8(bytes)) return Decoded{std::move(bytes), "UTF-8"};
  std::string name = marked != nullptr ? marked : declared_encoding(bytes);
  if (std::optional<std::string> converted = name.empty() ? std::nullopt : convert(bytes, name)) {
    if (marked != nullptr || !text::contains(*converted, kReplacement))
      return Decoded{*std::move(converted), name};
  }
  const std::string sample = is_wide ? std::string(opening) : telling_lines(bytes);
  name = detected_encoding(sample);
  // Western words have an accent here and there, and never four in a row.
  const auto is_high = [](char c, int) { return !text::is_ascii(c); };
  const bool is_doubtful =
      name == kWestern ? std::search_n(sample.begin(), sample.end(), 4, 0, is_high) != sample.end()
                       : !name.starts_with("UTF");
  return Decoded{convert(bytes, name).value_or(""), name, is_doubtful};
}

}  // namespace

Result<Decoded, Refusal> decode(std::string bytes, std::string_view named_encoding) {
  Result<Decoded, Refusal> decoded = to_utf8(std::move(bytes), named_encoding);
  if (!decoded) return decoded;
  std::string& content = decoded->text;
  std::size_t marks = 0;
  while (std::string_view(content).substr(marks).starts_with(kUtf8Mark)) marks += kUtf8Mark.size();
  content.erase(0, marks);
  // Old systems pad a file with NULs, or end it with Ctrl-Z.
  content.resize(content.find_last_not_of("\0\x1A"sv) + 1);
  if (content.find('\0') != std::string::npos) std::erase(content, '\0');
  return decoded;
}

}  // namespace ledgerveil::importers
