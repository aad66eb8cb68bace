#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include "core/text.hpp"
#include "enrich/lexicon/lexicon.hpp"
#include "enrich/lexicon/namesakes.hpp"
#include "enrich/lexicon/phrase_index.hpp"
#include "enrich/lexicon/table.hpp"
#include "enrich/lexicon/words.hpp"

namespace ledgerveil::lexicon {
namespace {

constexpr std::size_t kWordsAfterBrand = 2;
constexpr std::size_t kLettersInForeignInitials = 2;
constexpr std::size_t kLettersToTrustAbroad = 7;
constexpr std::size_t kLettersToTrustGlued = 9;
constexpr std::size_t kLettersToTrustCut = 10;
constexpr std::size_t kLettersToTrustAnyCut = 16;

// One way to write a brand.
struct Alias {
  std::string_view name;
  std::uint32_t group = 0;
  Ambiguity ambiguity = Ambiguity::kByWordLists;
};

struct BrandTable {
  BrandTable() {
    read_brands([this](const Group& group, const BrandSpelling& spelling) {
      if (groups.empty() || groups.back().name.data() != group.name.data()) {
        groups.push_back(group);
      }
      index.add(spelling.text, aliases.size());
      aliases.push_back(
          {spelling.brand, static_cast<std::uint32_t>(groups.size() - 1), spelling.ambiguity});
    });
    index.finish();
  }

  std::vector<Group> groups;
  std::vector<Alias> aliases;
  PhraseIndex index;
};

// How many letters of `text` spell `phrase`, whole or as a bank cut it; 0 if they do not.
std::size_t matched_length(const Phrase& phrase, const Spelling& text, Words words) {
  const std::size_t shared = phrase.shared_length(text);
  if (shared == phrase.letters.size()) {
    if (text.can_end_at(shared)) return shared;
    if (is_on(kNames | kCommonWords | kTowns, words[text.words_in(shared) - 1])) return 0;
    const std::string_view rest = text.rest_of_word(shared);
    const bool is_tail = shared > PhraseIndex::kOpeningLength && is_on(kBrandTails, rest);
    return is_tail || shared >= kLettersToTrustGlued ? shared : 0;
  }
  if (shared < kLettersToTrustCut) return 0;
  // A town may follow the cut, and start with the very letters that were lost.
  const std::size_t cut = std::bit_width(text.breaks() & ((std::uint64_t{2} << shared) - 1)) - 1;
  if (cut == 0 || cut > shared || cut < kLettersToTrustCut) return 0;
  const bool is_at_end = cut == text.letters().size();
  if (is_at_end && cut >= kLettersToTrustAnyCut) return cut;
  if (phrase.has_break_at(cut) || cut * 3 < phrase.letters.size() * 2) return 0;
  const std::string_view last = words[text.words_in(cut) - 1];
  if (!is_at_end && last.size() < 3) return 0;
  return is_on(kCommonWords | kTowns | kRegions, last) && last.size() > 3 ? 0 : cut;
}

// A store's or a masked card's number or a booking's code, unlike the 3B of AMERICAN 3B or
// SOLUTIONS4.
bool is_code(std::string_view word) {
  const auto digits = std::count_if(word.begin(), word.end(), text::is_digit);
  return digits > 1 || (digits == 1 && word.size() == 1) || word.starts_with("XXX");
}

struct Candidate {
  const Alias* alias = nullptr;
  const Group* group = nullptr;
  std::size_t length = 0;
  bool is_whole = false;
  bool is_at_home = false;

  [[nodiscard]] auto rank() const {
    return std::tuple(length, is_whole, is_at_home, group != nullptr && !group->is_derived);
  }
};

class BrandSearch {
 public:
  BrandSearch(const BrandTable& table, Words words, Currency currency)
      : table_(table), words_(words), text_(words), market_(market_of(currency.code())) {
    table.index.for_each_candidate(text_, [this](const Phrase& phrase) { consider(phrase); });
  }

  [[nodiscard]] std::optional<Brand> result() const {
    Candidate chosen = is_contested_ ? best_whole_ : best_;
    if (chosen.alias == nullptr) return std::nullopt;
    Brand brand{{},
                {},
                text_.words_in(chosen.length),
                is_ambiguous(chosen),
                !chosen.is_at_home,
                !text_.can_end_at(chosen.length)};
    if (is_format_of_own_brand(chosen)) {
      chosen = best_own_;
      brand.is_ambiguous = false;
    }
    brand.name = chosen.alias->name;
    brand.trade = chosen.group->trade;
    return brand;
  }

 private:
  void consider(const Phrase& phrase) {
    const std::size_t length = matched_length(phrase, text_, words_);
    if (length == 0) return;
    const Alias& alias = table_.aliases[phrase.value];
    const Group& group = table_.groups[alias.group];
    const Candidate candidate{&alias, &group, length, length == phrase.letters.size(),
                              group.markets == kEverywhere || (group.markets & market_) != 0};
    if (!is_plausible(candidate)) return;
    if (candidate.rank() > best_.rank()) {
      best_ = candidate;
      is_contested_ = false;
    } else if (candidate.rank() == best_.rank() && !candidate.is_whole) {
      is_contested_ = is_contested_ || alias.name != best_.alias->name;
    }
    if (!candidate.is_whole) return;
    if (candidate.rank() > best_whole_.rank()) best_whole_ = candidate;
    if (!group.is_derived && candidate.rank() > best_own_.rank()) best_own_ = candidate;
  }

