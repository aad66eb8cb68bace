#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr std::int64_t kDefaultLimit = 30;
constexpr std::size_t kLeastTextWidth = 32;

struct PartyTotal {
  std::size_t largest_entry = 0;
  std::size_t count = 0;
  Money net;
  Money turnover;
  Currency currency;
  bool is_uncategorized = false;
};

std::string statement_text(const publish::Publication& publication, std::size_t entry) {
  const vault::Descriptor& text =
      publication.consolidated.ledger.descriptor_of(publication.entries()[entry]);
  return text::one_line(fmt::format("{} {}", text.name, text.memo));
}

Currency currency_of(const publish::Publication& publication, std::size_t entry) {
  return publication.consolidated.ledger.account(publication.entries()[entry].account).currency;
}

// Largest first.
std::vector<PartyTotal> party_totals(const publish::Publication& publication, bool all) {
  std::map<std::pair<std::uint32_t, Currency>, PartyTotal> by_party;
  for (std::size_t entry = 0; entry < publication.entries().size(); ++entry) {
    const Money amount = publication.entries()[entry].amount;
    const Currency currency = currency_of(publication, entry);
    PartyTotal& total = by_party[{publication.parties.of_entry[entry], currency}];
    if (total.count++ == 0 ||
        amount.abs() > publication.entries()[total.largest_entry].amount.abs()) {
      total.largest_entry = entry;
    }
    total.net += amount;
    total.turnover += amount.abs();
    total.currency = currency;
    total.is_uncategorized |= publication.meanings[entry].category == kUncategorized;
  }
  std::vector<PartyTotal> totals;
  for (const auto& [key, total] : by_party) {
    const bool is_pseudonym =
        publication.names[key.first].source == publish::NameSource::kPseudonym;
    if (all || total.is_uncategorized || is_pseudonym) totals.push_back(total);
  }
  std::stable_sort(totals.begin(), totals.end(), [](const auto& left, const auto& right) {
    return left.turnover > right.turnover;
  });
  return totals;
}

std::string settling_rule(const vault::Entry& entry) {
  return fmt::format("ledgerveil rule --transaction {} --kind transfer", entry.id);
}

// Largest first.
std::vector<enrich::Doubt> largest_doubts(const publish::Publication& publication,
                                          std::size_t limit) {
  std::vector<enrich::Doubt> doubts = publication.meanings.doubts;
  const auto size = [&](enrich::Doubt doubt) {
    return publication.entries()[doubt.entry].amount.abs();
  };
  std::stable_sort(doubts.begin(), doubts.end(), [&](enrich::Doubt left, enrich::Doubt right) {
    return size(left) > size(right);
  });
  doubts.resize(std::min(doubts.size(), limit));
  return doubts;
}

json::Object transaction_json(const publish::Publication& publication, std::size_t index) {
  const vault::Entry& entry = publication.entries()[index];
  const enrich::Meaning& meaning = publication.meanings[index];
  const Currency currency = currency_of(publication, index);
  return {{"id", entry.id},
          {"date", entry.date.iso()},
          {"amount", entry.amount.decimal(currency)},
          {"currency", currency.code()},
          {"kind", name_of(meaning.kind)},
          {"category", meaning.category},
          {"text", statement_text(publication, index)}};
}

json::Array doubts_json(const publish::Publication& publication, std::size_t limit) {
  json::Array items;
  for (const auto [index, reason] : largest_doubts(publication, limit)) {
    json::Object item = transaction_json(publication, index);
    item.emplace_back("reason", enrich::name_of(reason));
    item.emplace_back("rule", settling_rule(publication.entries()[index]));
    items.emplace_back(std::move(item));
  }
  return items;
}

void ask_about_doubts(const publish::Publication& publication, std::size_t limit) {
  const std::size_t found = publication.meanings.doubts.size();
  if (found == 0) return;
  print_line("Is this your own money? Until you say so, it counts as income or spend.",
             Style::kBold);
  for (const auto [index, reason] : largest_doubts(publication, limit)) {
    const vault::Entry& entry = publication.entries()[index];
    const Currency currency = currency_of(publication, index);
    print_line(fmt::format("\n{}  {} {}  {}", entry.date.iso(), entry.amount.grouped(currency),
                           currency.code(), statement_text(publication, index)));
    print_line(reason == enrich::DoubtReason::kMirrored
                   ? "  The same amount moved the other way on another of your accounts."
                   : "  It is large, and has no known party or purpose.",
               Style::kDim);
    print_line("  " + settling_rule(entry));
  }
  print_line();
  if (found > limit)
    print_line(fmt::format("These are the largest {} of {}; --limit shows more.", limit, found));
  print_line("If one is not yours, give that rule a --category in place of the --kind.\n",
             Style::kDim);
}

