// The :86: field. The standard leaves it as free text, and each country's banks give it a
// structure of their own.
#pragma once

#include <string>
#include <string_view>

namespace ledgerveil::importers::mt940 {

// Any part may be empty. Text with no known structure is all `memo`.
struct Narrative {
  std::string name;
  std::string memo;
  std::string account;
  std::string type;
  std::string code;       // The business transaction code before numbered subfields: "105".
  std::string reference;  // The payment's end-to-end id, which its return repeats.
  bool is_returned = false;
};

// `lines` keeps its line breaks. `is_out` picks the other party when both are named.
[[nodiscard]] Narrative parse_narrative(std::string_view lines, bool is_out);

}  // namespace ledgerveil::importers::mt940
