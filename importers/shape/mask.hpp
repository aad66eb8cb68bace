// Replaces a statement's text by its outline. What is not known to be harmless is replaced.
#pragma once

#include <string>
#include <string_view>

namespace ledgerveil::importers::shape {

// "Café Nero 12" is "Xxx Xxx 99". Punctuation and the symbols of currencies stay.
[[nodiscard]] std::string masked(std::string_view text);

// The same, but for a word of ours that is a heading in a header, or a flag or label anywhere.
[[nodiscard]] std::string masked_cell(std::string_view cell, bool is_in_header);

// A line of OFX, XML, MT940 or QIF, with the tags that those formats define.
[[nodiscard]] std::string masked_line(std::string_view line, bool is_qif);

}  // namespace ledgerveil::importers::shape