void review_parties(const Invocation& invocation, const publish::Publication& publication,
                    std::size_t limit) {
  std::vector<PartyTotal> totals = party_totals(publication, invocation.has("--all"));
  const std::size_t found = totals.size();
  totals.resize(std::min(found, limit));
  Table table({{"The model sees"},
               {"The statement says", Align::kLeft, kLeastTextWidth},
               {"Category"},
               {"Rows", Align::kRight},
               {"Total", Align::kRight},
               {"Because it"}});
  json::Array items;
  for (const PartyTotal& total : totals) {
    const std::size_t entry = total.largest_entry;
    const publish::PartyName& name = publication.name_of(entry);
    const std::string text = statement_text(publication, entry);
    const std::string category(total.is_uncategorized ? kUncategorized
                                                      : publication.meanings[entry].category);
    table.add({name.text.text(), text, category, std::to_string(total.count),
               fmt::format("{} {}", total.net.grouped(total.currency), total.currency.code()),
               std::string(name.reason)});
    items.emplace_back(json::Object{{"shown_as", name.text.text()},
                                    {"name", publication.party_of(entry).name},
                                    {"text", text},
                                    {"hidden", name.is_hidden()},
                                    {"reason", name.reason},
                                    {"category", category},
                                    {"count", total.count},
                                    {"total", total.net.decimal(total.currency)},
                                    {"currency", total.currency.code()}});
  }
  if (invocation.has("--json"))
    return print_json(json::Object{{"doubts", doubts_json(publication, limit)},
                                   {"doubt_total", publication.meanings.doubts.size()},
                                   {"parties", items},
                                   {"total", found}});
  ask_about_doubts(publication, limit);
  if (table.empty()) return print_line("Nothing is uncategorized or under a pseudonym.");
  table.print();
  print_line();
  if (found > totals.size()) {
    print_line(
        fmt::format("These are the largest {} of {}; --limit shows more.", totals.size(), found));
  }
  print_line("Correct one with `ledgerveil rule`, `label`, `hide` or `show`.", Style::kDim);
}

void review_transactions(const Invocation& invocation, const publish::Publication& publication,
                         std::size_t limit) {
  const std::vector<std::uint32_t> parties = known_parties(publication, *invocation.value("PARTY"));
  Table table({{"Id", Align::kRight},
               {"Date"},
               {"Amount", Align::kRight},
               {"Kind"},
               {"Category"},
               {"The statement says"}});
  json::Array items;
  std::size_t found = 0;
  for (std::size_t index = publication.entries().size(); index-- > 0;) {
    if (std::count(parties.begin(), parties.end(), publication.parties.of_entry[index]) == 0)
      continue;
    if (++found > limit) continue;
    const vault::Entry& entry = publication.entries()[index];
    const enrich::Meaning& meaning = publication.meanings[index];
    const Currency currency = currency_of(publication, index);
    table.add({std::to_string(entry.id), entry.date.iso(), entry.amount.grouped(currency),
               std::string(name_of(meaning.kind)), std::string(meaning.category),
               statement_text(publication, index)});
    items.emplace_back(transaction_json(publication, index));
  }
  if (invocation.has("--json"))
    return print_json(json::Object{{"transactions", items}, {"total", found}});
  table.print();
  if (found > limit)
    print_line(fmt::format("\nThese are the latest {} of {}; --limit shows more.", limit, found));
}

int review(const Invocation& invocation) {
  const std::int64_t limit = invocation.integer("--limit").value_or(kDefaultLimit);
  if (limit < 1) throw UsageFailure("--limit is at least 1.");
  vault::Vault vault = existing_vault(invocation);
  const publish::Publication publication = publish::work_out(vault);
  (invocation.has("PARTY") ? review_transactions : review_parties)(invocation, publication, limit);
  return kSuccess;
}

}  // namespace

void add_review_commands(Commands& commands) {
  commands.push_back(
      {.name = "review",
       .summary = "Show what is in doubt, uncategorized or hidden, beside its real text",
       .example = "ledgerveil review \"Person 7\"",
       .options = {{"PARTY", "", "List this party's transactions: a pseudonym, label or name"},
                   {"--all", "", "List every party"},
                   {"--limit", "N", "How many lines to show (30)"},
                   json_option()},
       .run = review,
       .is_owner_only = true});
}

}  // namespace ledgerveil::cli
