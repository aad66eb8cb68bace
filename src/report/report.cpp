#include "report/report.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/version.hpp"
#include "report/charts.hpp"
#include "report/html.hpp"

namespace ledgerveil::report {
namespace {

// The browser's own guard, should a text ever get past the escaping.
constexpr Html::Template kPage = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ledgerveil report, {0}</title>
{1}
</head>
<body>
<header><div><p class="brand">Ledgerveil report, as of {6}</p><h1>{0}</h1></div>{2}</header>
<main>
{3}</main>
<footer>Amounts are in {4} unless marked. Spend is purchases less refunds, and transfers between
your accounts are neither income nor spend. Made on your own machine by Ledgerveil {5}.</footer>
</body>
</html>
)";

Html remark(std::string_view sentence) { return Html(R"(<p class="remark">{}</p>)", sentence); }

// A note sets a command between backticks.
Html with_code(std::string_view note) {
  Html marked;
  bool is_code = false;
  for (const std::string_view piece : text::split(note, '`')) {
    marked += std::exchange(is_code, !is_code) ? Html("<code>{}</code>", piece) : Html("{}", piece);
  }
  return marked;
}

// `heading` is a row of th elements.
Html table(const Html& heading, const Html& rows, std::string_view if_empty) {
  if (rows.empty()) return remark(if_empty);
  return Html("<table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table>", heading, rows);
}

template <typename Figures>
Html section(std::string_view id, std::string_view title, const Part<Figures>& part,
             Currency currency, Html (*draw)(const Figures&, Currency)) {
  Html notes;
  for (const std::string& note : part.notes) notes += Html("<li>{}</li>", with_code(note));
  return Html("<section id=\"{}\"><h2>{}</h2>\n{}{}</section>\n", id, title,
              draw(part.figures, currency),
              notes.empty() ? notes : Html(R"(<ul class="notes">{}</ul>)", notes));
}

Html totals(const Report& report) {
  const auto tile = [&](std::string_view name, std::string_view kind, Money amount) {
    return Html(R"(<div class="{}"><dt>{}</dt><dd>{} <small>{}</small></dd></div>)", kind, name,
                amount.grouped(report.currency), report.currency.code());
  };
  return Html("<dl id=\"totals\">{}{}{}</dl>\n", tile("Income", "income", report.total.income),
              tile("Spend", "spend", report.total.spend),
              tile("Net", report.total.net.is_out() ? "loss" : "gain", report.total.net));
}

Html months(const std::vector<MonthFlow>& flows, Currency currency) {
  Html rows;
  for (const auto& [month, flow, is_complete] : flows) {
    if (!flow) {
      rows += Html("<tr><th>{}</th><td colspan=\"3\">no statement</td></tr>\n", spoken(month));
      continue;
    }
    rows += Html("<tr><th>{}{}</th><td>{}</td><td>{}</td><td>{}</td></tr>\n", spoken(month),
                 is_complete ? Html() : Html("<small>incomplete</small>"),
                 flow->income.grouped(currency), flow->spend.grouped(currency),
                 flow->net.grouped(currency));
  }
  const bool has_partial = !std::ranges::all_of(flows, &MonthFlow::is_complete);
  return Html(R"(<p class="legend"><span class="income">Income</span><span class="spend">Spend)"
              "</span>{}</p>\n{}<details><summary>The figures</summary>{}</details>",
              has_partial ? Html(R"(<span class="partial">Pale: incomplete</span>)") : Html(),
              monthly_chart(flows, currency),
              table(Html("<th>Month</th><th>Income</th><th>Spend</th><th>Net</th>"), rows, ""));
}

Html categories(const std::vector<CategorySpend>& spending, Currency currency) {
  Money largest;
  for (const CategorySpend& category : spending) largest = std::max(largest, category.spend);
  Html rows;
  for (const auto& [name, spend, percent] : spending) {
    rows +=
        Html("<tr><th>{}</th><td class=\"bar\">{}</td><td>{}</td><td class=\"dim\">{}</td></tr>\n",
             name, share_bar(spend, largest), spend.grouped(currency),
             percent ? Html("{:.1f}%", *percent) : Html());
  }
  return table(Html(R"(<th colspan="2">Category</th><th>Spend</th><th>Share</th>)"), rows,
               "Nothing was spent in this period.");
}

Html profit_and_loss(const ProfitAndLoss& year, Currency currency) {
  // A phone has room only for the whole year, which is the last column.
  const auto kind_of = [&](std::size_t column) {
    return column + 1 < year.columns.size() ? "roomy" : "whole";
  };
  const auto row = [&](std::string_view kind, const ProfitAndLoss::Line& line) {
    Html cells;
    for (std::size_t column = 0; column < line.amounts.size(); ++column) {
      const Money amount = line.amounts[column];
      cells += Html(R"(<td class="{}">{}</td>)", kind_of(column),
                    amount.is_zero() ? "–" : amount.grouped(currency));
    }
    return Html("<tr class=\"{}\"><th>{}</th>{}</tr>\n", kind, line.name, cells);
  };
  Html heading("<th></th>");
  for (std::size_t column = 0; column < year.columns.size(); ++column) {
    const auto& [name, is_complete] = year.columns[column];
    heading += Html(R"(<th class="{}">{}{}</th>)", kind_of(column), name,
                    is_complete ? Html() : Html("<small>incomplete</small>"));
  }
  Html rows = row("sum", year.income);
  for (const ProfitAndLoss::Line& line : year.sources) rows += row("item", line);
  rows += row("sum", year.spend);
  for (const ProfitAndLoss::Line& line : year.categories) rows += row("item", line);
  rows += row("sum", year.net);
  Html drawn = table(heading, rows, "");
  if (const std::optional<Flow>& before = year.year_before) {
    drawn += Html("<small>The same days of {}: income {}, spend {}, net {}.</small>", year.year - 1,
                  before->income.grouped(currency), before->spend.grouped(currency),
                  before->net.grouped(currency));
  }
  return drawn;
}

Html net_worth(const NetWorth& worth, Currency currency) {
  if (worth.months.empty()) return remark("Net worth needs an account with a stated balance.");
  Html change;
  if (worth.change) {
    change = Html(", {} <b>{}</b> since the end of {}", worth.change->is_out() ? "down" : "up",
                  worth.change->abs().grouped(currency), spoken(worth.months.front().month));
  }
  const bool has_partial = !std::ranges::all_of(worth.months, &MonthWorth::is_complete);
  return Html("<p>Now <b>{}</b>{}.</p>\n{}<small>What you own less what you owe.{}</small>",
              worth.months.back().amount.grouped(currency), change,
              worth.months.size() > 1 ? net_worth_chart(worth.months, currency) : Html(),
              has_partial ? " A hollow point lacks a balance, or estimates one." : "");
}

Html balances(const std::vector<Balance>& accounts, Currency currency) {
  Html rows;
  for (const Balance& account : accounts) {
    std::string amount = account.amount ? account.amount->grouped(account.currency) : "not stated";
    if (account.currency != currency) amount += fmt::format(" {}", account.currency.code());
    rows += Html("<tr><th>{}</th><td class=\"dim\">{}</td><td>{}</td></tr>\n", account.account,
                 account.amount && account.date ? spoken(*account.date) : "", amount);
  }
  return table(Html("<th>Account</th><th>As of</th><th>Balance</th>"), rows, "No accounts.");
}

Html forecast(const Forecast& expected, Currency currency) {
  if (expected.balances.size() < 2) {
    return remark("A forecast needs a stated balance and some whole months of history.");
  }
  const auto figure = [&](const DatedAmount& point) {
    return Html("<b>{}</b> on {}", point.amount.grouped(currency), spoken(point.date));
  };
  const std::string error =
      expected.monthly_error ? fmt::format("On past months it was off by {} a month, on average.",
                                           expected.monthly_error->grouped(currency))
                             : "";
  return Html("<p>Expected: {}.{}</p>\n{}<small>Cash less what is owed on cards. {}</small>",
              figure(expected.balances.back()),
              expected.lowest ? Html(" Lowest: {}.", figure(*expected.lowest)) : Html(),
              forecast_chart(expected, currency), error);
}

Html subscriptions(const std::vector<Subscription>& series, Currency currency) {
  Html rows;
  for (const Subscription& one : series) {
    Html change;
    if (const auto& latest = one.latest_change) {
      const bool is_rise = latest->after > latest->before;
      change = Html(R"( <span class="tag {}">{} from {} in {}</span>)", is_rise ? "warn" : "good",
                    is_rise ? "up" : "down", latest->before.grouped(currency),
                    spoken(Month::of(latest->date)));
    }
    rows += Html(R"(<tr><th>{}{}</th><td class="dim roomy">{}</td><td class="dim roomy">{}</td>)"
                 "<td>{} <span class=\"unit\">{}</span></td><td>{}</td></tr>\n",
                 one.merchant, change, one.category, one.next ? spoken(*one.next) : "",
                 one.amount.grouped(currency), one.cadence, one.yearly.grouped(currency));
  }
  return table(Html(R"(<th>Paid to</th><th class="roomy">Category</th><th class="roomy">Next</th>)"
                    "<th>Amount</th><th>A year</th>"),
               rows, "No regular payment was found.");
}

Html anomalies(const std::vector<Anomaly>& findings, Currency currency) {
  Html rows;
  for (const Anomaly& finding : findings) {
    const std::optional<Date> day = Date::parse(finding.when);
    const std::optional<Month> month = Month::parse(finding.when);
    rows +=
        Html("<tr><th>{}<small>{}</small></th><td>{}<small>{}</small></td></tr>\n", finding.title,
             finding.reason, finding.amount ? finding.amount->grouped(currency) : "",
             day     ? spoken(*day)
             : month ? spoken(*month)
                     : finding.when);
  }
  return table(Html("<th>Finding</th><th>Amount</th>"), rows, "Nothing stands out.");
}

Html recipients(const std::vector<Recipient>& clients, Currency /*unused*/) {
  Html rows;
  for (const Recipient& client : clients) {
    std::vector<std::string> subjects(client.requests.size());
    std::ranges::transform(client.requests, subjects.begin(), [](const auto& subject) {
      return fmt::format("{} ({})", subject.first, subject.second);
    });
    rows += Html(R"(<tr><th>{}<small>{}</small></th><td class="dim roomy">{}</td>)"
                 "<td>{}</td><td>{}</td><td>{}</td></tr>\n",
                 client.client, text::join(subjects, ", "), client.last_time, client.answers,
                 client.refusals, text::counted(client.sent_bytes, "byte"));
  }
  return table(Html(R"(<th>Client</th><th class="roomy">Last request</th><th>Answers</th>)"
                    "<th>Refusals</th><th>Sent</th>"),
               rows, "The log holds no request from a model.");
}

}  // namespace

