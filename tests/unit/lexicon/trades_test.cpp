#include <doctest/doctest.h>

#include <random>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::lexicon;

namespace {

std::optional<TradeMatch> trade_of(std::string_view name) {
  return find_trade(Sample(name).words());
}

// The category, with "?" after it if the match is weak and "!" if it is sensitive.
std::string trade_said(std::string_view name) {
  const auto match = trade_of(name);
  if (!match) return "nothing";
  const Category category = match->trade.category;
  return std::string(category == Category::kUncategorized ? "" : name_of(category)) +
         (match->is_weak ? "?" : "") + (match->trade.is_sensitive ? "!" : "");
}

}  // namespace

TEST_CASE("a trade is known in each of the main languages") {
  CHECK(trade_said("Quillfeather Bookshop") == "shopping");
  CHECK(trade_said("Boulangerie du Pont") == "groceries");
  CHECK(trade_said("Peluquería Sol") == "services");
  CHECK(trade_said("Osteria del Ponte") == "dining");
  CHECK(trade_said("Padaria Estrela") == "groceries");
  CHECK(trade_said("Apteka Pod Lipami") == "health");
  CHECK(trade_said("Nordvik Forsikring") == "insurance");
}

TEST_CASE("a trade is found inside a compound or a web name, but not inside a name") {
  CHECK(trade_said("STADTBAECKEREI") == "groceries");
  CHECK(trade_said("Hotelbedarf Nord") == "shopping");
  CHECK(trade_said("WWW.QUAYSIDEHOTEL.COM") == "travel");
  CHECK(trade_said("HOSESDIRECT") == "shopping?");
  CHECK(trade_said("UNIVERSITY OF NOWHERE") == "education");
  CHECK(trade_said("TRANSITION") == "nothing");
  CHECK(trade_said("BARBARA CABOT") == "nothing");
}

TEST_CASE("the last word may be cut short") {
  CHECK(trade_said("BLUE LANTERN RESTAURA") == "dining");
  CHECK(trade_said("GREEN LANTERN KITCH") == "dining?");
  CHECK(trade_said("KITCH GREEN LANTERN") == "nothing");
  CHECK(trade_said("ZORBLAT COMPRES BR") == "shopping?");
}

TEST_CASE("a plural or a number may follow a trade word") {
  CHECK(trade_said("ZORBLAT INNS") == "travel");
  CHECK(trade_said("CITYTAXI5A12") == "transport");
}

TEST_CASE("the head of the name decides") {
  CHECK(trade_said("ACME HOTEL SUPPLIES") == "shopping");
  CHECK(trade_said("UNIVERSITY BOOKSTORE") == "shopping");
  CHECK(trade_said("SCHOOL OF DANCE") == "education");
  CHECK(trade_said("SUSHI SHOP LTD") == "dining");
  const auto match = trade_of("OLD MILL CAR WASH 7");
  CHECK(match->first_word == 2);
  CHECK(match->word_count == 2);
}

TEST_CASE("a legal form shows a business but not its line, and a surname shows nothing sure") {
  CHECK(trade_said("ZORBLAT GMBH") == "");
  CHECK(trade_said("SAM BARBER") == "services?");
  CHECK(trade_said("SAMS BARBERS") == "services");
  CHECK(trade_said("SAM BAKER") == "nothing");
}

TEST_CASE("a sensitive word hides a business whatever else its name holds") {
  for (const std::string name :
       {"RIVERSIDE DENTAL",      "DR A OKAFOR",          "A OKAFOR MD",
        "OKAFORDDS.COM",         "LAKE COUNSELING LLC",  "NORTH SHORE ORTHOPAE",
        "ZAHNARZTPRAXIS AM SEE", "TANDARTS DE BRUG",     "FIRST BAPTIST CH",
        "MASJID AL NOOR",        "KATH KIRCHENGEMEINDE", "OKAFOR FOR CONGRESS",
        "IBEW LOCAL 9",          "OKAFOR LAW",           "OKAFORLAW.COM",
        "CABINET AVOCATS",       "LUCKY STAR CASINO",    "ADULT STORE",
        "HOSPITAL CAFE",         "CATHEDRAL GIFT SHOP",  "ACME MEDICAL SUPPLY",
        "BRIGHT PATH WELLNESS"}) {
    CAPTURE(name);
    CHECK(trade_of(name).value().trade.is_sensitive);
  }
  CHECK(trade_said("HOSPITAL PARKING") == "transport!");
}

