// Each file in movements/ holds several ledgers in the form that Sample reads, each under a title
// that starts with "==". A row expects its kind, and may add its category, "paired" or "external".
#include <doctest/doctest.h>

#include <fstream>
#include <map>
#include <string>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

std::map<std::string, std::string> ledgers_by_title(const std::string& name) {
  std::map<std::string, std::string> ledgers;
  std::ifstream file("tests/unit/enrich/movements/" + name + ".txt");
  std::string title;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("==")) {
      title = line;
    } else {
      (ledgers[title] += line) += '\n';
    }
  }
  return ledgers;
}

}  // namespace

TEST_CASE("money that moves, returns or is borrowed counts as it should, and look-alikes stay") {
  for (const std::string name : {"cards", "loans", "own_money", "stated", "undoing"}) {
    const auto ledgers = ledgers_by_title(name);
    REQUIRE(ledgers.size() > 1);
    for (const auto& ledger : ledgers) {
      const Sample sample(ledger.second);
      for (std::size_t row = 0; row < sample.expected.size(); ++row) {
        const auto& text = sample.ledger.descriptor_of(sample.ledger.entries[sample.entry_of(row)]);
        INFO(ledger.first, ": ", text.name, " | ", text.memo, " is ", sample.party(row).key);
        const std::string& expected = sample.expected[row];
        const bool is_kind_alone = expected.find(' ') == std::string::npos;
        const std::string summary = sample.summary(row);
        CHECK((is_kind_alone ? summary.substr(0, summary.find(' ')) : summary) == expected);
      }
    }
  }
}
