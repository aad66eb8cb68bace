#include "importers/grid/column_pool.hpp"

#include <algorithm>

namespace ledgerveil::importers::grid {

bool ColumnPool::mentions(Terms terms) const {
  return std::any_of(headings_.begin(), headings_.end(),
                     [&](const Heading& heading) { return heading.terms.has_any(terms); });
}

std::vector<Column> ColumnPool::headed(std::initializer_list<Term> terms, Test test) const {
  std::vector<Column> found;
  for (const bool loose : {false, true}) {
    for (const Term term : terms) {
      for (Column column = 0; column < headings_.size(); ++column) {
        const Heading& named = headings_[column];
        if (taken_[column] || !named.terms.has(term) || named.is_loose != loose) continue;
        const bool is_new = std::find(found.begin(), found.end(), column) == found.end();
        if (is_new && (named.is_given || test(values(column)))) found.push_back(column);
      }
    }
  }
  std::stable_partition(found.begin(), found.end(),
                        [&](Column column) { return headings_[column].is_given; });
  return found;
}

std::vector<Column> ColumnPool::unknown(Test test) const {
  std::vector<Column> found;
  for (Column column = 0; column < headings_.size(); ++column) {
    if (!taken_[column] && headings_[column].terms.empty() && test(values(column))) {
      found.push_back(column);
    }
  }
  return found;
}

Column ColumnPool::take(Column column) {
  if (column != kNoColumn) taken_[column] = true;
  return column;
}

Column ColumnPool::take_first(std::span<const Column> columns) {
  return take(columns.empty() ? kNoColumn : columns.front());
}

Column ColumnPool::take_headed(std::initializer_list<Term> terms, Test test) {
  return take_first(headed(terms, test));
}

}  // namespace ledgerveil::importers::grid
