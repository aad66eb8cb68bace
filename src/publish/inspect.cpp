#include "publish/inspect.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <set>

#include "core/file.hpp"
#include "core/text.hpp"
#include "publish/publication.hpp"
#include "publish/write_view.hpp"

namespace ledgerveil::publish {
namespace {

constexpr std::string_view kHowToRebuild =
    " Any other command, such as `ledgerveil accounts`, rebuilds it.";

void add_words(std::string_view text, std::set<std::string>& words) {
  for (std::string& word : text::folded_words(text)) words.insert(std::move(word));
}

std::set<std::string> words_of_hidden_text(const Publication& publication) {
  const vault::Ledger& ledger = publication.consolidated.ledger;
  std::set<std::string> words;
  std::vector<bool> is_hidden(ledger.descriptors.size());
  for (std::size_t entry = 0; entry < ledger.entries.size(); ++entry) {
    if (publication.name_of(entry).is_hidden()) is_hidden[ledger.entries[entry].descriptor] = true;
  }
  for (std::size_t index = 0; index < ledger.descriptors.size(); ++index) {
    if (is_hidden[index]) add_words(ledger.descriptors[index].name, words);
    add_words(ledger.descriptors[index].memo, words);
  }
  for (const std::string& name : ledger.holder_names) add_words(name, words);
  // Short words and codes turn up by chance among a database's bytes.
  std::erase_if(words, [](const std::string& word) {
    return word.size() < 4 || std::any_of(word.begin(), word.end(), text::is_digit);
  });
  return words;
}

// Every word that a sound view holds.
std::set<std::string> words_of_public_text(const Strings& permitted, const sqlite::Database& view) {
  std::set<std::string> words;
  for (const std::string& text : permitted) add_words(text, words);
  add_words("SQLite format", words);
  sqlite::Statement row = view.query("SELECT type || ' ' || sql FROM sqlite_master");
  while (row.step()) add_words(row.text(0), words);
  return words;
}

}  // namespace

std::map<std::string, std::string> real_names(const Home& home) {
  const vault::Vault vault = vault::Vault::open_to_read(home);
  const Publication publication = work_out(vault);
  std::map<std::string, std::string> names;
  for (std::size_t party = 0; party < publication.names.size(); ++party) {
    const std::string& real = publication.parties.all[party].name;
    if (publication.names[party].source == NameSource::kPseudonym && !real.empty()) {
      names.emplace(publication.names[party].text.text(), real);
    }
  }
  return names;
}

Reference reference_for(const Home& home) {
  if (!file_exists(home.vault_file())) {
    throw Failure("There is no ledger yet. Import a statement with `ledgerveil import FILE`.");
  }
  const vault::Vault vault = vault::Vault::open(home);
  const Publication publication = work_out(vault);
  sqlite::Database expected = sqlite::Database::in_memory();
  write_view(vault, publication, expected);

  Result<std::string> bytes = read_file(home.view_file(), std::numeric_limits<std::size_t>::max());
  if (!bytes) throw Failure("The view " + bytes.error().message + "." + std::string(kHowToRebuild));
  sqlite::Database actual(home.view_file(), sqlite::Access::kReadOnly);
  try {
    vault::require_intact(actual);
  } catch (const sqlite::Failure&) {
    throw Failure("The view is damaged." + std::string(kHowToRebuild));
  }

  Strings permitted = permitted_strings(publication, expected);
  const std::set<std::string> hidden = words_of_hidden_text(publication);
  const std::set<std::string> shown = words_of_public_text(permitted, expected);
  std::vector<std::string> private_words;
  std::set_difference(hidden.begin(), hidden.end(), shown.begin(), shown.end(),
                      std::back_inserter(private_words));
  return {std::move(expected), std::move(actual), std::move(*bytes), std::move(permitted),
          std::move(private_words)};
}

}  // namespace ledgerveil::publish
