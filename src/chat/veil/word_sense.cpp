#include "chat/veil/word_sense.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/lexicon/words.hpp"

namespace ledgerveil::chat {

EmbeddedFiles word_files();

namespace {

using HeadedWords = std::set<std::pair<std::string_view, std::string_view>>;

HeadedWords read_headed_words() {
  HeadedWords words;
  std::string_view heading;
  for (const std::string_view line : text::split(word_files().front().content, '\n')) {
    if (line.starts_with('[')) {
      heading = line.substr(1, line.size() - 2);
    } else if (!line.empty() && !line.starts_with('#')) {
      for (const std::string_view word : text::split(line, ' ')) words.emplace(heading, word);
    }
  }
  return words;
}

// The lexicon leaves out most inflections of rarer words: PLUMBING, REMODELED.
bool is_inflected(std::string_view word) {
  constexpr std::size_t kShortestStem = 4;
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kEndings = {
      {{"ING", ""}, {"ING", "E"}, {"ED", ""}, {"ED", "E"}, {"IES", "Y"}, {"LY", ""}, {"MENT", ""}}};
  return std::ranges::any_of(kEndings, [&](const auto& ending) {
    if (word.size() < kShortestStem + ending.first.size() || !word.ends_with(ending.first)) {
      return false;
    }
    std::string stem(word.substr(0, word.size() - ending.first.size()));
    return lexicon::is_on(lexicon::kCommonWords, stem.append(ending.second));
  });
}

WordSense sense_in_lexicon(std::string_view word) {
  const enrich::Line line(word, {});
  if (line.size() != 1) return WordSense::kDistinctive;
  switch (enrich::sense_of(line, 0)) {
    case enrich::Sense::kSmall:
    case enrich::Sense::kParticle:
    case enrich::Sense::kInitial:
      return WordSense::kPlain;
    case enrich::Sense::kTrade: {
      // A name can be run into its trade: ADAQUILLPHOTOGRAPHY.
      const std::string_view rest = enrich::without_trade(word);
      const bool holds_name = (rest.size() > 4 || lexicon::is_on(lexicon::kNames, rest)) &&
                              rest.size() > 3 && word_sense(rest) == WordSense::kDistinctive;
      return holds_name ? WordSense::kDistinctive : WordSense::kTrade;
    }
    case enrich::Sense::kEveryday:
    case enrich::Sense::kEverydayName:
      return WordSense::kEveryday;
    case enrich::Sense::kListedName:
      break;
    case enrich::Sense::kUnknown:
      if (is_inflected(word)) return WordSense::kEveryday;
  }
  return enrich::is_place(line, 0) ? WordSense::kPlace : WordSense::kDistinctive;
}

}  // namespace

bool is_listed_as(std::string_view heading, std::string_view folded) {
  static const HeadedWords kWords = read_headed_words();
  return kWords.contains({heading, folded});
}

WordSense word_sense(std::string_view folded) {
  const auto is_under = [&](std::string_view heading) {
    return is_listed_as(heading, folded) ||
           (folded.size() > 4 && folded.ends_with('S') &&
            is_listed_as(heading, folded.substr(0, folded.size() - 1)));
  };
  if (is_under("calendar")) return WordSense::kCalendar;
  const bool is_figure = std::ranges::count_if(folded, text::is_letter) < 3 &&
                         std::ranges::any_of(folded, text::is_digit);
  const std::array kPlainHeadings = {"plain", "paying", "title", "determiner", "before_name"};
  if (is_figure || std::ranges::any_of(kPlainHeadings, is_under)) return WordSense::kPlain;
  return sense_in_lexicon(folded);
}

}  // namespace ledgerveil::chat
