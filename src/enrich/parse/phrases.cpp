#include "enrich/parse/phrases.hpp"

#include <algorithm>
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

// What is known of one word, and the phrases that start with it, longest first.
struct Headword {
  Roles roles;
  std::vector<Phrase> phrases;
};

using Headwords = std::unordered_map<std::string_view, Headword>;

// What a heading gives to each entry below it.
struct Section {
  Phrase phrase;
  bool is_for_words = false;
};

Roles role_named(std::string_view snake_case) {
  std::string name;
  for (const std::string_view part : text::split(snake_case, '_')) {
    (name += text::upper_ascii(part.substr(0, 1))) += part.substr(1);
  }
  const Roles roles = Roles::named(name);
  if (roles == Roles()) throw std::logic_error("a phrase file has the unknown role " + name);
  return roles;
}

Section read_heading(std::string_view heading) {
  const auto parts = text::split(heading.substr(1, heading.size() - 2), '|');
  Section section;
  Phrase& phrase = section.phrase;
  if (parts.size() > 1) phrase.label = text::trim(parts[1]);
  if (const auto category = parse_category(phrase.label)) {
    phrase.category = *category;
    phrase.label = {};
  }
  bool is_for_types = false;
  for (const std::string_view name : text::split(text::trim(parts[0]), ' ')) {
    if (name == "type") {
      is_for_types = true;
    } else if (name == "word") {
      section.is_for_words = true;
    } else {
      phrase.roles |= role_named(name);
    }
  }
  if (is_for_types) std::swap(phrase.roles, phrase.type_roles);
  return section;
}

void add(Headwords& index, std::string_view written, const Section& section) {
  const Phrase& given = section.phrase;
  if (section.is_for_words) {
    index[written].roles |= given.roles;
    return;
  }
  const std::vector<std::string_view> words = text::split(written, ' ');
  std::vector<Phrase>& phrases = index[words.front()].phrases;
  auto place = std::find_if(phrases.begin(), phrases.end(), [&](const Phrase& other) {
    return other.words == words || other.words.size() < words.size();
  });
  if (place == phrases.end() || place->words != words) place = phrases.insert(place, {words});
  place->roles |= given.roles;
  place->type_roles |= given.type_roles;
  if (place->label.empty()) place->label = given.label;
  if (place->category == Category::kUncategorized) place->category = given.category;
}

Headwords read_files() {
  Headwords index;
  for (const EmbeddedFile& file : phrase_files()) {
    Section section;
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

Wording wording_at_start(lexicon::Words words) {
  static const Headwords index = read_files();
  const auto found = words.empty() ? index.end() : index.find(words.front());
  if (found == index.end()) return {};
  for (const Phrase& phrase : found->second.phrases) {
    if (phrase.words.size() <= words.size() &&
        std::equal(phrase.words.begin(), phrase.words.end(), words.begin())) {
      return {&phrase, found->second.roles};
    }
  }
  return {nullptr, found->second.roles};
}

}  // namespace ledgerveil::enrich
