#include "publish/tagging.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "publish/rulings.hpp"

namespace ledgerveil::publish {
namespace {

// Tells which entries a rule speaks of. Most rules name one transaction, and need no scan.
class TagMatcher {
 public:
  explicit TagMatcher(const Publication& publication) : publication_(publication) {
    const std::vector<vault::Entry>& entries = publication.entries();
    for (std::size_t index = 0; index < entries.size(); ++index) places_[entries[index].id] = index;
  }

  [[nodiscard]] std::optional<std::size_t> place_of(vault::TransactionId id) const {
    const auto found = places_.find(id);
    return found != places_.end() ? std::optional(found->second) : std::nullopt;
  }

  void for_each_under(const vault::TagRule& rule, const auto& visit) const {
    const vault::Consolidated& consolidated = publication_.consolidated;
    const std::vector<bool> texts = rule.pattern
                                        ? descriptors_matching(*rule.pattern, consolidated.ledger)
                                        : std::vector<bool>();
    const auto consider = [&](std::size_t index) {
      const vault::Entry& entry = publication_.entries()[index];
      if (rule.days.contains(entry.date) &&
          (!rule.account || entry.account == consolidated.current_account(*rule.account)) &&
          (!rule.party || publication_.name_of(index).record == rule.party) &&
          (!rule.pattern || has_text(entry, texts))) {
        visit(index);
      }
    };
    if (!rule.transaction) {
      for (std::size_t index = 0; index < publication_.entries().size(); ++index) consider(index);
    } else if (const auto index = place_of(consolidated.current_transaction(*rule.transaction))) {
      consider(*index);
    }
  }

 private:
  [[nodiscard]] bool has_text(const vault::Entry& entry, const std::vector<bool>& texts) const {
    const auto [first, last] = publication_.consolidated.other_descriptors.equal_range(entry.id);
    return texts[entry.descriptor] ||
           std::any_of(first, last, [&](const auto& other) { return texts[other.second]; });
  }

  const Publication& publication_;
  std::unordered_map<vault::TransactionId, std::size_t> places_;
};

}  // namespace

ChosenEntries entries_under(const vault::TagRule& rule, const Publication& publication) {
  ChosenEntries chosen(publication.entries().size());
  TagMatcher(publication).for_each_under(rule, [&](std::size_t index) { chosen[index] = true; });
  return chosen;
}

Tags apply_tags(const std::vector<vault::TagRule>& rules, const Publication& publication) {
  if (rules.empty()) return {};
  const std::size_t count = publication.entries().size();
  const TagMatcher matcher(publication);
  Tags tags;
  Tags ruled;
  for (const vault::TagRule& rule : rules) {
    ChosenEntries& has_tag = tags.try_emplace(rule.tag, count).first->second;
    ChosenEntries& is_ruled = ruled.try_emplace(rule.tag, count).first->second;
    matcher.for_each_under(rule, [&](std::size_t index) {
      has_tag[index] = !rule.is_exception;
      is_ruled[index] = true;
    });
  }
  for (std::size_t index = 0; index < count; ++index) {
    const enrich::Meaning& meaning = publication.meanings[index];
    if (meaning.kind != Kind::kRefund) continue;
    const std::optional<std::size_t> purchase = matcher.place_of(meaning.linked_id);
    for (auto& [tag, has_tag] : tags) {
      if (purchase && !ruled.at(tag)[index]) has_tag[index] = has_tag[*purchase];
    }
  }
  return tags;
}

}  // namespace ledgerveil::publish
