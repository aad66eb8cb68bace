#include "importers/grid/row_text.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/text/merchant_code.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::size_t kSampledRows = 1000;
constexpr std::size_t kMostHolders = 20;

// Payment apps list who asked and who was asked, so there direction does not show the holder.
std::string_view name_on_most_rows(const Table& table, std::span<const Entry> entries) {
  if (table.columns.payer == table.columns.recipient) return {};
  entries = entries.first(std::min(entries.size(), kSampledRows));
  std::map<std::string_view, std::size_t> counts;
  for (const Entry& entry : entries) {
    for (const Column column : {table.columns.payer, table.columns.recipient}) {
      if (const auto name = table.grid.cell(entry.record, column); !name.empty()) ++counts[name];
    }
  }
  std::string_view best;
  std::size_t most = entries.size() / 2;
  for (const auto& [name, count] : counts) {
    if (count >= most) best = count > most ? name : std::string_view();
    most = std::max(most, count);
  }
  return best;
}

std::uint16_t merchant_code_in(std::string_view cell) {
  return cell.size() <= 5 ? parse_merchant_code(cell) : 0;
}

}  // namespace

RowText::RowText(const Table& table, std::span<const Entry> entries, TextArena& arena)
    : table_(table), arena_(arena), ever_present_(name_on_most_rows(table, entries)) {}

Row RowText::row_of(const Entry& entry) {
  const Columns& columns = table_.columns;
  const auto cell = [&](Column column) { return table_.grid.cell(entry.record, column); };
  Row row{.date = entry.date,
          .merchant_code = merchant_code_in(cell(columns.merchant_code)),
          .amount = entry.amount,
          .name = cell(sides_of(entry).first),
          .id = cell(columns.id),
          .type = cell(columns.type),
          .bank_category = cell(columns.category),
          .counterparty_account =
              cell(entry.amount.is_negative() ? columns.recipient_account : columns.payer_account)};
  std::size_t next = 0;
  if (is_blank_amount(row.name)) {
    for (; next < columns.descriptions.size() &&
           (parts_.empty() || (next == 1 && columns.description_runs_on));
         ++next) {
      add_part(cell(columns.descriptions[next]));
    }
    row.name = take_parts();
  }
  for (; next < columns.descriptions.size(); ++next) {
    if (cell(columns.descriptions[next]) != row.name) add_part(cell(columns.descriptions[next]));
  }
  for (const Column column : columns.memos) {
    if (cell(column) != row.name) add_part(cell(column));
  }
  for (std::size_t below = entry.record + 1; below <= entry.record + entry.continuations; ++below) {
    for (Column column = 0; column < table_.grid.width(below); ++column)
      add_part(table_.grid.cell(below, column));
  }
  row.memo = take_parts();
  return row;
}

std::vector<std::string> RowText::holders_in(std::span<const Entry> entries) const {
  const bool has_sides = table_.columns.payer != table_.columns.recipient;
  if (table_.columns.holder == kNoColumn && !has_sides) {
    if (entries.empty()) return {};
    // British banks name an account after its holder, as a surname and an initial.
    const std::string_view name =
        table_.grid.cell(entries.front().record, table_.columns.account_type);
    const bool is_person =
        name.size() > 3 && name[name.size() - 2] == ' ' && text::is_upper(name.back());
    return is_person ? std::vector{text::one_line(name)} : std::vector<std::string>();
  }
  std::vector<std::string_view> names;
  for (const Entry& entry : entries) {
    const Column column =
        table_.columns.holder != kNoColumn ? table_.columns.holder : sides_of(entry).second;
    const std::string_view name = table_.grid.cell(entry.record, column);
    if (name.empty() || std::find(names.begin(), names.end(), name) != names.end()) continue;
    if (names.size() < kMostHolders) names.push_back(name);
  }
  std::vector<std::string> holders;
  for (const std::string_view name : names) {
    if (!terms_of(name).has(Term::kPlaceholder)) holders.push_back(text::one_line(name));
  }
  return holders;
}

std::pair<Column, Column> RowText::sides_of(const Entry& entry) const {
  std::pair sides(table_.columns.recipient, table_.columns.payer);
  if (!entry.amount.is_negative()) std::swap(sides.first, sides.second);
  if (!ever_present_.empty() && table_.grid.cell(entry.record, sides.first) == ever_present_ &&
      !table_.grid.cell(entry.record, sides.second).empty()) {
    std::swap(sides.first, sides.second);
  }
  return sides;
}

void RowText::add_part(std::string_view part) {
  if (!is_blank_amount(part) && (parts_.empty() || parts_.back() != part)) parts_.push_back(part);
}

std::string_view RowText::take_parts() {
  std::string_view whole = parts_.empty() ? std::string_view() : parts_.front();
  if (parts_.size() > 1) whole = arena_.copy(text::join(parts_, " "));
  parts_.clear();
  return whole;
}

}  // namespace ledgerveil::importers::grid
