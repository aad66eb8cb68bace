#include "report/charts.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ledgerveil::report {
namespace {

constexpr double kTopPx = 10;
constexpr double kLabelsPx = 38;
constexpr double kMostGridSteps = 5;
constexpr std::size_t kMostMonthLabels = 12;

// A vertical scale that holds zero and the given amounts, with round steps.
class Axis {
 public:
  Axis(const std::vector<Money>& amounts, Currency currency, double height_px)
      : scale_(static_cast<double>(currency.scale())), bottom_px_(height_px - kLabelsPx) {
    double least = 0;
    double most = 0;
    for (const Money amount : amounts) {
      least = std::min(least, major(amount));
      most = std::max(most, major(amount));
    }
    const double rough = std::max((most - least) / kMostGridSteps, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * power >= rough) step_ = factor * power;
    }
    first_ = static_cast<int>(std::floor(least / step_));
    last_ = std::max(static_cast<int>(std::ceil(most / step_)), first_ + 1);
  }

  [[nodiscard]] double y(Money amount) const { return y_of_step(major(amount) / step_); }
  [[nodiscard]] double bottom_px() const { return bottom_px_; }

  [[nodiscard]] Html grid() const {
    Html lines;
    for (int line = first_; line <= last_; ++line) {
      lines += Html(R"(<line class="{0}" x2="100%" y1="{1:.1f}" y2="{1:.1f}"/>)"
                    R"(<text class="tick" x="-8" y="{1:.1f}" dy="4">{2}</text>)",
                    line == 0 ? "zero" : "grid", y_of_step(line), short_number(line * step_));
    }
    return lines;
  }

 private:
  static std::string short_number(double value) {
    if (std::abs(value) >= 1e9) return fmt::format("{:g}B", value / 1e9);
    if (std::abs(value) >= 1e6) return fmt::format("{:g}M", value / 1e6);
    if (std::abs(value) >= 1e3) return fmt::format("{:g}k", value / 1e3);
    return fmt::format("{:g}", value);
  }

  [[nodiscard]] double major(Money amount) const {
    return static_cast<double>(amount.minor()) / scale_;
  }
  [[nodiscard]] double y_of_step(double step) const {
    return bottom_px_ - (step - first_) / (last_ - first_) * (bottom_px_ - kTopPx);
  }

  double scale_;
  double bottom_px_;
  double step_ = 1;
  int first_ = 0;
  int last_ = 1;
};

Html frame(std::string_view description, double height_px, const Axis& axis, const Html& marks) {
  return Html(R"(<div class="chart"><svg role="img" aria-label="{}" width="100%" height="{}">)"
              "{}{}</svg></div>\n",
              description, height_px, axis.grid(), marks);
}

Html column(std::string_view kind, Month month, Money amount, Currency currency, const Axis& axis,
            double left, double width) {
  const double zero = axis.y(Money());
  const double end = axis.y(amount);
  return Html(R"(<rect class="{0}" x="{1:.2f}%" width="{2:.2f}%" y="{3:.1f}" height="{4:.1f}" )"
              R"(rx="2"><title>{5}, {0}: {6}</title></rect>)",
              kind, left, width, std::min(zero, end), std::abs(zero - end), spoken(month),
              amount.grouped(currency));
}

Html label(double x, const Axis& axis, std::string_view first, std::string_view second = {}) {
  return Html(R"(<text class="label" x="{0:.2f}%" y="{1}">{2}</text>)"
              R"(<text class="label minor" x="{0:.2f}%" y="{1}" dy="14">{3}</text>)",
              x, axis.bottom_px() + 18, first, second);
}

// The middle of a month's slot.
double middle_of(std::size_t index, std::size_t count) {
  return 100 * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
}

Html month_labels(Month first, std::size_t count, const Axis& axis) {
  const std::size_t stride = (count + kMostMonthLabels - 1) / kMostMonthLabels;
  Html labels;
  int labelled_year = 0;
  for (std::size_t index = 0; index < count; index += stride) {
    const Month month = first + static_cast<int>(index);
    const bool is_new_year = std::exchange(labelled_year, month.year()) != month.year();
    labels += label(middle_of(index, count), axis, month_name(month),
                    is_new_year ? std::to_string(month.year()) : "");
  }
  return labels;
}

struct Point {
  double x = 0;
  Money amount;
};

// Shaded down to zero. `points` is not empty.
Html line_through(const std::vector<Point>& points, std::string_view kind, const Axis& axis,
                  double height_px) {
  Html path;
  for (const Point& point : points) path += Html("{:.2f},{:.1f} ", point.x, axis.y(point.amount));
  return Html(R"(<svg viewBox="0 0 100 {0}" height="{0}" preserveAspectRatio="none">)"
              R"(<polygon class="area" points="{1}{2:.2f},{3:.1f} {4:.2f},{3:.1f}"/>)"
              R"(<polyline class="{5}" points="{1}"/></svg>)",
              height_px, path, points.back().x, axis.y(Money()), points.front().x, kind);
}

