#include "enrich/parse/line.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "core/text.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::string_view kCurlyApostrophe = "’";

// The bytes of the letter or digit that `rest` starts with; 0 if it starts with neither.
std::size_t word_character_bytes(std::string_view rest) {
  if (rest.empty()) return 0;
  if (text::is_ascii(rest[0])) return text::is_letter(rest[0]) || text::is_digit(rest[0]) ? 1 : 0;
  const std::size_t before = rest.size();
  const auto character = static_cast<utf8proc_int32_t>(text::pop_character(rest));
  const utf8proc_category_t category = utf8proc_category(character);
  const bool is_lost_letter = character == 0xFFFD;
  return is_lost_letter || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
             ? before - rest.size()
             : 0;
}

std::size_t apostrophe_bytes(std::string_view rest) {
  if (rest.starts_with(kCurlyApostrophe)) return kCurlyApostrophe.size();
  return rest.starts_with('\'') || rest.starts_with('`') ? 1 : 0;
}

// A store number glued to a name starts a word of its own: MUSEUM751.
std::size_t word_bytes(std::string_view rest) {
  std::size_t end = 0;
  bool is_all_letters = true;
  while (true) {
    const std::size_t mark = end > 0 ? apostrophe_bytes(rest.substr(end)) : 0;
    const std::size_t next = word_character_bytes(rest.substr(end + mark));
    // An ACH entry's description may fill its column and touch the next label.
    if (next == 0 || (end > 0 && rest.substr(end).starts_with("SEC:"))) return end;
    if (text::is_digit(rest[end + mark])) {
      const bool is_long = end + 1 < rest.size() && text::is_digit(rest[end + 1]);
      if (is_all_letters && end >= 5 && is_long) return end;
      is_all_letters = false;
    }
    end += mark + next;
  }
}

// The bytes of the e-mail or payment address that `rest` starts with; 0 if there is none.
std::size_t email_bytes(std::string_view rest) {
  const std::string_view chunk = rest.substr(0, rest.find_first_of(" /:;,*"));
  const std::size_t sign = chunk.find('@');
  if (sign == std::string_view::npos) return 0;
  if (std::count(chunk.begin(), chunk.end(), '-') <= 1) return chunk.size();
  // Indian banks put hyphens between fields.
  return chunk.find('-') < sign ? 0 : std::min(chunk.find('-'), chunk.size());
}

Gap gap_of(std::string_view between) {
  if (between == " ") return Gap::kSpace;
  const auto has = [between](std::string_view marks) {
    return between.find_first_of(marks) != std::string_view::npos;
  };
  if (has(";|()[]<>\"#@") || text::contains(between, " ,") || text::contains(between, "//") ||
      text::contains(between, "**") || (has("-") && has(" ")) || text::contains(between, "–")) {
    return Gap::kBreak;
  }
  if (has("*")) return Gap::kStar;
  if (has(":=")) return Gap::kColon;
  if (has("/\\")) return Gap::kSlash;
  if (has(",")) return Gap::kComma;
  if (has("&+")) return Gap::kAmpersand;
  if (between == ".") return Gap::kDot;
  return between == "-" ? Gap::kHyphen : Gap::kSpace;
}

bool is_number(std::string_view word, std::string_view before) {
  return before.ends_with('#') || before == "# " || before.ends_with("***") ||
         word.starts_with("XXX") || word.starts_with("xxx") ||
         std::any_of(word.begin(), word.end(), text::is_digit);
}

void append_softened(std::string& out, std::string_view word) {
  const bool is_mixed_case =
      std::any_of(word.begin(), word.end(), text::is_lower) && !text::is_lower(word.front());
  const bool is_initials = word.size() <= 4 && std::all_of(word.begin(), word.end(), [](char c) {
                             return text::is_upper(c) && !text::contains("AEIOUY", {&c, 1});
                           });
  if (is_mixed_case || (is_initials && !text::is_one_of(word, {"RD", "ST", "LN", "MT"}))) {
    out += word;
    return;
  }
  for (bool is_first = true; !word.empty(); is_first = false) {
    const auto character = static_cast<utf8proc_int32_t>(text::pop_character(word));
    text::append_character(out, static_cast<char32_t>(is_first ? utf8proc_toupper(character)
                                                               : utf8proc_tolower(character)));
  }
}

// Whether the first word of `rest` had no room after a name of `name_chars` characters.
bool fills_its_field(std::string_view name, std::size_t name_chars, std::string_view rest) {
  const std::size_t next_chars = text::character_count(rest.substr(0, rest.find(' ')));
  // A masked number may have been a character shorter, or many longer.
  const bool is_masked = text::contains(name, "****");
  return !rest.empty() && name_chars <= kNameFieldChars + (is_masked ? 1 : 0) &&
         name_chars >= kNameFieldChars / 2 &&
         (is_masked || name_chars + 1 + next_chars > kNameFieldChars);
}

}  // namespace

