// Reads the format that all the files in data/ share. A heading opens a group, and its entries
// follow, between semicolons or line ends:
//
//   [groceries/supermarket USD CAD]
//   Whole Foods = WHOLEFDS; Giant?? = GIANT FOOD
//
// A heading may list the currencies where its brands are at home, and be `sensitive` or `vague`.
// An entry is the name to show and then its other spellings, each with an optional mark (see
// Ambiguity). A trade word written "*word" or "word*" also ends, or starts, a compound.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "core/embedded.hpp"
#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::lexicon {

[[nodiscard]] EmbeddedFiles data_files();

// A bit for each currency in whose countries a brand trades.
using Markets = std::uint32_t;
inline constexpr Markets kEverywhere = ~Markets{0};

// 0 if no table names this currency.
[[nodiscard]] Markets market_of(std::string_view currency_code);

struct Group {
  std::string_view name;  // A category's, or that of a list of words.
  Trade trade;
  Markets markets = kEverywhere;
  bool is_vague = false;  // Its words decide only when no other does.
  bool is_derived = false;

  // Its phrases hold a trade word and mean no trade: CHURCH STREET.
  [[nodiscard]] bool is_no_trade() const { return name == "none"; }
};

// Visits each entry of the files whose names start with `prefix`. Throws on an unknown flag.
void read_tables(std::string_view prefix,
                 const std::function<void(const Group&, std::string_view entry)>& visit);

// Takes the text before `separator`, trimmed, off the front of `rest`.
[[nodiscard]] std::string_view pop_field(std::string_view& rest, char separator);

// Whether a phrase could be a person's name or an everyday word.
enum class Ambiguity : std::uint8_t {
  kByWordLists,
  kAlways,       // Written "Next?".
  kUnlessAlone,  // Written "Delta??": with another word after it, it is someone else.
  kNever,        // Written "Aldi!".
};

// Takes the mark, if any, off the end of `phrase`.
[[nodiscard]] Ambiguity pop_ambiguity(std::string_view& phrase);

struct BrandSpelling {
  std::string_view brand;  // The name to show.
  std::string_view text;
  Ambiguity ambiguity = Ambiguity::kByWordLists;
};

// Visits every way to write each brand, its own name first.
void read_brands(const std::function<void(const Group&, const BrandSpelling&)>& visit);

}  // namespace ledgerveil::lexicon
