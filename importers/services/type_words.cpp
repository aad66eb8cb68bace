#include "importers/services/type_words.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "importers/format_words.hpp"

namespace ledgerveil::importers::services {

std::optional<Sense> sense_of_key(std::string_view key) {
  using enum Activity;
  if (key == "bank") return Sense{kPayout, kFunding};
  if (key == "funding") return Sense{kUnstated, kFunding};
  if (key == "payout") return Sense{kPayout, kUnstated};
  if (key == "payment") return Sense{kPurchase, kIncome};
  if (key == "card") return Sense{kPurchase, kRefund};
  if (key == "plain") return Sense{};
  if (key == "tax") return Sense{.is_tax = true};
  if (key == "unbooked") return Sense{.is_unbooked = true};
  const std::optional<Activity> activity = parse_activity(key);
  return activity ? std::optional(Sense{*activity, *activity}) : std::nullopt;
}

bool holds_phrase(std::span<const std::string> words, const Words& phrase) {
  return phrase.empty() ||
         std::search(words.begin(), words.end(), phrase.begin(), phrase.end()) != words.end();
}

void TypeWords::add(Sense sense, std::string_view phrase) {
  if (const std::size_t mark = phrase.find('>'); mark != std::string_view::npos) {
    return rules_.push_back({text::folded_words(phrase.substr(0, mark)),
                             text::folded_words(phrase.substr(mark + 1)), sense});
  }
  const Words words = text::folded_words(phrase);
  by_first_word_.emplace(words.at(0), Phrase{words, sense, by_first_word_.size()});
}

const TypeWords::Phrase* TypeWords::best(const Words& words, std::size_t starts) const {
  const Phrase* found = nullptr;
  for (std::size_t start = 0; start < std::min(starts, words.size()); ++start) {
    for (auto [next, end] = by_first_word_.equal_range(words[start]); next != end; ++next) {
      const Phrase& phrase = next->second;
      const std::size_t size = phrase.words.size();
      const bool is_better = found == nullptr || size > found->words.size() ||
                             (size == found->words.size() && phrase.rank < found->rank);
      if (is_better && start + size <= words.size() &&
          holds_phrase(std::span(words).subspan(start, size), phrase.words)) {
        found = &phrase;
      }
    }
  }
  return found;
}

const Sense* TypeWords::within(const Words& type) const {
  const Phrase* found = best(type, type.size());
  return found == nullptr ? nullptr : &found->sense;
}

const Sense* TypeWords::at_start_of(const Words& description) const {
  const Phrase* found = best(description, 1);
  return found == nullptr ? nullptr : &found->sense;
}

const Sense* TypeWords::of_whole(const Words& type) const {
  const Phrase* found = best(type, 1);
  return found == nullptr || found->words != type ? nullptr : &found->sense;
}

const Sense* TypeWords::by_description(const Words& type, const Words& description,
                                       std::string_view currency) const {
  const auto fits = [&](const std::string& wanted, const std::string& word) {
    return wanted == "CURRENCY" ? word == currency : word == wanted;
  };
  for (const DescriptionRule& rule : rules_) {
    if (rule.start.size() <= description.size() && holds_phrase(type, rule.type) &&
        std::equal(rule.start.begin(), rule.start.end(), description.begin(), fits)) {
      return &rule.sense;
    }
  }
  return nullptr;
}

}  // namespace ledgerveil::importers::services
