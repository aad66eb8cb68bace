// The built-in vocabulary for what a transaction is. The owner can add categories, so where one
// may be the owner's it is a name, which compares with a `Category`.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace ledgerveil {

// Spend is kSpend less kRefund. A transfer is neither spend nor income.
enum class Kind : std::uint8_t { kSpend, kRefund, kIncome, kTransfer };

[[nodiscard]] std::string_view name_of(Kind kind);
[[nodiscard]] std::optional<Kind> parse_kind(std::string_view name);

enum class Category : std::uint8_t {
  kGroceries,
  kDining,
  kTransport,
  kTravel,
  kShopping,
  kHousing,
  kUtilities,
  kInsurance,
  kHealth,
  kEducation,
  kEntertainment,
  kServices,
  kGiving,
  kLoans,
  kTaxes,
  kFees,
  kCash,
  kPeople,
  kPayroll,
  kIncome,
  kTransfer,
  kUncategorized,
};

struct BuiltInCategory {
  std::string_view name;
  bool is_fixed_cost;
  std::string_view description;
};

inline constexpr std::string_view kUncategorized = "uncategorized";

// In the order of `Category`.
inline constexpr auto kBuiltInCategories = std::to_array<BuiltInCategory>({
    {"groceries", false, "Supermarkets and food shops"},
    {"dining", false, "Restaurants, cafes, bars and delivery"},
    {"transport", false, "Fuel, transit, taxis, parking and car upkeep"},
    {"travel", false, "Flights, hotels and car hire"},
    {"shopping", false, "All retail goods"},
    {"housing", true, "Rent, mortgage and upkeep of a home or premises"},
    {"utilities", true, "Energy, water, phone and internet"},
    {"insurance", true, "Premiums of any kind"},
    {"health", false, "Care, pharmacies and gyms"},
    {"education", false, "Schools, courses and childcare"},
    {"entertainment", false, "Streaming, events, games and hobbies"},
    {"services", false, "Software, postage, hair, legal and other services"},
    {"giving", false, "Donations"},
    {"loans", true, "Loan repayments"},
    {"taxes", true, "Taxes and government charges"},
    {"fees", false, "Bank fees and interest charged"},
    {"cash", false, "Cash withdrawals"},
    {"people", false, "To or from a private person"},
    {"payroll", true, "Wages paid out"},
    {"income", false, "Wages, sales, interest and other money earned"},
    {"transfer", false, "Between the owner's own accounts"},
    {kUncategorized, false, "Not enough evidence to say"},
});

[[nodiscard]] constexpr std::span<const BuiltInCategory> built_in_categories() {
  return kBuiltInCategories;
}
[[nodiscard]] constexpr std::string_view name_of(Category category) {
  return kBuiltInCategories[static_cast<std::size_t>(category)].name;
}
static_assert(name_of(Category::kUncategorized) == kUncategorized);

[[nodiscard]] std::optional<Category> parse_category(std::string_view name);
[[nodiscard]] inline bool is_built_in_category(std::string_view name) {
  return parse_category(name).has_value();
}

// What stands beside a pseudonym or a label. A subcategory that says something of health, belief,
// politics, the law, sex or gambling gives way to one that ordinary parties have too.
[[nodiscard]] std::string_view discreet_subcategory(std::string_view subcategory);

[[nodiscard]] constexpr bool operator==(std::string_view name, Category category) {
  return name == name_of(category);
}
// A misspelt literal would compare unequal in silence.
bool operator==(const char* name, Category category) = delete;

[[nodiscard]] constexpr bool is_one_of(Category category, std::initializer_list<Category> choices) {
  return std::find(choices.begin(), choices.end(), category) != choices.end();
}

}  // namespace ledgerveil
