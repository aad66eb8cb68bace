// Each export in fixtures/services stands beside its NAME.expected. UPDATE_GOLDENS=1 rewrites
// those.
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <string>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

std::string export_of(const std::string& name) {
  return *read_file("fixtures/services/" + name, limits::kFileBytes);
}

TEST_CASE("each service's export is read as expected") {
  for (const auto& entry : std::filesystem::directory_iterator("fixtures/services")) {
    const std::string name = entry.path().filename();
    if (name.ends_with(".expected")) continue;
    CAPTURE(name);
    const std::string found = describe(read(export_of(name), {}));
    if (std::getenv("UPDATE_GOLDENS") != nullptr) {
      write_file(entry.path().string() + ".expected", found);
    }
    CHECK(found == export_of(name + ".expected"));
  }
}

TEST_CASE("a service's bad row is refused with its line, or skipped") {
  const std::string stripe = export_of("stripe.csv");
  CHECK_SAYS("line 3: an amount is not a number", replaced(stripe, "-2.00,usd", "two,usd"));
  CHECK_SAYS("line 3: column 8 holds no date", replaced(stripe, "2027-03-17 10:00", "2027-02-31"));
  CHECK_SAYS("line 3: the row is in BTC", replaced(stripe, "-2.00,usd", "-2.00,BTC"));
  CHECK_SAYS("left out: 1 bad row", replaced(stripe, "-2.00,usd", "two,usd"), skipping());
  CHECK_SAYS("refused: line 7", stripe.substr(0, stripe.rfind(".90,usd")));
  const std::string santander = export_of("santander.txt");
  CHECK_SAYS("refused: line 10", santander.substr(0, santander.find("800.00") + 2));
}

TEST_CASE("--columns sets a service's layout aside") {
  const auto reading = read(export_of("stripe.csv"), answering("--columns", "amount=Amount"));
  CHECK(reading->statements.at(0).service.empty());
}

TEST_CASE("a bank's table gives an activity only where its type leaves no doubt") {
  const std::string header = "Date,Type,Description,Amount,Fee,Balance\n";
  CHECK_SAYS("is=[transfer]", header + "2027-03-01,Pot transfer,Rent,-50.00,,\n");
  CHECK_SAYS("type=[Top up]\n", header + "2027-03-01,Top up,Mobile phone,-10.00,,\n");
  CHECK_SAYS(
      "-2.5 name=[Texts] type=[Charge] is=[fee]",
      header + "2027-03-01,Payment,Shop,-5.00,,95.00\n2027-03-02,Charge,Texts,,-2.50,92.50\n");
  CHECK_SAYS(
      "part -50\n    part -1.5 is=[fee]",
      header +
          "2027-03-01,Payment,Shop,-5.00,,95.00\n2027-03-02,Payment,Shop,-50.00,-1.50,43.50\n");
}

TEST_CASE("a loan's table owes its balance, and its payments come in") {
  CHECK_SAYS(
      "statement loan\n  2027-03-01 1200 name=[Payment]\n  2027-04-01 1200 name=[Payment]\n  "
      "closing 2027-04-01 -99199",
      "Date,Description,Amount,Principal,Interest,Balance\n"
      "2027-03-01,Payment,1200.00,400.00,800.00,99600.00\n2027-04-01,Payment,1200.00,401.00,799.00,"
      "99199.00\n");
  const std::string titled =
      "Account name,Home Loan\n\nDate,Description,Amount,Balance\n"
      "2027-03-01,Repayment,-900.00,9100.00\n2027-03-31,Interest,40.00,9140.00\n";
  CHECK(rows_of(titled) == "2027-03-01 900; 2027-03-31 -40");
  CHECK_SAYS("closing 2027-03-31 -9140", titled);
}

TEST_CASE("the newest rows are pending while they have no balance") {
  const std::string header = "Date,Description,Amount,Balance\n";
  const std::string booked = "2027-03-02,Cafe,-2.00,93.00\n2027-03-01,Shop,-5.00,95.00\n";
  CHECK(rows_of(header + "2027-03-04,Grill,-40.00,\n" + booked) == "2027-03-02 -2; 2027-03-01 -5");
  CHECK(rows_of(header + "2027-03-02,Grill,-40.00,\n" + booked).starts_with("2027-03-02 -40"));
}

}  // namespace
}  // namespace ledgerveil::importers
