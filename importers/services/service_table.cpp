#include "importers/services/service_table.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "importers/grid/heading.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/table_head.hpp"

namespace ledgerveil::importers::services {
namespace {

// Some brokers list the holdings above the transactions.
constexpr std::size_t kRecordsAboveHeader = 200;
constexpr std::size_t kFewestHeadings = 4;

std::string heading_key(std::string_view heading) {
  std::string key;
  for (const std::string& word : text::folded_words(heading)) {
    if (word != "UTC" && !Currency::parse(word)) key += word;
  }
  return key;
}

// For a heading in our own data files, which every table is compared with.
const std::string& known_key(std::string_view heading) {
  thread_local std::unordered_map<std::string_view, std::string> keys;
  const auto [known, is_new] = keys.try_emplace(heading);
  if (is_new) known->second = heading_key(heading);
  return known->second;
}

class Header {
 public:
  Header(const grid::Grid& grid, std::size_t record) : grid_(grid), record_(record) {
    for (grid::Column column = 0; column < grid.width(record); ++column) {
      keys_.push_back(heading_key(grid.cell(record, column)));
    }
  }

  [[nodiscard]] grid::Column find(std::string_view heading) const {
    const bool is_next = heading.ends_with("+1");
    if (is_next) heading.remove_suffix(2);
    const auto found = std::find(keys_.begin(), keys_.end(), known_key(heading));
    if (found == keys_.end()) return grid::kNoColumn;
    return static_cast<grid::Column>(found - keys_.begin()) + (is_next ? 1 : 0);
  }

  [[nodiscard]] std::vector<grid::Column> columns_of(const Service& service, Role role) const {
    std::vector<grid::Column> columns;
    for (const std::string_view heading : service.columns.at(static_cast<std::size_t>(role))) {
      if (const grid::Column column = find(heading); column != grid::kNoColumn) {
        add_once(columns, column);
      }
    }
    return columns;
  }

  // 0 if it does not match, and higher for a layout that is more particular.
  [[nodiscard]] std::size_t fit_of(const Service& service) const {
    std::size_t fit = service.heading_sets.empty() ? 1 : 0;
    for (const Items& set : service.heading_sets) {
      const auto is_there = [&](std::string_view one) { return find(one) != grid::kNoColumn; };
      if (std::all_of(set.begin(), set.end(), is_there)) fit = std::max(fit, set.size() + 1);
    }
    if (fit == 0 && has_mark_of(service)) fit = kFitOfMark;
    if (fit == 0) return 0;
    const auto has_role = [&](std::string_view role) {
      return !columns_of(service, role_named(role)).empty();
    };
    const auto has_all = [&](const Items& set) {
      return std::all_of(set.begin(), set.end(), has_role);
    };
    const bool has_roles = service.role_sets.empty() ||
                           std::any_of(service.role_sets.begin(), service.role_sets.end(), has_all);
    return has_roles && has_role("date") &&
                   (has_role("amount") || has_role("net") || has_role("out"))
               ? fit
               : 0;
  }

 private:
  // Above a layout for any service, and below one whose headings match.
  static constexpr std::size_t kFitOfMark = 3;

  // An export may have been cut down to a few columns.
  [[nodiscard]] bool has_mark_of(const Service& service) const {
    constexpr std::size_t kRowsLookedAt = 50;
    if (service.marks.empty()) return false;
    for (const Role role : {Role::kType, Role::kId}) {
      const std::vector<grid::Column> columns = columns_of(service, role);
      const std::size_t end = columns.empty() ? 0 : std::min(grid_.size(), record_ + kRowsLookedAt);
      for (std::size_t row = record_ + 1; row < end; ++row) {
        const auto starts_cell = [&](std::string_view mark) {
          return text::equal_ignoring_case(grid_.cell(row, columns.front()).substr(0, mark.size()),
                                           mark);
        };
        if (std::ranges::any_of(service.marks, starts_cell)) return true;
      }
    }
    return false;
  }

  const grid::Grid& grid_;
  std::size_t record_;
  std::vector<std::string> keys_;
};

bool may_be_header(const grid::Grid& grid, std::size_t record) {
  for (grid::Column column = 0; column < grid.width(record); ++column) {
    const std::string_view cell = grid.cell(record, column);
    if (!cell.empty() && text::is_digit(cell.front())) return false;
  }
  return grid.filled_cells(record) >= kFewestHeadings;
}

ServiceTable table_of(const grid::Grid& grid, std::size_t record, std::size_t service) {
  const Header header(grid, record);
  ServiceTable table{&grid, record, with_type_words(service)};
  for (std::size_t role = 0; role < kRoleCount; ++role) {
    table.columns.at(role) = header.columns_of(table.service, static_cast<Role>(role));
  }
  table.currency = grid::read_heading(grid.cell(record, table.main_amount())).currency;
  for (std::size_t above = 0; above < record && !table.service.currency_label.empty(); ++above) {
    const grid::Column label = Header(grid, above).find(table.service.currency_label);
    if (label != grid::kNoColumn) table.currency = Currency::parse(grid.cell(above, label + 1));
  }
  return table;
}

}  // namespace

grid::Column ServiceTable::filled(std::size_t record, Role role) const {
  for (const grid::Column column : all(role)) {
    if (!grid::is_blank_amount(grid->cell(record, column))) return column;
  }
  return grid::kNoColumn;
}

std::optional<ServiceTable> find_service_table(const grid::Grid& grid) {
  constexpr std::size_t kMostHeadersTried = 10;
  std::size_t tried = 0;
  for (std::size_t record = 0; record < std::min(grid.size(), kRecordsAboveHeader); ++record) {
    if (!may_be_header(grid, record)) continue;
    const Header header(grid, record);
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t index = 0; index < known_services().size(); ++index) {
      best = std::max(best, {header.fit_of(known_services()[index]), index});
    }
    if (best.first > 0) return table_of(grid, record, best.second);
    // The rows of another table must not be passed over.
    const bool heads_rows = record + 1 < grid.size() && grid::looks_like_row(grid, record + 1) &&
                            grid::is_header(grid, record);
    if (heads_rows || ++tried == kMostHeadersTried) break;
  }
  return std::nullopt;
}

}  // namespace ledgerveil::importers::services
