#include "core/category.hpp"

#include <array>

namespace ledgerveil {
namespace {

constexpr std::array<std::string_view, 4> kKinds = {"spend", "refund", "income", "transfer"};

struct RevealingSubcategory {
  std::string_view name;
  std::string_view catch_all;
};

// Pharmacies join the clinics, which would otherwise be all that `general` held in health.
constexpr auto kRevealingSubcategories = std::to_array<RevealingSubcategory>({
    {"medical", "general"},
    {"laboratory", "general"},
    {"pharmacy", "general"},
    {"religious", "charity"},
    {"political", "membership"},
    {"legal", "professional"},
    {"adult", "recreation"},
    {"gambling", "recreation"},
});

}  // namespace

std::string_view discreet_subcategory(std::string_view subcategory) {
  for (const auto& [name, catch_all] : kRevealingSubcategories) {
    if (name == subcategory) return catch_all;
  }
  return subcategory;
}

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
