#include <doctest/doctest.h>

#include <random>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

TEST_CASE("a party keeps its key when a fuller spelling arrives") {
  const std::string early = "account checking GBP\n1 1 -5 | FPO O VENDRICK\n";
  const Sample before(early);
  const Sample after(early + "1 30 -5 | FPO ORLA VENDRICK\n");
  CHECK(after.party(1).key == before.party(0).key);
}

TEST_CASE("the holder's given name is kept out of shops' names, and is a transfer as a payee") {
  const Sample sample(
      "account checking USD\nholder Orla Vendrick\n"
      "1 1 -5 | CORNER BOOKSHOP ORLA VENDRICK\n"
      "1 1 -5 | VENDRICK BAKERY\n"
      "1 1 -5 | WIRE TRANSFER TO VENDRICK, ORLA\n");
  CHECK(sample.shown(0) == "Corner Bookshop");
  CHECK(sample.shown(1) == "<unverified>");
  CHECK(sample.summary(2) == "transfer external");
}

TEST_CASE("a shop that the bank names only in the memo is offered") {
  const Sample sample("account checking USD\n1 1 -5 | POS PURCHASE | SUNRISE BAKERY\n");
  CHECK(sample.shown(0) == "Sunrise Bakery");
  CHECK(sample.summary(0) == "spend groceries");
}

TEST_CASE("a trade word is no evidence on an incoming or person-to-person row") {
  const Sample sample(
      "account checking USD\n1 1 5 | SUNRISE BAKERY\n1 1 -5 | ZELLE TO SUNSET BAKERY\n");
  CHECK(sample.shown(0) == "<unverified>");
  CHECK(sample.shown(1) == "<unverified>");
}

TEST_CASE("each category says which source decided it, in order of trust") {
  const Sample sample(
      "account credit_card USD\n"
      "1 1 -5 | STARBUCKS BOOKS | | | | 5411 | Travel\n"
      "1 1 -5 | STARBUCKS BOOKS | | | | | Travel\n"
      "1 1 -5 | CORNER BOOKSHOP | | | | | Travel\n"
      "1 1 -5 | ZORVELL | | | | | Travel\n"
      "1 1 -5 | QUENDRA | | ATM\n"
      "1 1 -5 | VELTRANE\n");
  using enum CategorySource;
  std::size_t row = 0;
  for (const auto source :
       {kMerchantCode, kBrand, kTradeWord, kBankCategory, kTransactionType, kNone}) {
    CHECK(sample.meaning(row++).source == source);
  }
}

TEST_CASE("a branch's number makes no new shape") {
  std::string rows = "account credit_card USD\n";
  for (int store = 100; store < 400; ++store) {
    rows += "1 1 -5 | SUNRISE BAKERY #" + std::to_string(store) + " DENVER CO\n";
  }
  CHECK(Sample(rows).parties.clues.size() == 1);
}

TEST_CASE("any jumble of boilerplate and punctuation gives a short name with no digit") {
  const auto pieces = text::split(
      "ZELLE,TO,FROM,REF,INDN,CO ID,SQ,PAYPAL,CAFE,THE,LTD,DENVER,CO,ON,03,MAR,12345678,A/C,O,DE,"
      "PAYROLL,GUSTO,ATM,FEE,SAVINGS,CARD,ORLA,VENDRICK,x@y,É,\xFF,山,TESCO,STRIPE,AMEX,BP,MR,OF",
      ',');
  const auto gaps = text::split(" ; ; ; ;*;:;/;-;, ;.;'; | ;#;", ';');
  std::mt19937 random(7);
  std::string rows = "account checking USD\naccount credit_card GBP\nholder Orla Vendrick\n";
  for (int row = 0; row < 4000; ++row) {
    rows += random() % 2 == 0 ? "1 1 " : "2 1 ";
    rows += random() % 3 == 0 ? "5 |" : "-5 |";
    for (auto count = random() % 8; count > 0; --count) {
      (rows += pieces[random() % pieces.size()]) += gaps[random() % gaps.size()];
    }
    rows += '\n';
  }
  const Sample sample(rows);
  for (const Meaning& meaning : sample.meanings.of_entry)
    REQUIRE(is_built_in_category(meaning.category));
  for (const Party& party : sample.parties.all) {
    if (party.nature != Nature::kBusiness) continue;
    INFO(party.name);
    CHECK(text::character_count(party.name) <= limits::kPublicNameChars);
    CHECK(party.name.find_first_of("0123456789@") == std::string::npos);
    CHECK_FALSE(text::contains(party.name, "Vendrick"));
  }
}

TEST_CASE("businesses that start alike stay apart, but a remark does not split a person") {
  const Sample sample(
      "account unknown USD\n"
      "1 1 -5 | ORMUND VALE DENTAL\n"
      "1 1 -5 | ORMUND VALE PLUMBING\n"
      "1 1 -5 | TOVIAH QUELL TAKEAWAY\n"
      "1 2 -5 | ZELLE TO TOVIAH QUELL\n");
  CHECK(sample.party(0).key != sample.party(1).key);
  CHECK(sample.party(2).key == sample.party(3).key);
}

TEST_CASE("a branch that two chains share is not taken for the holder") {
  const Sample sample(
      "account unknown GBP\n"
      "1 1 -5 | TESCO STORES 3297 VELDON QUORLEY\n"
      "1 1 -5 | GREGGS 4471 VELDON QUORLEY\n"
      "1 1 -5 | QUORLEY BAKERY\n");
  CHECK(sample.shown(2) == "Quorley Bakery");
}
