// The activities of an ordinary bank's rows, for the few types that leave no doubt.
#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_map>

#include "core/text.hpp"
#include "importers/services/service.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::services {

class BankTypes {
 public:
  [[nodiscard]] Activity activity_of(const Row& row) {
    constexpr std::size_t kMostRemembered = 1000;
    if (row.type.empty()) return Activity::kUnstated;
    if (senses_.size() > kMostRemembered) senses_.clear();
    const auto [known, is_new] = senses_.try_emplace(row.type);
    if (is_new) {
      const Sense* found = bank_type_words().of_whole(text::folded_words(row.type));
      if (found != nullptr) known->second = *found;
    }
    return row.amount.is_negative() ? known->second.when_out : known->second.when_in;
  }

 private:
  std::unordered_map<std::string_view, Sense> senses_;
};

}  // namespace ledgerveil::importers::services
