// The vault holds no full number, so an account is known here by its last four digits, and any
// other long number is private unless it reads as an amount or as years.
#include <re2/re2.h>

#include <algorithm>
#include <iterator>

#include "chat/veil/veil.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::chat {
namespace {

constexpr std::size_t kLastDigits = 4;
constexpr std::size_t kShortestAccountNumber = 6;
constexpr std::size_t kFewestIbanDigits = 12;
constexpr std::size_t kLongestNumberBytes = 100;

// What the pattern's one group takes, each time that it matches.
std::vector<std::string_view> each_match(std::string_view sentence, const RE2& pattern) {
  std::vector<std::string_view> matches;
  re2::StringPiece rest(sentence.data(), sentence.size());
  for (re2::StringPiece match; RE2::FindAndConsume(&rest, pattern, &match);) {
    matches.emplace_back(match.data(), match.size());
  }
  return matches;
}

std::string digits_in(std::string_view number) {
  std::string digits;
  std::ranges::copy_if(number, std::back_inserter(digits), text::is_digit);
  return digits;
}

// Empty if no account's number ends so.
std::string account_ending(std::string_view digits, const Roster& roster) {
  std::vector<std::string> names;
  for (const RosterEntry& entry : roster) {
    if (entry.bearer == Bearer::kAccount && entry.name.size() == kLastDigits &&
        digits.ends_with(entry.name)) {
      add_once(names, entry.stand_in);
    }
  }
  return text::join(names, " or ");
}

bool is_date_or_amount(std::string_view number) {
  static const RE2 pattern(R"(\d{4}-\d\d(?:-\d\d)?|\d\d?[./-]\d\d?[./-]20\d\d|\d+\.\d\d)");
  return RE2::FullMatch({number.data(), number.size()}, pattern);
}

bool is_round_or_years(std::string_view run) {
  static const RE2 pattern(
      R"([1-9]\d{0,6}00|[1-9]\d{0,2}(?: \d{3})? 000)"                // 1250000, 1 250 000
      R"(|\d{1,5}0 ?- ?\d{1,5}0)"                                    // 500-1500
      R"(|(?:\d\d?[ -]+)?(?:19|20)\d\d(?:[ -]+(?:19|20)?\d\d?)*)");  // Q4 2025-2026
  return RE2::FullMatch({run.data(), run.size()}, pattern);
}

void find_account_numbers(std::string_view sentence, const Roster& roster,
                          std::vector<Finding>& found) {
  // Digits in groups of any size, after the letters of an IBAN if it is one.
  static const RE2 number(R"(((?:\b[A-Za-z]{2}\d\d[ -]?(?:[A-Za-z]{4}[ -]?)?)?)"
                          R"(\d(?:[ \t./\-\x{A0}\x{2009}-\x{2015}\x{202F}]{0,3}\d)*))");
  for (std::string_view typed : each_match(sentence, number)) {
    if (is_date_or_amount(typed)) continue;
    // A year or an amount may follow the number, so each group could be its last.
    for (std::size_t end = 1; end <= std::min(typed.size(), kLongestNumberBytes); ++end) {
      if (end < typed.size() && text::is_digit(typed[end])) continue;
      const std::string digits = digits_in(typed.substr(0, end));
      if (digits.size() < kShortestAccountNumber) continue;
      if (std::string name = account_ending(digits, roster); !name.empty()) {
        found.push_back({typed.substr(0, end), std::move(name)});
        break;
      }
    }
    const bool is_iban = text::is_letter(typed[0]) && digits_in(typed).size() >= kFewestIbanDigits;
    if (is_iban) found.push_back({typed, std::string(policy::kRedacted)});
  }
}

// Four digits alone are usually an amount or a year, so something must say that they are not.
void find_last_fours(std::string_view sentence, const Roster& roster, std::vector<Finding>& found) {
  static const RE2 masked(R"((?i)((?:\*+|\bx+|\.\.+|[•…#]+) ?\d{4})\b)");
  static const RE2 named(
      R"((?i)\b(?:(?:account|acct|card|checking|savings|visa|amex|konto|karte|compte|carte)\W*)"
      R"(|(?:end(?:s|ing|et|ung|ziffern)|last (?:4|four)(?: digits)?)\W+(?:[a-z]{2,4}\W+)?))"
      R"((\d{4})\b)");
  for (const RE2* pattern : {&masked, &named}) {
    for (const std::string_view typed : each_match(sentence, *pattern)) {
      if (std::string name = account_ending(typed, roster); !name.empty()) {
        found.push_back({typed, std::move(name)});
      }
    }
  }
}

}  // namespace

std::vector<Finding> find_identifiers(std::string_view sentence, const Roster& roster) {
  static const RE2 address(R"(([\w.+-]+@[\w-]+(?:\.[\w-]+)+))");
  std::vector<Finding> found;
  for (const std::string_view typed : each_match(sentence, address)) {
    found.push_back({typed, std::string(policy::kRedacted)});
  }
  find_account_numbers(sentence, roster, found);
  find_last_fours(sentence, roster, found);
  for (const std::string_view run : policy::find_digit_runs(sentence)) {
    if (!is_round_or_years(run)) found.push_back({run, std::string(policy::kRedacted)});
  }
  return found;
}

}  // namespace ledgerveil::chat
