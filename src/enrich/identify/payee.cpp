#include "enrich/identify/payee.hpp"

#include <algorithm>

#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kLongestAbbreviation = 4;

// One word, or everyday words and abbreviations: FEDNOW, THIRD PARTY, ONL BNK.
bool may_be_wording(const Description& row) {
  const Line& line = row.line;
  const auto brand = row.brand_at(row.name.begin);
  if ((brand && !brand->is_ambiguous) || starts_with_listed_person(line, row.name)) return false;
  for (std::size_t at = row.name.begin; at < row.name.end && row.name.size() > 1; ++at) {
    const bool is_short = line.folded(at).size() <= kLongestAbbreviation;
    const Sense sense = sense_of(line, at);
    if (sense == Sense::kListedName ||
        (sense == Sense::kUnknown && !is_short && !is_everyday_compound(line.folded(at)))) {
      return false;
    }
  }
  return true;
}

// The name after PAYMENT TO or TRANSFER FROM, whichever way the money went.
Range addressed_name(const Description& row) {
  const Line& line = row.line;
  const std::size_t end = line.runs_on() ? line.size() : line.memo_begin();
  const std::size_t verb =
      line.find({row.name.begin, end},
                role::kPaying | role::kTransfer | role::kPeer | role::kEarnings | role::kFiller);
  for (std::size_t at = verb; at < end && !line.has(at, role::kReference); ++at) {
    if (line.has(at, row.shape.is_in ? role::kFrom : role::kTo)) return row.name_from(at + 1);
    if (line[at].phrase == nullptr && !line.is(at, Form::kNumber)) break;
  }
  return {};
}

// FASTER PAYMENT OUT JANE DOE. In a business's name such a word may be its own.
void skip_banks_words(Description& row) {
  const Line& line = row.line;
  Range name = row.name;
  while (name.size() > 2 && line.has(name.begin, role::kBanking | role::kEarnings)) ++name.begin;
  if (name.begin == row.name.begin || !holds_full_name(line, {name.begin, name.begin + 2}, false)) {
    return;
  }
  const auto trade = lexicon::find_trade(line.folded({name.begin, name.begin + 2}));
  if (!trade && !row.brand_at(row.name.begin)) row.name = name;
}

}  // namespace

Range payee_behind_app(const Description& row) {
  const Line& line = row.line;
  if (!line.has(row.name.begin, role::kMoneyApp) || !line.follows(row.name.end, Gap::kStar) ||
      !line.is(row.name.end, Form::kLetters)) {
    return {};
  }
  const Range name = row.name_from(row.name.end);
  return holds_full_name(line, name, true) ? name : Range{};
}

void skip_to_payee(Description& row) {
  if (const Range payee = payee_behind_app(row); !payee.empty()) {
    row.name = payee;
    row.channel = Channel::kPeer;
    return;
  }
  if (row.name.empty() || row.is_on(Channel::kCard) || row.is_on(Channel::kDirectDebit) ||
      !row.receiver.empty()) {
    return;
  }
  const Range addressed = addressed_name(row);
  if (!addressed.empty() && holds_full_name(row.line, addressed, true) && may_be_wording(row)) {
    row.name = addressed;
    row.channel = std::max(row.channel, Channel::kTransfer);
  } else {
    skip_banks_words(row);
  }
}

}  // namespace ledgerveil::enrich
