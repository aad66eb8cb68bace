#include "importers/grid/layouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/embedded.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers::grid {

EmbeddedFiles layout_files();

namespace {

std::optional<Error> apply(const Setting& setting, Layout& layout) {
  if (setting.key == "name") {
    layout.name = setting.value;
  } else if (setting.key == "headings") {
    for (const std::string_view item : items_in(setting.value)) {
      layout.heading_keys.push_back(read_heading(item).key);
    }
  } else if (setting.key == "cells") {
    for (const std::string_view item : items_in(setting.value)) layout.cells.emplace_back(item);
  } else if (setting.key == "currency") {
    layout.currency = Currency::parse(setting.value);
    if (!layout.currency) return Error{"takes a code such as EUR"};
  } else if (setting.key == "account-type") {
    const std::optional<AccountType> type = parse_account_type(setting.value);
    if (!type) return Error{"takes checking, savings, credit_card, loan, investment or cash"};
    layout.account_type = *type;
  } else {
    return layout.conventions.set(setting.key, setting.value);
  }
  return std::nullopt;
}

bool has_headings(const Layout& layout, const TableHead& head) {
  return std::all_of(layout.heading_keys.begin(), layout.heading_keys.end(), [&](const auto& key) {
    return std::any_of(head.headings.begin(), head.headings.end(),
                       [&](const Heading& heading) { return heading.key == key; });
  });
}

bool has_cells(const Layout& layout, const Grid& grid, const TableHead& head,
               const Profile& profile) {
  const auto is_blank = [](const ColumnProfile& values) { return values.filled == 0; };
  if (head.header || layout.cells.size() > head.width ||
      !std::ranges::all_of(std::span(profile.columns).subspan(layout.cells.size()), is_blank))
    return false;
  for (std::size_t column = 0; column < layout.cells.size(); ++column) {
    const std::string& wanted = layout.cells[column];
    const ColumnProfile& values = profile.columns[column];
    const auto is_wanted = [&](std::size_t row) { return grid.cell(row, column) == wanted; };
    const bool fits =
        wanted == "any" || (wanted == "date" && values.is_mostly(values.dates)) ||
        (wanted == "number" && (values.filled == 0 || values.is_mostly(values.numbers))) ||
        (wanted == "text" && values.letters > 0) ||
        std::all_of(profile.rows.begin(), profile.rows.end(), is_wanted);
    if (!fits) return false;
  }
  return true;
}

}  // namespace

Result<Layout, Refusal> parse_layout(std::string_view file_name, std::string_view content) {
  constexpr std::string_view kRemedy = "Correct that file, or take it out of the layouts folder.";
  Layout layout{std::string(file_name)};
  for (const Setting& setting : settings_in(content)) {
    if (const std::optional<Error> error = apply(setting, layout)) {
      return Refusal{0,
                     fmt::format("the key on line {} of the layout {} {}", setting.line, file_name,
                                 error->message),
                     std::string(kRemedy)};
    }
  }
  if (layout.heading_keys.empty() == layout.cells.empty()) {
    return Refusal{0, fmt::format("the layout {} needs either headings or cells", file_name),
                   std::string(kRemedy)};
  }
  return layout;
}

const std::vector<Layout>& built_in_layouts() {
  static const std::vector<Layout> layouts = [] {
    std::vector<Layout> parsed;
    for (const EmbeddedFile& file : layout_files()) {
      auto layout = parse_layout(file.name, file.content);
      if (!layout) throw std::logic_error(layout.error().cause);
      layout->is_built_in = true;
      parsed.push_back(std::move(*layout));
    }
    return parsed;
  }();
  return layouts;
}

const Layout* match_layout(std::span<const Layout> layouts, const Grid& grid, const TableHead& head,
                           const Profile& profile) {
  const auto merit = [](const Layout& layout) {
    return std::pair(!layout.is_built_in, layout.heading_keys.size());
  };
  const Layout* best = nullptr;
  for (const Layout& layout : layouts) {
    const bool matches =
        layout.cells.empty() ? has_headings(layout, head) : has_cells(layout, grid, head, profile);
    if (matches && (best == nullptr || merit(layout) > merit(*best))) best = &layout;
  }
  return best;
}

}  // namespace ledgerveil::importers::grid
