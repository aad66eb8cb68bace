#include "importers/markup/entities.hpp"

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include <algorithm>
#include "core/text.hpp"

namespace ledgerveil::importers::markup {
namespace {

constexpr auto kNamed = std::to_array<std::pair<std::string_view, char32_t>>({{"amp", '&'},
                                                                              {"lt", '<'},
                                                                              {"gt", '>'},
                                                                              {"quot", '"'},
                                                                              {"apos", '\''},
                                                                              {"nbsp", ' '},
                                                                              {"euro", U'€'},
                                                                              {"minus", '-'},
                                                                              {"ndash", U'–'},
                                                                              {"mdash", U'—'},
                                                                              {"rsquo", U'’'},
                                                                              {"thinsp", ' '},
                                                                              {"lrm", 0x200E},
                                                                              {"rlm", 0x200F}});

// HTML's names for U+00A1 to U+00FF, in order.
constexpr std::string_view kLatinNames =
    " iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
    "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute "
    "Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH "
    "Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig "
    "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute "
    "icirc "
    "iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute "
    "thorn yuml ";

std::optional<char32_t> character_named(std::string_view name) {
  for (const auto& [known, character] : kNamed) {
    if (text::equal_ignoring_case(name, known)) return character;
  }
  if (!name.starts_with('#')) {
    const std::size_t at = kLatinNames.find(' ' + std::string(name) + ' ');
    if (at == kNowhere || text::contains(name, " ")) return std::nullopt;
    return static_cast<char32_t>(U'\u00a1' + std::ranges::count(kLatinNames.substr(0, at), ' '));
  }
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  name.remove_prefix(hex ? 2 : 1);
  std::uint32_t code = 0;
  const auto [end, error] =
      std::from_chars(name.data(), name.data() + name.size(), code, hex ? 16 : 10);
  if (error != std::errc() || end != name.data() + name.size()) return std::nullopt;
  if (code > 0x10FFFF) return U'\uFFFD';
  return code < ' ' ? U' ' : static_cast<char32_t>(code);
}

}  // namespace

void refuse_declarations(const ReadingBuilder& builder) {
  const std::string_view content = builder.content();
  for (std::size_t at = content.find('!', 1); at != kNowhere; at = content.find('!', at + 1)) {
    if (content[at - 1] != '<') continue;
    for (const std::string_view word : {"DOCTYPE", "ENTITY"}) {
      if (!text::equal_ignoring_case(content.substr(at + 1, word.size()), word)) continue;
      builder.refuse(at,
                     "the file has a DOCTYPE or an entity declaration, which no statement needs",
                     "Download it again from your bank, or delete the declaration.");
    }
  }
}

void append_decoded(std::string& out, std::string_view written) {
  constexpr std::size_t kLongestEntity = 12;
  for (std::size_t at = written.find('&'); at != kNowhere; at = written.find('&')) {
    out += written.substr(0, at);
    written.remove_prefix(at + 1);
    const std::size_t end = written.substr(0, kLongestEntity).find(';');
    const auto character = end == kNowhere ? std::nullopt : character_named(written.substr(0, end));
    text::append_character(out, character.value_or('&'));
    if (character) written.remove_prefix(end + 1);
  }
  out += written;
}

}  // namespace ledgerveil::importers::markup
