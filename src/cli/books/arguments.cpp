#include "cli/books/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "cli/ledger/arguments.hpp"
#include "core/text.hpp"
#include "enrich/lexicon/vocabulary.hpp"
#include "publish/rulings.hpp"

namespace ledgerveil::cli {

std::string known_category_or_subcategory(const vault::Vault& vault, std::string_view typed) {
  std::string name = text::lower_ascii(text::trim(typed));
  const std::vector<vault::OwnCategory> own = vault::load_own_categories(vault);
  if (is_built_in_category(name) || std::ranges::count(own, name, &vault::OwnCategory::name) > 0) {
    return name;
  }
  const std::vector<std::string> words = text::folded_words(name);
  std::vector<std::string> found;
  for (const lexicon::Trade& trade : lexicon::all_subcategories()) {
    std::string whole = fmt::format("{}/{}", name_of(trade.category), trade.subcategory);
    if (words == text::folded_words(trade.subcategory) || words == text::folded_words(whole)) {
      found.push_back(std::move(whole));
    }
  }
  if (found.size() > 1) {
    throw Failure(fmt::format("Several categories have that subcategory. Choose from {}.",
                              text::join(found, ", ")));
  }
  return found.empty() ? known_category(vault, typed) : found.front();
}

std::size_t known_entry(const publish::Publication& publication, vault::TransactionId id) {
  const std::vector<vault::Entry>& entries = publication.entries();
  const auto found = std::ranges::find(entries, id, &vault::Entry::id);
  if (found != entries.end()) return found - entries.begin();
  throw Failure("There is no transaction with that id. `ledgerveil search` shows the ids.");
}

const publish::ChosenEntries& known_tag(const publish::Tags& tags, std::string_view typed) {
  for (const auto& [tag, entries] : tags) {
    if (text::fold(tag) == text::fold(text::one_line(typed))) return entries;
  }
  throw Failure("There is no such tag. `ledgerveil tag` lists them.");
}

std::optional<std::string> pattern_argument(const Invocation& invocation) {
  std::optional<std::string> pattern = invocation.value("--pattern");
  if (const auto error = pattern ? publish::pattern_error(*pattern) : std::nullopt) {
    throw UsageFailure(fmt::format("The pattern is not valid RE2: {}.", *error));
  }
  return pattern;
}

Money signed_amount_in(Currency currency, std::string_view typed) {
  const std::optional<Decimal> amount = Decimal::parse(text::trim(typed));
  if (!amount) {
    throw UsageFailure(
        "An amount is a number with a decimal point and no symbol or grouping: 1250.50 or -80.");
  }
  if (amount->is_zero()) return {};
  const Money size =
      positive_amount(text::trim(typed).substr(amount->is_negative() ? 1 : 0), currency);
  return amount->is_negative() ? -size : size;
}

std::string name_of_record(const publish::Publication& publication, vault::PartyId record) {
  for (const publish::PartyName& name : publication.names) {
    if (name.record == record) return name.text.text();
  }
  return "(no longer in the ledger)";
}

}  // namespace ledgerveil::cli
