#include "enrich/lexicon/table.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "core/text.hpp"

namespace ledgerveil::lexicon {
namespace {

constexpr auto kMarketCurrencies =
    std::to_array<std::string_view>({"USD", "CAD", "GBP", "EUR", "CHF", "SEK", "NOK", "DKK", "PLN",
                                     "CZK", "HUF", "RON", "AUD", "NZD", "MXN", "BRL", "INR"});

Group parse_heading(std::string_view heading) {
  Group group;
  group.trade.subcategory = pop_field(heading, ' ');
  group.name = pop_field(group.trade.subcategory, '/');
  group.trade.category = parse_category(group.name).value_or(Category::kUncategorized);
  Markets markets = 0;
  while (!heading.empty()) {
    const std::string_view flag = pop_field(heading, ' ');
    if (flag == "sensitive") {
      group.trade.is_sensitive = true;
    } else if (flag == "vague") {
      group.is_vague = true;
    } else if (const Markets market = market_of(flag); market != 0) {
      markets |= market;
    } else {
      throw std::logic_error("unknown flag in a built-in table: " + std::string(flag));
    }
  }
  if (markets != 0) group.markets = markets;
  return group;
}

}  // namespace

Markets market_of(std::string_view currency_code) {
  const auto* found = std::find(kMarketCurrencies.begin(), kMarketCurrencies.end(), currency_code);
  return found == kMarketCurrencies.end() ? 0 : Markets{1} << (found - kMarketCurrencies.begin());
}

void read_tables(std::string_view prefix,
                 const std::function<void(const Group&, std::string_view entry)>& visit) {
  for (const EmbeddedFile& file : data_files()) {
    if (!file.name.starts_with(prefix)) continue;
    Group group;
    for (std::string_view rest = file.content; !rest.empty();) {
      std::string_view line = pop_field(rest, '\n');
      if (line.starts_with('[')) {
        group = parse_heading(line.substr(1, line.size() - 2));
        group.is_derived = file.name.ends_with("_derived.txt");
      } else if (!line.starts_with('#')) {
        while (!line.empty()) visit(group, pop_field(line, ';'));
      }
    }
  }
}

std::string_view pop_field(std::string_view& rest, char separator) {
  const std::size_t end = std::min(rest.find(separator), rest.size());
  const std::string_view field = rest.substr(0, end);
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return text::trim(field);
}

Ambiguity pop_ambiguity(std::string_view& phrase) {
  if (phrase.ends_with("??")) {
    phrase.remove_suffix(2);
    return Ambiguity::kUnlessAlone;
  }
  if (!phrase.ends_with('?') && !phrase.ends_with('!')) return Ambiguity::kByWordLists;
  const Ambiguity ambiguity = phrase.back() == '?' ? Ambiguity::kAlways : Ambiguity::kNever;
  phrase.remove_suffix(1);
  return ambiguity;
}

void read_brands(const std::function<void(const Group&, const BrandSpelling&)>& visit) {
  read_tables("brands", [&visit](const Group& group, std::string_view entry) {
    for (BrandSpelling spelling; !entry.empty();) {
      spelling.text = pop_field(entry, '=');
      spelling.ambiguity = pop_ambiguity(spelling.text);
      if (spelling.brand.empty()) spelling.brand = spelling.text;
      visit(group, spelling);
    }
  });
}

}  // namespace ledgerveil::lexicon
