// What a cell's number format adds to its value. A workbook stores a date as a count of days, and
// may show a currency, Dr or Cr that is nowhere else in the file.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ledgerveil::importers::workbook {

struct NumberFormat {
  bool is_date = false;  // Or a time of day.
  std::string suffix;    // " EUR", " Dr"
};

// `code` is as in Excel's Format Cells: #,##0.00 "€"
[[nodiscard]] NumberFormat parse_number_format(std::string_view code);

// A cell of an xlsx or xls file has a style, and a style the id of a built-in or defined format.
class Styles {
 public:
  void define_format(std::size_t id, std::string_view code) {
    defined_[id] = parse_number_format(code);
  }
  void add_style(std::size_t format_id) { format_ids_.push_back(format_id); }
  [[nodiscard]] const NumberFormat& format_of(std::size_t style) const;

 private:
  std::map<std::size_t, NumberFormat> defined_;
  std::vector<std::size_t> format_ids_;
};

}  // namespace ledgerveil::importers::workbook
