// The columns that have no role yet. Each step of roles.hpp takes its own, so none has two.
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "importers/grid/columns.hpp"
#include "importers/grid/heading.hpp"
#include "importers/grid/profile.hpp"

namespace ledgerveil::importers::grid {

class ColumnPool {
 public:
  using Test = bool (*)(const ColumnProfile&);

  ColumnPool(std::span<const Heading> headings, const Profile& profile)
      : headings_(headings), profile_(profile), taken_(headings.size()) {}

  [[nodiscard]] std::size_t size() const { return headings_.size(); }
  [[nodiscard]] std::size_t rows() const { return profile_.rows.size(); }
  [[nodiscard]] const Heading& heading(Column column) const { return headings_[column]; }
  [[nodiscard]] const ColumnProfile& values(Column column) const {
    return profile_.columns[column];
  }
  // Whether any heading, taken or not, has one of `terms`.
  [[nodiscard]] bool mentions(Terms terms) const;

  // The free columns headed by one of `terms` whose values pass `test`, in the order of `terms`.
  [[nodiscard]] std::vector<Column> headed(std::initializer_list<Term> terms, Test test) const;
  // The free columns with no heading that is known, whose values pass `test`.
  [[nodiscard]] std::vector<Column> unknown(Test test) const;

  Column take(Column column);
  // kNoColumn if there is none.
  Column take_first(std::span<const Column> columns);
  Column take_headed(std::initializer_list<Term> terms, Test test = is_filled);

  [[nodiscard]] static bool is_filled(const ColumnProfile& values) { return values.filled > 0; }

 private:
  std::span<const Heading> headings_;
  const Profile& profile_;
  std::vector<bool> taken_;
};

}  // namespace ledgerveil::importers::grid
