#include "enrich/parse/description.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enrich/parse/ach_entry.hpp"
#include "enrich/parse/name_bounds.hpp"

namespace ledgerveil::enrich {
namespace {

Channel channel_of(Roles roles) {
  if (roles.has(role::kPeer)) return Channel::kPeer;
  if (roles.has(role::kWallet)) return Channel::kWallet;
  if (roles.has(role::kCard | role::kProcessor)) return Channel::kCard;
  if (roles.has(role::kDebit)) return Channel::kDirectDebit;
  if (roles.has(role::kDeposit)) return Channel::kDeposit;
  return roles.has(role::kTransfer) ? Channel::kTransfer : Channel::kUnknown;
}

bool is_processor_tag(const Line& line, std::size_t at) {
  const std::size_t next = line.after_phrase(at);
  if (!line.follows(next, Gap::kStar)) return line.has(at, role::kProcessor);
  return line.has(at, role::kProcessor | role::kStarred);
}

// A tag before a star that is too short to be a shop's name.
bool is_unknown_processor(const Description& row) {
  constexpr std::size_t kLongestTag = 4;
  const Range name = row.name;
  return name.size() == 1 && row.line.folded(name.begin).size() <= kLongestTag &&
         row.line.follows(name.end, Gap::kStar) && !row.name_from(name.end).empty() &&
         !row.brand_at(name.begin);
}

// On a card, WIRE ROPE SUPPLY was paid by no wire.
bool opens_shop_name(const Description& row, std::size_t at) {
  constexpr Roles kOffCard = role::kTransfer | role::kDeposit | role::kWages | role::kRefund;
  return at == 0 && row.shape.account_type == AccountType::kCard && !row.shape.is_in &&
         row.line.has(at, kOffCard) && row.line.is(1, Form::kLetters) &&
         row.line[1].phrase == nullptr;
}

// On a card, SWIFT CREEK NURSERY has no SWIFT code.
bool opens_with_label_word(const Description& row, std::size_t at) {
  const Line& line = row.line;
  if (!row.is_on(Channel::kCard) || !line.has(at, role::kEnd) || at >= line.memo_begin()) {
    return false;
  }
  const std::size_t next = line.after_phrase(at);
  return line.is(next, Form::kLetters) && line.follows(next, Gap::kSpace);
}

// DEPOSIT *MOBILE CA says how and where, and names no one.
bool is_place_of_deposit(const Description& row) {
  const Range rest{row.name.begin + 1, row.name.end};
  return row.is_on(Channel::kDeposit) && row.line.has(row.name.begin, role::kBanking) &&
         rest.size() == 1 && lexicon::is_all_place(row.line.folded(rest));
}

// SO ENERGY and 7-ELEVEN only look like boilerplate.
bool opens_brand(const Description& row, std::size_t at) {
  const Line& line = row.line;
  const std::string_view word = line.folded(at);
  const auto brand = line.has(at, role::kWebPrefix) ? std::nullopt : row.brand_at(at);
  if (!brand) return false;
  const std::size_t end = at + brand->word_count;
  if (end > line.after_phrase(at) && !line.has(end - 1, kSkippedRoles | role::kChannel))
    return true;
  // Past the start, plain digits are a date or a reference.
  return line.is(at, Form::kNumber) && (at == 0 || !text::parse_integer(word));
}

bool is_label(const Line& line, std::size_t at, Roles roles) {
  if (!line.has(at, roles) || !line[at].starts_phrase) return false;
  const std::size_t next = line.after_phrase(at);
  return line.follows(next, Gap::kColon) ||
         (line.follows(at, Gap::kSlash) && (line.follows(next, Gap::kSlash) || at > 0));
}

Range name_after_label(const Description& row, Roles roles) {
  for (std::size_t at = 0; at < row.line.size(); ++at) {
    if (is_label(row.line, at, roles)) return row.name_from(row.line.after_phrase(at));
  }
  return {};
}

}  // namespace

Description::Description(const Shape& described) : shape(described), line(shape.name, shape.memo) {
  read_roles();
  if (shape.account_type == AccountType::kCard || shape.merchant_code != 0) {
    channel = Channel::kCard;
  }
  const std::size_t opening_end = read_opening();
  name = {opening_end, name_end(line, opening_end)};
  if (name.empty() && opens_with_label_word(*this, opening_end)) {
    name.end = name_end(line, line.after_phrase(opening_end));
  }
  if (is_unknown_processor(*this)) {
    has_processor = true;
    note_channel(role::kCard, {});
    name = name_from(name.end);
  }
  if (const std::size_t label = account_name_label(*this); label < line.size()) {
    line.read_as(label, "INDN");
    read_roles();
  }
  read_type();
  read_closing();
  if (is_place_of_deposit(*this)) name = {line.size(), line.size()};
  if (const Range labelled = labelled_name(opening_end); !labelled.empty()) name = labelled;
  if (const std::size_t at = line.find(line.all(), role::kReceiverLabel); at < line.size()) {
    const std::size_t begin = line.after_phrase(at);
    receiver = {begin, run_on_name_end(line, begin)};
    if (shape.account_type != AccountType::kCard) note_channel(role::kTransfer, {});
  }
  read_closed_entry(*this);
}

Range Description::name_from(std::size_t at) const {
  while (at < line.size() && (line.is(at, Form::kNumber) || line.has(at, kSkippedRoles))) ++at;
  return {at, name_end(line, at)};
}

std::optional<lexicon::Brand> Description::brand_at(std::size_t at) const {
  const std::size_t end = line.runs_on() ? line.size() : line.field_end(at);
  return at < end ? lexicon::brand_at_start(line.folded({at, end}), shape.currency) : std::nullopt;
}

void Description::note_channel(Roles roles, std::string_view label) {
  const Channel noted = channel_of(roles);
  if (noted == Channel::kUnknown) return;
  if (!label.empty() && (carrier.empty() || noted > channel)) carrier = label;
  channel = std::max(channel, noted);
}

void Description::set_aside(Range range) {
  line.blank(range);
  has_set_aside = true;
  if (range.begin > name.begin) name.end = std::min(name.end, range.begin);
  read_roles();
}

void Description::read_roles() {
  text_roles = {};
  for (std::size_t at = 0; at < line.size(); ++at) text_roles |= line[at].roles;
}

void Description::read_type() {
  const Line type(shape.type, {});
  for (std::size_t at = 0; at < type.size(); ++at) {
    const Phrase* const phrase = type[at].phrase;
    type_roles |= type[at].roles;
    if (phrase == nullptr) continue;
    type_roles |= phrase->type_roles;
    note_channel(phrase->roles | phrase->type_roles, phrase->label);
  }
  // Some types cover several things: "POS/ATM", "Gehalt/Rente", "Übertrag/Überweisung".
  if (type_roles.has(role::kPointOfSale)) type_roles &= ~role::kCash;
  if (type_roles.has(role::kWages)) type_roles &= ~role::kInterest;
  if (type_roles.has(role::kTransfer)) type_roles &= ~role::kOwnTransfer;
  if (type_roles.has(role::kCard)) type_roles &= ~role::kPaying;
  // To a card's issuer every purchase is a charge.
  if (text::equal_ignoring_case(shape.type, "charge")) type_roles &= ~role::kFee;
}

// Returns the first word after the boilerplate.
std::size_t Description::read_opening() {
  Opening opening;
  std::size_t at = 0;
  while (at < line.size()) {
    const bool is_tag = is_processor_tag(line, at);
    if (!is_tag && (opens_shop_name(*this, at) || !opening.takes(line, at))) break;
    if (is_tag && line.has(at, role::kSeller) && !line.is(at + 1, Form::kLetters)) break;
    if (opens_brand(*this, at)) break;
    const Phrase* const phrase = line[at].phrase;
    if (is_tag && !line.has(at, role::kWallet)) {
      has_processor = true;
      implied_category = phrase->category;
      note_channel(role::kCard, {});
    } else if (phrase != nullptr) {
      note_channel(phrase->roles | (phrase->type_roles & role::kTransfer), phrase->label);
    }
    opening.has_begun = opening.has_begun || phrase != nullptr;
    at = line.after_phrase(at);
  }
  return at;
}

// A channel may also be named after the party: "J DOE RENT STO".
void Description::read_closing() {
  // HSBC closes a row with its type, and draws a contactless one as waves.
  if (shape.currency.code() == "GBP" && is_on(Channel::kUnknown)) {
    if (shape.name.ends_with(")))") || shape.memo.ends_with(")))")) {
      note_channel(role::kCard, {});
    } else if (line.size() > 2 && line[line.size() - 1].starts_phrase) {
      note_channel(line[line.size() - 1].phrase->type_roles & role::kTransfer, {});
    }
  }
  for (std::size_t at = name.end; at < line.size(); ++at) {
    if (!line[at].starts_phrase) continue;
    Roles roles = line[at].phrase->roles;
    const bool is_last = line.after_phrase(at) == line.field_end(at);
    if (roles.has(role::kCode) && !is_last) continue;
    // A memo may mention a deposit or a wallet, and a shop's text a transfer.
    roles &= ~(role::kDeposit | role::kWallet | role::kProcessor);
    if (is_on(Channel::kCard)) roles &= ~role::kPeer;
    note_channel(roles, roles.has(role::kPeer) ? line[at].phrase->label : "");
  }
}

Range Description::labelled_name(std::size_t opening_end) const {
  if (is_on(Channel::kCard)) return {};
  // Whatever a bank writes first, the name follows the service's star: VENMO *JANE DOE.
  if (const std::size_t peer = line.find({name.end, line.memo_begin()}, role::kPeer);
      peer < line.memo_begin() && line.follows(line.after_phrase(peer), Gap::kStar)) {
    return name_from(line.after_phrase(peer));
  }
  const Roles labels = role::kNameLabel | (shape.is_in ? role::kPayerLabel : role::kPayeeLabel);
  // A label in the memo does not replace a name that has a field to itself.
  const bool is_named = opening_end == 0 && !name.empty() && name.end == line.memo_begin();
  if (!is_named && says(labels)) {
    if (const Range found = name_after_label(*this, labels); !found.empty()) return found;
  }
  if (!line.has(opening_end, role::kReference)) return {};
  if (line.any({0, opening_end}, role::kCollector))
    return name_from(line.after_phrase(opening_end));
  // "RECEIPT REF.DINNER FROM J DOE" names the party last.
  for (std::size_t at = line.size(); at-- > opening_end;) {
    if (line.has(at, shape.is_in ? role::kFrom : role::kTo)) return name_from(at + 1);
  }
  // A payer's reference is the only name that some banks give. It is never shown.
  return shape.is_in ? name_from(line.after_phrase(opening_end)) : Range{};
}

}  // namespace ledgerveil::enrich
