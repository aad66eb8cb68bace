#include "cli/setup/report_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "client/disclosures.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr std::size_t kSourcesShown = 10;

template <typename T>
T understood(const std::optional<T>& parsed) {
  if (!parsed) throw Failure("The server's answer cannot be read. Install both programs again.");
  return *parsed;
}

Date date_of(const json::Value& value) { return understood(Date::parse(value.string())); }
Month month_of(const json::Value& value) { return understood(Month::parse(value.string())); }
Currency currency_of(const json::Value& value) {
  return understood(Currency::parse(value.string()));
}

// A tool writes all of a currency's decimals, so the digits are the minor units.
Money money_of(const json::Value& value) {
  std::string digits = value.string();
  std::erase(digits, '.');
  return Money::from_minor(understood(text::parse_integer(digits)));
}

template <typename T>
std::optional<T> unless_null(T (*read)(const json::Value&), const json::Value& value) {
  return value.is_null() ? std::nullopt : std::optional(read(value));
}

template <typename T>
std::vector<T> each(T (*read)(const json::Value&), const json::Value& list) {
  std::vector<T> items(list.array().size());
  std::ranges::transform(list.array(), items.begin(), read);
  return items;
}

report::CategorySpend category(const json::Value& group) {
  const json::Value& share = group["share_percent"];
  return {group["category"].string(), money_of(group["spend"]),
          share.is_null() ? std::nullopt : std::optional(share.number())};
}

report::Flow flow_of(const json::Value& totals) {
  return {money_of(totals["income"]), money_of(totals["spend"]), money_of(totals["net"])};
}

// With an empty entry for each month between them that has no statement.
std::vector<report::MonthFlow> monthly_flows(const json::Value& periods) {
  std::vector<report::MonthFlow> months;
  for (const json::Value& period : periods.array()) {
    const Month month = month_of(period["period"]);
    while (!months.empty() && months.back().month + 1 < month) {
      months.push_back({months.back().month + 1});
    }
    months.push_back({month, flow_of(period), period["complete"].boolean()});
  }
  return months;
}

report::ProfitAndLoss profit_and_loss(const json::Value& answer) {
  using Line = report::ProfitAndLoss::Line;
  const auto total = [&](const char* name, std::string_view key) {
    Line line{name};
    for (const json::Value& period : answer["periods"].array()) {
      line.amounts.push_back(money_of(period[key]));
    }
    line.amounts.push_back(money_of(answer[key]));
    return line;
  };
  const auto lines = [&](std::string_view list, std::string_view name, std::string_view key) {
    std::vector<Line> read;
    for (const json::Value& item : answer[list].array()) {
      read.push_back({item[name].string(), each(money_of, item["by_period"])});
      read.back().amounts.push_back(money_of(item[key]));
    }
    return read;
  };
  report::ProfitAndLoss year{.year = date_of(answer["from"]).year(),
                             .income = total("Income", "income"),
                             .sources = lines("income_sources", "merchant", "income"),
                             .spend = total("Spend", "spend"),
                             .categories = lines("categories", "category", "spend"),
                             .net = total("Net", "net")};
  for (const json::Value& period : answer["periods"].array()) {
    year.columns.push_back({period["period"].string().substr(5), period["complete"].boolean()});
  }
  year.columns.push_back({std::to_string(year.year), answer["complete"].boolean()});
  if (answer["previous"]["complete"] == true) year.year_before = flow_of(answer["previous"]);
  if (year.sources.size() > kSourcesShown + 1) {
    year.sources.resize(kSourcesShown);
    Line others{"All others", year.income.amounts};
    for (const Line& source : year.sources) {
      std::ranges::transform(others.amounts, source.amounts, others.amounts.begin(), std::minus());
    }
    year.sources.push_back(std::move(others));
  }
  return year;
}

report::NetWorth net_worth(const json::Value& answer) {
  report::NetWorth worth{.change = unless_null(money_of, answer["change"])};
  for (const json::Value& month : answer["months"].array()) {
    if (month["net_worth"].is_null()) continue;
    worth.months.push_back(
        {month_of(month["month"]), money_of(month["net_worth"]), month["complete"].boolean()});
  }
  return worth;
}

report::Balance balance(const json::Value& account) {
  return {account["name"].string(), currency_of(account["currency"]),
          unless_null(money_of, account["balance"]), unless_null(date_of, account["as_of"])};
}

report::Subscription subscription(const json::Value& series) {
  report::Subscription read{
      series["merchant"].string(),       series["category"].string(),
      series["cadence"].string(),        money_of(series["amount"]),
      money_of(series["yearly_amount"]), unless_null(date_of, series["next_date"])};
  if (const json::Array& changes = series["price_changes"].array(); !changes.empty()) {
    const json::Value& latest = changes.back();
    read.latest_change = {date_of(latest["date"]), money_of(latest["from"]),
                          money_of(latest["to"])};
  }
  return read;
}

report::Anomaly anomaly(const json::Value& finding) {
  const auto first_of = [&](std::initializer_list<std::string_view> keys) {
    const auto* key =
        std::ranges::find_if(keys, [&](auto name) { return !finding[name].is_null(); });
    return key == keys.end() ? json::Value() : finding[*key];
  };
  std::string type = finding["type"].string();
  std::ranges::replace(type, '_', ' ');
  type.front() = text::to_upper(type.front());
  const json::Value when = first_of({"date", "expected_date", "month"});
  const std::optional<Money> amount =
      unless_null(money_of, first_of({"amount", "spend", "usual_amount"}));
  return {.title = fmt::format("{}: {}", type, first_of({"merchant", "category"}).string()),
          .when = when.is_null() ? "" : when.string(),
          .reason = finding["reason"].string(),
          .amount = amount ? std::optional(amount->abs()) : std::nullopt};
}

