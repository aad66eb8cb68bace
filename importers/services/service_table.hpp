// A grid whose header is that of a known service, with its cells by role.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "importers/grid/columns.hpp"
#include "importers/grid/grid.hpp"
#include "importers/services/service.hpp"

namespace ledgerveil::importers::services {

struct ServiceTable {
  const grid::Grid* grid = nullptr;
  std::size_t header = 0;
  Service service;
  std::array<std::vector<grid::Column>, kRoleCount> columns;
  std::optional<Currency> currency;  // Of the amounts' heading, "Total (GBP)", or stated above it.

  [[nodiscard]] std::span<const grid::Column> all(Role role) const {
    return columns.at(static_cast<std::size_t>(role));
  }
  [[nodiscard]] bool has(Role role) const { return !all(role).empty(); }
  [[nodiscard]] grid::Column first(Role role) const {
    return has(role) ? all(role).front() : grid::kNoColumn;
  }
  [[nodiscard]] grid::Column main_amount() const {
    return first(has(Role::kNet) ? Role::kNet : has(Role::kAmount) ? Role::kAmount : Role::kOut);
  }
  // The first of the role's cells that is filled with more than a dash.
  [[nodiscard]] grid::Column filled(std::size_t record, Role role) const;
  [[nodiscard]] std::string_view cell(std::size_t record, Role role) const {
    return grid->cell(record, filled(record, role));
  }
  [[nodiscard]] std::optional<Decimal> amount(std::size_t record, Role role,
                                              DecimalMark mark) const {
    return grid->amount(record, filled(record, role), mark);
  }
};

// The named layout that asks for most headings, or else one for any service of a kind.
[[nodiscard]] std::optional<ServiceTable> find_service_table(const grid::Grid& grid);

}  // namespace ledgerveil::importers::services
