#include <fmt/format.h>

#include "cli/answers/commands.hpp"
#include "cli/answers/layout.hpp"
#include "cli/answers/question.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

std::string tags_of(const json::Value& row) {
  std::vector<std::string> tags;
  if (!row["tags"].is_null()) {
    for (const json::Value& tag : row["tags"].array()) tags.push_back("#" + tag.string());
  }
  return text::join(tags, " ");
}

void print_search(const json::Value& found) {
  print_title(text::counted(found["total"].integer(), "transaction"), found);
  Table table(
      {right("Id"), {"Date"}, right("Amount"), {"Merchant"}, {"Category"}, {"Account"}, {""}});
  for (const json::Value& row : found["transactions"].array()) {
    const bool is_refund = row["kind"] == "refund";
    table.add({plain(row["id"]), plain(row["date"]), amount(row["amount"]), plain(row["merchant"]),
               plain(row["category"]) + (is_refund ? " (refund)" : ""), plain(row["account"]),
               tags_of(row)});
    if (row["parts"].is_null()) continue;
    for (const json::Value& part : row["parts"].array()) {
      table.add({"", "", amount(part["amount"]), "  of which", plain(part["category"]), "", ""});
    }
  }
  print_section(table);
  if (found["total"].integer() == 0) return;
  print_line(fmt::format("\n{}All matches: {} in, {} out, {} together.", kIndent,
                         amount(found["money_in"]), amount(found["money_out"]),
                         amount(found["sum"])));
}

}  // namespace

Command search_command() {
  return {.name = "search",
          .summary = "Find transactions",
          .example = "ledgerveil search --kind spend --min-amount 500 --sort largest",
          .options = with_common_options(with_range_options(with_filter_options(
              {{"--kind", "KIND", "Only this kind", {"spend", "refund", "income", "transfer"}},
               {"--min-amount", "AMOUNT", "At least this much, in or out"},
               {"--max-amount", "AMOUNT", "At most this much, in or out"},
               {"--id", "N", "Only this transaction"},
               {"--sort", "ORDER", "Which come first", {"newest", "oldest", "largest", "smallest"}},
               {"--limit", "N", "How many to list"},
               {"--offset", "N", "How many to skip"}}))),
          .run = [](const Invocation& call) {
            return answer(call, "search_transactions", print_search);
          }};
}

}  // namespace ledgerveil::cli
