#include "cli/setup/demo/printed.hpp"

#include <fmt/format.h>

#include <array>

namespace ledgerveil::cli::demo {

std::string as_printed_page(std::span<const std::string> lines) {
  std::string text = "BT /F 9 Tf 11 TL 50 760 Td\n";
  for (const std::string& line : lines) text += fmt::format("({}) '\n", line);
  text += "ET";
  const std::array<std::string, 5> objects = {
      "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
      "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 "
      "R>>>>>>",
      fmt::format("<</Length {}>>stream\n{}\nendstream", text.size(), text),
      "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"};
  std::string pdf = "%PDF-1.4\n";
  std::string index = "0000000000 65535 f \n";
  int number = 0;
  for (const std::string& object : objects) {
    index += fmt::format("{:010} 00000 n \n", pdf.size());
    pdf += fmt::format("{} 0 obj\n{}\nendobj\n", ++number, object);
  }
  return pdf +
         fmt::format("xref\n0 {0}\n{1}trailer\n<</Size {0}/Root 1 0 R>>\nstartxref\n{2}\n%%EOF\n",
                     number + 1, index, pdf.size());
}

}  // namespace ledgerveil::cli::demo
