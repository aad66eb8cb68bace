#include "importers/read.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include <algorithm>
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/builder.hpp"
#include "importers/camt/camt_reader.hpp"
#include "importers/csv/csv_reader.hpp"
#include "importers/csv/delimiter.hpp"
#include "importers/grid/conventions.hpp"
#include "importers/labelled/labelled_reader.hpp"
#include "importers/mt940/mt940_reader.hpp"
#include "importers/ofx/ofx_reader.hpp"
#include "importers/pdf/pdf_reader.hpp"
#include "importers/qif/qif_reader.hpp"
#include "importers/text/decode.hpp"
#include "importers/workbook/workbook_reader.hpp"
#include "importers/wrong_kind.hpp"

namespace ledgerveil::importers {
namespace {

struct Reader {
  bool (*recognises)(std::string_view content);
  Reading (*read)(ReadingBuilder builder);
};

// CSV has no signature, so it gets the text that none of these recognises.
constexpr std::array kReaders = {
    Reader{ofx::recognises, ofx::read},
    Reader{camt::recognises, camt::read},
    Reader{mt940::recognises, mt940::read},
    Reader{qif::recognises, qif::read},
};

// Formats that are not text, told by their first bytes. Each gives the text that its rows point
// into to `Reading::text`.
struct BinaryReader {
  bool (*recognises)(std::string_view bytes);
  ReadResult (*read)(std::string_view bytes, const ReadOptions& options);
};

constexpr std::array kBinaryReaders = {
    BinaryReader{pdf::recognises, pdf::read},
    BinaryReader{workbook::recognises_bytes, workbook::read},
};

ReadResult read_text(std::string_view content, const ReadOptions& options) try {
  for (const Reader& reader : kReaders) {
    if (reader.recognises(content)) return reader.read(ReadingBuilder(content, options));
  }
  if (labelled::recognises(content)) return labelled::read(content, options);
  if (workbook::recognises_text(content)) return workbook::read(content, options);
  if (auto refusal = refuse_text_kind(content)) return *std::move(refusal);
  return csv::read(content, options);
} catch (const Refused& refused) {
  return refused.refusal;
} catch (const Failure& failure) {
  return Refusal{0, failure.what(), std::string(kDownloadAgain)};
}

}  // namespace

std::span<const Question> questions() {
  static const std::array<Question, 7> all = {{
      {"--date-order",
       "ORDER",
       "The order of day, month and year in the file's dates",
       {"dmy", "mdy", "ymd"}},
      {"--sign",
       "SIGN",
       "normal if money out is negative in the file, inverted if it is positive",
       {"normal", "inverted"}},
      {"--decimal", "MARK", "The decimal mark in the file's amounts", {"point", "comma"}},
      {"--columns",
       "ROLES",
       "What the columns hold: date=1,amount=Billed, or in order, as date,description,amount",
       {}},
      {"--encoding", "NAME", "The file's text encoding, such as windows-1250", {}},
      {"--delimiter", "CHAR", "The character between CSV columns", {}},
      {"--sheet", "NUMBERS", "The sheets of a workbook to read, counted from 1: 2, or 1,3", {}},
  }};
  return all;
}

std::optional<Error> check_answers(const Answers& answers) {
  if (const auto conventions = grid::conventions_from(answers); !conventions) {
    return Error{conventions.error().cause + "."};
  }
  if (const auto delimiter = answers.find("--delimiter");
      delimiter != answers.end() && !csv::parse_delimiter(delimiter->second)) {
    return Error{"--delimiter takes comma, semicolon, tab, pipe or one such character."};
  }
  if (const auto sheets = answers.find("--sheet");
      sheets != answers.end() && workbook::parse_sheets(sheets->second).empty()) {
    return Error{"--sheet takes a number from 1, or several with commas between."};
  }
  const auto encoding = answers.find("--encoding");
  if (encoding == answers.end() || decode({}, encoding->second)) return std::nullopt;
  return Error{"--encoding takes a name such as utf-8, windows-1250 or shift_jis."};
}

std::optional<Refusal> refuse_junk(std::string_view first_block, const ReadOptions& options) {
  const auto claims = [](std::string_view content) {
    return [content](const auto& reader) { return reader.recognises(content); };
  };
  if (std::ranges::any_of(kBinaryReaders, claims(first_block))) return std::nullopt;
  if (auto refusal = refuse_binary_kind(first_block)) return refusal;
  const auto decoded = decode(std::string(first_block), {});
  if (!decoded) return decoded.error();
  const std::string_view content = decoded->text;
  if (text::trim(content).empty())
    return Refusal{0, "the file starts with nothing but blanks", std::string(kDownloadAgain)};
  if (std::ranges::any_of(kReaders, claims(content)) || labelled::recognises(content) ||
      workbook::recognises_text(content))
    return std::nullopt;
  if (auto refusal = refuse_text_kind(content)) return refusal;
  TextArena scratch;
  const auto table = csv::table_in(content, options, scratch);
  return table ? std::nullopt : std::optional(table.error());
}

ReadResult read(std::string bytes, const ReadOptions& options) {
  if (bytes.size() > limits::kFileBytes) {
    return Refusal{0,
                   fmt::format("the file is larger than {} MiB", limits::kFileBytes / limits::kMiB),
                   "Download a shorter period at a time."};
  }
  if (bytes.size() > limits::kFirstBlockBytes) {
    const std::string_view first_block =
        std::string_view(bytes).substr(0, limits::kFirstBlockBytes);
    if (auto refusal = refuse_junk(first_block, options)) return *std::move(refusal);
  }
  for (const BinaryReader& reader : kBinaryReaders) {
    if (reader.recognises(bytes)) return reader.read(bytes, options);
  }
  if (auto refusal = refuse_binary_kind(bytes)) return *std::move(refusal);
  const auto named = options.answers.find("--encoding");
  auto decoded = decode(std::move(bytes), named == options.answers.end() ? "" : named->second);
  if (!decoded) return decoded.error();

  // Text short enough to live inside its std::string would move with it, from under the rows.
  decoded->text.reserve(sizeof(std::string));
  ReadResult reading = read_text(decoded->text, options);
  if (!reading) return reading;
  reading->text.adopt(std::move(decoded->text));
  reading->details.insert(reading->details.begin(), {"encoding", decoded->encoding});
  if (decoded->doubtful) {
    reading->warnings.push_back(fmt::format(
        "The text was read as {}. If names look wrong, give the encoding with --encoding.",
        decoded->encoding));
  }
  return reading;
}

}  // namespace ledgerveil::importers
