#include "importers/notation/choice.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace ledgerveil::importers {

Choice<DateOrder> choose_date_order(std::optional<DateOrder> flag,
                                    std::span<const std::string_view> cells) {
  if (flag) return Choice<DateOrder>({*flag}, "from --date-order");
  std::vector<DateOrder> orders = fitting_date_orders(cells);
  if (orders.empty()) orders = {DateOrder::kYearFirst};
  return Choice(std::move(orders), "as the dates themselves show");
}

Choice<DecimalMark> choose_decimal_mark(std::optional<DecimalMark> flag,
                                        std::span<const std::string_view> cells) {
  if (flag) return Choice<DecimalMark>({*flag}, "from --decimal");
  std::vector<DecimalMark> marks = fitting_decimal_marks(cells);
  if (marks.empty()) marks = {DecimalMark::kPoint};
  return Choice(std::move(marks), "as the amounts themselves show");
}

Result<Settled<DateOrder>, Refusal> settle(const Choice<DateOrder>& order) {
  std::vector<std::string_view> readings;
  std::vector<std::string> flags;
  for (const DateOrder candidate : order.candidates()) {
    readings.push_back(describe(candidate));
    flags.push_back(fmt::format("--date-order {}", name_of(candidate)));
  }
  return order.answer_or(
      {0,
       fmt::format("every date can be read as {}, and nothing else in the file settles it",
                   text::join(readings, " or as ")),
       fmt::format("Run again with {}.", text::join(flags, " or "))});
}

Result<Settled<DecimalMark>, Refusal> settle(const Choice<DecimalMark>& mark) {
  return mark.answer_or({0, "the amounts fit a decimal point as well as a decimal comma",
                         "Run again with --decimal point or --decimal comma."});
}

}  // namespace ledgerveil::importers
