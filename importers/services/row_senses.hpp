// What the words of a service's record say of it: its type, its status and its direction.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/activity.hpp"
#include "importers/services/service_table.hpp"

namespace ledgerveil::importers::services {

class RowSense {
 public:
  RowSense(const ServiceTable& table, std::size_t record, std::string_view currency);

  [[nodiscard]] Activity activity(bool is_out) const;
  [[nodiscard]] bool is_tax() const { return sense_.is_tax; }
  [[nodiscard]] bool has_type(const std::vector<Words>& phrases) const;
  // Why the row is no booked transaction, as a noun for `Reading::left_out`.
  [[nodiscard]] std::optional<std::string_view> unbooked_noun(bool is_out) const;
  // Empty if no column says.
  [[nodiscard]] std::optional<bool> is_marked_out() const;

 private:
  [[nodiscard]] const Sense* find_sense(std::string_view currency) const;

  const ServiceTable& table_;
  std::size_t record_;
  std::vector<Words> types_;
  Sense sense_;
};

}  // namespace ledgerveil::importers::services
