#include "policy/public_text.hpp"

#include <doctest/doctest.h>

#include <type_traits>

using namespace ledgerveil::policy;

static_assert(!std::is_constructible_v<PublicText, std::string>);

TEST_CASE("a name loses its marks and is cut short before the owner sees it") {
  CHECK(text_to_approve("=<b>Fig & Thistle|Café</b>") == "b Fig & Thistle Café b");
  CHECK(text_to_approve(std::string(90, 'a')) == std::string(40, 'a'));
}

TEST_CASE("what does not look like a name cannot be approved") {
  for (const char* text : {"", "**", "shop@example.org", "Deli 555/010/0199", "person 7"}) {
    CHECK_FALSE(text_to_approve(text));
    CHECK_FALSE(PublicText::from_statement(text, Approval(text)));
  }
}

TEST_CASE("an approval is of one exact text") {
  const Approval approval("Fig Tree");
  CHECK(PublicText::from_statement("Fig*Tree", approval).value().text() == "Fig Tree");
  for (const char* other : {"Fig Tree Clinic", "Fig Tre", "FIG TREE"}) {
    CHECK_FALSE(PublicText::from_statement(other, approval));
  }
}

TEST_CASE("a pseudonym's noun is one of ours, whatever the vault holds") {
  CHECK(PublicText::pseudonym("Person", 7).text() == "Person 7");
  CHECK(PublicText::pseudonym("Ida", 7).text() == "Party 7");
}
