// Tags and text from SGML, or from XML that is not well formed, in one pass and with no tree.
// OFX 1 leaves most end tags out, so nothing here matches one tag with another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ledgerveil::importers::markup {

struct Token {
  enum class Kind : std::uint8_t { kEnd, kOpen, kClose, kText, kCdata };

  Kind kind = Kind::kEnd;
  std::string_view text;  // A tag's name without its prefix, or text with its entities as written.
  std::string_view attributes;
};

// Every token points into the file's own text. `<A/>` gives kOpen and kClose.
class TokenSource {
 public:
  virtual ~TokenSource() = default;
  [[nodiscard]] virtual Token next() = 0;
};

// Skips comments and processing instructions. A `<` that opens no tag is text.
class TagScanner final : public TokenSource {
 public:
  // HTML has attributes with no value, which anywhere else make a tag text: "a <b c> d".
  explicit TagScanner(std::string_view content, bool is_html = false)
      : rest_(content), is_html_(is_html) {}

  [[nodiscard]] Token next() override;

 private:
  [[nodiscard]] Token take_tag();
  [[nodiscard]] Token take_text();
  std::string_view take_between(std::string_view opener, std::string_view closer);

  std::string_view rest_;
  bool is_html_;
  std::string_view empty_element_;  // Its kClose is due.
};

// "ns2:Document" is "Document".
[[nodiscard]] constexpr std::string_view local_name(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

// Where the first tag called `name` opens near the start of `content`, in any case; else npos.
[[nodiscard]] std::size_t find_opening_tag(std::string_view content, std::string_view name);

}  // namespace ledgerveil::importers::markup
