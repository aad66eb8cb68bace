// The pages in fixtures/pdf/pages each show one trait, and stand beside their NAME.expected.
// UPDATE_GOLDENS=1 rewrites those. Whole PDFs are tested in tests/e2e/test_pdf.py.
#include <doctest/doctest.h>
#include <sys/stat.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/pdf/page.hpp"
#include "importers/pdf/pdf_reader.hpp"
#include "importers/pdf/poppler.hpp"
#include "tests/fuzz/typewriter.hpp"
#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

std::string typed_page(const std::string& name) {
  return *read_file("fixtures/pdf/pages/" + name, limits::kFileBytes);
}

std::string reading_of(std::string_view page, const ReadOptions& options = {}) {
  return describe(pdf::read_words(typewritten(page), options));
}

TEST_CASE("each typed page is read as expected, or refused if its name says so") {
  for (const auto& entry : std::filesystem::directory_iterator("fixtures/pdf/pages")) {
    if (entry.path().extension() != ".txt") continue;
    const std::string name = entry.path().filename();
    CAPTURE(name);
    const std::string found = reading_of(typed_page(name));
    if (std::getenv("UPDATE_GOLDENS") != nullptr)
      write_file(entry.path().string() + ".expected", found);
    CHECK(found == typed_page(name + ".expected"));
    CHECK(found.starts_with("refused") == name.starts_with("refused"));
  }
}

TEST_CASE("the flag that a PDF's refusal names settles it") {
  const std::string mirrored = typed_page("refused_mirror_image.txt");
  CHECK(text::contains(reading_of(mirrored, answering("--sign", "inverted")), "2026-03-02 -12.5 "));
  CHECK(text::contains(reading_of(mirrored, answering("--sign", "normal")), "2026-03-02 12.5 "));
  CHECK(text::contains(
      reading_of(typed_page("refused_date_order.txt"), answering("--date-order", "mdy")),
      "2026-02-03 -12.5 "));
}

TEST_CASE("no flag imports a PDF that does not add up") {
  ReadOptions options = answering("--sign", "normal");
  options.skip_bad_rows = true;
  const std::string page = replaced(typed_page("refused_mirror_image.txt"), "45.00", "45.01");
  CHECK(text::contains(reading_of(page, options),
                       "differ by 0.01 from the closing balance on page 1"));
}

TEST_CASE("pieces of a word are joined, and what is printed twice or sideways is dropped") {
  TextArena arena;
  const pdf::Pages pages = pdf::lay_out(
      "5\t1\t0\t0\t0\t0\t100\t50\t12\t8\t100\t1,2\n"
      "5\t1\t0\t0\t0\t0\t112.4\t50.9\t20\t8\t100\t34.56\n"
      "5\t1\t0\t0\t0\t0\t40\t50\t20\t8\t100\tTotal\n"
      "5\t1\t0\t0\t0\t0\t40.3\t50\t20\t8\t100\tTotal\n"
      "5\t1\t0\t0\t0\t0\t5\t24\t6\t60\t100\t0001770012\n",
      arena);
  REQUIRE(pages.lines.size() == 1);
  REQUIRE(pages.lines[0].words.size() == 2);
  CHECK(pages.lines[0].words[1].text == "1,234.56");
}

TEST_CASE("a pdftotext that hangs is stopped at the deadline") {
  std::string folder = std::filesystem::temp_directory_path() / "ledgerveil-XXXXXX";
  REQUIRE(::mkdtemp(folder.data()) != nullptr);
  write_file(folder + "/pdftotext", "#!/bin/sh\nexec sleep 600\n");
  ::chmod((folder + "/pdftotext").c_str(), S_IRWXU);
  const std::string path = environment_variable("PATH");
  ::setenv("PATH", (folder + ':' + path).c_str(), 1);
  const auto words =
      pdf::extract_words(std::string(limits::kMiB, ' '), std::chrono::milliseconds(100));
  ::setenv("PATH", path.c_str(), 1);
  std::filesystem::remove_all(folder);
  REQUIRE(!words);
  CHECK(words.error().cause == "this PDF was not read within 100 ms");
}

}  // namespace
}  // namespace ledgerveil::importers
