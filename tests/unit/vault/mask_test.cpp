#include "vault/mask.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "vault/merge/same_text.hpp"

using namespace ledgerveil::vault;

namespace {

const Hasher& hasher() {
  static const Hasher fixed("sixteen byte key");
  return fixed;
}

bool agree(const Descriptor& left, const Descriptor& right) {
  return ComparableText(left).agrees_with(ComparableText(right));
}

}  // namespace

TEST_CASE("a long number is masked, and can still be compared") {
  std::vector<KeyedHash> found;
  CHECK(mask("CARD 4012 8888 8888 1881 STORE 1204", hasher(), found) == "CARD ****1881 STORE 1204");
  CHECK(found == std::vector{hasher().of_number("4012-8888-8888-1881")});
  CHECK(hasher().of_number("000123 45") == hasher().of_number("12345"));
  CHECK(hasher().of_number("12345") != Hasher("another key here").of_number("12345"));
}

TEST_CASE("an IBAN is masked whole, letters and all, and no further") {
  std::vector<KeyedHash> found;
  CHECK(mask("TO GB82 WEST 1234 5698 7654 32 RENT", hasher(), found) == "TO ****5432 RENT");
  CHECK(found == std::vector{hasher().of_number("gb82west12345698765432")});
}

TEST_CASE("no words after a code are taken for an IBAN, whatever their checksum") {
  // Of 97 check digits in a row, one fits any text.
  for (int check = 0; check < 100; ++check) {
    const std::string code = fmt::format("XXXXX{:02}86", check);
    for (const std::string words :
         {" AMEX EPAYMENT ACH PMT", " CITY GAS CO 4 IN", " VERIZON 12 34 56 A 78"}) {
      std::vector<KeyedHash> found;
      CHECK(mask(code + words, hasher(), found) == code + words);
    }
  }
}

TEST_CASE("a digit that ends a name is kept, if the number after it is long enough alone") {
  std::vector<KeyedHash> found;
  CHECK(mask("O2 44710023", hasher(), found) == "O2 ****0023");
  CHECK(mask("X4 471002", hasher(), found) == "X****1002");
}

TEST_CASE("an e-mail address is hashed in either case") {
  std::vector<KeyedHash> found;
  CHECK(mask("PAYPAL Ida.K@example.net.", hasher(), found) == "PAYPAL Ida.K@example.net.");
  CHECK(found == std::vector{hasher().of_text("ida.k@example.net")});
}

TEST_CASE("texts agree when one holds the other") {
  CHECK(agree({"HARBOUR LIGHT CAF"}, {"POS HARBOUR LIGHT CAFE, OBAN"}));
  CHECK(agree({"ZELLE TO IDA KOS", "KINEN"}, {"Zelle to Ida Koskinen"}));
  CHECK(agree({"FUEL ****1234"}, {"FUEL ****3456 DEPOT"}));
  CHECK(agree({"Bäckerei Süd"}, {"BACKEREI SUD"}));
  CHECK_FALSE(agree({"ZELLE TO IDA KOSKINEN"}, {"ZELLE TO OMAR FADEL"}));
  CHECK_FALSE(agree({"CHECK 101"}, {"CHECK 1010"}));
  CHECK_FALSE(agree({"BP"}, {"SUBPAR GOLF"}));
}
