// What a bank itself says of a payment: its merchant category code, or a category in words.
#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "enrich/lexicon/lexicon.hpp"
#include "enrich/lexicon/phrase_index.hpp"
#include "enrich/lexicon/table.hpp"

namespace ledgerveil::lexicon {
namespace {

struct CodeRange {
  std::int64_t first = 0;
  std::int64_t last = 0;
  Trade trade;
};

std::vector<CodeRange> read_code_ranges() {
  std::vector<CodeRange> ranges;
  read_tables("merchant_codes", [&](const Group& group, std::string_view entry) {
    const std::int64_t first = text::parse_integer(pop_field(entry, '-')).value();
    ranges.push_back({first, text::parse_integer(entry).value_or(first), group.trade});
  });
  std::sort(ranges.begin(), ranges.end(),
            [](const CodeRange& left, const CodeRange& right) { return left.last < right.last; });
  return ranges;
}

struct LabelTable {
  LabelTable() {
    read_tables("bank_categories", [this](const Group& group, std::string_view entry) {
      index.add(entry, groups.size());
      groups.push_back(group);
    });
    index.finish();
  }

  std::vector<Group> groups;
  PhraseIndex index;
};

}  // namespace

std::optional<Trade> trade_of_merchant_code(std::uint16_t code) {
  static const std::vector<CodeRange> ranges = read_code_ranges();
  const auto found = std::partition_point(
      ranges.begin(), ranges.end(), [code](const CodeRange& range) { return range.last < code; });
  if (found == ranges.end() || found->first > code) return std::nullopt;
  return found->trade;
}

std::optional<Trade> trade_of_bank_category(std::string_view text) {
  static const LabelTable table;
  const std::vector<std::string> folded = text::folded_words(text);
  const std::vector<std::string_view> words(folded.begin(), folded.end());
  // Banks go from the general to the particular, so the last phrase wins: "Merchandise-Groceries".
  const Group* best = nullptr;
  bool is_sensitive = false;
  for (std::size_t start = 0; start < words.size();) {
    const Spelling rest(Words(words).subspan(start));
    const Group* longest = nullptr;
    std::size_t length = 0;
    table.index.for_each_candidate(rest, [&](const Phrase& phrase) {
      const std::size_t size = phrase.letters.size();
      if (size <= length || phrase.shared_length(rest) != size || !rest.can_end_at(size)) return;
      longest = &table.groups[phrase.value];
      length = size;
    });
    start += longest == nullptr ? 1 : rest.words_in(length);
    if (longest == nullptr) continue;
    is_sensitive = is_sensitive || longest->trade.is_sensitive;
    if (best == nullptr || best->is_vague || !longest->is_vague) best = longest;
  }
  if (best == nullptr || best->is_no_trade()) return std::nullopt;
  return Trade{best->trade.category, best->trade.subcategory, is_sensitive};
}

}  // namespace ledgerveil::lexicon
