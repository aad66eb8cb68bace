// The way into the importers: bytes to statements, in the format that the content shows.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers {

// Something that a file may leave open, and the flag of `import` that settles it.
struct Question {
  std::string_view flag;  // "--date-order"
  std::string_view value_name;
  std::string_view help;
  std::vector<std::string_view> choices;  // Empty if the value is free.
};

[[nodiscard]] std::span<const Question> questions();

// The owner's answers, by flag: {"--date-order", "dmy"}.
using Answers = std::map<std::string, std::string, std::less<>>;

// Why an answer could suit no file at all, if one could not.
[[nodiscard]] std::optional<Error> check_answers(const Answers& answers);

// A bank layout that the owner wrote.
struct LayoutFile {
  std::string name;
  std::string content;
};

struct ReadOptions {
  Answers answers;
  // From `Reading::habits` of an earlier file. They count only where this one is silent.
  Answers habits;
  bool skip_bad_rows = false;  // Counts them in `Reading::left_out` as "bad row".
  std::vector<LayoutFile> layouts;
  bool uses_built_in_layouts = true;  // Without them, a table is read by inference alone.
};

// Why nothing of a file can be stored. The caller adds the file's name and "Nothing was imported".
// Neither text quotes the statement.
struct Refusal {
  std::size_t line = 0;            // From 1; 0 if the cause has no one place.
  std::string cause;               // "the amount is not a number"
  std::string remedy;              // "Run again with --skip-bad-rows to import the other rows."
  bool is_of_a_statement = false;  // So a folder's import does not pass over the file.
};

// Of the one `Detail` that every import reports: what proved a PDF.
inline constexpr std::string_view kProofTopic = "proof";

using ReadResult = Result<Reading, Refusal>;

// Whether the first `limits::kFirstBlockBytes` of a longer file show that it is no statement, so
// that the rest need not be read.
[[nodiscard]] std::optional<Refusal> refuse_junk(std::string_view first_block,
                                                 const ReadOptions& options);

// Takes any bytes, and throws nothing but std::bad_alloc.
[[nodiscard]] ReadResult read(std::string bytes, const ReadOptions& options);

}  // namespace ledgerveil::importers
