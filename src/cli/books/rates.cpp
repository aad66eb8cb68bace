#include "vault/choices/rates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cli/books/commands.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/csv/ecb_rates.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

std::pair<Currency, Currency> typed_pair(const Invocation& invocation) {
  const std::optional<Currency> base = Currency::parse(*invocation.value("FROM"));
  const std::optional<Currency> quote = Currency::parse(*invocation.value("TO"));
  if (!base || !quote || base == quote) {
    throw UsageFailure("Give two different currencies by their ISO 4217 codes, such as EUR USD.");
  }
  return {*base, *quote};
}

int list_rates(const Invocation& invocation) {
  Table table(
      {{"One"}, {"Costs", Align::kRight}, {""}, {"On"}, {"Rates", Align::kRight}, {"Since"}});
  json::Array items;
  for (const auto& [latest, first_day, count, typed_count] :
       vault::load_rate_histories(vault::Vault::open_to_read(invocation.home))) {
    table.add({std::string(latest.base.code()), latest.rate.decimal(),
               std::string(latest.quote.code()), latest.date.iso(), std::to_string(count),
               first_day.iso() + (typed_count > 0 ? fmt::format(" ({} yours)", typed_count) : "")});
    items.emplace_back(json::Object{{"base", latest.base.code()},
                                    {"quote", latest.quote.code()},
                                    {"latest", latest.rate.decimal()},
                                    {"from", first_day.iso()},
                                    {"to", latest.date.iso()},
                                    {"count", count},
                                    {"typed", typed_count}});
  }
  print_list(invocation.has("--json"), "rates", std::move(items), table,
             "There are no rates. Add some with `ledgerveil rates import FILE` or `rates set`.");
  return kSuccess;
}

int import_rates(const Invocation& invocation) {
  Result<std::string> bytes = read_file(*invocation.value("FILE"), limits::kFileBytes);
  if (!bytes) throw Failure(fmt::format("The file {}.", bytes.error().message));
  const auto rates = importers::csv::read_ecb_rates(std::move(*bytes));
  if (!rates) {
    const importers::Refusal& refusal = rates.error();
    throw Failure(fmt::format("No rate was imported: {}{}. {}",
                              refusal.line > 0 ? fmt::format("on line {}, ", refusal.line) : "",
                              refusal.cause, refusal.remedy));
  }
  vault::Vault vault = vault::Vault::open(invocation.home);
  vault::store_imported_rates(vault, *rates);
  publish::commit(vault);

  std::set<Currency> currencies;
  for (const DatedRate& rate : *rates) currencies.insert(rate.quote);
  const auto [first, last] = std::ranges::minmax(*rates, {}, &DatedRate::date);
  print_line(fmt::format("Imported {} against the euro for {}, from {} to {}.",
                         text::counted(rates->size(), "rate"),
                         text::counted(currencies.size(), "currency", "currencies"),
                         first.date.iso(), last.date.iso()));
  return kSuccess;
}

int set_rate(const Invocation& invocation) {
  const auto [base, quote] = typed_pair(invocation);
  const std::optional<Rate> rate = Rate::parse(*invocation.value("RATE"));
  if (!rate) {
    throw UsageFailure(fmt::format(
        "A rate is a number above zero with a decimal point and at most {} digits, such as 1.08.",
        limits::kRateDigits));
  }
  const Date day = date_argument(invocation, "--date").value();
  vault::Vault vault = vault::Vault::open(invocation.home);
  vault::store_typed_rate(vault, {base, quote, day, *rate});
  publish::commit(vault);
  print_line(fmt::format("From {} until a later rate, 1 {} is {} {}.", day.iso(), base.code(),
                         rate->decimal(), quote.code()));
  return kSuccess;
}

int remove_pair_of_rates(const Invocation& invocation) {
  const auto [base, quote] = typed_pair(invocation);
  const std::optional<Date> day = date_argument(invocation, "--date");
  vault::Vault vault = existing_vault(invocation);
  const std::size_t count = vault::remove_rates(vault, base, quote, {day, day});
  if (count == 0) throw Failure("There is no such rate. `ledgerveil rates` lists them.");
  publish::commit(vault);
  print_line(fmt::format("Removed {} between {} and {}.", text::counted(count, "rate"), base.code(),
                         quote.code()));
  return kSuccess;
}

}  // namespace

void add_rates_commands(Commands& commands) {
  const Option base = required_argument("FROM", "A currency, such as EUR");
  const Option quote = required_argument("TO", "Another, such as USD");
  commands.push_back({"rates",
                      "List, import and set the exchange rates for --convert-to",
                      "ledgerveil rates",
                      {json_option()},
                      list_rates});
  commands.push_back(
      {"rates import",
       "Import the European Central Bank's history of rates",
       "ledgerveil rates import eurofxref-hist.csv",
       {required_argument("FILE", "Its CSV file or zip, which you download yourself")},
       import_rates});
  commands.push_back(
      {"rates set",
       "Set a rate, which holds until a later one",
       "ledgerveil rates set EUR USD 1.08 --date 2026-03-14",
       {base,
        quote,
        required_argument("RATE", "What one unit of the first costs in the second"),
        {.name = "--date", .value_name = "YYYY-MM-DD", .help = "Its day", .is_required = true}},
       set_rate});
  commands.push_back({"rates remove",
                      "Remove the rates between two currencies",
                      "ledgerveil rates remove EUR USD --date 2026-03-14",
                      {base, quote, {"--date", "YYYY-MM-DD", "Only that day's"}},
                      remove_pair_of_rates});
}

}  // namespace ledgerveil::cli
