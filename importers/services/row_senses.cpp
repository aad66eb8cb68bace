#include "importers/services/row_senses.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/row_kinds.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::services {

RowSense::RowSense(const ServiceTable& table, std::size_t record, std::string_view currency)
    : table_(table), record_(record) {
  for (const grid::Column column : table.all(Role::kType)) {
    types_.push_back(text::folded_words(table.grid->cell(record, column)));
  }
  if (types_.empty()) types_.emplace_back();
  const Service& service = table.service;
  const std::string_view payer = table.cell(record, Role::kPayer);
  const bool has_units =
      table.cell(record, Role::kQuantity).find_first_of("123456789") != std::string_view::npos;
  if (!service.fee_row_prefix.empty() &&
      table.cell(record, Role::kId).starts_with(service.fee_row_prefix)) {
    sense_ = {Activity::kFee, Activity::kFee};
  } else if (const Sense* found = find_sense(currency)) {
    sense_ = *found;
  } else if (!payer.empty() &&
             text::fold(payer) == text::fold(table.cell(record, Role::kRecipient))) {
    sense_ = {Activity::kPayout, Activity::kFunding};
  } else if (service.trades() && has_units) {
    sense_ = {Activity::kTrade, Activity::kTrade};
  } else if (service.kind == ServiceKind::kProcessor) {
    sense_ = {Activity::kUnstated, Activity::kIncome};
  }
}

const Sense* RowSense::find_sense(std::string_view currency) const {
  const TypeWords& words = table_.service.types;
  // The last column of names is the service's own description, which no payee can word.
  const Words description =
      table_.has(Role::kName)
          ? text::folded_words(table_.grid->cell(record_, table_.all(Role::kName).back()))
          : Words();
  for (const Words& type : types_) {
    if (const Sense* found = words.by_description(type, description, currency)) return found;
  }
  for (const Words& type : types_) {
    if (const Sense* found = words.within(type)) return found;
  }
  return table_.service.trades() ? words.at_start_of(description) : nullptr;
}

Activity RowSense::activity(bool is_out) const {
  // An authorisation that is booked has set money aside.
  if (sense_.is_unbooked) return Activity::kHold;
  return is_out ? sense_.when_out : sense_.when_in;
}

bool RowSense::has_type(const std::vector<Words>& phrases) const {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](const Words& phrase) { return holds_phrase(types_.front(), phrase); });
}

std::optional<std::string_view> RowSense::unbooked_noun(bool is_out) const {
  using enum grid::Term;
  const Service& service = table_.service;
  const grid::Terms effect = grid::terms_of(table_.cell(record_, Role::kEffect));
  if (effect.has_any({kOut, kIn})) return std::nullopt;
  if (sense_.is_unbooked || effect.has(kCancelled)) return "notice";

  const Words words = text::folded_words(table_.cell(record_, Role::kStatus));
  grid::Terms status = grid::terms_of_words(words);
  // "Payment failed" and "Card declined".
  if (status.empty() && !words.empty()) status = grid::terms_of(words.back());
  const auto& undone = service.undone_statuses;
  if (status.has(kCancelled) ||
      (is_out && std::find(undone.begin(), undone.end(), words) != undone.end())) {
    return grid::kCancelledRow;
  }
  const auto& booked = service.booked_while_pending;
  if (!status.has(kPending) ||
      std::find(booked.begin(), booked.end(), activity(is_out)) != booked.end()) {
    return std::nullopt;
  }
  return grid::kPendingRow;
}

std::optional<bool> RowSense::is_marked_out() const {
  using enum grid::Term;
  const grid::Terms terms = grid::terms_of(table_.cell(record_, Role::kDirection));
  return terms.has_any({kOut, kIn}) ? std::optional(terms.has(kOut)) : std::nullopt;
}

}  // namespace ledgerveil::importers::services
