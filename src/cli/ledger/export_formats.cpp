#include "cli/ledger/export_formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr std::string_view kCsvHeading =
    "id,date,account,amount,currency,kind,category,subcategory,party,shown_as,description,memo,"
    "part,tags\n";
constexpr std::string_view kJournalHeading = "decimal-mark .\n";

// A reader drops the spaces and quotes that a cell starts with.
bool starts_a_formula(std::string_view rest) {
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \"")));
  const std::string first = text::fold(text::first_characters(rest, 1));
  return first.size() == 1 && text::contains("=+-@", first);
}

// A spreadsheet set to semicolons starts a new cell at each, so those are guarded too.
std::string csv_cell(std::string_view content) {
  std::string cell = starts_a_formula(content) ? "'" : "";
  for (std::size_t at = 0; at < content.size(); ++at) {
    cell.append(content[at] == '"' ? 2 : 1, content[at]);
    if (content[at] == ';' && starts_a_formula(content.substr(at + 1))) cell += '\'';
  }
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::vector<enrich::Part> parts_to_export(const publish::Publication& publication,
                                          std::size_t index) {
  const auto parts = publication.meanings.parts_of(index);
  if (parts.empty()) return {{publication.entries()[index].amount, publication.meanings[index]}};
  return {parts.begin(), parts.end()};
}

std::string csv_rows(const publish::Publication& publication, std::size_t index,
                     const std::vector<std::string>& tags) {
  const vault::Entry& entry = publication.entries()[index];
  const vault::Account& account = publication.consolidated.ledger.account(entry.account);
  const vault::Descriptor& text = publication.consolidated.ledger.descriptor_of(entry);
  std::string rows;
  int place = 0;
  for (const auto& [amount, meaning] : parts_to_export(publication, index)) {
    rows += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", entry.id, entry.date.iso(),
                        csv_cell(account.name), amount.decimal(account.currency),
                        account.currency.code(), name_of(meaning.kind), csv_cell(meaning.category),
                        csv_cell(meaning.subcategory), csv_cell(publication.party_of(index).name),
                        csv_cell(publication.name_of(index).text.text()), csv_cell(text.name),
                        csv_cell(text.memo), ++place, csv_cell(text::join(tags, ", ")));
  }
  return rows;
}

// Without the marks that start a comment, a note or a sub-account.
std::string journal_text(std::string_view content, std::string_view marks) {
  std::string plain(content);
  for (char& c : plain) {
    if (text::contains(marks, {&c, 1})) c = ' ';
  }
  return text::one_line(plain);
}

std::string other_side(const enrich::Meaning& meaning) {
  if (meaning.kind == Kind::kTransfer) {
    return meaning.is_external ? "assets:other accounts" : "assets:in transit";
  }
  std::string name = meaning.kind == Kind::kIncome ? "income" : "expenses";
  if (meaning.category != name) name += ":" + journal_text(meaning.category, ";:");
  if (!meaning.subcategory.empty()) name += ":" + journal_text(meaning.subcategory, ";:");
  return name;
}

std::string journal_entry(const publish::Publication& publication, std::size_t index,
                          const std::vector<std::string>& tags) {
  const vault::Entry& entry = publication.entries()[index];
  const vault::Account& account = publication.consolidated.ledger.account(entry.account);
  const vault::Descriptor& text = publication.consolidated.ledger.descriptor_of(entry);
  const bool is_debt = account.type == AccountType::kCard || account.type == AccountType::kLoan;
  const std::string own =
      fmt::format("{}:{}", is_debt ? "liabilities" : "assets", journal_text(account.name, ";:"));
  // With the id as its code, a description that starts with *, ! or ( is only a description.
  std::string lines = fmt::format("\n{} ({}) {} | {}\n", entry.date.iso(), entry.id,
                                  journal_text(publication.party_of(index).name, ";|"),
                                  journal_text(fmt::format("{} {}", text.name, text.memo), ";|"));
  for (const std::string& tag : tags)
    lines += fmt::format("    ; tag:{}\n", journal_text(tag, ",:"));
  const auto post = [&](std::string_view name, Money amount) {
    lines += fmt::format("    {:<40}  {:>14} {}\n", name, amount.decimal(account.currency),
                         account.currency.code());
  };
  for (const auto& [amount, meaning] : parts_to_export(publication, index)) {
    post(other_side(meaning), -amount);
  }
  post(own, entry.amount);
  return lines;
}

bool is_exported_csv(std::string_view head) {
  return head.starts_with(kCsvHeading.substr(0, kCsvHeading.find(",part,")));
}

// A journal kept by hand may have our heading, but not an id and a note on its first entry too.
bool is_exported_journal(std::string_view head) {
  if (!head.starts_with(kJournalHeading)) return false;
  const std::vector<std::string_view> lines = text::split(head, '\n');
  return head == kJournalHeading ||
         (lines.size() > 2 && lines[2].find(" (") == std::size("YYYY-MM-DD") - 1 &&
          text::contains(lines[2], " | "));
}

}  // namespace

ExportFormat csv_format() { return {kCsvHeading, csv_rows, is_exported_csv}; }

ExportFormat journal_format() { return {kJournalHeading, journal_entry, is_exported_journal}; }

}  // namespace ledgerveil::cli
