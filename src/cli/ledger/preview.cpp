#include <fmt/format.h>

#include <map>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::cli {
namespace {

struct VisibleString {
  std::string place;
  std::string text;
  std::string reason;
  std::int64_t count;
};

using Reasons = std::map<std::pair<std::string, std::string>, std::string>;

std::string reason_for(const publish::PartyName& name) {
  switch (name.source) {
    case publish::NameSource::kPseudonym:
      return "a pseudonym";  // Why it is hidden is itself private.
    case publish::NameSource::kLabel:
      return "your label";
    case publish::NameSource::kBuiltIn:
      return fmt::format("built in: it {}", name.reason);
    default:
      return fmt::format("from a statement: it {}", name.reason);
  }
}

Reasons reasons_beyond_built_in(const publish::Publication& publication) {
  Reasons reasons;
  for (std::size_t entry = 0; entry < publication.entries().size(); ++entry) {
    const publish::PartyName& name = publication.name_of(entry);
    const auto [place, is_new] = reasons.try_emplace({"merchant_norm", name.text.text()});
    if (is_new) place->second = reason_for(name);
  }
  for (const vault::AccountRecord& account : publication.consolidated.accounts) {
    reasons[{"name", account.name}] =
        account.is_named_by_owner ? "your name for an account" : "an account's type and a number";
  }
  for (const vault::OwnCategory& category : publication.own_categories) {
    reasons[{"name", category.name}] = reasons[{"category", category.name}] = "your own category";
  }
  return reasons;
}

// From the view itself and all of its columns, so that the list cannot fall behind the schema.
std::vector<VisibleString> visible_strings(const sqlite::Database& view, const Reasons& reasons) {
  std::vector<VisibleString> strings;
  sqlite::Statement columns = view.query(
      "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
      " WHERE t.type = 'table' AND c.type = 'TEXT' ORDER BY t.rowid, c.cid");
  while (columns.step()) {
    const std::string column(columns.text(1));
    const std::string place = fmt::format("{}.{}", columns.text(0), column);
    sqlite::Statement row = view.query(
        fmt::format(R"(SELECT "{1}", count(*) FROM "{0}" WHERE "{1}" IS NOT NULL GROUP BY 1)",
                    columns.text(0), column));
    while (row.step()) {
      const std::string text(row.text(0));
      const auto reason = reasons.find({column, text});
      if (reason == reasons.end() && Date::parse(text)) continue;
      const std::string_view usual = column == "vault_id" ? "random" : "built in";
      strings.push_back({place, text, reason != reasons.end() ? reason->second : std::string(usual),
                         row.integer(1)});
    }
  }
  return strings;
}

void print_strings(const std::vector<VisibleString>& strings) {
  Table table({{"The model can read"}, {"Rows", Align::kRight}, {"Why"}});
  std::map<std::string, std::vector<std::string>> built_in;
  for (const bool from_statements : {true, false}) {
    for (const auto& [place, text, reason, count] : strings) {
      if (reason.starts_with("from a statement") != from_statements) continue;
      if (reason == "built in" || reason == "random") {
        built_in[place].push_back(text);
      } else {
        table.add({text, std::to_string(count), reason});
      }
    }
  }
  table.print();
  print_line("\nThe rest is Ledgerveil's own vocabulary, beside dates and amounts:", Style::kBold);
  for (const auto& [place, texts] : built_in) {
    print_line(fmt::format("  {}: {}", place, text::join(texts, "; ")), Style::kDim);
  }
  print_line(
      "\nHide a name with `ledgerveil hide NAME`, or all from statements with `ledgerveil privacy "
      "strict`.");
}

int preview(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const std::vector<VisibleString> strings =
      visible_strings(sqlite::Database(invocation.home.view_file(), sqlite::Access::kReadOnly),
                      reasons_beyond_built_in(publish::work_out(vault)));
  if (!invocation.has("--json")) {
    print_strings(strings);
    return kSuccess;
  }
  json::Array items;
  for (const auto& [place, text, reason, count] : strings) {
    items.emplace_back(
        json::Object{{"text", text}, {"column", place}, {"rows", count}, {"reason", reason}});
  }
  print_json(json::Object{{"strings", std::move(items)}});
  return kSuccess;
}

}  // namespace

void add_preview_commands(Commands& commands) {
  commands.push_back({"preview",
                      "List every string that the model could read, and why",
                      "ledgerveil preview",
                      {json_option()},
                      preview});
}

}  // namespace ledgerveil::cli
