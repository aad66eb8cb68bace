// Fills in a row's words: the other party in its name, and the purpose in its memo.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

class RowText {
 public:
  // `arena` takes the text that is joined from several cells.
  RowText(const Table& table, std::span<const Entry> entries, TextArena& arena);

  [[nodiscard]] Row row_of(const Entry& entry);
  // From a column of card members, and from the holder's side of payer and payee.
  [[nodiscard]] std::vector<std::string> holders_in(std::span<const Entry> entries) const;

 private:
  // The column of the other party, and that of the holder.
  [[nodiscard]] std::pair<Column, Column> sides_of(const Entry& entry) const;
  void add_part(std::string_view part);
  std::string_view take_parts();

  const Table& table_;
  TextArena& arena_;
  std::string_view ever_present_;  // A name on one side or the other of most rows.
  std::vector<std::string_view> parts_;
};

}  // namespace ledgerveil::importers::grid
