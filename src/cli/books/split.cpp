#include <fmt/format.h>

#include "cli/books/arguments.hpp"
#include "cli/books/commands.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/terminal.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

Currency currency_of_entry(const publish::Publication& publication, const vault::Entry& entry) {
  return publication.consolidated.ledger.account(entry.account).currency;
}

// As they are typed: positive in the direction of the transaction.
std::string spoken_lines(const vault::Split& split, Currency currency) {
  const bool is_out = vault::total_of(split).is_out();
  std::vector<std::string> lines;
  for (const auto& [category, amount] : split) {
    lines.push_back(fmt::format("{} {}", category, (is_out ? -amount : amount).grouped(currency)));
  }
  return text::join(lines, ", ");
}

int list_splits(const Invocation& invocation) {
  const publish::Publication publication =
      publish::work_out(vault::Vault::open_to_read(invocation.home));
  Table table({{"Id", Align::kRight}, {"Date"}, {"Amount", Align::kRight}, {"Parts"}});
  json::Array items;
  for (const vault::Entry& entry : publication.entries()) {
    const auto found = publication.splits.find(entry.id);
    if (found == publication.splits.end()) continue;
    const Currency currency = currency_of_entry(publication, entry);
    const bool applies = vault::total_of(found->second) == entry.amount;
    table.add({std::to_string(entry.id), entry.date.iso(), entry.amount.grouped(currency),
               spoken_lines(found->second, currency) +
                   (applies ? "" : " (set aside: the amount has changed)")});
    json::Array parts;
    for (const auto& [category, amount] : found->second) {
      parts.emplace_back(
          json::Object{{"category", category}, {"amount", amount.decimal(currency)}});
    }
    items.emplace_back(
        json::Object{{"transaction", entry.id}, {"parts", std::move(parts)}, {"applies", applies}});
  }
  print_list(invocation.has("--json"), "splits", std::move(items), table,
             "There are no splits. `ledgerveil split --help` shows how to make one.");
  return kSuccess;
}

vault::Split typed_split(const std::vector<std::string>& typed, const vault::Vault& vault,
                         Money whole, Currency currency) {
  vault::Split split;
  for (const std::string_view part : typed) {
    const std::size_t mark = part.rfind('=');
    if (mark == std::string_view::npos) {
      throw UsageFailure("A part is a category and an amount, as in groceries=60.");
    }
    split.push_back({known_category_or_subcategory(vault, part.substr(0, mark)),
                     signed_amount_in(currency, part.substr(mark + 1))});
    if (split.back().amount.is_zero()) throw UsageFailure("A part cannot be zero. Leave it out.");
  }
  // A purchase's parts may be typed without their minus, or with it as the bank has it.
  if (whole.is_out() && !vault::total_of(split).is_out()) {
    for (vault::SplitLine& line : split) line.amount = -line.amount;
  }
  if (const Money total = vault::total_of(split); total != whole) {
    throw Failure(fmt::format(
        "The parts add up to {}, and the transaction is {}: they are off by {}. Nothing changed.",
        (whole.is_out() ? -total : total).grouped(currency), whole.abs().grouped(currency),
        (total - whole).abs().grouped(currency)));
  }
  for (const auto& [category, amount] : split) {
    if (category == Category::kIncome && amount.is_out()) {
      throw Failure("Money that went out is not income. Give that part another category.");
    }
  }
  return split;
}

int run_split(const Invocation& invocation) {
  const std::optional<std::int64_t> id = invocation.integer("ID");
  const std::vector<std::string> parts = invocation.values("PART");
  const bool removes = invocation.has("--remove");
  if (!id && !removes) return list_splits(invocation);
  if (!id || (removes ? !parts.empty() : parts.size() < 2 || parts.size() > limits::kSplitParts)) {
    throw UsageFailure(fmt::format(
        "Give a transaction's id, and then 2 to {} parts such as groceries=60, or --remove. For "
        "one category, use `ledgerveil rule`.",
        limits::kSplitParts));
  }
  vault::Vault vault = existing_vault(invocation);
  const publish::Publication publication = publish::work_out(vault);
  const vault::Entry& entry = publication.entries()[known_entry(publication, *id)];
  const Currency currency = currency_of_entry(publication, entry);
  const bool had_one = vault::remove_split(vault, publication.consolidated, *id);
  if (removes && !had_one) throw Failure("You have not split that transaction.");

  std::string outcome = "no longer split";
  if (!removes) {
    const vault::Split split = typed_split(parts, vault, entry.amount, currency);
    vault::add_split(vault, *id, split);
    outcome = "split into " + spoken_lines(split, currency);
  }
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("Transaction {} is {}.", *id, outcome));
  return kSuccess;
}

}  // namespace

// The owner's alone, as `rule` is, since a category can hide a party.
void add_split_commands(Commands& commands) {
  commands.push_back({.name = "split",
                      .summary = "Share one transaction between categories, or list the splits",
                      .example = "ledgerveil split 1433 groceries=60 shopping=24.10",
                      .options = {{"ID", "", "The transaction, as `ledgerveil search` shows it"},
                                  {.name = "PART",
                                   .help = "CATEGORY=AMOUNT; together they make up the transaction",
                                   .is_repeated = true},
                                  {"--remove", "", "Make it whole again"},
                                  json_option()},
                      .run = run_split,
                      .is_owner_only = true,
                      .runs_in_chat = true});
}

}  // namespace ledgerveil::cli
