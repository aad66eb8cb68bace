// What a row is, from the words of its type. A data file lists phrases under these keys:
//
//   fee, hold, conversion, trade, income, reversal, refund, transfer    that activity
//   funding, payout   that activity, if the money comes in or goes out as it should
//   bank              funding if the money comes in, and else a payout
//   payment           a purchase if the money goes out, and else income
//   card              a purchase if the money goes out, and else a refund
//   tax, plain        no activity: a tax, or a row for the descriptor rules to judge
//   unbooked          no movement of money, such as an authorisation
//
// A phrase is found anywhere in a type. The longest wins, and of equals the one listed first.
// "Transfer > To pocket" stands above those: it asks for that type, or any for a *, and for a
// description that starts so. There CURRENCY stands for the row's own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/activity.hpp"

namespace ledgerveil::importers::services {

using Words = std::vector<std::string>;  // Folded.

// What the phrases under one key mean.
struct Sense {
  Activity when_out = Activity::kUnstated;
  Activity when_in = Activity::kUnstated;
  bool is_tax = false;
  bool is_unbooked = false;
};

[[nodiscard]] std::optional<Sense> sense_of_key(std::string_view key);

[[nodiscard]] bool holds_phrase(std::span<const std::string> words, const Words& phrase);

class TypeWords {
 public:
  void add(Sense sense, std::string_view phrase);

  // Each of these is null if no phrase fits.
  [[nodiscard]] const Sense* within(const Words& type) const;
  [[nodiscard]] const Sense* at_start_of(const Words& description) const;
  [[nodiscard]] const Sense* of_whole(const Words& type) const;
  [[nodiscard]] const Sense* by_description(const Words& type, const Words& description,
                                            std::string_view currency) const;

 private:
  struct Phrase {
    Words words;
    Sense sense;
    std::size_t rank = 0;
  };
  struct DescriptionRule {
    Words type;
    Words start;
    Sense sense;
  };

  // The best that starts at one of the first `starts` words.
  [[nodiscard]] const Phrase* best(const Words& words, std::size_t starts) const;

  std::unordered_multimap<std::string, Phrase> by_first_word_;
  std::vector<DescriptionRule> rules_;
};

}  // namespace ledgerveil::importers::services
