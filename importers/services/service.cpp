#include "importers/services/service.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/text/data_file.hpp"

namespace ledgerveil::importers::services {

EmbeddedFiles layout_files();
EmbeddedFiles word_files();

namespace {

// clang-format off
constexpr std::array<std::string_view, kRoleCount> kRoleNames = {
    "date", "zone", "net", "amount", "out", "in", "fee", "refunded", "currency", "balance", "opening", "closing",
    "status", "effect", "type", "direction", "name", "payer", "recipient", "holder", "memo", "id",
    "link", "payout", "account", "other-account", "code", "source", "quantity", "asset", "arrived",
    "arrived-currency"};
// clang-format on
constexpr std::array<std::string_view, 4> kKindNames = {"wallet", "processor", "broker",
                                                        "exchange"};
constexpr std::string_view kColumnKey = "-column";

template <std::size_t Count>
std::size_t place_among(const std::array<std::string_view, Count>& names, std::string_view name) {
  const auto* found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw std::logic_error("unknown in a service: " + std::string(name));
  return static_cast<std::size_t>(found - names.begin());
}

// A role that `content` names loses the headings that it had.
void take_columns(std::string_view content, Service& service) {
  std::array<bool, kRoleCount> is_named{};
  for (const Setting& setting : settings_in(content)) {
    if (!setting.key.ends_with(kColumnKey)) continue;
    const std::size_t role =
        place_among(kRoleNames, setting.key.substr(0, setting.key.size() - kColumnKey.size()));
    Items& headings = service.columns.at(role);
    if (!is_named.at(role)) headings.clear();
    is_named.at(role) = true;
    for (const std::string_view heading : items_in(setting.value)) headings.push_back(heading);
  }
}

void take_traits(std::string_view content, Service& service) {
  for (const auto& [line, key, value] : settings_in(content)) {
    if (key == "name") service.name = value;
    if (key == "kind") service.kind = static_cast<ServiceKind>(place_among(kKindNames, value));
    if (key == "headings") service.heading_sets.push_back(items_in(value));
    if (key == "marks") std::ranges::copy(items_in(value), std::back_inserter(service.marks));
    if (key == "roles") service.role_sets.push_back(items_in(value));
    if (key == "currency") service.currency = Currency::parse(value);
    if (key == "date-order") service.date_order = parse_date_order(value);
    if (key == "fees") service.fees_are_beside = value == "beside";
    if (key == "fee-row-prefix") service.fee_row_prefix = value;
    if (key == "currency-prefix") service.currency_prefix = value;
    if (key == "currency-label") service.currency_label = value;
    if (key == "american-zones") service.american_zones = items_in(value);
    if (key == "own-source") service.own_sources = items_in(value);
    if (key == "name-endings") service.name_endings = items_in(value);
    if (key != "booked-while-pending") continue;
    for (const std::string_view name : items_in(value)) {
      service.booked_while_pending.push_back(parse_activity(name).value());
    }
  }
}

void take_type_words(std::string_view content, Service& service) {
  for (const auto& [line, key, value] : settings_in(content)) {
    const std::optional<Sense> sense = sense_of_key(key);
    for (const std::string_view phrase : items_in(value)) {
      if (sense) service.types.add(*sense, phrase);
      if (key == "out") service.out_types.push_back(text::folded_words(phrase));
      if (key == "in") service.in_types.push_back(text::folded_words(phrase));
      if (key == "in-kind") service.in_kind_types.push_back(text::folded_words(phrase));
      if (key == "requests") service.request_types.push_back(text::folded_words(phrase));
      if (key == "undone") service.undone_statuses.push_back(text::folded_words(phrase));
    }
  }
}

}  // namespace

std::string_view name_of(Role role) { return kRoleNames.at(static_cast<std::size_t>(role)); }

Role role_named(std::string_view name) { return static_cast<Role>(place_among(kRoleNames, name)); }

const std::vector<Service>& known_services() {
  static const std::vector<Service> services = [] {
    Service common;
    take_columns(embedded_content(word_files(), "columns.txt"), common);
    std::vector<Service> all;
    for (const EmbeddedFile& file : layout_files()) {
      take_columns(file.content, all.emplace_back(common));
      take_traits(file.content, all.back());
    }
    return all;
  }();
  return services;
}

Service with_type_words(std::size_t index) {
  Service service = known_services().at(index);
  take_type_words(layout_files()[index].content, service);
  take_type_words(embedded_content(word_files(), service.trades() ? "broker.txt" : "wallet.txt"),
                  service);
  return service;
}

const TypeWords& bank_type_words() {
  static const Service bank = [] {
    Service service;
    take_type_words(embedded_content(word_files(), "bank.txt"), service);
    return service;
  }();
  return bank.types;
}

}  // namespace ledgerveil::importers::services
