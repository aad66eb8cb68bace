#include "vault/merge/coverage.hpp"

#include <doctest/doctest.h>

using namespace ledgerveil;
using namespace ledgerveil::vault;

namespace {

Date day(std::string_view month_and_day) {
  return Date::parse("2026-" + std::string(month_and_day)).value();
}

Money cents(int count) { return Money::from_minor(count); }

StatementRecord stated(std::string_view from, std::string_view to, int row_total = 0,
                       std::optional<int> closing = std::nullopt) {
  StatementRecord record = {.period = Period{day(from), day(to)},
                            .is_period_stated = true,
                            .row_total = cents(row_total)};
  if (closing) record.closing = {day(to), cents(*closing)};
  return record;
}

StatementRecord unstated(std::string_view first_row, std::string_view last_row) {
  return {.period = Period{day(first_row), day(last_row)}};
}

Coverage assess(const StatementRecord& first, const StatementRecord& second,
                const std::vector<Movement>& movements = {}) {
  return assess_coverage({&first, &second}, movements);
}

}  // namespace

TEST_CASE("days between stated periods are a gap, unless they are a weekend") {
  const Coverage coverage = assess(stated("03-01", "03-31"), stated("01-01", "01-31"));
  REQUIRE(coverage.gaps.size() == 1);
  CHECK(coverage.gaps[0].days == Period{day("02-01"), day("02-28")});
  CHECK(coverage.days == Period{day("01-01"), day("03-31")});
  CHECK(assess(stated("01-01", "01-30"), stated("02-02", "02-27")).gaps.empty());
  CHECK(assess(stated("01-01", "01-29"), stated("01-31", "02-27")).gaps.size() == 1);
}

TEST_CASE("a few quiet days between exports that state no period are no gap") {
  CHECK(assess(unstated("01-02", "01-28"), unstated("02-03", "02-26")).gaps.empty());
  CHECK(assess(unstated("01-02", "01-28"), unstated("02-17", "02-26")).gaps.size() == 1);
}

TEST_CASE("a balance that carries on closes a hole, unless it is zero") {
  CHECK(assess(stated("01-01", "01-31", 0, 500), stated("03-01", "03-31", -100, 400)).gaps.empty());
  CHECK(assess(stated("01-01", "01-31", 0, 0), stated("03-01", "03-31", -100, -100)).gaps.size() ==
        1);
}

TEST_CASE("rows after the last stated balance move it") {
  const std::vector<Movement> rows = {{day("01-10"), cents(-50)}, {day("02-10"), cents(-70)}};
  const Coverage coverage =
      assess(stated("01-01", "01-31", -50, 1000), stated("02-01", "02-28"), rows);
  CHECK(coverage.balance->amount == cents(930));
  CHECK(coverage.balance->date == day("02-28"));
  CHECK_FALSE(coverage.unexplained);
  CHECK_FALSE(assess(stated("01-01", "01-31"), stated("02-01", "02-28"), rows).balance);
}

TEST_CASE("a balance is not carried across a gap") {
  const Coverage coverage = assess(stated("01-01", "01-31", 0, 1000), stated("03-01", "03-31"),
                                   {{day("03-10"), cents(-70)}});
  CHECK(coverage.balance->amount == cents(1000));
  CHECK(coverage.balance->date == day("01-31"));
}

TEST_CASE("rows are held against the change between two balances") {
  const std::vector<Movement> rows = {{day("02-10"), cents(-70)}};
  const StatementRecord january = stated("01-01", "01-31", 0, 1000);
  CHECK(assess(january, stated("02-01", "02-28", -70, 930), rows).unexplained == cents(0));
  CHECK(assess(january, stated("02-01", "02-28", -70, 900), rows).unexplained == cents(-30));
}

TEST_CASE("a row that posted late does not upset the balances") {
  const std::vector<Movement> rows = {{day("01-30"), cents(-20)}, {day("02-10"), cents(-70)}};
  const StatementRecord without_it = stated("01-01", "01-31", 0, 1000);
  CHECK(assess(without_it, stated("01-20", "02-28", -90, 910), rows).unexplained == cents(0));
  CHECK(assess(without_it, stated("01-20", "02-28", -90, 905), rows).unexplained != cents(0));
}
