#include "importers/pdf/identity.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "importers/grid/preamble.hpp"
#include "importers/grid/profile.hpp"
#include "importers/notation/names.hpp"
#include "importers/pdf/figures.hpp"

namespace ledgerveil::importers::pdf {
namespace {

constexpr int kMostTitleUnknowns = 4;

// The words of a line from `first` to the end of their cell.
std::span<const Word> rest_of_cell(const Line& line, std::size_t first) {
  std::size_t end = first + 1;
  while (end < line.words.size() && !line.words[end].starts_cell) ++end;
  return std::span(line.words).subspan(first, end - first);
}

std::string_view spelled(std::span<const Word> words) {
  return words.empty() ? std::string_view() : text_across(words.front().text, words.back().text);
}

const Token& token_at(const Line& line, const Word& word) {
  return *std::find_if(line.tokens.rbegin(), line.tokens.rend(),
                       [&](const Token& token) { return token.text.data() <= word.text.data(); });
}

bool is_number_part(std::string_view word) {
  const bool is_mask =
      word.size() > 1 && word.find_first_not_of("*xX•●·-") == std::string_view::npos;
  return is_mask || (digit_count(word) > 0 && word.find_first_of(",%$:") == std::string_view::npos);
}

// The account number that starts at the first of `words`, if one does. An IBAN has letters in it.
std::string_view number_at(std::span<const Word> words) {
  constexpr std::size_t kGroupBytes = 4;
  std::size_t count = 0;
  const bool may_be_iban = words[0].text.size() == kGroupBytes &&
                           text::is_upper(words[0].text[0]) && digit_count(words[0].text) == 2;
  while (count < words.size() &&
         (is_number_part(words[count].text) ||
          (may_be_iban && count == 1 && words[1].text.size() == kGroupBytes))) {
    ++count;
  }
  const std::string_view number = spelled(words.first(count));
  return digit_count(number) >= 4 ? number : std::string_view();
}

bool labels_an_account(const Label& label) {
  return label.has(Sense::kAccount) && label.is_whole() && !label.has(Sense::kHolder);
}

// Whether the few words before `at` call it an account: "Account ending in", "Savings No.".
bool follows_account_label(const Line& line, std::size_t at) {
  constexpr std::size_t kMostLabelWords = 5;
  for (std::size_t count = 1; count <= std::min(at, kMostLabelWords); ++count) {
    const Word& first = line.words[at - count];
    const Word& second = line.words[at - count + 1];
    if (digit_count(first.text) > 0 || (count > 1 && second.starts_cell && second.text.size() > 3))
      break;
    const std::string_view text = spelled(std::span(line.words).subspan(at - count, count));
    const Label label = read_label(text);
    if (label.unknown_words > 0) continue;
    if (label.has(Sense::kBusiness)) return false;
    if (label.has(Sense::kAccount) || grid::account_type_named(text) != AccountType::kUnknown) {
      const bool is_qualified = at > count && !first.starts_cell &&
                                read_label(line.words[at - count - 1].text).has(Sense::kBusiness);
      return !is_qualified;
    }
  }
  return false;
}

std::string number_in(std::span<const Line> lines, std::size_t index, DocumentKind kind) {
  const Line& line = lines[index];
  for (std::size_t at = 0; at < line.words.size(); ++at) {
    if (!is_number_part(line.words[at].text)) continue;
    const Token& token = token_at(line, line.words[at]);
    if (token.is_taken || token.date || (token.amount && token.amount->has_cents)) continue;
    const std::string_view number = number_at(rest_of_cell(line, at));
    if (number.empty()) continue;
    // The IBAN on a card's statement is where to pay it.
    if (grid::looks_like_iban(number)) return std::string(is_debt(kind) ? "" : number);
    const bool is_card_number = text::contains(text::upper_ascii(number), "XXXX") ||
                                text::contains(number, "****") ||
                                (digit_count(number) == 16 && number.size() == 19);
    const auto caption =
        line.words[at].starts_cell
            ? caption_of(lines, index, &token - line.tokens.data(), labels_an_account)
            : std::nullopt;
    if (follows_account_label(line, at) || caption ||
        (is_card_number && kind == DocumentKind::kCard)) {
      return std::string(number);
    }
  }
  return {};
}

// "Currency: EUR", "All amounts in euros", or a code under or after its label.
std::optional<Currency> currency_in(std::span<const Line> lines, std::size_t index,
                                    std::size_t at) {
  const Token& token = lines[index].tokens[at];
  const std::vector<std::string> words = text::folded_words(token.text);
  for (std::size_t place = 0; place < words.size(); ++place) {
    const std::string& word = words[place];
    const std::optional<Currency> currency =
        word == "EUROS" || word == "EURO"  ? Currency::parse("EUR")
        : text::contains(token.text, word) ? Currency::parse(word)
                                           : std::nullopt;
    if (!currency || word == "ALL") continue;
    const auto is_wanted = [](const Label& label) { return label.has(Sense::kCurrency); };
    const Label label = read_label(token.text);
    if (label.has_any({Sense::kCurrency, Sense::kAccount, Sense::kBank}) ||
        (place > 0 && text::is_one_of(words[place - 1], {"IN", "EN", "EM"})) ||
        (words.size() <= 3 && caption_of(lines, index, at, is_wanted))) {
      return currency;
    }
  }
  return std::nullopt;
}

bool is_name(std::string_view text) {
  const Label label = read_label(text);
  const auto words = std::count(text.begin(), text.end(), ' ') + 1;
  const auto ordinary = Label::of(Sense::kHonorific).senses | Label::of(Sense::kFiller).senses |
                        Label::of(Sense::kTo).senses | Label::of(Sense::kFrom).senses |
                        Label::of(Sense::kDebitMark).senses | Label::of(Sense::kCreditMark).senses;
  return words >= 2 && words <= 7 && digit_count(text) == 0 && label.known_words < words &&
         (label.senses & ~ordinary) == 0 && !text::contains(text, ":");
}

// What follows a holder's label, in its cell or the next, or stands under it.
std::string_view labelled_name(std::span<const Line> lines, std::size_t index, std::size_t at) {
  const std::string_view text = lines[index].tokens[at].text;
  const auto is_wanted = [](const Label& label) {
    return label.has(Sense::kHolder) && label.is_whole();
  };
  for (std::size_t cut = text.find(' '); cut < text.size(); cut = text.find(' ', cut + 1)) {
    const std::string_view name = text.substr(cut + 1, text.find(',', cut) - cut - 1);
    if (is_wanted(read_label(text.substr(0, cut))) && is_name(name)) return name;
  }
  const std::string_view name = text.substr(text.starts_with(": ") ? 2 : 0);
  return is_name(name) && caption_of(lines, index, at, is_wanted) ? name : std::string_view();
}

// A name with a street after it or under it.
std::string_view addressed_name(std::span<const Line> lines, std::size_t index,
                                const Token& token) {
  const auto is_street = [](std::string_view text) {
    const Label label = read_label(text);
    return digit_count(text) > 0 && digit_count(text) < 12 && label.unknown_words > 0 &&
           !label.has_any({Sense::kBusiness, Sense::kAccount, Sense::kStatement});
  };
  const std::size_t comma = std::min(token.text.find(','), token.text.size());
  const std::string_view name = token.text.substr(0, comma);
  if (!token.starts_cell || !is_name(name)) return {};
  if (read_label(name).has(Sense::kHonorific) || is_street(token.text.substr(comma))) return name;
  for (std::size_t next = index + 1;
       next < lines.size() && is_within(2.2, lines[index], lines[next]); ++next) {
    for (const Token& below : lines[next].tokens) {
      const bool is_flush =
          below.span.left - token.span.left < 2 && token.span.left - below.span.left < 2;
      if (is_flush && below.is_text() && is_street(below.text)) return name;
    }
  }
  return {};
}

}  // namespace

DocumentKind kind_of_document(std::span<const Line> lines) {
  std::map<Sense, std::set<std::string>> cues;
  for (const Line& line : lines) {
    if (line.tokens.front().date && line.tokens.back().amount) continue;  // As a row is.
    for (const Token& token : line.tokens) {
      if (!token.is_text() || token.is_taken) continue;
      const Label label = read_label(token.text);
      if (label.unknown_words > kMostTitleUnknowns || label.known_words + label.unknown_words > 7)
        continue;
      for (const Sense sense :
           {Sense::kCard, Sense::kBank, Sense::kLoan, Sense::kStatement, Sense::kBill}) {
        if (label.has(sense)) cues[sense].insert(text::fold(token.text));
      }
    }
  }
  const std::size_t cards = cues[Sense::kCard].size();
  const std::size_t banks = cues[Sense::kBank].size();
  const std::size_t statements = std::min<std::size_t>(cues[Sense::kStatement].size() + banks, 1);
  if (cues[Sense::kBill].size() > cards + banks / 2 + statements) return DocumentKind::kBill;
  if (cues[Sense::kLoan].size() > std::max({cards, banks, std::size_t{1}}))
    return DocumentKind::kLoan;
  if (cards > banks) return DocumentKind::kCard;
  if (banks > 2 * cards) return DocumentKind::kBank;
  const bool is_plain = cards == 0 && cues[Sense::kLoan].empty();
  return is_plain && !cues[Sense::kStatement].empty() ? DocumentKind::kStatement
                                                      : DocumentKind::kUnknown;
}

std::vector<Mention> find_mentions(std::span<const Line> lines, DocumentKind kind) {
  std::vector<Mention> mentions;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    Mention mention{index, number_in(lines, index, kind)};
    for (std::size_t at = 0; at < lines[index].tokens.size(); ++at) {
      const Token& token = lines[index].tokens[at];
      if (token.is_taken || !token.is_text()) continue;
      const Label label = read_label(token.text);
      if (label.unknown_words > kMostTitleUnknowns) continue;
      if (label.has(Sense::kBank) && mention.type == AccountType::kUnknown) {
        mention.type = grid::account_type_named(token.text);
      }
      if (!mention.currency) mention.currency = currency_in(lines, index, at);
    }
    if (mention.type == AccountType::kCard) mention.type = AccountType::kUnknown;
    if (!mention.number.empty() || mention.type != AccountType::kUnknown || mention.currency) {
      mentions.push_back(std::move(mention));
    }
  }
  return mentions;
}

