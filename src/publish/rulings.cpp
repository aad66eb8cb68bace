#include "publish/rulings.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <unordered_map>

#include "core/limits.hpp"

namespace ledgerveil::publish {
namespace {

RE2::Options pattern_options() {
  RE2::Options options;
  options.set_case_sensitive(false);
  options.set_log_errors(false);
  return options;
}

// A category and a kind that contradict each other cannot both stand, so a rule replaces both.
void overrule(const vault::Rule* rule, const vault::Rule*& winner) {
  if (rule != nullptr && (winner == nullptr || rule->id > winner->id)) winner = rule;
}

template <typename Map>
const vault::Rule* rule_at(const Map& rules, std::int64_t key) {
  const auto found = rules.find(key);
  return found != rules.end() ? found->second : nullptr;
}

// "education/childcare" names a subcategory too.
void set_category(auto& ruling, std::string_view name) {
  const std::size_t slash = name.find('/');
  ruling.category = name.substr(0, slash);
  if (slash != std::string_view::npos) ruling.subcategory = name.substr(slash + 1);
}

}  // namespace

std::optional<std::string> pattern_error(const std::string& pattern) {
  if (pattern.empty()) return "it is empty";
  if (pattern.size() > limits::kPatternBytes) {
    return fmt::format("it is longer than the limit of {} bytes", limits::kPatternBytes);
  }
  const RE2 compiled(pattern, pattern_options());
  if (compiled.ok()) return std::nullopt;
  return compiled.error();
}

std::vector<bool> descriptors_matching(const std::string& pattern, const vault::Ledger& ledger) {
  const RE2 compiled(pattern, pattern_options());
  std::vector<bool> matches;
  matches.reserve(ledger.descriptors.size());
  std::string whole;
  for (const vault::Descriptor& descriptor : ledger.descriptors) {
    whole = descriptor.name;
    if (!descriptor.memo.empty()) whole.append(whole.empty() ? "" : " ").append(descriptor.memo);
    matches.push_back(RE2::PartialMatch(whole, compiled));
  }
  return matches;
}

enrich::Rulings apply_rules(const std::vector<vault::Rule>& rules,
                            const vault::Consolidated& consolidated, const enrich::Parties& parties,
                            const std::vector<vault::PartyId>& record_ids) {
  enrich::Rulings rulings;
  if (rules.empty() && consolidated.cash_categories.empty()) return rulings;
  std::unordered_map<std::int64_t, const vault::Rule*> by_party;
  std::unordered_map<std::int64_t, const vault::Rule*> by_transaction;
  std::vector<const vault::Rule*> by_descriptor(consolidated.ledger.descriptors.size());
  for (const vault::Rule& rule : rules) {
    if (rule.party) by_party[*rule.party] = &rule;
    if (rule.transaction)
      by_transaction[consolidated.current_transaction(*rule.transaction)] = &rule;
    if (!rule.pattern) continue;
    const std::vector<bool> matches = descriptors_matching(*rule.pattern, consolidated.ledger);
    for (std::size_t index = 0; index < matches.size(); ++index) {
      if (matches[index]) by_descriptor[index] = &rule;
    }
  }

  for (std::size_t index = 0; index < consolidated.ledger.entries.size(); ++index) {
    const vault::Entry& entry = consolidated.ledger.entries[index];
    const vault::Rule* winner = rule_at(by_transaction, entry.id);
    if (winner == nullptr && entry.first_import == 0) {
      rulings[index].category = consolidated.cash_categories.at(entry.id);
      continue;
    }
    if (winner == nullptr) {
      overrule(rule_at(by_party, record_ids[parties.of_entry[index]]), winner);
      overrule(by_descriptor[entry.descriptor], winner);
      const auto [first, last] = consolidated.other_descriptors.equal_range(entry.id);
      for (auto other = first; other != last; ++other)
        overrule(by_descriptor[other->second], winner);
    }
    if (winner == nullptr) continue;
    rulings[index].kind = winner->kind;
    if (winner->category) set_category(rulings[index], *winner->category);
  }
  return rulings;
}

void apply_splits(const vault::Splits& splits, const vault::Ledger& ledger,
                  enrich::Rulings& rulings) {
  if (splits.empty()) return;
  for (std::size_t index = 0; index < ledger.entries.size(); ++index) {
    const vault::Entry& entry = ledger.entries[index];
    const auto found = splits.find(entry.id);
    if (found == splits.end() || vault::total_of(found->second) != entry.amount) continue;
    for (const auto& [category, amount] : found->second) {
      set_category(rulings[index].split.emplace_back(enrich::SplitLine{amount}), category);
    }
  }
}

}  // namespace ledgerveil::publish
