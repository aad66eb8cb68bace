// The roster's names, word by word.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chat/roster.hpp"
#include "chat/veil/typed_words.hpp"

namespace ledgerveil::chat {

struct HiddenName {
  const RosterEntry* entry = nullptr;
  std::vector<std::string> keys;  // Of each word, as `word_key` gives them.
  std::vector<std::string> core;  // Those less initials, articles and legal forms.

  [[nodiscard]] bool is_person() const { return entry->bearer == Bearer::kPerson; }
};

class NameIndex {
 public:
  // The roster must outlive the index.
  explicit NameIndex(const Roster& roster);

  [[nodiscard]] bool has(const std::string& key) const { return bearers_.contains(key); }
  // The hidden names that hold this word, or whose words it runs together.
  [[nodiscard]] std::vector<const HiddenName*> names_with(const std::string& key) const;
  // The word that `key` mistypes by a letter, or that a bank cut it short to. Empty if none.
  [[nodiscard]] std::string near(std::string_view key) const;

  // How many of the first words spell a name that the model reads anyway; 0 if none do.
  [[nodiscard]] std::size_t public_words_at_start(std::span<const TypedWord> words) const;
  [[nodiscard]] bool is_in_public_name(const std::string& key) const {
    return public_keys_.contains(key);
  }

 private:
  void add_hidden(const RosterEntry& entry);

  std::vector<HiddenName> names_;
  std::map<std::string, std::vector<std::size_t>> bearers_;  // Indexes into `names_`, by key.
  std::set<std::string> public_names_;
  std::set<std::string> public_keys_;
};

}  // namespace ledgerveil::chat
