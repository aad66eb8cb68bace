#include "tests/unit/formats/describe.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/format_words.hpp"

namespace ledgerveil::importers {
namespace {

std::string plain(Decimal amount) {
  const std::int64_t size = std::abs(amount.millionths());
  std::string out = fmt::format("{}{}.{:06}", amount.is_negative() ? "-" : "", size / 1'000'000,
                                size % 1'000'000);
  out.resize(out.find_last_not_of('0') + 1);
  if (out.ends_with('.')) out.pop_back();
  return out;
}

std::string field(std::string_view label, std::string_view value) {
  return value.empty() ? "" : fmt::format(" {}=[{}]", label, value);
}

std::string field(Activity activity) {
  return activity == Activity::kUnstated ? "" : field("is", name_of(activity));
}

std::string describe(const Refusal& refusal) {
  const std::string place = refusal.line > 0 ? fmt::format("line {}: ", refusal.line) : "";
  return fmt::format("refused: {}{}. {}", place, refusal.cause, refusal.remedy);
}

std::string describe(const Row& row) {
  return fmt::format("  {} {}", row.date.iso(), plain(row.amount)) + field("name", row.name) +
         field("memo", row.memo) + field("id", row.id) + field("type", row.type) +
         field("category", row.bank_category) + field("to", row.counterparty_account) +
         field("code", row.merchant_code > 0 ? std::to_string(row.merchant_code) : "") +
         field(row.activity);
}

std::string describe(std::string_view label, const std::optional<Balance>& balance) {
  if (!balance) return "";
  return fmt::format("  {} {} {}\n", label, balance->date.iso(), plain(balance->amount));
}

std::string describe(const Statement& statement) {
  std::string out = fmt::format("statement {}", name_of(statement.account_type)) +
                    field("account", statement.account_number) + field("bank", statement.bank_id) +
                    field("service", statement.service) +
                    field("currency", statement.currency ? statement.currency->code() : "") +
                    field("holders", text::join(statement.holder_names, "; ")) + "\n";
  if (const auto& period = statement.period) {
    out += fmt::format("  period {} {}\n", period->from.iso(), period->to.iso());
  }
  out += describe("opening", statement.opening);
  for (std::size_t index = 0; index < statement.rows.size(); ++index) {
    out += describe(statement.rows[index]);
    for (const Link& link : statement.links)
      out += field("link", link.row == index ? link.reference : "");
    out += "\n";
    for (const Part& part : statement.parts) {
      if (part.row != index) continue;
      out += "    part " + plain(part.amount) + field("category", part.bank_category) +
             field(part.activity) + "\n";
    }
  }
  for (const auto& [id, date, replacement, deleted_amount] : statement.corrections) {
    out += fmt::format("  correction {} of [{}]: {}\n", date.iso(), id,
                       replacement ? fmt::format("row {}", *replacement + 1) : "deleted");
  }
  return out + describe("closing", statement.closing);
}

}  // namespace

std::string describe(const ReadResult& result) {
  if (!result) return describe(result.error()) + "\n";
  std::string out = fmt::format("format: {}\n", result->format);
  for (const auto& [topic, finding] : result->details)
    out += fmt::format("{}: {}\n", topic, finding);
  for (const std::string& warning : result->warnings) out += fmt::format("warning: {}\n", warning);
  for (const auto& [noun, count] : result->left_out) {
    out += fmt::format("left out: {}\n", text::counted(count, noun));
  }
  for (const Statement& statement : result->statements) out += describe(statement);
  return out;
}

std::string rows_of(std::string bytes, const ReadOptions& options) {
  const ReadResult result = read(std::move(bytes), options);
  if (!result) return describe(result.error());
  std::vector<std::string> rows;
  for (const Statement& statement : result->statements) {
    for (const Row& row : statement.rows) rows.push_back(row.date.iso() + " " + plain(row.amount));
  }
  return text::join(rows, "; ");
}

std::string unless_it_says(std::string_view part, std::string bytes, const ReadOptions& options) {
  const std::string description = describe(read(std::move(bytes), options));
  return text::contains(description, part) ? "" : description;
}

std::string ofx_with(std::string_view list) {
  return fmt::format(
      "<OFX><STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>1</BANKACCTFROM><BANKTRANLIST>\n{}"
      "</BANKTRANLIST></STMTRS></OFX>",
      list);
}

std::string ofx_row(std::string_view date, std::string_view amount, std::string_view more) {
  return fmt::format("<STMTTRN><DTPOSTED>{}<TRNAMT>{}{}</STMTTRN>\n", date, amount, more);
}

std::string replaced(std::string whole, std::string_view part, std::string_view with) {
  return whole.replace(whole.find(part), part.size(), with);
}

}  // namespace ledgerveil::importers
