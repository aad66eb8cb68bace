#include "vault/choices/tags.hpp"

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

std::vector<TagRule> load_tag_rules(const Vault& vault) {
  std::vector<TagRule> rules;
  sqlite::Statement row = vault.database().query(
      "SELECT id, tag, party_id, pattern, transaction_id, account_id, from_day, to_day,"
      " is_exception FROM tag_rules ORDER BY place, id");
  while (row.step()) {
    TagRule& rule = rules.emplace_back(TagRule{.id = row.integer(0),
                                               .tag = std::string(row.text(1)),
                                               .party = row.optional_integer(2),
                                               .transaction = row.optional_integer(4),
                                               .is_exception = row.integer(8) != 0});
    if (!row.is_null(3)) rule.pattern = row.text(3);
    if (!row.is_null(5)) rule.account = static_cast<AccountId>(row.integer(5));
    if (!row.is_null(6)) rule.days.from = stored_date(row.integer(6));
    if (!row.is_null(7)) rule.days.to = stored_date(row.integer(7));
  }
  return rules;
}

void add_tag_rule(Vault& vault, const TagRule& rule) {
  const auto stored = [](std::optional<Date> day) {
    return day ? std::optional(day->days()) : std::nullopt;
  };
  vault.database().run(
      "INSERT INTO tag_rules SELECT NULL, ifnull(max(place), 0) + 1, ?, ?, ?, ?, ?, ?, ?, ?"
      " FROM tag_rules",
      rule.tag, rule.party, rule.pattern, rule.transaction, rule.account, stored(rule.days.from),
      stored(rule.days.to), rule.is_exception);
}

void remove_tag_rule(Vault& vault, std::int64_t id) {
  vault.database().run("DELETE FROM tag_rules WHERE id = ?", id);
}

void copy_tag_rules(Vault& vault, std::int64_t from_party, std::int64_t to_party) {
  vault.database().run(
      "INSERT INTO tag_rules SELECT NULL, place, tag, ?, pattern, transaction_id, account_id,"
      " from_day, to_day, is_exception FROM tag_rules WHERE party_id = ?",
      to_party, from_party);
}

}  // namespace ledgerveil::vault
