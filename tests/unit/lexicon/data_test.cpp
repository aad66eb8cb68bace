// Checks every row of every table, so that a slip in an edit cannot mislabel spending in silence.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/category.hpp"
#include "enrich/lexicon/phrase_index.hpp"
#include "enrich/lexicon/table.hpp"
#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::lexicon;

namespace {

using Faults = std::vector<std::string>;

std::string listed(const Faults& faults) { return text::join(faults, "; "); }

bool is_known(const Trade& trade) {
  static const std::map<std::string_view, std::set<std::string_view>> subcategories = {
      {"groceries", {"supermarket", "convenience", "specialty", "alcohol"}},
      {"dining", {"restaurant", "fast_food", "cafe", "bar", "delivery", "catering"}},
      {"transport", {"fuel", "transit", "taxi", "parking", "tolls", "vehicle"}},
      {"travel", {"flights", "lodging", "car_rental", "booking"}},
      {"shopping",
       {"general", "clothing", "electronics", "home", "hardware", "industrial", "office", "books",
        "sports", "hobbies", "gifts", "beauty", "pets"}},
      {"housing", {"rent", "mortgage", "upkeep"}},
      {"utilities", {"energy", "water", "waste", "telecom"}},
      {"health", {"medical", "pharmacy", "fitness", "laboratory"}},
      {"education", {"school", "courses", "childcare"}},
      {"entertainment",
       {"streaming", "news", "games", "events", "recreation", "gambling", "adult"}},
      {"services",
       {"software", "advertising", "shipping", "printing", "professional", "personal_care", "pets",
        "rental", "legal"}},
      {"giving", {"charity", "membership", "religious", "political"}},
  };
  if (trade.subcategory.empty()) return trade.category != Category::kUncategorized;
  const auto found = subcategories.find(name_of(trade.category));
  return found != subcategories.end() && found->second.contains(trade.subcategory);
}

bool must_be_sensitive(const Trade& trade) {
  static const std::set<std::string_view> subcategories = {"medical",   "gambling", "adult",
                                                           "religious", "legal",    "political"};
  return subcategories.contains(trade.subcategory);
}

std::string key_of(std::string_view phrase) { return std::string(Spelling(phrase).letters()); }

}  // namespace

TEST_CASE("every row has text and a known category, and a sensitive trade is marked") {
  Faults faults;
  for (const std::string_view table : {"brands", "trades", "merchant_codes", "bank_categories"}) {
    read_tables(table, [&](const Group& group, std::string_view entry) {
      const Trade& trade = group.trade;
      const bool is_special = (table == "trades" || table == "bank_categories") &&
                              (group.is_no_trade() || group.name == "business");
      if (key_of(entry).empty() || !(is_special || is_known(trade)) ||
          (must_be_sensitive(trade) && !trade.is_sensitive)) {
        faults.push_back(std::string(group.name) + ": " + std::string(entry));
      }
    });
  }
  CHECK(listed(faults) == "");
}

TEST_CASE("no spelling names two brands in one market") {
  std::map<std::pair<bool, std::string>, std::vector<std::pair<const char*, Markets>>> claims;
  Faults faults;
  read_tables("brands", [&](const Group& group, std::string_view entry) {
    const char* const brand = entry.data();
    while (!entry.empty()) {
      const std::string_view alias = pop_field(entry, '=');
      auto& others = claims[{group.is_derived, key_of(alias)}];
      for (const auto& [other, markets] : others) {
        if (other != brand && (markets & group.markets) != 0) faults.emplace_back(alias);
      }
      others.emplace_back(brand, group.markets);
    }
  });
  CHECK(listed(faults) == "");
}

TEST_CASE("every spelling in our own tables finds its brand") {
  Faults faults;
  read_tables("brands", [&](const Group& group, std::string_view entry) {
    if (group.is_derived) return;
    Currency home;
    for (const char* code : {"AUD", "PLN", "SEK", "EUR", "GBP", "CAD", "USD"}) {
      if ((market_of(code) & group.markets) != 0) home = *Currency::parse(code);
    }
    for (std::string_view name; !entry.empty();) {
      std::string_view alias = pop_field(entry, '=');
      static_cast<void>(pop_ambiguity(alias));
      if (name.empty()) name = alias;
      const auto brand = brand_at_start(Sample(alias).words(), home);
      if (!brand || brand->name != name) faults.emplace_back(alias);
    }
  });
  CHECK(listed(faults) == "");
}

TEST_CASE("no phrase is listed twice, or under two trades") {
  Faults faults;
  for (const std::string_view table : {"trades", "bank_categories"}) {
    std::set<std::string_view> entries;
    std::map<std::string, Trade> trades;
    read_tables(table, [&](const Group& group, std::string_view entry) {
      const Trade& first = trades.emplace(key_of(entry), group.trade).first->second;
      if (!entries.insert(entry).second || first.category != group.trade.category ||
          first.is_sensitive != group.trade.is_sensitive) {
        faults.emplace_back(entry);
      }
    });
  }
  CHECK(listed(faults) == "");
}

TEST_CASE("every sensitive phrase hides a name, wherever it stands") {
  Faults faults;
  read_tables("trades", [&](const Group& group, std::string_view entry) {
    if (!group.trade.is_sensitive || (group.is_vague && group.name == "business")) return;
    const std::string phrase(entry);
    for (const std::string& name : {"ZORBLAT " + phrase, phrase + " ZORBLAT CAFE LTD"}) {
      const auto match = find_trade(Sample(name).words());
      if (!match || !match->trade.is_sensitive) faults.push_back(name);
    }
  });
  CHECK(listed(faults) == "");
}

TEST_CASE("no merchant category code is in two ranges") {
  std::set<std::int64_t> codes;
  read_tables("merchant_codes", [&](const Group&, std::string_view entry) {
    const std::int64_t first = text::parse_integer(pop_field(entry, '-')).value();
    const std::int64_t last = entry.empty() ? first : text::parse_integer(entry).value();
    REQUIRE((first <= last && last <= 9999));
    for (std::int64_t code = first; code <= last; ++code) CHECK(codes.insert(code).second);
  });
}

TEST_CASE("the word lists are folded already") {
  Faults faults;
  read_tables("words", [&](const Group&, std::string_view line) {
    const bool is_folded =
        std::all_of(line.begin(), line.end(), [](char c) { return text::is_upper(c) || c == ' '; });
    if (!is_folded || text::contains(line, "  ")) faults.emplace_back(line);
  });
  CHECK(listed(faults) == "");
}
