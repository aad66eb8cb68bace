#include <doctest/doctest.h>

#include <string>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

Money cents(int count) { return Money::from_minor(count); }

std::string parts_of(const Sample& sample, std::size_t row) {
  std::string listed;
  for (const auto& [amount, meaning] : sample.meanings.parts_of(sample.entry_of(row))) {
    listed += std::to_string(amount.minor()) + " " + std::string(name_of(meaning.kind)) + " ";
    listed += std::string(meaning.category) + (meaning.is_external ? " external; " : "; ");
  }
  return listed;
}

}  // namespace

TEST_CASE("a sale is income in gross, and its fee is spend, whatever the owner calls the sale") {
  Sample sample("wallet Stripe USD\n1 1 388.10 | Stripe sale | | | | | | income\n");
  sample.ledger.parts[1] = {{cents(40000), Activity::kIncome}, {cents(-1190), Activity::kFee}};
  sample.enrich();
  CHECK(parts_of(sample, 0) == "40000 income income; -1190 spend fees; ");
  sample.enrich({{0, {.category = "tutoring"}}});
  CHECK(parts_of(sample, 0) == "40000 income tutoring; -1190 spend fees; ");
}

TEST_CASE("each line of a split in a file has its own kind, and a transferred one finds its leg") {
  Sample sample(
      "account checking USD\naccount savings USD\n"
      "1 1 1700 | OSPREY LABS PAYROLL\n2 1 300 | DEPOSIT\n");
  sample.ledger.parts[1] = {{cents(240000), Activity::kUnstated, "Salary"},
                            {cents(-40000), Activity::kUnstated, "Taxes"},
                            {cents(-30000), Activity::kTransfer}};
  sample.enrich();
  CHECK(parts_of(sample, 0) ==
        "240000 income income; -40000 spend taxes; -30000 transfer transfer; ");
  CHECK(sample.summary(0) == "income income");
  CHECK(sample.summary(1) == "transfer paired");
}

TEST_CASE("a payout pairs by what is left after its fee") {
  Sample sample(
      "wallet Wise USD\naccount checking USD\n"
      "1 1 -101 | | | | | | | payout\n2 2 100 | INCOMING TRANSFER\n");
  sample.ledger.parts[1] = {{cents(-10000), Activity::kPayout}, {cents(-100), Activity::kFee}};
  sample.enrich();
  CHECK(parts_of(sample, 0) == "-10000 transfer transfer; -100 spend fees; ");
  CHECK(sample.summary(1) == "transfer paired");
}

TEST_CASE("a dividend that is reinvested is income, though the balance does not move") {
  Sample sample("account investment USD\n1 1 0 | TOTAL MARKET FUND\n");
  sample.ledger.parts[1] = {{cents(1824), Activity::kIncome}, {cents(-1824), Activity::kTrade}};
  sample.enrich();
  CHECK(parts_of(sample, 0) == "1824 income income; -1824 transfer transfer; ");
}

TEST_CASE("the owner's split replaces the file's, and keeps the subcategory that fits") {
  Sample sample("account checking USD\n1 1 -84.10 | KROGER 412\n");
  sample.ledger.parts[1] = {{cents(-8310), Activity::kPurchase}, {cents(-100), Activity::kFee}};
  sample.enrich({{0, {.split = {{cents(-2410), "transfer"}, {cents(-6000), "groceries"}}}}});
  CHECK(parts_of(sample, 0) == "-2410 transfer transfer external; -6000 spend groceries; ");
  CHECK(sample.meaning(0).subcategory == "supermarket");
}

TEST_CASE("a friend's repayment under a category is set against the purchase that it shares") {
  Sample sample(
      "account checking USD\n"
      "1 1 -90 | SUNRISE PIZZERIA\n1 2 -47.15 | STARBUCKS 0412\n1 2 -60 | KROGER 412\n"
      "1 4 30 | ZELLE FROM ORLA VENDRICK\n1 5 20 | VENMO\n");
  const Ruling dining{.category = "dining"};
  sample.enrich({{sample.entry_of(3), dining}, {sample.entry_of(4), dining}});
  CHECK(sample.summary(3) == "refund dining");
  CHECK(sample.meaning(3).linked_id == 1);
  CHECK(sample.summary(4) == "refund dining");
  CHECK(sample.meaning(4).linked_id == 2);
}
