// The owner's report: one HTML page that holds no script and asks for nothing outside itself.
// This folder only draws. Every figure arrives worked out, and every text is escaped.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/money.hpp"

namespace ledgerveil::report {

struct Flow {
  Money income;
  Money spend;
  Money net;
};

struct MonthFlow {
  Month month;
  std::optional<Flow> flow;  // Empty if no statement covers the month.
  bool is_complete = false;
};

struct CategorySpend {
  std::string name;
  Money spend;
  std::optional<double> percent;
};

struct ProfitAndLoss {
  struct Column {
    std::string name;
    bool is_complete = false;
  };

  struct Line {
    std::string name;
    std::vector<Money> amounts;  // One for each column.
  };

  int year = 0;
  std::vector<Column> columns;  // The quarters that have data, and then the whole.
  Line income;
  std::vector<Line> sources;
  Line spend;
  std::vector<Line> categories;
  Line net;
  std::optional<Flow> year_before;  // Over the same days, if statements cover them.
};

struct MonthWorth {
  Month month;
  Money amount;
  bool is_complete = false;
};

struct NetWorth {
  std::vector<MonthWorth> months;  // In a row. Empty if no balance is known.
  std::optional<Money> change;
};

struct Balance {
  std::string account;
  Currency currency;
  std::optional<Money> amount;
  std::optional<Date> date;
};

struct DatedAmount {
  Date date;
  Money amount;
};

struct Forecast {
  std::vector<DatedAmount> balances;  // The real one first. Empty if there is no forecast.
  std::optional<DatedAmount> lowest;
  std::optional<Money> monthly_error;  // Of the same method on past months.
};

struct PriceChange {
  Date date;
  Money before;
  Money after;
};

struct Subscription {
  std::string merchant;
  std::string category;
  std::string cadence;
  Money amount;
  Money yearly;
  std::optional<Date> next;
  std::optional<PriceChange> latest_change;
};

struct Anomaly {
  std::string title;
  std::string when;  // A day or a month, in ISO form.
  std::string reason;
  std::optional<Money> amount;
};

// What one client was sent.
struct Recipient {
  std::string client;
  std::string last_time;
  std::size_t answers = 0;
  std::size_t refusals = 0;
  std::size_t sent_bytes = 0;
  std::map<std::string, std::size_t> requests;  // By tool, resource or prompt.
};

// The figures of one part of the page, with their caveats.
template <typename Figures>
struct Part {
  Figures figures;
  std::vector<std::string> notes;
};

struct Report {
  Currency currency;
  Date as_of;  // The last day that any statement covers.
  bool has_real_names = false;
  Flow total;
  Part<std::vector<MonthFlow>> months;  // At least one.
  Part<std::vector<CategorySpend>> categories;
  Part<ProfitAndLoss> profit_and_loss;
  Part<NetWorth> net_worth;
  Part<std::vector<Balance>> balances;
  Part<Forecast> forecast;
  Part<std::vector<Subscription>> subscriptions;
  Part<std::vector<Anomaly>> anomalies;
  Part<std::vector<Recipient>> recipients;
};

[[nodiscard]] std::string render(const Report& report);

}  // namespace ledgerveil::report
