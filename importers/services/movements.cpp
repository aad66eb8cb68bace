#include "importers/services/movements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/grid/currencies.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/row_kinds.hpp"
#include "importers/notation/names.hpp"
#include "importers/text/merchant_code.hpp"

namespace ledgerveil::importers::services {

using enum Activity;

MovementReader::MovementReader(const ServiceTable& table, grid::Notation notation,
                               grid::RowReport& report, TextArena& arena)
    : table_(table), service_(table.service), notation_(notation), report_(report), arena_(arena) {
  const std::string_view prefix = service_.fee_row_prefix;
  for (record_ = table.header + 1; record_ < table.grid->size(); ++record_) {
    const std::string_view id = cell(Role::kId);
    if (!prefix.empty() && id.starts_with(prefix))
      ids_with_fee_rows_.insert(id.substr(prefix.size()));
    if (has_signs_) continue;
    const Figures written = figures();
    has_signs_ = written.net.value_or(written.amount.value_or(Decimal())).is_negative();
  }
}

std::vector<Movement> MovementReader::read(std::size_t record) {
  record_ = record;
  Movement movement{.currency = currency_in(cell(Role::kCurrency))};
  const RowSense sense(table_, record, movement.currency ? movement.currency->code() : "");
  Figures written = figures();
  const std::optional<Date> dated = date();
  if (!written.net && !written.amount && sense.activity(true) == kPayout && !service_.trades()) {
    // Etsy has a payout's amount only at the start of its title.
    const std::string_view title = cell(Role::kMemo);
    const auto paid = parse_amount(title.substr(0, title.find(' ')), notation_.decimal_mark);
    if (paid) written.net = -paid->abs();
  }
  const std::optional<Decimal> figure = written.net ? written.net : written.amount;
  const bool goes_out = is_out(figure.value_or(Decimal()), sense);
  if (const auto noun = sense.unbooked_noun(goes_out); noun && (dated || figure)) {
    report_.leave_out(*noun);
  } else if (!dated) {
    read_without_date(written);
  } else if (has_no_currency()) {
    return {};
  } else if (!written.are_readable) {
    report_.bad_row(record, fmt::format("an amount is not a number with a decimal {}",
                                        name_of(notation_.decimal_mark)));
  } else if (!figure && service_.trades()) {
    report_.leave_out("trade");
  } else if (!figure) {
    report_.leave_out_notice(record);
  } else {
    movement.row = {.date = *dated, .activity = sense.activity(goes_out)};
    settle_amount(written, goes_out, movement);
    describe(sense, goes_out, movement);
    if (table_.has(Role::kArrived)) return with_arrival(std::move(movement), sense);
    const bool is_in_kind =
        sense.has_type(service_.in_kind_types) && !Currency::parse(cell(Role::kAsset));
    return is_in_kind ? in_kind(std::move(movement)) : with_funding(std::move(movement));
  }
  return {};
}

MovementReader::Figures MovementReader::figures() const {
  Figures found;
  const auto number = [&](grid::Column column) -> std::optional<Decimal> {
    if (grid::is_blank_amount(table_.grid->cell(record_, column))) return std::nullopt;
    const std::optional<Decimal> value =
        table_.grid->amount(record_, column, notation_.decimal_mark);
    found.are_readable &= value.has_value();
    return value;
  };
  found.net = number(table_.filled(record_, Role::kNet));
  found.amount = number(table_.filled(record_, Role::kAmount));
  const std::optional<Decimal> out = number(table_.filled(record_, Role::kOut));
  const std::optional<Decimal> in = number(table_.filled(record_, Role::kIn));
  if (out || in) found.amount = in.value_or(Decimal()) - out.value_or(Decimal()).abs();
  if (ids_with_fee_rows_.contains(cell(Role::kId))) return found;
  for (const grid::Column column : table_.all(Role::kFee)) {
    found.fees += number(column).value_or(Decimal()).abs();
  }
  return found;
}

// An exchange may write ZEUR, or EUR.HOLD.
std::optional<Currency> MovementReader::currency_in(std::string_view written) const {
  if (written.empty() || written == "$") {
    const auto amount = scan_amount(cell(cell(Role::kNet).empty() ? Role::kAmount : Role::kNet));
    const auto unit =
        amount && !amount->unit.empty() ? currency_of_unit(amount->unit) : std::nullopt;
    return unit ? unit : table_.currency ? table_.currency : service_.currency;
  }
  written = written.substr(0, written.find('.'));
  if (written.size() > 3 && written.starts_with(service_.currency_prefix)) {
    written.remove_prefix(service_.currency_prefix.size());
  }
  return currency_of_unit(written);
}

// Brokers often leave the sign off a purchase, or put one on a sale.
bool MovementReader::is_out(Decimal written, const RowSense& sense) const {
  if (const std::optional<bool> marked = sense.is_marked_out()) return *marked;
  const Activity activity = sense.activity(true);
  const bool goes_by_type =
      service_.trades() ? !has_signs_ || activity == kTrade || activity == kPayout : !has_signs_;
  if (goes_by_type && sense.has_type(service_.in_types)) return false;
  return written.is_negative() || (goes_by_type && sense.has_type(service_.out_types));
}

// "03/16/2026 as of 03/13/2026" was booked on the first.
std::optional<Date> MovementReader::date() const {
  const std::string_view written = cell(Role::kDate);
  const std::optional<Date> whole = parse_date(written, notation_.date_order);
  return whole ? whole : parse_date(written.substr(0, written.find(' ')), notation_.date_order);
}

// Tells the report if so. An exchange's row with no id is the notice of one that follows.
bool MovementReader::has_no_currency() {
  const std::string_view written = cell(Role::kCurrency);
  const bool is_known = written.empty() || written == "$" || currency_in(written);
  if (service_.kind == ServiceKind::kExchange) {
    const bool is_notice = table_.has(Role::kId) && cell(Role::kId).empty();
    if (!is_known || is_notice) report_.leave_out(is_known ? "notice" : "coin row");
    return !is_known || is_notice;
  }
  if (is_known) return false;
  report_.bad_row(record_,
                  grid::unknown_currency(written, table_.filled(record_, Role::kCurrency)));
  return true;
}

// A title, a total or a footer, unless it may be a row that lost its date.
void MovementReader::read_without_date(const Figures& written) {
  const std::string_view cell_of_date = cell(Role::kDate);
  const bool has_figure = written.net || written.amount;
  const bool looks_dated = !cell_of_date.empty() && text::is_digit(cell_of_date.front());
  if (!has_figure && (!looks_dated || table_.grid->filled_cells(record_) == 1)) return;
  if (!looks_dated && cell(Role::kType).empty() && cell(Role::kName).empty()) {
    return report_.leave_out("total line");
  }
  report_.bad_row(record_, fmt::format("column {} holds no date", table_.first(Role::kDate) + 1));
}

void MovementReader::settle_amount(const Figures& written, bool goes_out,
                                   Movement& movement) const {
  const auto directed = [&](Decimal size) { return goes_out ? -size.abs() : size.abs(); };
  Decimal& amount = movement.row.amount;
  Decimal fee = -written.fees;
  amount = directed(written.net ? *written.net : *written.amount);
  if (!written.net && service_.fees_are_beside) amount += fee;
  if (written.net && written.amount && amount - directed(*written.amount) == written.fees) {
    // Either the fee comes back with a refund, or the net is what reached the other side.
    const bool is_given_back =
        movement.row.activity == kRefund || movement.row.activity == kReversal;
    if (is_given_back) fee = written.fees;
    if (!is_given_back && goes_out) amount = directed(*written.amount);
  }
  // Both legs of a conversion may state its one fee.
  if (movement.row.activity == kConversion && !goes_out && !service_.fee_row_prefix.empty())
    fee = {};
  movement.parts.push_back({0, fee, kFee});
  if (const auto refunded = amount_of(Role::kRefunded)) {
    amount += -refunded->abs();
    movement.parts.push_back({0, -refunded->abs(), kRefund});
  }
}

void MovementReader::describe(const RowSense& sense, bool goes_out, Movement& movement) {
  Row& row = movement.row;
  row.id = cell(Role::kId);
  row.type = cell(Role::kType) == row.id ? "" : cell(Role::kType);
  row.merchant_code = parse_merchant_code(cell(Role::kCode));
  row.counterparty_account = cell(Role::kOtherAccount);
  if (sense.is_tax()) {
    row.bank_category = "Taxes";
    movement.parts.clear();
  }
  row.name = cell(goes_out ? Role::kRecipient : Role::kPayer);
  movement.holder = cell(goes_out ? Role::kPayer : Role::kRecipient);
  if (sense.has_type(service_.request_types)) std::swap(row.name, movement.holder);
  if (movement.holder.empty()) movement.holder = cell(Role::kHolder);
  if (row.name.empty()) row.name = cell(Role::kName);
  for (const std::string_view ending : service_.name_endings) {
    if (row.name.ends_with(ending))
      row.name = text::trim(row.name.substr(0, row.name.rfind(ending)));
  }
  if (cell(Role::kMemo) != row.name) row.memo = cell(Role::kMemo);
  const bool is_known = row.activity != kUnstated && !service_.name.empty();
  if (row.name.empty()) row.name = is_known ? name_for(row.activity) : row.type;

  // A payment's own reference is to an agreement or an authorisation. Others refer to the payment.
  const bool is_referred_to =
      row.activity == kPurchase || row.activity == kIncome || row.activity == kUnstated;
  movement.link = cell(Role::kLink);
  if (table_.has(Role::kLink) && service_.kind != ServiceKind::kProcessor &&
      (is_referred_to || movement.link.empty())) {
    movement.link = row.id;
  }
  if (!cell(Role::kPayout).empty()) movement.link = cell(Role::kPayout);
}

Movement MovementReader::follower(const Movement& first, Activity activity, Decimal amount) {
  return {{.date = first.row.date,
           .activity = activity,
           .amount = amount,
           .name = name_for(activity),
           .id = first.row.id},
          first.currency,
          {},
          first.link};
}

std::vector<Movement> MovementReader::with_arrival(Movement movement, const RowSense& sense) {
  const std::optional<Decimal> arrived = amount_of(Role::kArrived);
  const std::optional<Currency> target = currency_in(cell(Role::kArrivedCurrency));
  const std::optional<bool> marked_out = sense.is_marked_out();
  if (marked_out == false) {
    if (!arrived) return {std::move(movement)};
    // A fee in the sender's currency is the sender's.
    if (target != movement.currency) movement.parts.clear();
    movement.row.amount = *arrived;
    movement.currency = target;
    return {std::move(movement)};
  }
  const bool is_converted = target != movement.currency;
  if (marked_out && (movement.row.activity != kPayout || !is_converted))
    return {std::move(movement)};

  // The holder's own money, which stays in the wallet or goes on to a bank.
  const Decimal fee = -figures().fees;
  const Decimal sent = amount_of(Role::kAmount).value_or(Decimal()).abs();
  const Activity activity = is_converted ? kConversion : kTransfer;
  std::vector<Movement> legs = {follower(movement, activity, fee - sent)};
  legs.front().parts = movement.parts;
  movement.currency = target;
  legs.push_back(follower(movement, activity, arrived.value_or(Decimal())));
  if (marked_out) legs.push_back(follower(movement, kPayout, -arrived.value_or(Decimal())));
  return legs;
}

std::vector<Movement> MovementReader::with_funding(Movement movement) {
  const std::string_view source = cell(Role::kSource);
  const auto is_source = [&](std::string_view own) {
    return text::equal_ignoring_case(own, source);
  };
  const Activity activity = movement.row.activity;
  if (source.empty() || activity == kFunding || activity == kPayout || activity == kTransfer ||
      std::any_of(service_.own_sources.begin(), service_.own_sources.end(), is_source)) {
    return {std::move(movement)};
  }
  const Decimal amount = movement.row.amount;
  Movement funding = follower(movement, amount.is_negative() ? kFunding : kPayout, -amount);
  funding.row.memo = source;
  return {std::move(movement), std::move(funding)};
}

// No money moved, but a reward is income and a fee is spend, at the price that the file gives.
std::vector<Movement> MovementReader::in_kind(Movement movement) {
  Row& row = movement.row;
  if (row.activity == kIncome) movement.parts.push_back({0, row.amount, kIncome});
  row.activity = kTrade;
  row.amount = {};
  const auto is_empty = [](const Part& part) { return part.amount.is_zero(); };
  if (!std::all_of(movement.parts.begin(), movement.parts.end(), is_empty))
    return {std::move(movement)};
  report_.leave_out("coin row");
  return {};
}

// For a row that names no party: "Stripe payout".
std::string_view MovementReader::name_for(Activity activity) {
  const bool is_sale = activity == kIncome && service_.kind == ServiceKind::kProcessor;
  return arena_.copy(text::trim(
      fmt::format("{} {}", service_.name, is_sale ? "sale" : importers::name_of(activity))));
}

}  // namespace ledgerveil::importers::services
