#include "tools/support/filter.hpp"

#include <fmt/format.h>

#include <utility>
#include <variant>

#include "core/text.hpp"

namespace ledgerveil::tools {
namespace {

// Its parameters are numbered, so that a condition can stand twice in one query.
class Conditions {
 public:
  Conditions(const Scope& scope, const Filter& filter, Currencies currencies) {
    if (const auto code = scope.only_code(); code && currencies == Currencies::kOfScope) {
      add(on_row_, "currency = {}", std::string(*code));
    }
    if (scope.account_id()) add(on_row_, "account_id = {}", *scope.account_id());
    add_any_of(on_row_, "id", filter.ids);
    if (filter.period) {
      add(on_row_, "posted_date >= {}", filter.period->from.iso());
      add(on_row_, "posted_date <= {}", filter.period->to.iso());
    }
    if (filter.tag) {
      add(on_row_, "id IN (SELECT transaction_id FROM tags WHERE tag = {})", *filter.tag);
    }
    if (filter.least) add(on_row_, "abs(amount_cents) >= {}", filter.least->minor());
    if (filter.most) add(on_row_, "abs(amount_cents) <= {}", filter.most->minor());
    if (filter.only_doubtful) on_row_.emplace_back("is_doubtful");
    add_any_of(on_row_, "merchant_norm", filter.merchants);

    if (filter.category) add(on_part_, "category = {}", *filter.category);
    if (filter.subcategory) add(on_part_, "subcategory = {}", *filter.subcategory);
    std::vector<std::string> kinds;
    kinds.reserve(filter.kinds.size());
    for (const Kind kind : filter.kinds) kinds.emplace_back(name_of(kind));
    add_any_of(on_part_, "kind", kinds);
  }

  [[nodiscard]] bool chooses_parts() const { return !on_part_.empty(); }
  [[nodiscard]] std::string on_row() const { return all_of(on_row_); }
  [[nodiscard]] std::string on_part() const { return all_of(on_part_); }

  [[nodiscard]] sqlite::Statement query(const Scope& scope, std::string_view sql) const {
    sqlite::Statement statement = scope.view().query(sql);
    int index = 0;
    for (const Operand& operand : operands_) {
      std::visit([&](const auto& value) { statement.bind_at(++index, value); }, operand);
    }
    return statement;
  }

 private:
  using Operand = std::variant<std::int64_t, std::string>;
  using Clauses = std::vector<std::string>;

  static std::string all_of(const Clauses& clauses) {
    return clauses.empty() ? "1" : text::join(clauses, " AND ");
  }

  std::string parameter(Operand operand) {
    operands_.push_back(std::move(operand));
    return fmt::format("?{}", operands_.size());
  }

  void add(Clauses& clauses, std::string_view shape, Operand operand) {
    clauses.push_back(fmt::format(fmt::runtime(shape), parameter(std::move(operand))));
  }

  void add_any_of(Clauses& clauses, std::string_view column, const auto& values) {
    if (values.empty()) return;
    std::vector<std::string> marks;
    marks.reserve(values.size());
    for (const auto& one : values) marks.push_back(parameter(one));
    clauses.push_back(fmt::format("{} IN ({})", column, text::join(marks, ",")));
  }

  Clauses on_row_;
  Clauses on_part_;
  std::vector<Operand> operands_;
};

}  // namespace

sqlite::Statement select_parts(const Scope& scope, const Filter& filter, std::string_view columns,
                               std::string_view tail, Currencies currencies) {
  const Conditions where(scope, filter, currencies);
  return where.query(scope, fmt::format("SELECT {} FROM parts WHERE {} AND {} {}", columns,
                                        where.on_row(), where.on_part(), tail));
}

sqlite::Statement select_transactions(const Scope& scope, const Filter& filter,
                                      std::string_view columns, std::string_view tail) {
  const Conditions where(scope, filter, Currencies::kOfScope);
  const std::string chosen = where.chooses_parts()
                                 ? fmt::format(
                                       "iif(is_split, (SELECT sum(amount_cents) FROM split_parts p"
                                       " WHERE p.id = t.id AND {0}), iif({0}, amount_cents, NULL))",
                                       where.on_part())
                                 : "amount_cents";
  return where.query(
      scope, fmt::format("SELECT {} FROM (SELECT id, account_id, posted_date, amount_cents, kind,"
                         " category, subcategory, merchant_norm, linked_id, is_split,"
                         " {} AS chosen_cents FROM transactions t WHERE {})"
                         " WHERE chosen_cents IS NOT NULL {}",
                         columns, chosen, where.on_row(), tail));
}

}  // namespace ledgerveil::tools