Html dot(std::string_view kind, Point point, std::string_view when, Currency currency,
         const Axis& axis) {
  return Html(R"(<circle class="{}" cx="{:.2f}%" cy="{:.1f}" r="4"><title>{}: {}</title></circle>)",
              kind, point.x, axis.y(point.amount), when, point.amount.grouped(currency));
}

}  // namespace

Html monthly_chart(std::span<const MonthFlow> months, Currency currency) {
  constexpr double kHeightPx = 240;
  std::vector<Money> amounts;
  for (const MonthFlow& month : months) {
    if (month.flow) amounts.insert(amounts.end(), {month.flow->income, month.flow->spend});
  }
  const Axis axis(amounts, currency, kHeightPx);
  const double slot = 100.0 / static_cast<double>(months.size());
  const double width = std::min(slot * 0.34, 8.0);
  const double gap = width * 0.05;

  Html marks = month_labels(months.front().month, months.size(), axis);
  for (std::size_t index = 0; index < months.size(); ++index) {
    const auto& [month, flow, is_complete] = months[index];
    const double middle = middle_of(index, months.size());
    if (flow) {
      marks +=
          Html(R"(<g class="{}">{}{}</g>)", is_complete ? "whole" : "partial",
               column("income", month, flow->income, currency, axis, middle - gap - width, width),
               column("spend", month, flow->spend, currency, axis, middle + gap, width));
    } else {
      marks += Html(R"(<text class="label" x="{:.2f}%" y="{:.1f}">?</text>)", middle,
                    axis.y(Money()) - 6);
    }
  }
  return frame("Income and spend for each month", kHeightPx, axis, marks);
}

Html net_worth_chart(std::span<const MonthWorth> months, Currency currency) {
  constexpr double kHeightPx = 210;
  std::vector<Money> amounts;
  std::vector<Point> points;
  for (const MonthWorth& month : months) {
    amounts.push_back(month.amount);
    points.push_back({middle_of(points.size(), months.size()), month.amount});
  }
  const Axis axis(amounts, currency, kHeightPx);
  Html marks = line_through(points, "worth", axis, kHeightPx);
  for (std::size_t index = 0; index < months.size(); ++index) {
    marks += dot(months[index].is_complete ? "known" : "guessed", points[index],
                 spoken(months[index].month), currency, axis);
  }
  marks += month_labels(months.front().month, months.size(), axis);
  return frame("Net worth at the end of each month", kHeightPx, axis, marks);
}

Html forecast_chart(const Forecast& forecast, Currency currency) {
  constexpr double kHeightPx = 190;
  constexpr double kMarginPercent = 4;
  std::vector<DatedAmount> points = forecast.balances;
  if (forecast.lowest) points.push_back(*forecast.lowest);
  std::ranges::stable_sort(points, {}, &DatedAmount::date);
  std::vector<Money> amounts(points.size());
  std::ranges::transform(points, amounts.begin(), &DatedAmount::amount);

  const Axis axis(amounts, currency, kHeightPx);
  const double days = std::max(points.back().date - points.front().date, 1);
  const auto x = [&](Date date) {
    return kMarginPercent + (100 - 2 * kMarginPercent) * (date - points.front().date) / days;
  };
  const auto day_dot = [&](std::string_view kind, const DatedAmount& point) {
    return dot(kind, {x(point.date), point.amount}, spoken(point.date), currency, axis);
  };

  std::vector<Point> path;
  path.reserve(points.size());
  for (const DatedAmount& point : points) path.push_back({x(point.date), point.amount});
  Html marks = line_through(path, "expected", axis, kHeightPx);
  double labelled_x = -100;
  for (const DatedAmount& point : forecast.balances) {
    marks += day_dot(&point == forecast.balances.data() ? "known" : "guessed", point);
    if (x(point.date) - labelled_x < 12) continue;
    labelled_x = x(point.date);
    marks += label(labelled_x, axis, month_name(Month::of(point.date)),
                   std::to_string(point.date.day()));
  }
  if (forecast.lowest) marks += day_dot("lowest", *forecast.lowest);
  return frame("The expected balance in the coming months", kHeightPx, axis, marks);
}

Html share_bar(Money part, Money whole) {
  if (!part.is_in() || !whole.is_in()) return {};
  const double share = static_cast<double>(part.minor()) / static_cast<double>(whole.minor());
  return Html(R"(<svg aria-hidden="true" width="100%" height="8">)"
              R"(<rect class="spend" width="{:.1f}%" height="8" rx="2"/></svg>)",
              std::max(100 * share, 1.0));
}

}  // namespace ledgerveil::report
