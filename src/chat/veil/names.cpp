// A distinctive word of a hidden name is private wherever it stands. An everyday one (Rose, Baker,
// Corner) is private only with the rest of its name, or where the sentence uses it as a name.
#include <algorithm>
#include <span>

#include "chat/veil/name_index.hpp"
#include "chat/veil/veil.hpp"
#include "chat/veil/word_sense.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "enrich/lexicon/words.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::chat {
namespace {

// More parties than this could be meant only by a word that the owner must replace themselves.
constexpr std::size_t kMostAlternatives = 6;

class NameFinder {
 public:
  NameFinder(std::string_view sentence, const Roster& roster)
      : index_(roster), words_(typed_words(sentence)) {
    for (TypedWord& word : words_) {
      drop_elision(word);
      senses_.push_back(word.is_syllable ? WordSense::kEveryday : word_sense(word.folded));
      keys_.push_back(key_for(keys_.size()));
    }
  }

  [[nodiscard]] std::vector<Finding> find_all() const {
    std::vector<Finding> found;
    for (std::size_t at = 0, first_free = 0; at < words_.size();) {
      const std::vector<Run> runs = best_runs(at);
      const std::size_t in_public = index_.public_words_at_start(std::span(words_).subspan(at));
      if (!runs.empty() && runs.front().end > at + in_public) {
        const Run run = with_rest_of_name(runs.front(), first_free);
        found.push_back(
            {{words_[run.begin].text.begin(), words_[run.end - 1].text.end()}, stand_in_for(runs)});
        first_free = at = run.end;
      } else if (in_public > 0) {
        first_free = at += in_public;
      } else {
        ++at;
      }
    }
    return found;
  }

 private:
  // Typed words that all belong to one name.
  struct Run {
    const HiddenName* name = nullptr;
    std::size_t begin = 0;
    std::size_t end = 0;
    bool is_whole = false;
  };

  // "d'Ines" and "Ines'll" are Ines, but "haven't" is no haven.
  void drop_elision(TypedWord& word) const {
    const std::vector<std::string> parts = text::folded_words(word.text);
    if (parts.size() != 2 || parts[1] == "T" || index_.has(word_key(word.folded))) return;
    for (const std::string& part : parts) {
      if (part.size() > 2 && index_.has(word_key(part))) word.folded = part;
    }
  }

  [[nodiscard]] std::string key_for(std::size_t at) const {
    std::string key = word_key(words_[at].folded);
    if (index_.has(key) || senses_[at] != WordSense::kDistinctive) return key;
    std::string near = is_listed_name(at) ? "" : index_.near(key);
    return near.empty() ? key : near;
  }

  [[nodiscard]] bool is_listed_name(std::size_t at) const {
    return lexicon::is_on(lexicon::kNames, words_[at].folded);
  }
  [[nodiscard]] bool is_joined(std::size_t at) const {
    return at < words_.size() && words_[at].lead <= Lead::kMark;
  }
  [[nodiscard]] bool follows(std::size_t at, std::string_view heading) const {
    return is_joined(at) && is_listed_as(heading, words_[at - 1].folded);
  }
  // Capitalised where the sentence did not need it.
  [[nodiscard]] bool stands_out(std::size_t at) const {
    return words_[at].is_capitalised && words_[at].lead != Lead::kSentenceStart &&
           words_[at].folded.size() > 1;
  }

  [[nodiscard]] Run longest_run(const HiddenName& name, std::size_t begin) const {
    const auto holds = [](const std::vector<std::string>& keys, const std::string& key) {
      return std::ranges::find(keys, key) != keys.end();
    };
    std::vector<std::string> used = {keys_[begin]};
    Run run = {&name, begin, begin + 1};
    for (std::size_t at = begin; at == begin || is_joined(at); ++at) {
      if (at > begin) {
        if (!holds(name.keys, keys_[at]) || holds(used, keys_[at])) {
          // A middle initial, or "and" for an ampersand, may stand inside.
          const bool is_filler = keys_[at].size() == 1 || (keys_[at] == "AND" && !name.is_person());
          if (is_filler && at == run.end) continue;
          break;
        }
        used.push_back(keys_[at]);
      }
      run.is_whole = std::ranges::all_of(name.core, [&](auto& key) { return holds(used, key); });
      if (run.is_whole || senses_[at] > WordSense::kPlain || stands_out(at)) run.end = at + 1;
    }
    return run;
  }

  [[nodiscard]] bool is_distinctive(std::size_t at, const HiddenName& name) const {
    if (words_[at].folded.size() < 3 && !words_[at].is_capitalised) return false;
    if (name.is_person()) return senses_[at] >= WordSense::kPlace;
    return senses_[at] == WordSense::kDistinctive && !index_.is_in_public_name(keys_[at]);
  }

  // "what did bill get", but not "how to mark it".
  [[nodiscard]] bool stands_as_payee(std::size_t at) const {
    return lexicon::is_on(lexicon::kGivenNames, words_[at].folded) &&
           (follows(at, "paying") || follows(at, "before_payee")) &&
           (!is_joined(at + 1) || is_listed_as("after_payee", words_[at + 1].folded));
  }

