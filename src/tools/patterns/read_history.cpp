#include "tools/patterns/read_history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

// Every column costs a tenth of the scan. An account has one currency, so that one is not read.
constexpr std::string_view kRows = R"(
  SELECT id, account_id, posted_date, amount_cents, kind, category, merchant_norm, import_seq,
         iif(is_external, 1, 2 * (category_source = 'brand'))
  FROM transactions)";
constexpr std::int64_t kExternal = 1;
constexpr std::int64_t kBrand = 2;

constexpr int kLagDays = 7;
constexpr std::size_t kAccountsNamed = 5;

// Numbers each distinct text in the order that it is first seen.
class Names {
 public:
  std::uint32_t index_of(std::string_view name) {
    if (const auto known = indexes_.find(name); known != indexes_.end()) return known->second;
    names_.emplace_back(name);
    return indexes_.emplace(name, names_.size() - 1).first->second;
  }

  [[nodiscard]] const std::vector<std::string>& all() const { return names_; }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> indexes_;
  std::vector<std::string> names_;
};

// Neighbouring rows mostly share a date.
class Dates {
 public:
  Date at(const sqlite::Statement& row, int column) {
    if (const std::string_view text = row.text(column); text != text_) {
      text_ = text;
      date_ = date_at(row, column);
    }
    return date_;
  }

 private:
  std::string text_;
  Date date_;
};

analysis::Account account_of(const Scope& scope, const Account& account) {
  return {.covered = account.covered.value_or(scope.coverage().span()),
          .gaps = account.gaps,
          .is_liquid = account.is_liquid(),
          .is_closed = scope.coverage().is_closed(account)};
}

void read_split_parts(const Scope& scope, Names& categories, analysis::History& history) {
  auto row = scope.view().query(
      "SELECT id, amount_cents, kind, category, is_external FROM split_parts WHERE currency = ?1",
      scope.code());
  while (row.step()) {
    history.splits[row.integer(0)].push_back({.amount = money_at(row, 1),
                                              .category = categories.index_of(row.text(3)),
                                              .kind = kind_at(row, 2),
                                              .is_external = row.integer(4) != 0});
  }
}

void sort_by_date(std::vector<analysis::Entry>& entries) {
  const auto is_earlier = [](const analysis::Entry& one, const analysis::Entry& other) {
    return std::tie(one.date, one.id) < std::tie(other.date, other.id);
  };
  if (!std::is_sorted(entries.begin(), entries.end(), is_earlier)) {
    std::stable_sort(entries.begin(), entries.end(), is_earlier);
  }
}

}  // namespace

analysis::History read_history(const Scope& scope) {
  analysis::History history{.as_of = scope.as_of()};
  std::vector<std::int64_t> account_ids;  // Ascending.
  std::int64_t row_count = 0;
  for (const Account& account : scope.accounts()) {
    history.accounts.push_back(account_of(scope, account));
    account_ids.push_back(account.id);
    row_count += account.transaction_count;
  }
  history.entries.reserve(static_cast<std::size_t>(row_count));

  Names merchants;
  Names categories;
  Dates dates;
  for (auto row = scope.view().query(kRows); row.step();) {
    const std::int64_t account_id = row.integer(1);
    const auto account = std::lower_bound(account_ids.begin(), account_ids.end(), account_id);
    if (account == account_ids.end() || *account != account_id) continue;
    const std::int64_t flag = row.integer(8);
    history.entries.push_back({.id = row.integer(0),
                               .amount = money_at(row, 3),
                               .date = dates.at(row, 2),
                               .merchant = merchants.index_of(row.text(6)),
                               .category = categories.index_of(row.text(5)),
                               .account = static_cast<std::uint32_t>(account - account_ids.begin()),
                               .import_seq = static_cast<std::int32_t>(row.integer(7)),
                               .kind = kind_at(row, 4),
                               .is_external = flag == kExternal,
                               .is_brand = flag == kBrand});
  }
  sort_by_date(history.entries);
  read_split_parts(scope, categories, history);

  history.merchants = merchants.all();
  const std::vector<ListedCategory> vocabulary = read_categories(scope.view());
  for (const std::string& name : categories.all()) {
    history.categories.push_back({name, is_fixed_cost(vocabulary, name)});
  }
  return history;
}

void note_lagging_accounts(Scope& scope, std::string_view consequence) {
  std::vector<std::string> lagging;
  for (const Account& account : scope.accounts()) {
    if (account.covered && scope.as_of() - account.covered->to > kLagDays) {
      lagging.push_back(fmt::format("{} ({})", account.name, account.covered->to.iso()));
    }
  }
  if (lagging.empty()) return;
  scope.note(
      fmt::format("Statements end early for {}. {}", listed(lagging, kAccountsNamed), consequence));
}

}  // namespace ledgerveil::tools
