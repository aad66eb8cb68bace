// Downloads pasted into one file, of any format, all hold the days that they share. But a new
// header or statement may as well start a page between two equal purchases, or another card's rows.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "vault/merge/match_rows.hpp"

namespace ledgerveil::vault {

// A stretch of a file that may be a download of its own.
struct Download {
  std::vector<const Sighting*> rows;  // By date.
  std::optional<Money> balance_before;
  std::optional<Money> balance_after;
  bool has_header = true;  // Otherwise only its dates, which start again, set it apart.
};

class PastedDownloads {
 public:
  // Where `has_lasting_ids`, the bank never sends a row under a second id.
  PastedDownloads(Overlap answer, bool has_lasting_ids)
      : answer_(answer), has_lasting_ids_(has_lasting_ids) {}

  // The rows that an earlier download of the file has too. Give each in the file's order.
  [[nodiscard]] std::set<const Sighting*> repeats_in(const Download& download);

  [[nodiscard]] const Doubts& doubts() const { return doubts_; }

 private:
  using Likeness = std::tuple<Date, Money, std::uint32_t>;

  struct Comparison {
    std::vector<const Sighting*> same_id;
    std::vector<const Sighting*> alike;
    std::vector<const Sighting*> fresh;
    std::map<Likeness, int> repeats;
    std::map<Date, int> repeats_by_day;
    Money total;  // Of those that are not fresh.
  };

  [[nodiscard]] Comparison compare(const Download& download) const;
  [[nodiscard]] bool lacks_a_row(const Comparison& found, Date day) const;
  [[nodiscard]] bool rows_agree(const Download& download, const Comparison& found) const;
  [[nodiscard]] std::vector<const Sighting*> reworded_rows(const Comparison& found) const;
  [[nodiscard]] Overlap judge(const Download& download, const Comparison& found) const;
  void add(const Download& download, const std::set<const Sighting*>& repeats);

  Overlap answer_;
  bool has_lasting_ids_;
  std::map<Likeness, int> rows_;
  std::map<std::pair<Likeness, KeyedHash>, int> rows_by_id_;
  std::map<Date, int> day_counts_;
  std::set<std::pair<Date, Money>>
      starts_;  // Each download's first day, and the balance before it.
  std::set<std::pair<Date, Money>> ends_;
  Doubts doubts_;
};

// Where the dates of rows that are otherwise in order start again. Empty for rows in no order.
[[nodiscard]] std::vector<std::size_t> fresh_starts(std::span<const importers::Booking> rows);

}  // namespace ledgerveil::vault
