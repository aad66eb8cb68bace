#include "importers/text/data_file.hpp"

#include "core/text.hpp"

namespace ledgerveil::importers {

std::vector<Setting> settings_in(std::string_view content) {
  if (content.starts_with("\ufeff")) content.remove_prefix(3);
  std::vector<Setting> settings;
  std::size_t number = 0;
  for (const std::string_view raw : text::split(content, '\n')) {
    ++number;
    const std::string_view line = text::trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    if (text::is_space(raw.front()) && !settings.empty()) {
      settings.push_back({number, settings.back().key, line});
    } else if (const std::size_t equals = line.find('='); equals == std::string_view::npos) {
      settings.push_back({number, line, {}});
    } else {
      settings.push_back(
          {number, text::trim(line.substr(0, equals)), text::trim(line.substr(equals + 1))});
    }
  }
  return settings;
}

std::vector<std::string_view> items_in(std::string_view value) {
  std::vector<std::string_view> items;
  for (const std::string_view part : text::split(value, ',')) {
    if (const std::string_view item = text::trim(part); !item.empty()) items.push_back(item);
  }
  return items;
}

}  // namespace ledgerveil::importers
