// Plain text as pdftotext would report it, had it been typed: so a PDF's layout can be written, and
// mutated by a fuzzer, as text. A form feed starts a page.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "core/text.hpp"

namespace ledgerveil::importers {

[[nodiscard]] inline std::string typewritten(std::string_view pages) {
  constexpr std::size_t kLetterPoints = 6;
  constexpr std::size_t kLinePoints = 12;
  std::string words;
  for (const std::string_view page : text::split(pages, '\f')) {
    words += "1\t1\t0\t0\t0\t0\t0\t0\t595\t842\t-1\t###PAGE###\n";
    std::size_t top = 0;
    for (const std::string_view line : text::split(page, '\n')) {
      std::size_t left = 0;
      for (const std::string_view word : text::split(line, ' ')) {
        const std::size_t width = kLetterPoints * text::character_count(word);
        if (width > 0)
          words +=
              fmt::format("5\t1\t0\t0\t0\t0\t{}\t{}\t{}\t8\t100\t{}\n", left, top, width, word);
        left += width + kLetterPoints;
      }
      top += kLinePoints;
    }
  }
  return words;
}

}  // namespace ledgerveil::importers