std::string render(const Report& report) {
  const Currency currency = report.currency;
  Html parts = totals(report);
  parts += section("months", "Income and spend", report.months, currency, months);
  parts += section("worth", "Net worth", report.net_worth, currency, net_worth);
  parts += section("categories", "Where it went", report.categories, currency, categories);
  parts += Html("<div class=\"stack\">\n{}{}</div>\n",
                section("balances", "Balances", report.balances, currency, balances),
                section("forecast", "Forecast", report.forecast, currency, forecast));
  parts += section("year", fmt::format("Profit and loss, {}", report.profit_and_loss.figures.year),
                   report.profit_and_loss, currency, profit_and_loss);
  parts += section("subscriptions", "Subscriptions and bills", report.subscriptions, currency,
                   subscriptions);
  parts += section("anomalies", "Worth a look", report.anomalies, currency, anomalies);
  parts += section("sent", "What the model was sent", report.recipients, currency, recipients);

  const Month first = report.months.figures.front().month;
  const Month last = report.months.figures.back().month;
  const std::string title =
      first == last ? spoken(last) : fmt::format("{} to {}", spoken(first), spoken(last));
  const Html badge = report.has_real_names
                         ? Html(R"(<p class="tag warn">Real names: keep this page private</p>)")
                         : Html(R"(<p class="tag good">Pseudonyms, as a model sees them</p>)");
  return Html(kPage, title, Html::style_sheet(), badge, parts, currency.code(), program_version(),
              spoken(report.as_of))
      .markup();
}

}  // namespace ledgerveil::report
