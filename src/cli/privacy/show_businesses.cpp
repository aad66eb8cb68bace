#include "cli/privacy/show_businesses.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "cli/ledger/arguments.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/offers.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

using publish::Offer;
using Choice = std::vector<bool>;  // For each offer, whether it is taken.

void print_offers(std::span<const Offer> offers) {
  Table table({{"", Align::kRight},
               {"The model would read"},
               {"In place of"},
               {"Category"},
               {"Purchases", Align::kRight},
               {"Spend", Align::kRight}});
  std::size_t number = 0;
  for (const Offer& offer : offers) {
    table.add({std::to_string(++number), offer.text, offer.pseudonym, offer.category,
               std::to_string(offer.purchase_count),
               fmt::format("{} {}", offer.spend.grouped(offer.currency), offer.currency.code())});
  }
  table.print();
  print_line();
}

json::Value offers_as_json(std::span<const Offer> offers, std::size_t approved) {
  json::Array items;
  for (const Offer& offer : offers) {
    items.emplace_back(json::Object{{"name", offer.text},
                                    {"pseudonym", offer.pseudonym},
                                    {"category", offer.category},
                                    {"count", offer.purchase_count},
                                    {"spend", offer.spend.decimal(offer.currency)},
                                    {"currency", offer.currency.code()}});
  }
  return json::Object{{"businesses", std::move(items)}, {"approved", approved}};
}

// "all", "none", "1-5, 8" or "all but 3 7". Empty if any of it is something else.
std::optional<Choice> parse_choice(std::string_view typed, std::size_t count) {
  std::string answer = text::lower_ascii(typed);
  std::replace(answer.begin(), answer.end(), ',', ' ');
  answer = text::one_line(answer);
  if (text::is_one_of(answer, {"", "n", "no", "none"})) return Choice(count, false);
  if (text::is_one_of(answer, {"a", "y", "yes", "all"})) return Choice(count, true);
  const std::vector<std::string_view> words = text::split(answer, ' ');
  const bool excludes =
      words.size() > 2 && words[0] == "all" && text::is_one_of(words[1], {"but", "except"});
  Choice choice(count, excludes);
  for (const std::string_view range : std::span(words).subspan(excludes ? 2 : 0)) {
    const std::vector<std::string_view> ends = text::split(range, '-');
    const std::int64_t first = text::parse_integer(ends.front()).value_or(0);
    const std::int64_t last = text::parse_integer(ends.back()).value_or(0);
    if (ends.size() > 2 || first < 1 || last < first || std::cmp_greater(last, count)) {
      return std::nullopt;
    }
    std::fill(choice.begin() + (first - 1), choice.begin() + last, !excludes);
  }
  return choice;
}

Choice ask_owner(std::size_t count) {
  print_line("A name can give away your town or a person who trades under it. Leave those out.");
  for (std::string typed;;) {
    print("Approve which? Type all, none, numbers (1-5 8) or all but 3 7: ", Style::kBold);
    std::fflush(stdout);
    if (!std::getline(std::cin, typed)) typed = "none";
    if (std::optional<Choice> choice = parse_choice(typed, count)) return std::move(*choice);
    print_line(fmt::format("That was not understood. The numbers run from 1 to {}.", count));
  }
}

// The ledger was not locked while the owner read, so only what is still offered as it was then is
// approved. Returns how many that is.
std::size_t approve(const Invocation& invocation, std::span<const Offer> seen,
                    const Choice& choice) {
  std::set<std::pair<vault::PartyId, std::string>> taken;
  for (std::size_t index = 0; index < seen.size(); ++index) {
    if (choice[index]) taken.emplace(seen[index].record, seen[index].text);
  }
  if (taken.empty()) return 0;
  vault::Vault vault = existing_vault(invocation);
  vault::PartyRecords records(vault);
  std::size_t approved = 0;
  for (const Offer& offer : publish::offers_of(publish::work_out(vault))) {
    if (!taken.contains({offer.record, offer.text})) continue;
    vault::PartyRecord record = records.at(offer.record);
    record.approval.emplace(offer.text);
    records.update(offer.record, record);
    ++approved;
  }
  publish::commit(vault);
  return approved;
}

}  // namespace

int show_businesses(const Invocation& invocation) {
  vault::Settings settings;
  std::vector<Offer> offers;
  {
    const publish::Publication publication = publish::work_out(existing_vault(invocation));
    settings = publication.settings;
    offers = publish::offers_of(publication);
  }
  Choice choice(offers.size(), invocation.has("--yes"));
  if (invocation.has("--json")) {
    json::Value result = offers_as_json(offers, approve(invocation, offers, choice));
    result.set("privacy", settings.privacy());
    print_json(result);
    return kSuccess;
  }
  if (!offers.empty()) print_offers(offers);
  warn_if_strict(settings);
  const bool is_on_terminal = ::isatty(STDIN_FILENO) == 1 && ::isatty(STDOUT_FILENO) == 1;
  if (offers.empty()) {
    print_line("No business is waiting for approval. `ledgerveil review` lists other pseudonyms.");
  } else if (!invocation.has("--yes") && !is_on_terminal) {
    print_line("Approve them all with --yes, or one with `ledgerveil show NAME`.");
  } else {
    if (!invocation.has("--yes")) choice = ask_owner(offers.size());
    print_line(fmt::format("Approved {} of {}. `ledgerveil show NAME --remove` takes one back.",
                           approve(invocation, offers, choice),
                           text::counted(offers.size(), "name")));
  }
  return kSuccess;
}

void warn_if_strict(const vault::Settings& settings) {
  if (!settings.is_strict) return;
  print_line(
      "Privacy is strict, which sets approvals aside, so an approval has no effect until you run "
      "`ledgerveil privacy standard`.",
      Style::kWarning);
}

std::string pseudonym_line(const publish::Publication& publication, vault::ImportId first_import) {
  std::vector<bool> is_new(publication.names.size());
  std::vector<bool> is_old(publication.names.size());
  for (std::size_t entry = 0; entry < publication.entries().size(); ++entry) {
    const bool is_earlier = publication.entries()[entry].first_import < first_import;
    (is_earlier ? is_old : is_new)[publication.parties.of_entry[entry]] = true;
  }
  std::size_t added = 0;
  std::size_t pseudonyms = 0;
  for (std::size_t party = 0; party < is_new.size(); ++party) {
    if (!is_new[party] || is_old[party]) continue;
    ++added;
    pseudonyms += publication.names[party].source == publish::NameSource::kPseudonym ? 1 : 0;
  }
  if (added == 0) return {};
  return fmt::format(
      "{}, {}. Name shops with `ledgerveil show --businesses`; `ledgerveil "
      "preview` lists all that the model can read.",
      text::counted(added, "new party", "new parties"),
      text::counted(pseudonyms, "under a pseudonym", "under a pseudonym"));
}

}  // namespace ledgerveil::cli
