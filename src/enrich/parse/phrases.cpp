#include "enrich/parse/phrases.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/category.hpp"
#include "core/embedded.hpp"
#include "core/text.hpp"

namespace ledgerveil::enrich {

EmbeddedFiles phrase_files();

namespace {

// In the order of the roles' bits.
constexpr auto kRoleNames = std::to_array<std::string_view>(
    {"card",        "debit",        "transfer",    "deposit",
     "peer",        "wallet",       "processor",   "starred",
     "filler",      "banking",      "link",        "reference",
     "end",         "month",        "domain",      "street",
     "name_label",  "payer_label",  "payee_label", "receiver_label",
     "cash",        "fee",          "interest",    "reward",
     "own_account", "own_transfer", "equity",      "card_bill",
     "issuer",      "card_paid",    "payout",      "payroll_provider",
     "wages",       "refund",       "earnings",    "rent",
     "tax",         "loan",         "mortgage",    "remark",
     "title",       "particle",     "conjunction", "article",
     "joiner",      "seller",       "paying",      "card_word",
     "broker",      "investing",    "discreet",    "internal",
     "kin",         "collector",    "takings_fee", "terrain",
     "marketplace", "lender",       "membership",  "bank",
     "store_card",  "money_app",    "code"});
static_assert(role::bit(kRoleNames.size() - 1) == role::kCode);

// By first word, and longest first.
using PhraseIndex = std::unordered_map<std::string_view, std::vector<Phrase>>;

// What a section gives to each of its phrases.
Phrase read_heading(std::string_view heading) {
  const auto parts = text::split(heading.substr(1, heading.size() - 2), '|');
  Phrase section;
  if (parts.size() > 1) section.label = text::trim(parts[1]);
  if (const auto category = parse_category(section.label)) {
    section.category = *category;
    section.label = {};
  }
  bool is_for_types = false;
  for (const std::string_view name : text::split(text::trim(parts[0]), ' ')) {
    const auto* const found = std::find(kRoleNames.begin(), kRoleNames.end(), name);
    if (found != kRoleNames.end()) {
      section.roles |= role::bit(static_cast<int>(found - kRoleNames.begin()));
    } else if (name == "type") {
      is_for_types = true;
    } else {
      throw std::logic_error("a phrase file has the unknown role " + std::string(name));
    }
  }
  if (is_for_types) std::swap(section.roles, section.type_roles);
  return section;
}

void add(PhraseIndex& index, std::string_view written, const Phrase& section) {
  const std::vector<std::string_view> words = text::split(written, ' ');
  std::vector<Phrase>& phrases = index[words.front()];
  auto place = std::find_if(phrases.begin(), phrases.end(), [&](const Phrase& other) {
    return other.words == words || other.words.size() < words.size();
  });
  if (place == phrases.end() || place->words != words) place = phrases.insert(place, {words});
  place->roles |= section.roles;
  place->type_roles |= section.type_roles;
  if (place->label.empty()) place->label = section.label;
  if (place->category == Category::kUncategorized) place->category = section.category;
}

PhraseIndex read_files() {
  PhraseIndex index;
  for (const EmbeddedFile& file : phrase_files()) {
    Phrase section;
    for (const std::string_view line : text::split(file.content, '\n')) {
      if (line.starts_with('[')) {
        section = read_heading(line);
      } else if (!line.empty() && !line.starts_with('#')) {
        for (const auto phrase : text::split(line, ',')) add(index, text::trim(phrase), section);
      }
    }
  }
  return index;
}

}  // namespace

const Phrase* phrase_at_start(lexicon::Words words) {
  static const PhraseIndex index = read_files();
  const auto found = words.empty() ? index.end() : index.find(words.front());
  if (found == index.end()) return nullptr;
  for (const Phrase& phrase : found->second) {
    if (phrase.words.size() <= words.size() &&
        std::equal(phrase.words.begin(), phrase.words.end(), words.begin())) {
      return &phrase;
    }
  }
  return nullptr;
}

}  // namespace ledgerveil::enrich
