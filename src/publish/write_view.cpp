#include "publish/write_view.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <vector>

#include "core/version.hpp"
#include "policy/columns.hpp"
#include "publish/table_writer.hpp"
#include "publish/write_lookups.hpp"

namespace ledgerveil::publish {
namespace {

using policy::PublicText;

void write_accounts(const vault::Consolidated& consolidated, sqlite::Database& view) {
  TableWriter accounts(view, "INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)");
  TableWriter balances(view, "INSERT INTO balances VALUES (?, ?, ?, ?)");
  TableWriter gaps(view, "INSERT INTO gaps VALUES (?, ?, ?, ?)");
  for (const vault::AccountRecord& account : consolidated.accounts) {
    const vault::Coverage& coverage = consolidated.coverage.at(account.id);
    const vault::DatedBalance balance = coverage.balance.value_or(vault::DatedBalance());
    const Period days = coverage.days.value_or(Period());
    const Money unexplained = coverage.unexplained.value_or(Money());
    accounts.add(account.id, PublicText::from_owner(account.name),
                 PublicText::built_in(ledgerveil::name_of(account.type)), account.currency,
                 only_if(coverage.balance.has_value(), balance.amount),
                 only_if(coverage.balance.has_value(), balance.date),
                 only_if(coverage.days.has_value(), days.from),
                 only_if(coverage.days.has_value(), days.to),
                 PublicText::built_in(reconciliation_of(coverage)),
                 only_if(!unexplained.is_zero(), unexplained), coverage.transaction_count);
    for (const auto& [day, anchor] : coverage.anchors) {
      balances.add(account.id, day, anchor.amount, anchor.is_from_owner);
    }
    for (const vault::Gap& gap : coverage.gaps) {
      gaps.add(account.id, gap.days.from, gap.days.to, gap.opened_by);
    }
  }
  TableWriter skipped(view, "INSERT INTO skipped_rows VALUES (?, ?, ?, ?, ?)");
  for (const auto& [account, import, days, loss] : consolidated.short_days) {
    skipped.add(account, days.from, days.to, import, only_if(!loss.is_uncounted, loss.row_count));
  }
  TableWriter imports(view, "INSERT INTO imports VALUES (?, ?, ?, ?)");
  for (const auto& [place, days] : consolidated.imported_periods) {
    imports.add(place.first, place.second, days.from, days.to);
  }
}

double major_units(Money amount, Currency currency) {
  return static_cast<double>(amount.minor()) / static_cast<double>(currency.scale());
}

PublicText category_of(const enrich::Meaning& meaning) {
  return meaning.source == enrich::CategorySource::kOwner ? PublicText::from_owner(meaning.category)
                                                          : PublicText::built_in(meaning.category);
}

std::optional<PublicText> subcategory_of(const enrich::Meaning& meaning, const PartyName& name) {
  return only_if(!meaning.subcategory.empty(),
                 PublicText::built_in(name.is_hidden() ? discreet_subcategory(meaning.subcategory)
                                                       : meaning.subcategory));
}

// Most brands are named, so a hidden party that is known as one would stand out as sensitive.
PublicText source_of(const enrich::Meaning& meaning, const PartyName& name) {
  const bool is_telling = name.is_hidden() && meaning.source == enrich::CategorySource::kBrand;
  return PublicText::built_in(
      name_of(is_telling ? enrich::CategorySource::kTradeWord : meaning.source));
}

void write_split_parts(const Publication& publication, const std::vector<bool>& is_doubtful,
                       sqlite::Database& view) {
  TableWriter table(view, "INSERT INTO split_parts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [index, parts] : publication.meanings.parts) {
    const vault::Entry& entry = publication.entries()[index];
    const PartyName& name = publication.name_of(index);
    const Currency currency = publication.consolidated.ledger.account(entry.account).currency;
    int place = 0;
    for (const auto& [amount, meaning] : parts) {
      // A fee is spend whatever the rest of its row turns out to be.
      const bool is_in_doubt = is_doubtful[index] && meaning.category != Category::kFees;
      table.add(entry.id, ++place, entry.account, entry.date, amount, major_units(amount, currency),
                currency, PublicText::built_in(ledgerveil::name_of(meaning.kind)),
                category_of(meaning), subcategory_of(meaning, name), name.text, meaning.is_external,
                is_in_doubt);
    }
  }
}

void write_transactions(const Publication& publication, sqlite::Database& view) {
  struct Usage {
    std::int64_t count = 0;
    Period days;
  };
  std::map<Currency, Usage> usages;
  std::vector<bool> is_doubtful(publication.entries().size());
  for (const enrich::Doubt& doubt : publication.meanings.doubts) is_doubtful[doubt.entry] = true;
  write_split_parts(publication, is_doubtful, view);
  TableWriter transactions(view,
                           "INSERT INTO transactions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                           "?, ?, ?, ?, NULL, NULL, NULL)",
                           sqlite::rows_at_once_for(publication.entries().size()));
  for (std::size_t index = 0; index < publication.entries().size(); ++index) {
    const vault::Entry& entry = publication.entries()[index];
    const enrich::Meaning& meaning = publication.meanings[index];
    const PartyName& name = publication.name_of(index);
    const Currency currency = publication.consolidated.ledger.account(entry.account).currency;
    transactions.add(
        entry.id, entry.account, entry.date, entry.amount, major_units(entry.amount, currency),
        currency, PublicText::built_in(ledgerveil::name_of(meaning.kind)), category_of(meaning),
        subcategory_of(meaning, name), name.text, source_of(meaning, name),
        only_if(meaning.linked_id != 0, meaning.linked_id), meaning.is_external, entry.first_import,
        publication.meanings.parts.contains(index), static_cast<bool>(is_doubtful[index]));
    Usage& usage = usages[currency];
    usage.days = {usage.count++ == 0 ? entry.date : usage.days.from, entry.date};
  }
  transactions.finish();
  TableWriter currencies(view, "INSERT INTO currencies VALUES (?, ?, ?, ?, ?)");
  for (const auto& [currency, usage] : usages) {
    currencies.add(currency, currency.decimals(), usage.count, usage.days.from, usage.days.to);
  }
}

void write_categories_and_budgets(const Publication& publication, sqlite::Database& view) {
  TableWriter categories(view, "INSERT INTO categories VALUES (?, ?, ?)");
  for (const BuiltInCategory& category : built_in_categories()) {
    categories.add(PublicText::built_in(category.name), category.is_fixed_cost,
                   PublicText::built_in(category.description));
  }
  for (const vault::OwnCategory& category : publication.own_categories) {
    categories.add(PublicText::from_owner(category.name), category.is_fixed_cost,
                   std::optional<PublicText>());
  }
  TableWriter budgets(view, "INSERT INTO budgets VALUES (?, ?, ?)");
  for (const vault::Budget& budget : publication.budgets) {
    budgets.add(PublicText::from_owner(budget.category), budget.currency, budget.monthly_limit);
  }
}

}  // namespace

