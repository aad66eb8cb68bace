// Takes a descriptor apart: the bank's boilerplate, how the money moved, and which words name the
// other party. It makes no judgement of that name.
#pragma once

#include <optional>
#include <string_view>

#include "enrich/clue.hpp"
#include "enrich/lexicon/lexicon.hpp"
#include "enrich/parse/line.hpp"
#include "enrich/parse/shape.hpp"

namespace ledgerveil::enrich {

struct Description {
  explicit Description(const Shape& shape);

  // The name that starts at the first word from `at` that is neither boilerplate nor a number.
  [[nodiscard]] Range name_from(std::size_t at) const;
  // The longest brand at `at` that stays within its field.
  [[nodiscard]] std::optional<lexicon::Brand> brand_at(std::size_t at) const;
  // In the text or in the bank's type column.
  [[nodiscard]] bool says(Roles roles) const { return (text_roles | type_roles).has(roles); }
  [[nodiscard]] bool is_on(Channel wanted) const { return channel == wanted; }
  // Paid by card, or in a way that the bank does not say.
  [[nodiscard]] bool may_be_at_till() const {
    return is_on(Channel::kCard) || is_on(Channel::kUnknown);
  }
  [[nodiscard]] bool is_bank_to_bank() const {
    return is_on(Channel::kDirectDebit) || is_on(Channel::kTransfer);
  }
  // An American entry that carries the name on the holder's account, or on the payee's.
  [[nodiscard]] bool is_ach() const {
    return !receiver.empty() || (has_set_aside && shape.currency.code() == "USD");
  }

  // Takes words out of the row's meaning: the holder's name, which may have a trade word in it.
  void set_aside(Range range);

  const Shape& shape;
  Line line;
  Roles text_roles;
  Roles type_roles;
  Channel channel = Channel::kUnknown;
  std::string_view carrier;  // Built-in name of the service used, if any: "Venmo".
  Category implied_category = Category::kUncategorized;  // By the card processor.
  bool has_processor = false;
  bool has_set_aside = false;
  Range name;      // Empty if the row names no one.
  Range receiver;  // The name on the account in an ACH entry, which is seldom the other party.

 private:
  void note_channel(Roles roles, std::string_view label);
  void read_roles();
  void read_type();
  std::size_t read_opening();
  void read_closing();
  [[nodiscard]] Range labelled_name(std::size_t opening_end) const;
};

}  // namespace ledgerveil::enrich
