// How a QIF file writes dates and amounts. The format fixes neither and the file says neither, so
// each is decided once from all of its records, or else by the owner.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "importers/builder.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/qif/records.hpp"

namespace ledgerveil::importers::qif {

class Notation {
 public:
  // Refuses the file, naming the flag, if it leaves either open.
  Notation(std::span<const Register> registers, ReadingBuilder& builder);

  [[nodiscard]] std::optional<Date> date(std::string_view written) const;
  [[nodiscard]] std::optional<Decimal> amount(std::string_view written) const;

 private:
  DateOrder order_;
  DecimalMark mark_;
  bool is_inverted_;
};

}  // namespace ledgerveil::importers::qif
