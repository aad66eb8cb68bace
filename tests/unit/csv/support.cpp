#include "support.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "importers/csv/csv_reader.hpp"

namespace ledgerveil::importers::csv::testing {
namespace {

std::string shown(Decimal amount) { return amount.in(Currency()).decimal(Currency()); }

std::string shown(const Refusal& refusal) {
  return fmt::format("line {}: {} | {}", refusal.line, refusal.cause, refusal.remedy);
}

template <typename Show>
std::string of_each_row(const ReadResult& result, Show show) {
  if (!result) return shown(result.error());
  std::vector<std::string> parts;
  for (const Statement& statement : result->statements) {
    for (const Row& row : statement.rows) parts.push_back(show(row));
  }
  return text::join(parts, " ");
}

std::string field(std::string_view label, std::string_view value) {
  return value.empty() ? "" : fmt::format(" {}=[{}]", label, text::one_line(value));
}

std::string field(std::string_view label, const std::optional<Balance>& balance) {
  return balance ? field(label, balance->date.iso() + " " + shown(balance->amount)) : "";
}

std::string shown(const Statement& statement) {
  std::string out = "statement" + field("type", name_of(statement.account_type)) +
                    field("number", statement.account_number) + field("bank", statement.bank_id) +
                    field("currency", statement.currency ? statement.currency->code() : "") +
                    field("holders", text::join(statement.holder_names, "; "));
  if (const auto& period = statement.period)
    out += field("period", period->from.iso() + " " + period->to.iso());
  out += field("opening", statement.opening) + field("closing", statement.closing) + "\n";
  for (const Row& row : statement.rows) {
    out += "  " + row.date.iso() + " " + shown(row.amount) + field("name", row.name) +
           field("memo", row.memo) + field("type", row.type) +
           field("category", row.bank_category) + field("id", row.id) +
           field("account", row.counterparty_account) +
           field("code", row.merchant_code == 0 ? "" : std::to_string(row.merchant_code)) + "\n";
  }
  return out;
}

}  // namespace

ReadResult infer(std::string_view text, Answers answers) {
  // The rows point into the text, so the result keeps it, as it does in the program.
  std::string kept(text);
  kept.reserve(sizeof(std::string));
  ReadResult result = read(kept, {.answers = std::move(answers), .uses_built_in_layouts = false});
  if (result) result->text.adopt(std::move(kept));
  return result;
}

std::string amounts(const ReadResult& result) {
  return of_each_row(result, [](const Row& row) { return shown(row.amount); });
}

std::string dates(const ReadResult& result) {
  return of_each_row(result, [](const Row& row) { return row.date.iso(); });
}

std::string outcome(std::string_view text, Answers answers) {
  const ReadResult result = infer(text, std::move(answers));
  if (result || result.error().line != 0) return amounts(result);
  const std::string& remedy = result.error().remedy;
  const std::size_t flag = remedy.find("--");
  if (flag == std::string::npos) return amounts(result);
  return remedy.substr(flag, remedy.find_first_of(" ,.", flag) - flag) + "?";
}

std::string transcript(const ReadResult& result) {
  if (!result) return "refused at " + shown(result.error()) + "\n";
  std::string out;
  for (const auto& [topic, finding] : result->details)
    out += fmt::format("{}: {}\n", topic, finding);
  for (const auto& [noun, count] : result->left_out)
    out += fmt::format("left out: {}\n", text::counted(count, noun));
  for (const std::string& warning : result->warnings) out += fmt::format("warning: {}\n", warning);
  for (const Statement& statement : result->statements) out += shown(statement);
  return out;
}

}  // namespace ledgerveil::importers::csv::testing