std::string_view name_of(enrich::CategorySource source) {
  constexpr std::array<std::string_view, 8> kNames = {"none",  "owner", "code", "type",
                                                      "brand", "word",  "bank", "pattern"};
  return kNames.at(static_cast<std::size_t>(source));
}

std::string_view reconciliation_of(const vault::Coverage& coverage) {
  if (!coverage.unexplained) return "unchecked";
  return coverage.unexplained->is_zero() ? "matches" : "differs";
}

void write_view(const vault::Vault& vault, const Publication& publication, sqlite::Database& view) {
  // No journal: a view that fails half written is thrown away. The caller syncs a whole one.
  view.execute(
      fmt::format("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;"
                  " PRAGMA user_version = {}; PRAGMA application_id = {}; BEGIN",
                  policy::kViewFormat, publication.settings.is_strict ? policy::kStrictViewId : 0));
  view.execute(embedded_content(view_schema_files(), "view.sql"));
  const vault::Stamp stamp = vault.stamp();
  TableWriter(view, "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?)")
      .add(PublicText::built_in(stamp.vault_id), stamp.revision,
           PublicText::built_in(program_version()),
           PublicText::built_in(publication.settings.privacy()),
           vault.last(vault::Counter::kImport), publication.settings.bookmark);
  write_accounts(publication.consolidated, view);
  write_transactions(publication, view);
  write_categories_and_budgets(publication, view);
  write_lookups(vault, publication, view);

  view.execute("COMMIT");
}

}  // namespace ledgerveil::publish
