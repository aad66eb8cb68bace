#include "vault/choices/rates.hpp"

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {
namespace {

DatedRate rate_at(const sqlite::Statement& row) {
  return {stored_currency(row.text(0)),
          stored_currency(row.text(1)),
          stored_date(row.integer(2)),
          {row.integer(3), row.integer(4)}};
}

}  // namespace

void store_typed_rate(Vault& vault, const DatedRate& rate) {
  remove_rates(vault, rate.base, rate.quote, {rate.date, rate.date});
  vault.database().run("INSERT INTO rates VALUES (?, ?, ?, ?, ?, 1)", rate.base.code(),
                       rate.quote.code(), rate.date.days(), rate.rate.numerator,
                       rate.rate.denominator);
}

void store_imported_rates(Vault& vault, std::span<const DatedRate> rates) {
  sqlite::Statement insert = vault.database().prepare(
      "INSERT INTO rates VALUES (?1, ?2, ?3, ?4, ?5, 0)"
      " ON CONFLICT DO UPDATE SET numerator = ?4, denominator = ?5 WHERE NOT is_typed");
  for (const auto& [base, quote, date, rate] : rates) {
    insert.run(base.code(), quote.code(), date.days(), rate.numerator, rate.denominator);
  }
  vault.database().run(
      "DELETE FROM rates WHERE NOT is_typed AND (base, quote, day) IN"
      " (SELECT quote, base, day FROM rates WHERE is_typed)");
}

std::size_t remove_rates(Vault& vault, Currency one, Currency other, DayRange days) {
  const auto stored = [](std::optional<Date> day) {
    return day ? std::optional(day->days()) : std::nullopt;
  };
  return vault.database().run(
      "DELETE FROM rates WHERE base IN (?1, ?2) AND quote IN (?1, ?2)"
      " AND day BETWEEN ifnull(?3, day) AND ifnull(?4, day)",
      one.code(), other.code(), stored(days.from), stored(days.to));
}

std::vector<DatedRate> load_rates_for(const Vault& vault, Period days) {
  std::vector<DatedRate> rates;
  sqlite::Statement row = vault.database().query(
      "SELECT base, quote, day, numerator, denominator"
      " FROM (SELECT base, quote, max(day) FILTER (WHERE day <= ?1) AS start FROM rates GROUP BY "
      "1, 2)"
      " CROSS JOIN rates USING (base, quote) WHERE day BETWEEN ifnull(start, ?1) AND ?2",
      days.from.days(), days.to.days());
  while (row.step()) rates.push_back(rate_at(row));
  return rates;
}

std::vector<RateHistory> load_rate_histories(const Vault& vault) {
  std::vector<RateHistory> histories;
  sqlite::Statement row = vault.database().query(
      "SELECT base, quote, day, numerator, denominator, first_day, rate_count, typed_count"
      " FROM (SELECT base, quote, max(day) AS day, min(day) AS first_day, count(*) AS rate_count,"
      " sum(is_typed) AS typed_count FROM rates GROUP BY 1, 2)"
      " CROSS JOIN rates USING (base, quote, day) ORDER BY 1, 2");
  while (row.step()) {
    histories.push_back({rate_at(row), stored_date(row.integer(5)),
                         static_cast<std::size_t>(row.integer(6)),
                         static_cast<std::size_t>(row.integer(7))});
  }
  return histories;
}

}  // namespace ledgerveil::vault