std::string find_holder(std::span<const Line> lines) {
  std::string_view addressed;
  for (std::size_t index = 0; index < lines.size() && lines[index].page <= lines[0].page; ++index) {
    for (std::size_t at = 0; at < lines[index].tokens.size(); ++at) {
      const Token& token = lines[index].tokens[at];
      if (token.is_taken || !token.is_text()) continue;
      if (const auto name = labelled_name(lines, index, at); !name.empty())
        return std::string(name);
      if (addressed.empty()) addressed = addressed_name(lines, index, token);
    }
  }
  return std::string(addressed);
}

int promised_pages(std::span<const Line> lines) {
  constexpr std::int64_t kMostPromised = 999;
  std::int64_t most = 0;
  for (const Line& line : lines) {
    for (std::size_t at = 0; at + 1 < line.words.size(); ++at) {
      const std::string_view next = line.words[at + 1].text;
      if (!text::is_digit(next.front()) || !has_letters(line.words[at].text) ||
          !read_label(line.words[at].text).has(Sense::kPage)) {
        continue;
      }
      std::string_view count = at + 3 < line.words.size() && !line.words[at + 2].starts_cell
                                   ? line.words[at + 3].text
                                   : std::string_view();
      if (text::contains(next, "/")) count = next.substr(next.find('/') + 1);
      const std::int64_t pages = text::parse_integer(count).value_or(0);
      if (pages <= kMostPromised) most = std::max(most, pages);
    }
  }
  return static_cast<int>(most);
}

}  // namespace ledgerveil::importers::pdf
