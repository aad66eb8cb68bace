// What `rule`, `tag`, `split` and `export` take alike. Each throws, saying what would do.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "publish/publication.hpp"
#include "publish/tagging.hpp"

namespace ledgerveil::cli {

// A category as `known_category` gives it, or a built-in subcategory as "education/childcare".
[[nodiscard]] std::string known_category_or_subcategory(const vault::Vault& vault,
                                                        std::string_view typed);
// The index of the entry that has this id.
[[nodiscard]] std::size_t known_entry(const publish::Publication& publication,
                                      vault::TransactionId id);
[[nodiscard]] const publish::ChosenEntries& known_tag(const publish::Tags& tags,
                                                      std::string_view typed);
// From --pattern.
[[nodiscard]] std::optional<std::string> pattern_argument(const Invocation& invocation);
// With either sign, and exact in the currency.
[[nodiscard]] Money signed_amount_in(Currency currency, std::string_view typed);

// The name that the model sees for a party's record.
[[nodiscard]] std::string name_of_record(const publish::Publication& publication,
                                         vault::PartyId record);

}  // namespace ledgerveil::cli
