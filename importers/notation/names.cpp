#include "importers/notation/names.hpp"

#include <array>
#include <map>
#include <string>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers {

EmbeddedFiles name_files();

namespace {

std::string unit_key(std::string_view unit) {
  std::string key = text::fold(unit);
  std::erase_if(key, [](char c) { return c == ' ' || c == '.'; });
  return key;
}

struct Unit {
  std::optional<Currency> currency;
  bool is_supported = true;
};

const std::map<std::string, Unit>& units() {
  static const auto loaded = [] {
    std::map<std::string, Unit> all;
    for (const Setting& setting : settings_in(embedded_content(name_files(), "currencies.txt"))) {
      for (const std::string_view name : items_in(setting.value))
        all[unit_key(name)] = {Currency::parse(setting.key), setting.key != "unsupported"};
    }
    return all;
  }();
  return loaded;
}

}  // namespace

std::optional<int> month_named(std::string_view word) {
  static const auto months = [] {
    std::array<std::string, 12> names;
    for (const Setting& setting : settings_in(embedded_content(name_files(), "months.txt"))) {
      for (const std::string_view name : items_in(setting.value))
        names.at(text::parse_integer(setting.key).value_or(0) - 1) += ' ' + text::fold(name);
    }
    return names;
  }();
  constexpr std::size_t kLongestBytes = 24;
  if (word.size() < 3 || word.size() > kLongestBytes) return std::nullopt;
  const std::string wanted = ' ' + text::fold(word);
  const bool is_june_or_july = wanted == " JUI" || wanted == " ΙΟΥ";
  if (text::character_count(wanted) < 4 || is_june_or_july) return std::nullopt;
  for (std::size_t index = 0; index < months.size(); ++index) {
    if (text::contains(months[index], wanted)) return static_cast<int>(index) + 1;
  }
  return std::nullopt;
}

std::optional<Currency> currency_of_unit(std::string_view unit) {
  const std::string key = unit_key(unit);
  const auto found = units().find(key);
  return found == units().end() ? Currency::parse(key) : found->second.currency;
}

bool is_listed_unit(std::string_view word) { return units().contains(unit_key(word)); }

bool is_unsupported_unit(std::string_view word) {
  const auto found = units().find(unit_key(word));
  return found != units().end() && !found->second.is_supported;
}

std::optional<Currency> currency_within(std::string_view text) {
  const std::string folded = text::fold(text);

  for (const auto& [name, unit] : units()) {
    const std::size_t at = folded.find(name);
    if (!unit.currency || at == std::string::npos) continue;
    if (at > 0 && text::is_letter(name[0]) && text::is_letter(folded[at - 1])) continue;
    const bool is_symbol = text::folded_words(name).empty() || name.ends_with('$');
    const bool is_unspaced = name >= "\u3040" && name < "\ua000" && text::character_count(name) > 1;
    if (is_symbol || is_unspaced) return unit.currency;
  }
  return std::nullopt;
}

}  // namespace ledgerveil::importers
