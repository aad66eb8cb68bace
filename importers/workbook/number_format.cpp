#include "importers/workbook/number_format.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers::workbook {

NumberFormat parse_number_format(std::string_view code) {
  std::string symbols;
  std::string literals;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char next = code[at];
    if (next == '"' || next == '[') {
      const std::size_t end = std::min(code.find(next == '"' ? '"' : ']', at + 1), code.size());
      const std::string_view inside = code.substr(at + 1, end - at - 1);
      // Brackets hold a colour, a condition, or a currency and a locale: [$€-407].
      if (next == '"') literals += inside;
      if (next == '[' && inside.starts_with('$'))
        literals += inside.substr(1, inside.find('-') - 1);
      at = end;
    } else if (next == '\\' || next == '_' || next == '*') {
      if (next == '\\') literals += code.substr(at + 1, 1);
      ++at;
    } else if (text::is_ascii(next)) {
      symbols += text::to_lower(next);
      literals += ' ';
    } else {
      literals += next;
    }
  }
  NumberFormat format;
  format.is_date = symbols.find_first_of("dmyh") != std::string::npos &&
                   !text::contains(symbols, "#") && !text::contains(symbols, "0.0") &&
                   !text::contains(symbols, "standard");
  std::optional<Currency> currency;
  std::string mark;
  for (const std::string_view word : text::split(literals, ' ')) {
    if (!currency && !word.empty()) currency = currency_of_unit(word);
    // With a second section for negatives, the value has its own sign.
    if (text::is_one_of(text::upper_ascii(word), {"DR", "CR"}) && !text::contains(symbols, ";"))
      mark = word;
  }
  if (currency) format.suffix = ' ' + std::string(currency->code());
  if (!mark.empty()) format.suffix += ' ' + mark;
  return format;
}

const NumberFormat& Styles::format_of(std::size_t style) const {
  static const NumberFormat plain;
  static const NumberFormat date{.is_date = true};
  const std::size_t id = style < format_ids_.size() ? format_ids_[style] : 0;
  if (const auto found = defined_.find(id); found != defined_.end()) return found->second;
  // The built-in dates and times, with those of the East Asian and Thai editions.
  const bool is_date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                       (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
  return is_date ? date : plain;
}

}  // namespace ledgerveil::importers::workbook
