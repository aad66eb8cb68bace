#include "core/category.hpp"

#include <array>

namespace ledgerveil {
namespace {

constexpr std::array<std::string_view, 4> kKinds = {"spend", "refund", "income", "transfer"};

}  // namespace

std::string_view name_of(Kind kind) { return kKinds[static_cast<std::size_t>(kind)]; }

std::optional<Kind> parse_kind(std::string_view name) {
  for (std::size_t index = 0; index < kKinds.size(); ++index) {
    if (kKinds[index] == name) return static_cast<Kind>(index);
  }
  return std::nullopt;
}

std::optional<Category> parse_category(std::string_view name) {
  for (std::size_t index = 0; index < kBuiltInCategories.size(); ++index) {
    if (kBuiltInCategories[index].name == name) return static_cast<Category>(index);
  }
  return std::nullopt;
}

}  // namespace ledgerveil
