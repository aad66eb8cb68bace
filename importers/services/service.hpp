// What is known of one export of a wallet, a processor, a broker or an exchange. Its file in
// layouts/ gives what is peculiar to it, and the files in words/ give the rest.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/activity.hpp"
#include "core/money.hpp"
#include "importers/notation/dates.hpp"
#include "importers/services/type_words.hpp"

namespace ledgerveil::importers::services {

// Each is a key in the data files: kOtherAccount is `other-account-column`.
enum class Role : std::uint8_t {
  kDate,
  kZone,
  kNet,     // What moved the balance.
  kAmount,  // With or without the fee, as `Service::fees_are_beside` says.
  kOut,
  kIn,
  kFee,
  kRefunded,
  kCurrency,
  kBalance,
  kOpening,
  kClosing,
  kStatus,
  kEffect,  // Whether the row moved the balance, whatever its status.
  kType,
  kDirection,
  kName,
  kPayer,
  kRecipient,
  kHolder,
  kMemo,
  kId,
  kLink,    // The id of the row that this one follows from.
  kPayout,  // The same for the rows that are paid out together.
  kAccount,
  kOtherAccount,
  kCode,
  kSource,  // What paid for the row, if that was not the balance.
  kQuantity,
  kAsset,
  kArrived,  // The amount in the currency that it was converted to.
  kArrivedCurrency,
};

inline constexpr std::size_t kRoleCount = static_cast<std::size_t>(Role::kArrivedCurrency) + 1;

[[nodiscard]] std::string_view name_of(Role role);
// Throws if there is none.
[[nodiscard]] Role role_named(std::string_view name);

enum class ServiceKind : std::uint8_t {
  kWallet,
  kProcessor,  // Its rows are sales unless they say otherwise.
  kBroker,
  kExchange,  // A broker whose rows may be in coins.
};

using Items = std::vector<std::string_view>;

struct Service {
  std::string_view name;  // Empty for a layout that fits any service of its kind.
  ServiceKind kind = ServiceKind::kWallet;
  // A header matches if it has all the headings of one line, and all the roles of one.
  std::vector<Items> heading_sets;
  std::vector<Items> role_sets;
  Items marks;  // Or else if a type or an id under it starts with one of these.
  std::array<Items, kRoleCount> columns;

  std::optional<Currency> currency;
  std::optional<DateOrder> date_order;
  bool fees_are_beside = false;  // Not within the amount.
  std::string_view fee_row_prefix;
  std::string_view currency_prefix;
  std::string_view currency_label;  // Of a cell above the header.
  Items american_zones;
  Items own_sources;
  Items name_endings;
  std::vector<Activity> booked_while_pending;

  TypeWords types;
  std::vector<Words> out_types;
  std::vector<Words> in_types;
  std::vector<Words> in_kind_types;
  std::vector<Words> request_types;
  std::vector<Words> undone_statuses;

  [[nodiscard]] bool trades() const { return kind >= ServiceKind::kBroker; }
};

// Without their type words, which take time to prepare and which few files need.
[[nodiscard]] const std::vector<Service>& known_services();
// One of those, in full.
[[nodiscard]] Service with_type_words(std::size_t index);
// The types that are unmistakable at any bank.
[[nodiscard]] const TypeWords& bank_type_words();

}  // namespace ledgerveil::importers::services