  [[nodiscard]] bool is_used_as_person(std::size_t at) const {
    const TypedWord& word = words_[at];
    if (follows(at, "title")) return true;
    if (senses_[at] == WordSense::kCalendar) return word.is_capitalised && follows(at, "paying");
    if (follows(at, "determiner") && !stands_out(at)) return false;
    if (senses_[at] == WordSense::kPlain) {
      return stands_out(at) ? is_listed_name(at) : stands_as_payee(at);
    }
    if (stands_out(at) || word.is_possessive || follows(at, "paying")) return true;
    if (!is_listed_name(at)) return false;
    // "for rose in May", but not "for rose bushes".
    const bool qualifies_next = is_joined(at + 1) && words_[at + 1].lead == Lead::kSpace &&
                                senses_[at + 1] > WordSense::kCalendar;
    return word.is_capitalised ||
           (!qualifies_next && (follows(at, "before_name") || word.lead == Lead::kSentenceStart));
  }

  [[nodiscard]] bool is_used_as_business(const Run& run) const {
    const std::size_t at = run.begin;
    if (senses_[at] < WordSense::kEveryday || index_.is_in_public_name(keys_[at])) return false;
    if (senses_[at] == WordSense::kPlace && follows(at, "before_place")) return false;
    if (!opens_name(run)) return is_listed_name(at) && (stands_out(at) || follows(at, "title"));
    if (follows(at, "determiner")) return run.is_whole && stands_out(at);
    return stands_out(at) ||
           (run.is_whole && (follows(at, "before_name") || follows(at, "paying")));
  }

  [[nodiscard]] bool opens_name(const Run& run) const {
    return run.is_whole || keys_[run.begin] == run.name->core.front();
  }

  // Several words, none of them distinctive.
  [[nodiscard]] bool spells_name(const Run& run) const {
    const auto least = run.name->is_person() ? WordSense::kCalendar : WordSense::kEveryday;
    std::size_t telling = 0;
    std::size_t capitalised = 0;
    for (std::size_t at = run.begin; at < run.end; ++at) {
      telling += senses_[at] >= least ? 1 : 0;
      capitalised += words_[at].is_capitalised ? 1 : 0;
    }
    if (run.name->is_person()) return telling > 0 || run.is_whole;
    return capitalised > 1 || (telling > 0 && opens_name(run));
  }

  [[nodiscard]] bool is_private(const Run& run) const {
    for (std::size_t at = run.begin; at < run.end; ++at) {
      if (is_distinctive(at, *run.name)) return true;
    }
    if (run.end > run.begin + 1) return spells_name(run);
    return run.name->is_person() ? is_used_as_person(run.begin) : is_used_as_business(run);
  }

  // The private runs from `at` that fit best: the longest, and a whole name before a part of one.
  [[nodiscard]] std::vector<Run> best_runs(std::size_t at) const {
    std::vector<Run> runs;
    for (const HiddenName* name : index_.names_with(keys_[at])) {
      const Run run = longest_run(*name, at);
      const bool may_open = senses_[at] > WordSense::kPlain || opens_name(run) || stands_out(at);
      if (may_open && is_private(run)) runs.push_back(run);
    }
    // Two words that the bank ran together.
    if (is_joined(at + 1) && senses_[at] > WordSense::kPlain && keys_[at + 1].size() > 2) {
      const std::string key = word_key(words_[at].folded + words_[at + 1].folded);
      for (const HiddenName* name : index_.names_with(key)) {
        const Run run = {name, at, at + 2, name->core.size() == 1};
        if (word_sense(key) == WordSense::kDistinctive) runs.push_back(run);
      }
    }
    const auto fit = [](const Run& run) { return std::pair(run.end, run.is_whole); };
    std::ranges::stable_sort(runs, std::greater(), fit);
    const auto best = runs.empty() ? fit(Run()) : fit(runs.front());
    std::erase_if(runs, [&](const Run& run) { return fit(run) != best; });
    return runs;
  }

  // The bank may know "J Quill" where the owner types "Jorunn Quill".
  [[nodiscard]] Run with_rest_of_name(Run run, std::size_t first_free) const {
    const bool is_incomplete = run.name->core.size() < 2 || run.name->core.back().size() < 5;
    const auto belongs = [&](std::size_t at) {
      if (index_.has(keys_[at]) && senses_[at] >= WordSense::kPlace) return false;
      if (index_.public_words_at_start(std::span(words_).subspan(at)) > 0) return false;
      if (senses_[at] < WordSense::kPlace) {
        return senses_[at] == WordSense::kEveryday && is_listed_name(at) && stands_out(at);
      }
      return is_listed_name(at) || (is_incomplete && words_[at].is_capitalised);
    };
    const auto is_spaced = [&](std::size_t at) {
      return is_joined(at) && words_[at].lead == Lead::kSpace && !words_[at - 1].is_possessive;
    };
    if (!run.name->is_person() && !is_listed_name(run.begin)) return run;
    while (run.begin > first_free && is_spaced(run.begin) && belongs(run.begin - 1)) --run.begin;
    while (is_spaced(run.end) && belongs(run.end)) ++run.end;
    return run;
  }

  static std::string stand_in_for(const std::vector<Run>& runs) {
    std::vector<std::string> stand_ins;
    for (const Run& run : runs) {
      add_once(stand_ins, run.name->entry->stand_in);
      if (stand_ins.size() > kMostAlternatives) return std::string(policy::kRedacted);
    }
    return text::join(stand_ins, " or ");
  }

  NameIndex index_;
  std::vector<TypedWord> words_;
  std::vector<WordSense> senses_;
  std::vector<std::string> keys_;
};

}  // namespace

std::vector<Finding> find_names(std::string_view sentence, const Roster& roster) {
  return NameFinder(sentence, roster).find_all();
}

}  // namespace ledgerveil::chat
