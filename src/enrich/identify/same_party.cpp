#include "enrich/identify/same_party.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <unordered_map>
#include <utility>

namespace ledgerveil::enrich {
namespace {

// With its prefix. Card networks leave a shop at least 18 characters, spaces included.
constexpr std::size_t kShortestCutKey = kBusinessKeyPrefix.size() + 15;
constexpr std::size_t kMostCompletions = 8;
// A bank transfer leaves a payee 18 characters, so a name with fewer letters than this is whole.
constexpr std::size_t kLettersInFullColumn = 16;
constexpr std::size_t kShortestCutSurname = 6;

// Disjoint sets, each known by its lowest member.
class Groups {
 public:
  explicit Groups(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0U);
  }

  std::uint32_t first_of(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void join(std::uint32_t left, std::uint32_t right) {
    left = first_of(left);
    right = first_of(right);
    parents_[std::max(left, right)] = std::min(left, right);
  }

 private:
  std::vector<std::uint32_t> parents_;
};

// Spellings, each with the one party that it could mean.
class Spellings {
 public:
  explicit Spellings(Groups& groups) : groups_(groups) {}

  void add(std::string spelling, std::uint32_t identity) {
    Meant& meant = meant_.try_emplace(std::move(spelling), Meant{identity}).first->second;
    meant.is_shared =
        meant.is_shared || groups_.first_of(meant.identity) != groups_.first_of(identity);
  }

  void join_if_known(const std::string& spelling, std::uint32_t identity) {
    const auto found = meant_.find(spelling);
    if (found != meant_.end() && !found->second.is_shared) {
      groups_.join(found->second.identity, identity);
    }
  }

  // Joins `identity` to the one party whose spelling goes on from `start`, if there is only one.
  void join_if_completed(const std::string& start, std::uint32_t identity) {
    std::optional<std::uint32_t> only;
    std::size_t seen = 0;
    for (auto at = meant_.upper_bound(start); at != meant_.end() && at->first.starts_with(start);
         ++at) {
      const std::uint32_t party = groups_.first_of(at->second.identity);
      if (at->second.is_shared || only.value_or(party) != party || ++seen > kMostCompletions)
        return;
      only = party;
    }
    if (only) groups_.join(*only, identity);
  }

 private:
  struct Meant {
    std::uint32_t identity = 0;
    bool is_shared = false;
  };