report::Forecast forecast(const json::Value& answer) {
  if (answer["starting_balance"].is_null()) return {};
  report::Forecast read{{{date_of(answer["as_of"]), money_of(answer["starting_balance"])}}};
  json::Array months = answer["months"].array();
  months.insert(months.begin(), answer["rest_of_month"]);
  for (const json::Value& month : months) {
    if (month["closing_balance"].is_null()) continue;
    read.balances.push_back(
        {month_of(month["month"]).last_day(), money_of(month["closing_balance"])});
  }
  if (!answer["lowest_date"].is_null()) {
    read.lowest = {date_of(answer["lowest_date"]), money_of(answer["lowest_balance"])};
  }
  if (const json::Value& backtest = answer["backtest"]; !backtest.is_null()) {
    read.monthly_error = money_of(backtest["mean_absolute_error"]);
  }
  return read;
}

report::Part<std::vector<report::Recipient>> recipients(const Home& home) {
  std::vector<client::ClientActivity> clients;
  const std::size_t damaged = client::for_each_disclosure(
      home, [&](const client::Disclosure& line) { client::tally(line, clients); });
  report::Part<std::vector<report::Recipient>> part;
  for (const client::ClientActivity& one : clients) {
    if (one.is_terminal()) continue;
    part.figures.push_back(
        {one.client, one.last_time, one.answers, one.refusals, one.sent_bytes, one.requests});
  }
  if (!part.figures.empty()) part.notes.emplace_back("`ledgerveil audit` shows each answer.");
  if (damaged > 0) {
    part.notes.push_back(
        fmt::format("Left out as damaged: {} of the log.", text::counted(damaged, "line")));
  }
  return part;
}

class Tools {
 public:
  Tools(const Home& home, const ReportScope& scope)
      : asker_(home, scope.names), currency_(scope.currency) {}

  json::Value ask_of_all_currencies(std::string_view tool) { return asker_.ask(tool); }

  json::Value ask(std::string_view tool, json::Object arguments = {}) {
    if (currency_) arguments.push_back({"currency", *currency_});
    return asker_.ask(tool, std::move(arguments));
  }

  // Tools repeat one another's caveats, and the page gives each once.
  std::vector<std::string> new_notes(const json::Value& answer) {
    std::vector<std::string> notes;
    for (const json::Value& note : answer["notes"].array()) {
      if (noted_.insert(note.string()).second) notes.push_back(for_terminal(note.string()));
    }
    return notes;
  }

  template <typename T>
  report::Part<std::vector<T>> list(const json::Value& answer, std::string_view key,
                                    T (*read)(const json::Value&)) {
    return {each(read, answer[key]), new_notes(answer)};
  }

 private:
  Asker asker_;
  std::optional<std::string> currency_;
  std::set<std::string> noted_;
};

// From the first of these months that has data, so that no note speaks of months off the page.
json::Value ask_for_months(Tools& tools, Month first, Month last) {
  const auto ask_from = [&](const json::Value& month) {
    return tools.ask("get_profit_and_loss", {{"from", month}, {"to", last.iso()}});
  };
  return ask_from(ask_from(first.iso())["periods"].array().at(0)["period"]);
}

}  // namespace

report::Report gather_report(const Home& home, const ReportScope& scope) {
  Tools tools(home, scope);
  const json::Value latest = tools.ask("get_month_summary");
  const Month last = month_of(latest["month"]);

  report::Report page{.currency = currency_of(latest["currency"]),
                      .as_of = date_of(latest["as_of"]),
                      .has_real_names = scope.names == Names::kReal};
  const json::Value months = ask_for_months(tools, last - (scope.month_count - 1), last);
  page.total = flow_of(months);
  page.months = {monthly_flows(months["periods"]), tools.new_notes(months)};
  page.categories = tools.list(months, "categories", category);
  const json::Value worth = tools.ask("get_net_worth", {{"months", scope.month_count}});
  page.net_worth = {net_worth(worth), tools.new_notes(worth)};
  const std::string year = scope.year.value_or(std::to_string(last.year()));
  const json::Value quarters =
      tools.ask("get_profit_and_loss", {{"from", year}, {"to", year}, {"by", "quarter"}});
  page.profit_and_loss = {profit_and_loss(quarters), tools.new_notes(quarters)};
  page.balances = tools.list(tools.ask_of_all_currencies("list_accounts"), "accounts", balance);
  const json::Value ahead = tools.ask("forecast_cash_flow");
  page.forecast = {forecast(ahead), tools.new_notes(ahead)};
  const json::Value series =
      tools.ask("find_recurring", {{"direction", "out"}, {"status", "active"}});
  page.subscriptions = tools.list(series, "series", subscription);
  page.anomalies =
      tools.list(tools.ask("find_anomalies", {{"from", months["from"]}}), "anomalies", anomaly);
  page.recipients = recipients(home);
  return page;
}

}  // namespace ledgerveil::cli