  // Walmart Supercenter is Walmart, but Walmart Auto Care and Walmart Vision Center are not.
  [[nodiscard]] bool is_format_of_own_brand(const Candidate& longest) const {
    if (!longest.group->is_derived || best_own_.alias == nullptr || is_ambiguous(best_own_))
      return false;
    const Trade& trade = longest.group->trade;
    if (trade.is_sensitive && !best_own_.group->trade.is_sensitive) return false;
    if (trade.category == best_own_.group->trade.category) return true;
    if (longest.is_at_home && !best_own_.is_at_home) return false;
    const Words added = words_of(longest).subspan(words_of(best_own_).size());
    const auto line = find_trade(added);
    return !line || line->trade.category != trade.category;
  }

  [[nodiscard]] Words words_of(const Candidate& candidate) const {
    return words_.first(text_.words_in(candidate.length));
  }

  // People travel, but a foreign chain with a short or everyday name is far more often a namesake.
  [[nodiscard]] bool is_plausible(const Candidate& candidate) const {
    const bool is_glued = !text_.can_end_at(candidate.length);
    if (is_glued && candidate.alias->ambiguity != Ambiguity::kNever) {
      const std::string_view letters = text_.letters().substr(0, candidate.length);
      if (candidate.alias->ambiguity != Ambiguity::kByWordLists || lists_of(letters) != 0)
        return false;
    }
    // C.A.N.S. is not C&A.
    const std::size_t count = text_.words_in(candidate.length);
    if (count == candidate.length && count < words_.size() && is_initial(words_[count]))
      return false;
    if (count < words_.size() && is_namesake(candidate, count)) return false;
    // THE CROWN is a pub, whoever else is called Crown.
    const bool adds_article = words_.front() == "THE" && !candidate.alias->name.starts_with("The ");
    if (adds_article && count == 2 && is_ambiguous(candidate)) return false;
    if (candidate.is_at_home) return true;
    if (is_ambiguous(candidate)) return false;
    const Words words = words_of(candidate);
    return !candidate.group->is_derived ||
           (candidate.is_whole && candidate.length >= kLettersToTrustAbroad &&
            !std::all_of(words.begin(), words.end(), is_common_word));
  }

  // Whether the words after the first `count` make it another business: DELTA STAINLESS.
  [[nodiscard]] bool is_namesake(const Candidate& candidate, std::size_t count) const {
    const bool is_derived = candidate.group->is_derived;
    const bool is_short_abroad = !candidate.is_at_home && candidate.length < kLettersToTrustAbroad;
    const bool must_be_alone = candidate.alias->ambiguity == Ambiguity::kUnlessAlone ||
                               (is_derived && count == 1 && is_ambiguous(candidate)) ||
                               (is_short_abroad && candidate.length <= kLettersInForeignInitials);
    const bool is_slight =
        is_derived || is_short_abroad || (count == 1 && candidate.length <= kLettersInAcronym);
    if (!must_be_alone && !is_slight) return false;
    const Words rest = words_.subspan(count);
    const std::string_view next = rest.front();
    if (is_on(kBrandTails | kLegalForms, next) || next == words_.front() || is_code(next)) {
      return false;
    }
    const auto trade = find_trade(rest.first(std::min(rest.size(), kWordsAfterBrand)));
    if (trade && trade->trade.category != Category::kUncategorized) {
      if (trade->trade.category == candidate.group->trade.category) return false;
      if (!trade->is_weak && (trade->first_word == 0 || is_short_abroad)) {
        return !candidate.group->trade.is_sensitive;
      }
    }
    return must_be_alone && !is_on(kTowns, next) && place_words_at_end(rest) < rest.size();
  }

  [[nodiscard]] bool is_ambiguous(const Candidate& candidate) const {
    const Ambiguity ambiguity = candidate.alias->ambiguity;
    if (ambiguity == Ambiguity::kAlways || ambiguity == Ambiguity::kUnlessAlone) return true;
    if (ambiguity == Ambiguity::kNever && candidate.is_whole) return false;
    const std::size_t count = text_.words_in(candidate.length);
    const bool is_derived = candidate.group->is_derived;
    // Many small chains bear a surname that no list has, and some banks put the surname first.
    if (is_derived && count == 1 && words_.size() > 1 && is_only_given_name(words_[1])) return true;
    return could_be_another(words_.first(count), is_derived || !candidate.is_whole);
  }

  const BrandTable& table_;
  Words words_;
  Spelling text_;
  Markets market_;
  Candidate best_;
  Candidate best_whole_;
  Candidate best_own_;
  bool is_contested_ = false;  // The best is cut short, and fits two brands.
};

bool is_web_prefix(std::string_view word) {
  return word == "WWW" || word == "HTTP" || word == "HTTPS";
}

}  // namespace

std::optional<Brand> brand_at_start(Words words, Currency currency) {
  static const BrandTable table;
  const std::size_t skipped =
      std::find_if_not(words.begin(), words.end(), is_web_prefix) - words.begin();
  std::optional<Brand> brand = BrandSearch(table, words.subspan(skipped), currency).result();
  if (brand) brand->word_count += skipped;
  return brand;
}

}  // namespace ledgerveil::lexicon