  Groups& groups_;
  std::map<std::string, Meant> meant_;
};

bool share_a_word(const PersonName& left, const PersonName& right) {
  return std::find_first_of(left.words.begin(), left.words.end(), right.words.begin(),
                            right.words.end()) != left.words.end();
}

// A payment service's account is shared by strangers, so the names must have a word in common.
void join_by_account(std::span<const Identity> identities, std::span<const AccountUse> uses,
                     Groups& groups) {
  std::map<vault::KeyedHash, std::vector<std::uint32_t>> users;
  for (const AccountUse& use : uses) users[use.account].push_back(use.identity);
  for (const auto& [account, members] : users) {
    const PersonName& first = *identities[members.front()].person;
    const auto is_alike = [&](std::uint32_t member) {
      return share_a_word(first, *identities[member].person);
    };
    if (!std::all_of(members.begin(), members.end(), is_alike)) continue;
    for (const std::uint32_t member : members) groups.join(members.front(), member);
  }
}

// Longer names come first, so that each level has been merged before the next is matched to it.
void join_short_forms(std::span<const Identity> identities, std::vector<std::uint32_t> people,
                      Groups& groups) {
  const auto name_of = [&](std::uint32_t index) -> const PersonName& {
    return *identities[index].person;
  };
  std::vector<std::pair<std::size_t, std::size_t>> lengths(identities.size());
  for (const std::uint32_t index : people) {
    std::size_t letters = 0;
    for (const std::string& word : name_of(index).words) letters += word.size();
    lengths[index] = {std::min<std::size_t>(name_of(index).words.size(), 3), letters};
  }
  std::stable_sort(people.begin(), people.end(), [&](std::uint32_t left, std::uint32_t right) {
    return std::pair(!identities[left].is_more_than_a_name, lengths[left]) >
           std::pair(!identities[right].is_more_than_a_name, lengths[right]);
  });
  Spellings run_together(groups);
  Spellings short_forms(groups);
  Spellings cut_surnames(groups);
  for (const std::uint32_t index : people) {
    const PersonName& name = name_of(index);
    const std::vector<std::string>& words = name.words;
    const std::string glued = name.glued();
    short_forms.join_if_known(name.key(), index);
    if (identities[index].is_more_than_a_name) {
      run_together.join_if_known(glued, index);
      continue;
    }
    if (name.may_be_cut || words.size() == 1) run_together.join_if_known(glued, index);
    if (name.may_be_cut) run_together.join_if_completed(glued, index);
    run_together.add(glued, index);
    if (words.size() < 2) {
      // An initial leaves room for all of a surname that was cut after the given name.
      for (std::size_t size = kShortestCutSurname + 1; size < glued.size(); ++size) {
        cut_surnames.join_if_known(glued.substr(0, size), index);
      }
      continue;
    }
    if (glued.size() >= kLettersInFullColumn)
      cut_surnames.add(words[0].front() + words.back(), index);
    run_together.add(PersonName{{words.back(), words.front()}}.glued(), index);
    run_together.add(PersonName{{words.back()}, words.front().front(), true}.glued(), index);
    if (words.size() > 2) {
      PersonName surnames{{words.begin() + 1, words.end()}};
      short_forms.add(surnames.key(), index);
      surnames.initial = words[0].front();
      surnames.is_initial_first = true;
      short_forms.add(surnames.key(), index);
    }
    for (std::size_t other = 1; other < words.size(); ++other) {
      if (words.size() > 2) short_forms.add(PersonName{{words[0], words[other]}}.key(), index);
      short_forms.add(PersonName{{words[other]}, words[0].front()}.key(), index);
      short_forms.add(PersonName{{words[0]}, words[other].front()}.key(), index);
    }
  }
}

void join_cut_names(std::span<const Identity> identities, std::vector<std::uint32_t> businesses,
                    Groups& groups) {
  const auto key_of = [&](std::uint32_t index) -> const std::string& {
    return identities[index].party.key;
  };
  std::sort(businesses.begin(), businesses.end(),
            [&](std::uint32_t left, std::uint32_t right) { return key_of(left) > key_of(right); });
  Spellings keys(groups);
  for (const std::uint32_t index : businesses) {
    if (identities[index].is_squeezed || key_of(index).size() >= kShortestCutKey) {
      keys.join_if_completed(key_of(index), index);
    }
    keys.add(key_of(index), index);
  }
}

}  // namespace

std::vector<std::uint32_t> group_by_party(std::span<const Identity> identities,
                                          std::span<const AccountUse> uses) {
  Groups groups(identities.size());
  std::unordered_map<std::string_view, std::uint32_t> by_key;
  std::unordered_map<std::string, std::uint32_t> by_person;
  std::vector<std::uint32_t> people;
  std::vector<std::uint32_t> businesses;
  for (std::uint32_t index = 0; index < identities.size(); ++index) {
    const Identity& identity = identities[index];
    const auto [first, is_new] = by_key.try_emplace(identity.party.key, index);
    groups.join(first->second, index);
    if (identity.is_more_than_a_name && identity.person) {
      people.push_back(index);
    } else if (identity.person && !identity.person->words.empty()) {
      const auto [namesake, is_new_name] = by_person.try_emplace(identity.person->key(), index);
      groups.join(namesake->second, index);
      if (is_new_name || identities[namesake->second].person->words != identity.person->words)
        people.push_back(index);
    }
    if ((is_new || identity.is_squeezed) && identity.party.key.starts_with(kBusinessKeyPrefix)) {
      businesses.push_back(index);
    }
  }
  join_by_account(identities, uses, groups);
  join_short_forms(identities, std::move(people), groups);
  join_cut_names(identities, std::move(businesses), groups);
  std::vector<std::uint32_t> firsts(identities.size());
  for (std::uint32_t index = 0; index < firsts.size(); ++index)
    firsts[index] = groups.first_of(index);
  return firsts;
}

}  // namespace ledgerveil::enrich