TEST_CASE("a word that only hints at care or belief gives way to a plain trade") {
  CHECK(trade_said("GRACE COMMUNITY") == "?!");
  CHECK(trade_said("SERENITY STORE LLC") == "shopping?!");
  CHECK(trade_said("GRACE BAKERY") == "groceries");
}

TEST_CASE("a longer phrase can give a sensitive word another sense") {
  CHECK(trade_said("CHURCH STREET CAFE") == "dining");
  CHECK(trade_said("OAK ANIMAL HOSPITAL") == "services");
  CHECK(trade_said("OAK HEALTH FOODS") == "groceries");
  CHECK(trade_said("CHURCH STREET CLINIC") == "health!");
  CHECK(trade_said("LITTLE OAKS CHILD CARE") == "education");
}

TEST_CASE("a town and its state are not read as a trade") {
  CHECK(trade_said("LUIGI PIZZA BALTIMORE MD") == "dining");
  CHECK(trade_said("BLUE LANTERN RESTAURA DENVER CO") == "dining");
}

TEST_CASE("a match lies within the words, whatever they are") {
  constexpr std::string_view kParts[] = {"THE", "AND", "BAR", "CAFE",  "S",      "OF",  "7",
                                         "É",   "WWW", "DR",  "HOTEL", "AMAZON", "CAR", "WASH"};
  std::mt19937 random(4);
  for (int round = 0; round < 2000; ++round) {
    std::string name;
    for (auto count = random() % (round % 10 == 0 ? 80 : 6); count > 0; --count) {
      name += kParts[random() % std::size(kParts)];
      if (random() % 3 != 0) name += ' ';
    }
    CAPTURE(name);
    const Sample sample(name);
    const std::size_t size = sample.words().size();
    const auto trade = find_trade(sample.words());
    const auto brand = brand_at_start(sample.words(), Currency());
    REQUIRE((!trade || (trade->word_count > 0 && trade->first_word + trade->word_count <= size)));
    REQUIRE((!brand || (brand->word_count > 0 && brand->word_count <= size)));
    REQUIRE(place_words_at_end(sample.words()) <= size);
  }
}

TEST_CASE("a merchant category code gives a trade, unless it says too little") {
  CHECK(trade_of_merchant_code(5411)->category == Category::kGroceries);
  CHECK(trade_of_merchant_code(742)->subcategory == "pets");
  CHECK(trade_of_merchant_code(3500)->subcategory == "car_rental");
  CHECK(trade_of_merchant_code(3501)->subcategory == "lodging");
  CHECK(trade_of_merchant_code(8011)->is_sensitive);
  CHECK_FALSE(trade_of_merchant_code(5912)->is_sensitive);
  CHECK_FALSE(trade_of_merchant_code(0));
  CHECK_FALSE(trade_of_merchant_code(4829));
  CHECK_FALSE(trade_of_merchant_code(65535));
}

TEST_CASE("a bank's category is read from its most particular phrase") {
  CHECK(trade_of_bank_category("Merchandise & Supplies-Groceries")->category ==
        Category::kGroceries);
  CHECK(trade_of_bank_category("eating_out")->category == Category::kDining);
  CHECK(trade_of_bank_category("Gas & Electric")->category == Category::kUtilities);
  CHECK(trade_of_bank_category("Gas")->category == Category::kTransport);
  CHECK(trade_of_bank_category("Medical Services")->is_sensitive);
  CHECK_FALSE(trade_of_bank_category("Gifts & Donations"));
  CHECK_FALSE(trade_of_bank_category("General"));
  CHECK_FALSE(trade_of_bank_category(""));
}

TEST_CASE("a landmark after a hotel, a restaurant or a car park only says where it is") {
  CHECK(trade_said("ZORBLAT HOTEL AIRPORT") == "travel");
  CHECK(trade_said("ZORBLAT PIZZERIA UNIVERSITY") == "dining");
  CHECK(trade_said("ZORBLAT PARKING STADIUM") == "transport");
  CHECK(trade_said("ZORBLAT WELDING SCHOOL") == "education");
}

TEST_CASE("medical goods are health") {
  CHECK(trade_said("ZORBLAT DENTAL SUPPLY") == "health!");
  CHECK(trade_said("ZORBLAT MEDICAL BOOKSTORE") == "shopping!");
}

TEST_CASE("a short stump does not outrank a whole word") {
  CHECK(trade_said("ZORBLAT PIZZERIA WOODW") == "dining");
}
