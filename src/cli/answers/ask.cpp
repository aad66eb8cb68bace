#include "cli/answers/ask.hpp"

#include <algorithm>
#include <utility>

#include "cli/answers/commands.hpp"
#include "cli/command.hpp"
#include "core/text.hpp"
#include "core/word_swap.hpp"
#include "publish/inspect.hpp"

namespace ledgerveil::cli {
namespace {

// Only identifiers: a sentence is the server's to word, and reads the same to a model and a person.
Replacements terminal_words() {
  Replacements words = {
      {"get_month_summary", "`ledgerveil summary`"},  {"get_spending", "`ledgerveil spending`"},
      {"get_profit_and_loss", "`ledgerveil pnl`"},    {"get_net_worth", "`ledgerveil net-worth`"},
      {"search_transactions", "`ledgerveil search`"}, {"list_accounts", "`ledgerveil balances`"},
      {"list_categories", "`ledgerveil categories`"}, {"find_recurring", "`ledgerveil recurring`"},
      {"find_anomalies", "`ledgerveil anomalies`"},   {"run_sql", "`ledgerveil sql`"},
  };
  for (const Command& command : answers_commands()) {
    for (const Option& option : command.options) {
      words["`" + argument_name(option.name) + "`"] = option.name;
    }
  }
  return words;
}

}  // namespace

std::string argument_name(std::string_view option) {
  std::string key = text::lower_ascii(option.substr(option.find_first_not_of('-')));
  std::replace(key.begin(), key.end(), '-', '_');
  return key;
}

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
    if (argument.key != "without") continue;
    for (json::Value& name : argument.value.array()) name = pseudonym_for(name.string());
  }
  Result<json::Value> answer = client_.call(tool, std::move(arguments));
  if (!answer) {
    const auto& [message, code] = answer.error();
    if (code == kInvalidArgumentCode) throw UsageFailure(for_terminal(message));
    throw Failure(for_terminal(message));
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
