#include "importers/shape/mask.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/grid/heading.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::shape {
namespace {

bool is_kept_symbol(char32_t character) {
  constexpr std::u32string_view kKept = U"\u00a0\u202f£¥€₹₽₩₪₺₴₦−–—’：（）";
  if (character >= 0x80) return kKept.find(character) != std::u32string_view::npos;
  return character == '\t' || (character >= ' ' && character < 0x7F &&
                               !text::is_alphanumeric(static_cast<char>(character)));
}

// A known heading may have a currency or a number in it, and the number may be an account's.
std::string without_digits(std::string_view cell) {
  std::string kept = text::one_line(cell);
  const bool is_plain = std::ranges::none_of(text::fold(kept), text::is_digit) ||
                        std::ranges::all_of(kept, text::is_ascii);
  std::ranges::replace_if(kept, text::is_digit, '9');
  return is_plain ? kept : masked(kept);
}

bool is_tag(std::string_view name) {
  static const WordList tags("shape-tags");
  return tags.has(name);
}

}  // namespace

std::string masked(std::string_view text) {
  constexpr std::size_t kLongestWord = 3;
  std::string out;
  std::size_t letters = 0;
  while (!text.empty()) {
    const char32_t next = text::pop_character(text);
    const bool is_digit = next >= '0' && next <= '9';
    const bool is_break = next == '\n' || next == '\r';
    if (is_digit || is_break || is_kept_symbol(next)) {
      letters = 0;
      text::append_character(out, is_digit ? U'9' : (is_break ? U'¶' : next));
    } else if (++letters <= kLongestWord) {
      out += next >= 'A' && next <= 'Z' ? 'X' : 'x';
    }
  }
  return out;
}

std::string masked_cell(std::string_view cell, bool is_in_header) {
  using enum grid::Term;
  if (const grid::Heading heading = is_in_header ? grid::read_heading(cell) : grid::Heading();
      !heading.terms.empty() && !heading.is_loose)
    return without_digits(cell);
  const grid::Terms terms = grid::terms_of(cell);
  // A label of one word, such as Name or Price, could as well be somebody's.
  const bool is_label =
      !terms.has_any({kShop, kSpending, kEarning, kCreditCard, kNeutral, kCardPayment}) &&
      !terms.empty() && (cell.ends_with(':') || text::contains(cell, " "));
  if (is_label || terms.has_any({kOut, kIn, kBooked, kPending, kCancelled, kOpening, kClosing}))
    return without_digits(cell);
  std::string out = masked(cell);
  if (const std::optional<WrittenAmount> amount = scan_amount(cell)) {
    if (amount->sign == WrittenAmount::Sign::kDebit) out += " (debit)";
    if (amount->sign == WrittenAmount::Sign::kCredit) out += " (credit)";
  }
  return out;
}

std::string masked_line(std::string_view line, bool is_qif) {
  if (line.starts_with('!') && is_tag(line)) return std::string(line);
  std::string out;
  if (is_qif && !line.empty() && text::is_upper(line[0])) {
    out = line.substr(0, 1);
    line.remove_prefix(1);
  }
  // Tags stand between angle brackets, or in MT940 between colons at the start of the line.
  while (!line.empty()) {
    const bool is_swift = out.empty() && line.starts_with(':');
    if (is_swift || line.starts_with('<')) {
      const std::size_t start = line.starts_with("</") ? 2 : 1;
      const std::size_t end =
          std::min(line.find_first_of(is_swift ? ":" : "<> /", start), line.size());
      const std::string_view name = line.substr(start, end - start);
      const std::size_t local = name.rfind(':') + 1;
      out += std::string(line.substr(0, start)) + masked(name.substr(0, local)) +
             (is_tag(name.substr(local)) ? std::string(name.substr(local))
                                         : masked(name.substr(local)));
      line.remove_prefix(end);
    }
    if (line.starts_with('>')) {
      out += '>';
      line.remove_prefix(1);
    }
    const std::string_view value = line.substr(0, line.find('<'));
    out += is_swift ? masked(value) : masked_cell(value, false);
    line.remove_prefix(value.size());
  }
  return out;
}

}  // namespace ledgerveil::importers::shape
