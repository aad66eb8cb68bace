#include <doctest/doctest.h>

#include <string>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

std::string doubt_of(const Sample& sample, std::size_t row) {
  for (const Doubt doubt : sample.meanings.doubts) {
    if (doubt.entry == sample.entry_of(row)) return std::string(name_of(doubt.reason));
  }
  return "";
}

void check_doubts(const Sample& sample) {
  for (std::size_t row = 0; row < sample.expected.size(); ++row) {
    INFO("row ", row);
    CHECK(doubt_of(sample, row) == sample.expected[row]);
  }
}

const std::string kTwoAccounts = "account checking USD\naccount checking USD\n";

}  // namespace

TEST_CASE("a large row with no known party or purpose is in doubt, as is a mirrored one") {
  check_doubts(Sample(kTwoAccounts + R"(
      1 1 -2000 | OLB QXZV 4471 => unexplained
      1 10 3000 | INCOMING WIRE 4471 => unexplained
      1 20 -2500 | FPO ORLA VENDRICK => unexplained
      1 30 -75 | CHECK 1042 => mirrored
      2 31 75 | MOBILE DEPOSIT => mirrored
      1 40 -499 | OLB QXZV 4471
      1 50 -2001 | CHECKCARD QXZV 4471
      1 60 -2002 | ACH DEBIT PRAIRIE VIEW APARTMENTS RENT
      1 70 2003 | OSPREY LABS PAYROLL
      1 80 2004 | ACH CREDIT QUILLON VELTRIX LLC
      1 90 -2005 | TRANSFER TO SAVINGS
      1 100 -2006 | ZELLE TO ORLA VENDRICK
      1 110 -20 | CHECK 1043
      2 110 20 | MOBILE DEPOSIT)"));
}

TEST_CASE("once the holder is known, another person is someone else") {
  check_doubts(Sample("holder June Parkhurst\n" + kTwoAccounts + "1 20 -2500 | FPO ORLA VENDRICK"));
}

TEST_CASE("any ruling ends a doubt, and one on a mirrored row settles both") {
  Sample sample(kTwoAccounts + "1 1 -750 | CHECK 1042\n2 2 750 | MOBILE DEPOSIT\n");
  REQUIRE(sample.meanings.doubts.size() == 2);
  sample.enrich({{0, {.kind = Kind::kTransfer}}});
  CHECK(sample.meanings.doubts.empty());
  CHECK(sample.summary(1) == "transfer paired");
  sample.enrich({{0, {.category = "housing"}}});
  CHECK(doubt_of(sample, 0).empty());
  CHECK(doubt_of(sample, 1) == "unexplained");
}
