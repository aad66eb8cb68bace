// Each fixture stands beside its NAME.expected. UPDATE_GOLDENS=1 rewrites those.
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/csv/csv_reader.hpp"
#include "importers/grid/layouts.hpp"
#include "support.hpp"

using namespace ledgerveil;
using namespace ledgerveil::importers;
using namespace ledgerveil::importers::grid;
using namespace ledgerveil::importers::csv::testing;

namespace {

std::vector<std::filesystem::path> files_in(const std::string& folder, std::string_view extension) {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == extension) paths.push_back(entry.path());
  }
  REQUIRE(!paths.empty());
  return paths;
}

std::string content_of(const std::string& path) {
  auto content = read_file(path, limits::kFileBytes);
  REQUIRE_MESSAGE(static_cast<bool>(content), path);
  return *content;
}

void check_golden(const std::string& path, const std::string& found) {
  if (std::getenv("UPDATE_GOLDENS") != nullptr) write_file(path + ".expected", found);
  CHECK(found == content_of(path + ".expected"));
}

std::string with_layout(std::string_view text, std::string content) {
  return transcript(csv::read(text, {.layouts = {{"mine.txt", std::move(content)}}}));
}

constexpr std::string_view kOpenFile = "Jour,Quoi,Combien\n03/04/2027,ZINNIA,4.50\n";

}  // namespace

TEST_CASE("each fixture reads as expected with no bank layout") {
  for (const auto& path : files_in("fixtures/csv", ".csv")) {
    INFO(path.string());
    const std::string content = content_of(path);
    check_golden(path, transcript(infer(content)));
  }
}

TEST_CASE("each bank layout has a fixture that it matches") {
  const auto paths = files_in("importers/grid/layouts", ".txt");
  CHECK(paths.size() == built_in_layouts().size());
  for (const auto& layout_path : paths) {
    const std::string path = "fixtures/csv/banks/" + layout_path.stem().string() + ".csv";
    INFO(path);
    const std::string content = content_of(path);
    const std::string found = transcript(csv::read(content, {}));
    const std::string name = parse_layout("", content_of(layout_path))->name;
    CHECK(text::contains(found, "bank layout: " + name + "\n"));
    check_golden(path, found);
  }
}

TEST_CASE("without its layout a bank's file reads the same, or is refused") {
  for (const auto& path : files_in("fixtures/csv/banks", ".csv")) {
    INFO(path.string());
    const std::string content = content_of(path);
    const ReadResult inferred = infer(content);
    if (!inferred) continue;
    const ReadResult known = csv::read(content, {});
    CHECK(amounts(inferred) == amounts(known));
    CHECK(dates(inferred) == dates(known));
  }
}

TEST_CASE("the owner's layout settles what the file leaves open") {
  const std::string found = with_layout(kOpenFile,
                                        "# My card\nname = Mine\nheadings = Jour, Quoi\n  Combien\n"
                                        "date-order = dmy\nsign = inverted\ncurrency = CHF\n"
                                        "account-type = credit_card\ncolumns = payee=Quoi\n");
  CHECK(text::contains(found, "statement type=[credit_card] currency=[CHF]"));
  CHECK(text::contains(found, "2027-04-03 -4.50 name=[ZINNIA]"));
}

TEST_CASE("the owner's layout comes before a built-in one, and the dates before either") {
  const std::string header = "Trans. Date,Post Date,Description,Amount,Category\n";
  CHECK(text::contains(with_layout(header + "03/04/2027,03/04/2027,ZINNIA,4.50,\n",
                                   "headings = Post Date\ndate-order = dmy\nsign = normal\n"),
                       "2027-04-03 4.50"));
  const std::string day_first = header + "23/04/2027,23/04/2027,ZINNIA,4.50,\n";
  CHECK(dates(csv::read(day_first, {})) == "2027-04-23");
}

TEST_CASE("a card whose payments contradict its layout is not read by it") {
  const std::string file =
      "Trans. Date,Post Date,Description,Amount,Category\n03/14/2027,03/14/2027,ZINNIA,-4.50,\n"
      "03/15/2027,03/15/2027,PAYMENT - THANK YOU,90.00,\n";
  CHECK(text::contains(amounts(csv::read(file, {})), "--sign"));
}

TEST_CASE("a faulty layout is refused with its line") {
  CHECK(text::contains(with_layout(kOpenFile, "headings = Jour\nsign = up\n"),
                       "line 2 of the layout mine.txt takes normal or inverted"));
  CHECK(text::contains(with_layout(kOpenFile, "colour = red\n"), "is not a setting"));
  CHECK(text::contains(with_layout(kOpenFile, "currency = money\n"), "takes a code such as EUR"));
  CHECK(text::contains(with_layout(kOpenFile, "account-type = big\n"), "takes checking"));
  CHECK(text::contains(with_layout(kOpenFile, "name = Mine\n"), "needs either headings or cells"));
}
