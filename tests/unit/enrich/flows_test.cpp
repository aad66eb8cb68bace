#include <doctest/doctest.h>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

const std::string kAccounts =
    "account checking USD 1000001111\naccount savings USD 1000002222\naccount credit_card USD\n"
    "account savings USD 1000004444\naccount savings EUR\n";

const std::string kSaving = kAccounts +
                            "1 1 -100 | TRANSFER TO SAVINGS\n"
                            "2 2 100 | TRANSFER FROM CHECKING\n";

}  // namespace

TEST_CASE("the legs of a transfer point at each other") {
  const Sample sample(kSaving);
  CHECK(sample.meaning(0).linked_id == 2);
  CHECK(sample.meaning(1).linked_id == 1);
}

TEST_CASE("legs pair only across accounts, in one currency and within a week") {
  for (const std::string other : {"1 1 100", "5 1 100", "2 9 100", "2 1 100.01"}) {
    std::string rows = kAccounts;
    (rows += "1 1 -100 | TRANSFER TO SAVINGS\n") += other + " | TRANSFER FROM SAVINGS";
    const Sample sample(rows);
    CHECK(sample.summary(0) == "transfer external");
    CHECK(sample.summary(1) == "transfer external");
  }
}

TEST_CASE("a leg goes to the account that it names, though another is nearer") {
  const Sample sample(kAccounts +
                      "1 1 -100 | TRANSFER TO SAVINGS ...4444\n"
                      "2 1 100 | TRANSFER FROM CHECKING\n"
                      "4 3 100 | TRANSFER FROM CHECKING\n");
  CHECK(sample.meaning(0).linked_id == 3);
  CHECK(sample.summary(1) == "transfer external");
}

TEST_CASE("a purchase or a payment to a friend does not pair with an unrelated credit") {
  const Sample sample(kAccounts +
                      "3 1 -64 | SUNRISE BAKERY\n"
                      "1 1 -64 | ZELLE TO ORLA VENDRICK\n"
                      "2 1 64 | TRANSFER FROM BROKERAGE\n"
                      "4 1 64 | MOBILE DEPOSIT\n");
  CHECK(sample.meaning(0).kind == Kind::kSpend);
  CHECK(sample.meaning(1).kind == Kind::kSpend);
  CHECK(sample.summary(2) == "transfer external");
  CHECK(sample.meaning(3).kind == Kind::kIncome);
}

TEST_CASE("a refund links to the purchase of its amount, each once, else to a larger one") {
  const Sample sample(kAccounts +
                      "3 1 -20 | CORNER BOOKSHOP\n"
                      "3 2 -90 | CORNER BOOKSHOP\n"
                      "3 3 -5 | CORNER BOOKSHOP\n"
                      "3 9 20 | CORNER BOOKSHOP\n"
                      "3 10 20 | CORNER BOOKSHOP\n"
                      "3 400 5 | CORNER BOOKSHOP\n");
  CHECK(sample.meaning(3).linked_id == 1);
  CHECK(sample.meaning(4).linked_id == 2);
  CHECK(sample.meaning(5).linked_id == 0);
  CHECK(sample.summary(5) == "refund shopping");
}

TEST_CASE("a business that sends more than it was paid is a customer, and is hidden as one") {
  const Sample sample(kAccounts +
                      "3 1 -20 | STAPLES 0441\n"
                      "1 5 900 | ACH CREDIT STAPLES\n");
  CHECK(sample.shown(0) == "Staples");
  CHECK(sample.summary(1) == "income income");
  CHECK(sample.shown(1) == "<unverified>");
}

TEST_CASE("a ruling outranks a pairing, and leaves the other leg a transfer") {
  Sample sample(kSaving);
  sample.enrich({{sample.entry_of(0), {.category = "housing"}}});
  CHECK(sample.summary(0) == "spend housing");
  CHECK(sample.meaning(0).source == CategorySource::kOwner);
  CHECK(sample.summary(1) == "transfer external");
}

TEST_CASE("a row ruled a transfer finds its other leg") {
  Sample sample(kAccounts + "3 1 -50 | SUNRISE BAKERY\n2 1 50 | DEPOSIT\n");
  sample.enrich({{sample.entry_of(0), {.kind = Kind::kTransfer}}});
  CHECK(sample.summary(0) == "transfer paired");
  CHECK(sample.summary(1) == "transfer paired");
}

TEST_CASE("the half of a ruling that is absent follows from the other") {
  Sample sample(kAccounts +
                "1 1 -30 | ZELLE TO ORLA VENDRICK\n1 2 30 | ZELLE FROM ORLA VENDRICK\n");
  const auto under = [&](Ruling ruling) {
    sample.enrich({{sample.entry_of(1), ruling}});
    return sample.summary(1);
  };
  CHECK(under({.category = "dining"}) == "refund dining");
  CHECK(under({.category = "tutoring"}) == "income tutoring");
  CHECK(under({.category = "transfer"}) == "transfer external");
  CHECK(under({.kind = Kind::kRefund}) == "refund people");
  CHECK(under({.category = "dining", .kind = Kind::kIncome}) == "income dining");
}

TEST_CASE("a refund follows the category that the owner gave its purchase") {
  Sample sample(kAccounts + "3 1 -20 | CORNER BOOKSHOP\n3 9 20 | CORNER BOOKSHOP\n");
  sample.enrich({{sample.entry_of(0), {.category = "gifts"}}});
  CHECK(sample.summary(1) == "refund gifts");
}

TEST_CASE("many transfers of one amount on one day all pair") {
  constexpr std::size_t kPairs = 3000;
  std::string rows = kAccounts;
  for (std::size_t pair = 0; pair < kPairs; ++pair) rows += kSaving.substr(kAccounts.size());
  const Sample sample(rows);
  std::size_t paired = 0;
  for (const Meaning& meaning : sample.meanings.of_entry) paired += meaning.linked_id != 0 ? 1 : 0;
  CHECK(paired == 2 * kPairs);
}

TEST_CASE("a sure leg prefers a nameless one to a payment to a person that is nearer") {
  const Sample sample(kAccounts +
                      "1 1 -80 | ONLINE PAYMENT 4471\n"
                      "1 3 -80 | FPO ORLA VENDRICK\n"
                      "3 3 80 | PAYMENT - THANK YOU\n");
  CHECK(sample.summary(0) == "transfer paired");
  CHECK(sample.summary(1) == "spend people");
}

TEST_CASE("a check and a deposit of one amount are not a transfer") {
  const Sample sample(kAccounts + "1 1 -75 | CHECK 1042\n2 1 75 | MOBILE DEPOSIT\n");
  CHECK(sample.meaning(0).kind == Kind::kSpend);
  CHECK(sample.meaning(1).kind == Kind::kIncome);
}
