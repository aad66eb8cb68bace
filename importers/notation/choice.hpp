// The one way in which something that a file leaves open is settled: its date order, its decimal
// mark, its sign or its column of amounts. There are candidates; witnesses rule some out, the
// strongest first; and the result is one answer with its reason, or a question with its flag.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers {

// The reason is for --dry-run: "as the running balance shows".
template <typename T>
struct Settled {
  T value;
  std::string reason;
};

template <typename T>
class Choice {
 public:
  struct Witness {
    std::string_view reason;
    std::function<bool(const T&)> allows;
  };

  // `reason` stands if there is only one candidate.
  explicit Choice(std::vector<T> candidates, std::string_view reason = {})
      : candidates_(std::move(candidates)), reason_(reason) {}

  [[nodiscard]] bool is_open() const { return candidates_.size() > 1; }
  [[nodiscard]] const std::vector<T>& candidates() const { return candidates_; }

  // A witness that would leave no candidate is passed over, and none is asked once one is left.
  void hear(const Witness& witness) {
    if (is_open()) keep(allowed_by(witness), witness.reason);
  }
  // One that names a candidate, or says nothing.
  void hear(std::string_view reason, const std::optional<T>& named) {
    hear({reason, [&](const T& candidate) { return candidate == named; }});
  }
  // Witnesses too weak to overrule each other. If they leave no candidate, none of them counts.
  void hear_together(std::span<const Witness> witnesses) {
    Choice agreed = *this;
    for (const Witness& witness : is_open() ? witnesses : witnesses.first(0)) {
      const std::vector<T> allowed = allowed_by(witness);
      const auto allows = [&](const T& one) { return std::ranges::count(allowed, one) > 0; };
      if (!allowed.empty() && std::ranges::none_of(agreed.candidates_, allows)) return;
      agreed.hear({witness.reason, allows});
    }
    *this = std::move(agreed);
  }

  [[nodiscard]] std::optional<Settled<T>> answer() const {
    if (candidates_.size() != 1) return std::nullopt;
    return Settled<T>{candidates_.front(), reason_};
  }
  // `question` names the flag that settles it.
  [[nodiscard]] Result<Settled<T>, Refusal> answer_or(Refusal question) const {
    if (std::optional<Settled<T>> found = answer()) return *std::move(found);
    return question;
  }

 private:
  [[nodiscard]] std::vector<T> allowed_by(const Witness& witness) const {
    std::vector<T> allowed;
    for (const T& candidate : candidates_) {
      if (witness.allows(candidate)) allowed.push_back(candidate);
    }
    return allowed;
  }

  void keep(std::vector<T> allowed, std::string_view reason) {
    if (allowed.empty() || allowed.size() == candidates_.size()) return;
    candidates_ = std::move(allowed);
    reason_ = reason;
  }

  std::vector<T> candidates_;
  std::string reason_;
};

// The candidates are the owner's flag, or else whatever fits the cells.
[[nodiscard]] Choice<DateOrder> choose_date_order(std::optional<DateOrder> flag,
                                                  std::span<const std::string_view> cells);
[[nodiscard]] Choice<DecimalMark> choose_decimal_mark(std::optional<DecimalMark> flag,
                                                      std::span<const std::string_view> cells);
[[nodiscard]] Result<Settled<DateOrder>, Refusal> settle(const Choice<DateOrder>& order);
[[nodiscard]] Result<Settled<DecimalMark>, Refusal> settle(const Choice<DecimalMark>& mark);

}  // namespace ledgerveil::importers
