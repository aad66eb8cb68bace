#include "enrich/parse/name_bounds.hpp"

#include <algorithm>

#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kLongestNameWords = 9;

// ON in "ON 03 MAR", CARD in "CARD 1840".
bool introduces_number(const Line& line, std::size_t at) {
  return line.is(at + 1, Form::kNumber) && line.has(at, role::kNumberLabel | role::kMonth);
}

// ST in "ACH ST-K2M81XQ7 STRIPE".
bool opens_entry_id(const Line& line, std::size_t at) {
  return at > 0 && line.has(at - 1, role::kAch) && line.folded(at).size() <= 2 &&
         line.follows(at + 1, Gap::kHyphen) && line.is(at + 1, Form::kNumber) &&
         line.is(at + 2, Form::kLetters);
}

bool is_boilerplate(const Line& line, std::size_t at) {
  if (line.has(at, role::kCode)) return line.after_phrase(at) == line.field_end(at);
  return line.has(at, kSkippedRoles | role::kChannel | role::kEnd | role::kReference);
}

// "DOE, JANE" is one name; "JANE DOE, RENT" is not.
bool is_surname_first(const Line& line, std::size_t begin, std::size_t comma) {
  if (comma - begin == 1 || line.has(begin, role::kParticle)) return true;
  return comma - begin == 2 && !lexicon::is_given_name(line.folded(begin)) &&
         line.folded(begin).size() > 1 && lexicon::is_given_name(line.folded(comma));
}

bool ends_name(const Line& line, std::size_t begin, std::size_t at) {
  if (!line.is(at, Form::kLetters) || introduces_number(line, at)) return true;
  if (is_boilerplate(line, at)) return true;
  // Before a colon a bank's word is a label, but EXAMPLE AUTO CARE:JANE DOE has two names.
  constexpr Roles kOfNames = role::kDiscreet | role::kTerrain | role::kKin | role::kStreet;
  if (line.follows(at + 1, Gap::kColon) && line[at].phrase != nullptr &&
      line[at].phrase->roles.has(~kOfNames))
    return true;
  switch (line[at].gap) {
    case Gap::kSpace:
    case Gap::kAmpersand:
      return false;
    case Gap::kHyphen:
      // A field separator if it also follows the boilerplate: UPI-JANE DOE-OKBANK.
      return (begin > 0 && line.follows(begin, Gap::kHyphen)) ||
             line.any({0, begin}, role::kCollector);
    case Gap::kDot:
      return line.has(at, role::kDomain) && line.folded(at - 1).size() > 1;
    case Gap::kComma:
      return !is_surname_first(line, begin, at);
    default:
      return true;
  }
}

// BP is a bill payment before JANE DOE, and otherwise a filling station.
bool starts_person(const Line& line, std::size_t at) {
  if (!line.is(at + 1, Form::kLetters) || line.has(at + 1, role::kStreet)) return false;
  const std::string_view second = line.folded(at + 1);
  // A point of the compass marks a motorway's side.
  const bool is_initial = second.size() == 1 && second.find_first_of("NESW") != 0;
  return line.has(at, role::kTitle) || line.folded(at).size() == 1 || is_initial ||
         (lexicon::is_given_name(line.folded(at)) && lexicon::is_surname(second));
}

bool is_plain_boilerplate(const Line& line, std::size_t at) {
  constexpr Roles kRoles = kSkippedRoles | role::kChannel | role::kLink | role::kBanking;
  return at >= line.size() || line.has(at, kRoles) || line.is(at, Form::kNumber);
}

}  // namespace

bool Opening::takes(const Line& line, std::size_t at) {
  if (line.is(at, Form::kNumber) || introduces_number(line, at)) return true;
  // A lone letter between a date and a separator is the bank's mark.
  const bool is_lone = at > 0 &&
                       (line.folded(at).size() == 1 ||
                        (line.folded(at).size() == 2 && line.has(at, role::kNumberLabel))) &&
                       line.is(at - 1, Form::kNumber);
  if (is_lone && (line.follows(at + 1, Gap::kBreak) || line.follows(at + 1, Gap::kField)))
    return true;
  if (opens_entry_id(line, at)) return true;
  if (line[at].phrase == nullptr) return false;
  const std::size_t next = line.after_phrase(at);
  if (at == 0 && line[at].phrase->type_roles.has(role::kTransfer) && starts_person(line, next)) {
    return true;
  }
  if (line.has(at, role::kStarred) && line.has(at, role::kWallet)) return has_begun;
  if (line.has(at, role::kCode) && is_linked) return false;
  if (line.has(at, kSkippedRoles | role::kChannel)) return true;
  // The tag of a field that is empty or holds only a number: "DES:PAYMENT ID:4471".
  const bool is_tag = line.follows(next, Gap::kColon) && !line.has(at, role::kReference);
  if (has_begun && is_tag && !line.has(at, role::kReceiverLabel)) return true;
  if (line.has(at, role::kEnd | role::kReference)) {
    return line.is(next, Form::kNumber) && !line.has(at, role::kReceiverLabel);
  }
  if (line.has(at, role::kLink) && !is_linked) {
    is_linked = has_begun || line.has(at, role::kPayerLabel | role::kPayeeLabel);
    return is_linked;
  }
  if (!line.has(at, role::kBanking)) return false;
  return is_plain_boilerplate(line, next) || (has_begun && line[next].gap > Gap::kSpace);
}

std::size_t name_end(const Line& line, std::size_t begin) {
  if (begin >= line.size() || line.has(begin, role::kReference | role::kEnd)) return begin;
  if (line.is(begin, Form::kEmail)) return begin + 1;
  const std::size_t limit = std::min(line.size(), begin + kLongestNameWords);
  std::size_t end = begin + 1;
  while (end < limit && !ends_name(line, begin, end)) ++end;
  return end;
}

std::size_t run_on_name_end(const Line& line, std::size_t begin) {
  const std::size_t end = name_end(line, begin);
  const bool may_go_on = end > begin && end == line.memo_begin() && line.runs_on() &&
                         line.is(end, Form::kLetters) && !is_boilerplate(line, end) &&
                         !introduces_number(line, end);
  return may_go_on ? name_end(line, end) : end;
}

}  // namespace ledgerveil::enrich
