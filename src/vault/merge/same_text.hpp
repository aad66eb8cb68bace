// Whether two exports could be describing one row. Formats cut, pad and rearrange a bank's text
// but do not reword it, so one must hold the other: sharing a word, such as ZELLE, is not enough.
#pragma once

#include <string>
#include <vector>

#include "vault/ledger.hpp"

namespace ledgerveil::vault {

class ComparableText {
 public:
  explicit ComparableText(const Descriptor& descriptor);

  // Name and memo, folded, without spaces, marks or masked numbers.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  [[nodiscard]] bool agrees_with(const ComparableText& other) const;
  // They agree, and the longer does not just as well name another party, as UBER EATS does beside
  // UBER. Nor is either blank.
  [[nodiscard]] bool plainly_agrees_with(const ComparableText& other) const;

  // Most of one name's words are in the other, as when a purchase is pending and then
  // posted.
  [[nodiscard]] bool has_name_of(const ComparableText& other) const;

 private:
  [[nodiscard]] bool is_qualified_by(const ComparableText& other) const;
  [[nodiscard]] bool is_within(const ComparableText& other) const;
  // Whether `part` is here as whole words, or as the start of them if `may_be_cut`.
  [[nodiscard]] bool holds(std::string_view part, bool may_be_cut) const;

  std::vector<std::string> name_words_;
  std::string letters_;
  std::vector<bool> is_edge_;  // For each place in `letters_`, whether a word starts or ends there.
};

}  // namespace ledgerveil::vault