Line::Line(std::string_view name, std::string_view memo) {
  words_.reserve((name.size() + memo.size()) / 4 + 1);
  // Some banks cut the name short and give the whole text again as the memo.
  const bool is_repeated = !name.empty() && memo.starts_with(name);
  const std::string_view whole = memo;
  const std::size_t name_chars = text::character_count(name);
  if (is_repeated) {
    const bool is_mid_word = word_character_bytes(memo.substr(name.size())) > 0;
    const std::size_t cut =
        is_mid_word ? std::min(memo.find(' ', name.size()), memo.size()) : name.size();
    name = memo.substr(0, cut);
    memo = text::trim(memo.substr(cut));
  }
  const bool is_full = fills_its_field(name, name_chars, memo);
  add_field(name);
  showable_end_ = size();
  if (is_repeated && is_full) {
    words_.clear();
    add_field(whole);
    memo = {};
  }
  memo_begin_ = size();
  add_field(memo);
  runs_on_ = is_full && memo_begin_ < size();
  fold_words();
  mark_phrases();
}

void Line::add_field(std::string_view field) {
  const bool has_email = text::contains(field, "@");
  std::size_t last_end = 0;
  for (std::size_t at = 0; at < field.size();) {
    const std::string_view rest = field.substr(at);
    std::size_t bytes = word_bytes(rest);
    if (bytes == 0) {
      at += text::first_characters(rest, 1).size();
      continue;
    }
    const std::string_view between = field.substr(last_end, at - last_end);
    Form form = is_number(rest.substr(0, bytes), between) ? Form::kNumber : Form::kLetters;
    if (const std::size_t email = has_email ? email_bytes(rest) : 0; email > 0) {
      bytes = email;
      form = Form::kEmail;
    }
    words_.push_back({rest.substr(0, bytes), last_end == 0 ? Gap::kField : gap_of(between), form});
    last_end = at += bytes;
  }
}

void Line::fold_words() {
  for (const Word& word : words_) {
    for (const char c : text::fold(word.written)) {
      if (c != '\'' && c != '`' && c != ' ') folded_text_ += c;
    }
    folded_text_ += ' ';
  }
  folded_.reserve(size());
  for (std::string_view rest = folded_text_; !rest.empty();) {
    folded_.push_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(folded_.back().size() + 1);
  }
}

void Line::mark_phrases() {
  const Phrase* covering = nullptr;
  for (std::size_t at = 0, covered_end = 0; at < size(); ++at) {
    const auto [phrase, word_roles] =
        wording_at_start(folded({at, runs_on_ ? size() : field_end(at)}));
    Word& word = words_[at];
    word.starts_phrase = false;
    if (at >= covered_end) {
      // A/C and S/O are abbreviations, but A C and S O may be initials.
      const bool is_two_letters = phrase != nullptr && phrase->words.size() == 2 &&
                                  folded_[at].size() + folded_[at + 1].size() == 2;
      covering = is_two_letters && !follows(at + 1, Gap::kSlash) ? nullptr : phrase;
      word.starts_phrase = covering != nullptr;
      covered_end = at + (word.starts_phrase ? covering->words.size() : 1);
    }
    word.phrase = covering;
    word.roles = covering != nullptr ? covering->roles | word_roles : word_roles;
  }
  for (std::size_t at = 1; at < size(); ++at) {
    const bool is_after_day = is(at - 1, Form::kNumber) && folded_[at - 1].size() <= 2 &&
                              words_[at - 1].gap != Gap::kSlash && words_[at - 1].gap != Gap::kDot;
    if (is_after_day && has(at, role::kMonth)) words_[at].form = Form::kNumber;
  }
}

void Line::read_as(std::size_t at, std::string_view folded_word) {
  folded_[at] = folded_word;
  mark_phrases();
}

void Line::blank(Range range) {
  for (std::size_t at = range.begin; at < range.end; ++at) {
    words_[at] = {"0", words_[at].gap, Form::kNumber};
    folded_[at] = "0";
  }
}

lexicon::Words Line::folded(Range range) const {
  return range.empty() ? lexicon::Words() : lexicon::Words(&folded_[range.begin], range.size());
}

std::string Line::glued(Range range) const { return text::join(folded(range), ""); }

std::string Line::readable(Range range) const {
  std::string out;
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (at > range.begin && follows(at, Gap::kAmpersand)) {
      out += folded_[at].size() == 1 ? "&" : " & ";
    } else if (at > range.begin) {
      out += follows(at, Gap::kHyphen) ? '-' : ' ';
    }
    append_softened(out, words_[at].written);
  }
  return out;
}

std::size_t Line::find(Range range, Roles roles) const {
  while (range.begin < range.end && !has(range.begin, roles)) ++range.begin;
  return std::min(range.begin, range.end);
}

std::size_t Line::after_phrase(std::size_t at) const {
  const Phrase* const phrase = words_[at].phrase;
  ++at;
  while (phrase != nullptr && at < size() && words_[at].phrase == phrase &&
         !words_[at].starts_phrase) {
    ++at;
  }
  return at;
}

}  // namespace ledgerveil::enrich
