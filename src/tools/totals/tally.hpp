// Sums by name. Adding up in memory while reading is several times faster than SQLite's GROUP BY,
// which sorts the rows, and lets one reading serve several groupings.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/money.hpp"

namespace ledgerveil::tools {

class Tally {
 public:
  struct Sum {
    Money amount;
    std::int64_t count = 0;  // Of transactions, however many parts each has.
    std::int64_t last_transaction = 0;
  };

  struct Line {
    std::string name;
    Money amount;
    std::int64_t count = 0;
  };

  void add(std::string_view name, Money amount, std::int64_t transaction = 0);

  // Zero for a name that was never added.
  [[nodiscard]] Sum of(std::string_view name) const;
  [[nodiscard]] Sum total() const { return total_; }
  [[nodiscard]] std::size_t size() const { return sums_.size(); }
  [[nodiscard]] const std::map<std::string, Sum, std::less<>>& by_name() const { return sums_; }
  // The `most` largest, largest first; equal amounts by name.
  [[nodiscard]] std::vector<Line> ranked(std::size_t most) const;

 private:
  std::map<std::string, Sum, std::less<>> sums_;
  Sum total_;
};

}  // namespace ledgerveil::tools
