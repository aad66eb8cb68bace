#include "chat/veil/name_index.hpp"

#include <algorithm>

#include "chat/veil/word_sense.hpp"
#include "core/text.hpp"
#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::chat {
namespace {

constexpr std::size_t kLongestPublicWords = 8;
// Shorter words are near too many others.
constexpr std::size_t kShortestMistyped = 7;
constexpr std::size_t kShortestCut = 5;

std::string with_possessive(const TypedWord& word) {
  return word.is_possessive ? word.folded + "S" : word.folded;
}

bool is_core(const TypedWord& word) {
  return word.is_syllable || (word.folded.size() > 1 && word.folded != "THE" &&
                              word.folded != "AND" && !lexicon::is_legal_form(word.folded));
}

// One letter added, dropped or changed, or two swapped.
bool is_one_slip_apart(std::string_view left, std::string_view right) {
  const auto drop_common = [&](bool from_front) {
    while (!left.empty() && !right.empty() &&
           (from_front ? left.front() == right.front() : left.back() == right.back())) {
      left = left.substr(from_front ? 1 : 0, left.size() - 1);
      right = right.substr(from_front ? 1 : 0, right.size() - 1);
    }
  };
  drop_common(true);
  drop_common(false);
  if (left.size() <= 1 && right.size() <= 1) return true;
  return left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0];
}

}  // namespace

NameIndex::NameIndex(const Roster& roster) {
  for (const RosterEntry& entry : roster) {
    if (entry.bearer == Bearer::kPerson || entry.bearer == Bearer::kBusiness) add_hidden(entry);
    if (entry.bearer != Bearer::kPublic) continue;
    std::string letters;
    for (const TypedWord& word : typed_words(entry.name)) {
      letters += with_possessive(word);
      public_keys_.insert(word_key(word.folded));
    }
    public_names_.insert(std::move(letters));
  }
}

void NameIndex::add_hidden(const RosterEntry& entry) {
  HiddenName name = {&entry};
  std::string run_together;
  const auto list_under = [&](const std::string& key) {
    std::vector<std::size_t>& bearers = bearers_[key];
    if (bearers.empty() || bearers.back() != names_.size()) bearers.push_back(names_.size());
  };
  for (const TypedWord& word : typed_words(entry.name)) {
    list_under(name.keys.emplace_back(word_key(word.folded)));
    if (!is_core(word)) continue;
    name.core.push_back(name.keys.back());
    run_together += with_possessive(word);
    if (!word.is_syllable) list_under(word_key(run_together));
  }
  if (name.core.empty()) name.core = name.keys;
  names_.push_back(std::move(name));
}

std::vector<const HiddenName*> NameIndex::names_with(const std::string& key) const {
  std::vector<const HiddenName*> names;
  if (const auto found = bearers_.find(key); found != bearers_.end()) {
    for (const std::size_t index : found->second) names.push_back(&names_[index]);
  }
  return names;
}

std::string NameIndex::near(std::string_view key) const {
  const bool may_be_mistyped = key.size() >= kShortestMistyped;
  // A slip in the first letter is rare, and this keeps the search short.
  for (auto known = bearers_.lower_bound(std::string(key.substr(0, 1)));
       known != bearers_.end() && known->first.starts_with(key.front()); ++known) {
    const std::string& word = known->first;
    const bool is_near = (word.size() >= kShortestCut && key.starts_with(word)) ||
                         (may_be_mistyped && is_one_slip_apart(key, word));
    if (is_near && word_sense(word) == WordSense::kDistinctive) return word;
  }
  return {};
}

std::size_t NameIndex::public_words_at_start(std::span<const TypedWord> words) const {
  std::size_t longest = 0;
  std::string letters;
  for (std::size_t count = 1; count <= std::min(words.size(), kLongestPublicWords); ++count) {
    const TypedWord& word = words[count - 1];
    const bool is_public_as_is = public_names_.contains(letters + word.folded);
    letters += with_possessive(word);
    if (is_public_as_is || public_names_.contains(letters)) longest = count;
  }
  return longest;
}

}  // namespace ledgerveil::chat
