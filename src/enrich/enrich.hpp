// Works out who was paid, what may be said of them, and what each transaction means. A pure
// function of the ledger, in two steps: the owner's rules name parties, so parties come first.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/category.hpp"
#include "enrich/clue.hpp"
#include "vault/ledger.hpp"

namespace ledgerveil::enrich {

// What a party is, which decides whether the model may read its name.
enum class Nature : std::uint8_t {
  kBrand,     // Shown by its canonical, built-in name.
  kGeneric,   // No one in particular, shown by a built-in phrase: "Cash withdrawal".
  kBusiness,  // This and the rest are pseudonyms until approved, and only this is offered.
  kPerson,
  kSensitive,  // Medical, religious, political, legal, adult or gambling.
  kEmployer,
  kUnverified,  // No evidence that it is an ordinary business.
};

struct Party {
  // Tells it from every other party, and stays the same as more statements arrive. Private.
  std::string key;
  // Built-in text for kBrand and kGeneric. Otherwise the cleaned name from the statement, without
  // memo, address, numbers or the holder's name, which is private until the owner approves it.
  std::string name;
  Nature nature = Nature::kUnverified;
  std::string_view reason;  // Built-in text for `preview` and `review`: "pays wages".
};

struct Parties {
  std::vector<Party> all;
  std::vector<std::uint32_t> of_entry;  // For each of the ledger's entries, an index into `all`.
  std::vector<Clue> clues;
  std::vector<std::uint32_t> clue_of_entry;
  bool is_holder_known = false;           // If not, any person may be the owner.
  std::vector<std::string> holder_words;  // Of the holder's names, given or learnt. Private.
};

[[nodiscard]] Parties identify_parties(const vault::Ledger& ledger);

// One line of the owner's split, signed as the transaction is. Its kind follows from its category.
struct SplitLine {
  Money amount;
  std::string_view category;
  std::string_view subcategory;
};

// The owner's word on a transaction. Either the category or the kind may be absent, and the other
// then follows from it. A split adds up to the transaction, and replaces the parts in its file.
struct Ruling {
  std::string_view category;
  std::optional<Kind> kind;
  std::vector<SplitLine> split;
  std::string_view subcategory;
};

// By index into the ledger's entries.
using Rulings = std::unordered_map<std::size_t, Ruling>;

struct Meaning {
  std::string_view category = kUncategorized;  // Built in, or from a ruling.
  std::string_view subcategory;                // Built in, or empty.
  vault::TransactionId linked_id = 0;  // A transfer's other leg or a refund's purchase; 0 if none.
  Kind kind = Kind::kSpend;
  CategorySource source = CategorySource::kNone;
  bool is_external = false;  // A transfer to or from an account that was not imported.
};

// A share of a transaction: a fee inside it, or a line of a split.
struct Part {
  Money amount;
  Meaning meaning;
};

// Why a row that counts as income or spend may well be the owner's own money.
enum class DoubtReason : std::uint8_t {
  kMirrored,     // Its amount moved the other way on another account, at about the same time.
  kUnexplained,  // It is large, is no card purchase, and has no known party or purpose.
};

// "mirrored" or "unexplained".
[[nodiscard]] std::string_view name_of(DoubtReason reason);
using ledgerveil::name_of;

struct Doubt {
  std::size_t entry = 0;
  DoubtReason reason = DoubtReason::kUnexplained;
};

// Few transactions have parts or are in doubt, so those are kept apart from the rest.
struct Meanings {
  // One for each of the ledger's entries. With parts, it is that of the largest.
  std::vector<Meaning> of_entry;
  // By index into the entries: two or more that add up to it. Totals are over these where they are.
  std::map<std::size_t, std::vector<Part>> parts;
  std::vector<Doubt> doubts;  // In the order of the entries. The owner's ruling ends a doubt.

  [[nodiscard]] const Meaning& operator[](std::size_t entry) const { return of_entry[entry]; }
  // Empty if the entry is all one thing.
  [[nodiscard]] std::span<const Part> parts_of(std::size_t entry) const {
    const auto found = parts.find(entry);
    return found == parts.end() ? std::span<const Part>() : found->second;
  }
};

[[nodiscard]] Meanings interpret(const vault::Ledger& ledger, const Parties& parties,
                                 const Rulings& rulings);

}  // namespace ledgerveil::enrich
