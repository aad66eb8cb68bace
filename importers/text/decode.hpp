// Turns a file's bytes into UTF-8. Files lie about their charset, so the bytes are believed before
// a declaration is. Every reader sees only the result, which is why a rule such as "no DOCTYPE"
// holds in every encoding.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers {

struct Decoded {
  std::string text;       // Valid UTF-8 with no byte order mark and no NUL.
  std::string encoding;   // "UTF-8", "Windows-1252"
  bool doubtful = false;  // Nothing names the encoding, and it may not be the commonest.
};

// `named_encoding` is the owner's answer, or empty. Only a byte order mark outranks it.
[[nodiscard]] Result<Decoded, Refusal> decode(std::string bytes, std::string_view named_encoding);

}  // namespace ledgerveil::importers
