#include "cli/answers/ask.hpp"

#include <algorithm>
#include <utility>

#include "cli/command.hpp"
#include "core/text.hpp"
#include "core/word_swap.hpp"
#include "publish/inspect.hpp"

namespace ledgerveil::cli {
namespace {

Replacements terminal_words() {
  Replacements words = {
      {"Ask the owner to run", "Run"},
      {"The owner can", "You can"},
      {"The owner sets", "Set"},
      {"get_month_summary", "`ledgerveil summary`"},
      {"get_spending", "`ledgerveil spending`"},
      {"get_spending with group_by \"merchant\"", "`ledgerveil spending --group-by merchant`"},
      {"search_transactions", "`ledgerveil search`"},
      {"search_transactions with kind \"income\"", "`ledgerveil search --kind income`"},
      {"search_transactions with kind \"transfer\"", "`ledgerveil search --kind transfer`"},
      {"list_accounts", "`ledgerveil balances`"},
      {"list_categories", "`ledgerveil categories`"},
      {"find_recurring", "`ledgerveil recurring`"},
      {"find_anomalies", "`ledgerveil anomalies`"},
      {"run_sql", "`ledgerveil sql`"},
      {"`query`", "QUERY"},
  };
  for (std::string argument :
       {"account", "budget_tokens", "category", "currency", "cursor", "from", "id", "limit",
        "max_amount", "merchant", "min_amount", "month", "months", "offset", "page",
        "starting_balance", "subcategory", "to", "z_threshold"}) {
    const std::string quoted = "`" + argument + "`";
    std::replace(argument.begin(), argument.end(), '_', '-');
    words[quoted] = "--" + argument;
  }
  return words;
}

}  // namespace

std::string for_terminal(std::string_view sentence) {
  static const Replacements kWords = terminal_words();
  return replace_words(sentence, kWords);
}

Asker::Asker(const Home& home, Names names)
    : real_names_(names == Names::kReal ? publish::real_names(home) : Replacements()),
      client_(home) {}

json::Value Asker::ask(std::string_view tool, json::Object arguments) {
  for (json::Member& argument : arguments) {
    if (argument.key == "merchant") argument.value = pseudonym_for(argument.value.string());
  }
  Result<json::Value> answer = client_.call(tool, std::move(arguments));
  if (!answer) {
    const std::string& refusal = answer.error().message;
    // A tool opens with an argument's name only if that is wrong whatever the ledger holds.
    if (refusal.starts_with('`')) throw UsageFailure(for_terminal(refusal));
    throw Failure(for_terminal(refusal));
  }
  if (!real_names_.empty()) reveal(*answer);
  return std::move(*answer);
}

void Asker::reveal(json::Value& value) const {
  if (value.is_string()) value = replace_words(value.string(), real_names_);
  if (value.is_array()) {
    for (json::Value& item : value.array()) reveal(item);
  }
  if (value.is_object()) {
    for (json::Member& member : value.object()) reveal(member.value);
  }
}

std::string Asker::pseudonym_for(const std::string& name) const {
  for (const auto& [pseudonym, real_name] : real_names_) {
    if (text::fold(real_name) == text::fold(name)) return pseudonym;
  }
  return name;
}

}  // namespace ledgerveil::cli
