#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::cli {
namespace {

// In the order in which they are listed.
enum class Origin : std::uint8_t { kStatement, kOwner, kPseudonym, kBuiltInName, kVocabulary };

struct Reason {
  Origin origin = Origin::kVocabulary;
  std::string text;
};

struct VisibleString {
  std::string place;
  std::string text;
  Reason reason;
  std::int64_t count;
};

// By column and text.
using Reasons = std::map<std::pair<std::string, std::string>, Reason>;

Reason reason_for(const publish::PartyName& name) {
  switch (name.source) {
    case publish::NameSource::kApproved:
      return {Origin::kStatement, "from a statement: you approved it"};
    case publish::NameSource::kLabel:
      return {Origin::kOwner, "your label"};
    case publish::NameSource::kBuiltIn:
      return {Origin::kBuiltInName, fmt::format("built in: it {}", name.reason)};
    case publish::NameSource::kPseudonym:
      break;
  }
  return {Origin::kPseudonym, "a pseudonym"};  // Why it is hidden is itself private.
}

Reasons reasons_beyond_vocabulary(const publish::Publication& publication) {
  Reasons reasons;
  for (const publish::PartyName& name : publication.names) {
    reasons.try_emplace({"merchant_norm", name.text.text()}, reason_for(name));
  }
  for (const vault::AccountRecord& account : publication.consolidated.accounts) {
    reasons[{"name", account.name}] =
        account.is_named_by_owner ? Reason{Origin::kOwner, "your name for an account"}
                                  : Reason{Origin::kBuiltInName, "an account's type and a number"};
  }
  for (const vault::OwnCategory& category : publication.own_categories) {
    reasons[{"name", category.name}] =
        reasons[{"category", category.name}] = {Origin::kOwner, "your own category"};
  }
  return reasons;
}

Reason usual_reason(std::string_view column) {
  if (column == "tag") return {Origin::kOwner, "your tag"};
  return {Origin::kVocabulary, column == "vault_id" ? "random" : "built in"};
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
      strings.push_back({place, text,
                         reason != reasons.end() ? reason->second : usual_reason(column),
                         row.integer(1)});
    }
  }
  return strings;
}

void print_strings(std::vector<VisibleString> strings) {
  std::stable_sort(strings.begin(), strings.end(), [](const auto& left, const auto& right) {
    return left.reason.origin < right.reason.origin;
  });
  Table table({{"The model can read"}, {"Rows", Align::kRight}, {"Why"}});
  std::map<std::string, std::vector<std::string>> built_in;
  for (const auto& [place, text, reason, count] : strings) {
    if (reason.origin == Origin::kVocabulary) {
      built_in[place].push_back(text);
    } else {
      table.add({text, std::to_string(count), reason.text});
    }
  }
  table.print();
  print_line("\nThe rest is Ledgerveil's own vocabulary, beside dates and amounts:", Style::kBold);
  for (const auto& [place, texts] : built_in) {
    print_line(fmt::format("  {}: {}", place, text::join(texts, "; ")), Style::kDim);
  }
  print_line(
      "\nHide a name with `ledgerveil hide NAME`, or approve more with `ledgerveil show "
      "--businesses`.");
}

int preview(const Invocation& invocation) {
  const vault::Vault vault = existing_vault(invocation);
  const std::vector<VisibleString> strings =
      visible_strings(sqlite::Database(invocation.home.view_file(), sqlite::Access::kReadOnly),
                      reasons_beyond_vocabulary(publish::work_out(vault)));
  if (!invocation.has("--json")) {
    print_strings(strings);
    return kSuccess;
  }
  json::Array items;
  for (const auto& [place, text, reason, count] : strings) {
    items.emplace_back(
        json::Object{{"text", text}, {"column", place}, {"rows", count}, {"reason", reason.text}});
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
