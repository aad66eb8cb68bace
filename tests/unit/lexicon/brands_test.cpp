#include <doctest/doctest.h>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::lexicon;

namespace {

std::optional<Brand> brand_of(std::string_view descriptor, std::string_view currency = "USD") {
  return brand_at_start(Sample(descriptor).words(), *Currency::parse(currency));
}

// "Name: category", with a question mark after an ambiguous name.
std::string said(std::string_view descriptor, std::string_view currency = "USD") {
  const auto brand = brand_of(descriptor, currency);
  if (!brand) return "";
  return std::string(brand->name) + (brand->is_ambiguous ? "?: " : ": ") +
         std::string(name_of(brand->trade.category));
}

}  // namespace

TEST_CASE("a brand is known by the abbreviations that banks print") {
  CHECK(said("AMZN Mktp US*2K4LM") == "Amazon: shopping");
  CHECK(said("WM SUPERCENTER #88") == "Walmart: groceries");
  CHECK(said("WHOLEFDS ABC 10") == "Whole Foods: groceries");
  CHECK(said("TFL TRAVEL CH", "GBP") == "Transport for London: transport");
  CHECK(said("SAINSBURYS S/MKTS", "GBP") == "Sainsbury's: groceries");
  CHECK(said("WM MORRISON 17", "GBP") == "Morrisons: groceries");
}

TEST_CASE("the longest brand wins, so a company's other lines stay apart") {
  CHECK(said("UBER TRIP") == "Uber: transport");
  CHECK(said("UBER *EATS") == "Uber Eats: dining");
  CHECK(said("Amazon Prime*1A2") == "Amazon Prime: shopping");
  CHECK(said("AMAZON WEB SERVICES") == "AWS: services");
  CHECK(said("KROGER #12") == "Kroger: groceries");
  CHECK(said("KROGER FUEL #12") == "Kroger Fuel: transport");
  CHECK(said("TESCO MOBILE", "GBP") == "Tesco Mobile: utilities");
}

TEST_CASE("a brand has one name, however the map data spells its formats") {
  CHECK(said("CHIPOTLE MEXICAN GRILL") == "Chipotle: dining");
  CHECK(said("WALMART SUPERCENTER") == "Walmart: groceries");
  CHECK(brand_of("WALMART VISION CENTER")->trade.is_sensitive);
  CHECK(said("ALDI SÜD", "EUR") == "Aldi: groceries");
  CHECK(said("IKEA RESTAURANT", "EUR") == "IKEA: shopping");
}

TEST_CASE("spaces, AND, THE, web prefixes and accents do not matter") {
  CHECK(said("HOMEDEPOT.COM") == "Home Depot: shopping");
  CHECK(said("DOOR DASH") == "DoorDash: dining");
  CHECK(said("BARNES AND NOBLE") == "Barnes & Noble: shopping");
  CHECK(said("HEMKOP", "SEK") == "Hemköp: groceries");
  CHECK(said("HEMKOEP", "SEK") == "Hemköp: groceries");
  CHECK(brand_of("THE HOME DEPOT 44")->word_count == 3);
  CHECK(brand_of("HTTPS://WWW.ZALANDO.DE")->word_count == 3);
}

TEST_CASE("a number or a shop word may be glued to a brand, and a surname's end may not") {
  CHECK(said("FEDEX55501234") == "FedEx: services");
  CHECK(said("SPOTIFYUK", "GBP") == "Spotify: entertainment");
  CHECK(said("UBERTI") == "");
  CHECK(said("ALDINGER", "EUR") == "");
  CHECK(said("AL DI MEOLA", "EUR") == "");
}

TEST_CASE("a name cut short is known while most of it is left") {
  CHECK(said("CHEESECAKE FACTO") == "The Cheesecake Factory: dining");
  CHECK(said("SHERWIN WILLIA DENVER CO") == "Sherwin-Williams: shopping");
  CHECK(said("SHERW") == "");
}

TEST_CASE("the currency picks between namesakes, and a foreign chain needs a telling name") {
  CHECK(said("COOP 12", "GBP") == "Co-op: groceries");
  CHECK(said("COOP 12", "CHF") == "Coop: groceries");
  CHECK(said("BOOTS 12", "GBP") == "Boots?: health");
  CHECK(said("BOOTS 12", "USD") == "");
  CHECK(said("WAITROSE 12", "JPY") == "Waitrose: groceries");
}

TEST_CASE("a brand that could be a person or an everyday word is ambiguous") {
  CHECK(said("NEXT", "GBP") == "Next?: shopping");
  CHECK(said("NEXT RETAIL", "GBP") == "Next: shopping");
  CHECK(said("HOWARD JOHNSON") == "Howard Johnson?: travel");
  CHECK(brand_of("PAUL SMITH", "GBP")->is_ambiguous);
  CHECK(said("GÖRTZ", "EUR") == "Görtz: shopping");
  CHECK(said("GÖRTZ, HANNELORE", "EUR") == "");
}

TEST_CASE("other words can show that a name belongs to someone else") {
  CHECK(said("DELTA 0061234") == "Delta?: travel");
  CHECK(said("DELTA ATLANTA GA") == "Delta?: travel");
  CHECK(said("DELTA STAINLESS") == "");
  CHECK(said("THE SHELL") == "");
  CHECK(said("BP PLUMBING") == "");
  CHECK(said("H.M.Q. CAFE") == "");
}

TEST_CASE("a brand that says something private is sensitive, and a chain pharmacy or gym is not") {
  for (const std::string name : {"BETTERHELP", "LABCORP", "ACTBLUE*X", "TITHE.LY", "ONLYFANS.COM",
                                 "DRAFTKINGS", "LEGALZOOM.COM", "CVS MINUTECLINIC"}) {
    CAPTURE(name);
    CHECK(brand_of(name).value().trade.is_sensitive);
  }
  CHECK_FALSE(brand_of("CVS/PHARMACY #1")->trade.is_sensitive);
  CHECK_FALSE(brand_of("PLANET FITNESS")->trade.is_sensitive);
}

TEST_CASE("no words, filler alone and very long text are safe") {
  CHECK(said("") == "");
  CHECK(said("WWW THE AND") == "");
  CHECK(said(std::string(500, 'Q')) == "");
  CHECK(said("NETFLIX " + std::string(500, 'Q')) == "Netflix: entertainment");
}

TEST_CASE("a space stands for an apostrophe only before a store number") {
  CHECK(said("LOWE S #1402") == "Lowe's: shopping");
  CHECK(said("WENDY S 88") == "Wendy's: dining");
  CHECK(!brand_of("WENDY S ZORBLAT"));
}

TEST_CASE("a short foreign brand gives way to the trade after it") {
  CHECK(!brand_of("SPAR ZORBLAT ROOFING"));
  CHECK(said("SPAR ZORBLAT") == "Spar: groceries");
}

TEST_CASE(
    "a superstore's tills are groceries, as its merchant code has it, and its website is not") {
  CHECK(said("WAL-MART #88") == "Walmart: groceries");
  CHECK(said("WALMART.COM 8005550100") == "Walmart.com: shopping");
}
