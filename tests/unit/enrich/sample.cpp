#include "sample.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"

namespace ledgerveil::enrich {
namespace {

vault::KeyedHash hash_of(std::string_view number) {
  return number.empty() ? 0 : static_cast<vault::KeyedHash>(std::hash<std::string_view>()(number));
}

Activity activity_named(std::string_view name) {
  static const std::map<std::string_view, Activity> activities = {
      {"", Activity::kUnstated},
      {"purchase", Activity::kPurchase},
      {"fee", Activity::kFee},
      {"funding", Activity::kFunding},
      {"payout", Activity::kPayout},
      {"hold", Activity::kHold},
      {"conversion", Activity::kConversion},
      {"trade", Activity::kTrade},
      {"income", Activity::kIncome},
      {"reversal", Activity::kReversal},
      {"refund", Activity::kRefund},
      {"transfer", Activity::kTransfer}};
  return activities.at(name);
}

// As the vault does: a long number leaves its hash and its last four digits.
std::string masked(std::string_view field, std::vector<vault::KeyedHash>& identifiers) {
  std::string out;
  while (!field.empty()) {
    const std::size_t digits = std::min(field.find_first_not_of("0123456789"), field.size());
    const std::string_view part = field.substr(0, std::max<std::size_t>(digits, 1));
    if (digits >= 7) identifiers.push_back(hash_of(part));
    out += digits >= 7 ? "****" + std::string(part.substr(digits - 4)) : std::string(part);
    field.remove_prefix(part.size());
  }
  return out;
}

}  // namespace

Sample::Sample(std::string_view lines) {
  for (std::string_view line : text::split(lines, '\n')) {
    line = text::trim(line);
    if (line.starts_with("account ")) {
      add_account(line);
    } else if (line.starts_with("wallet ")) {
      const auto parts = text::split(line, ' ');
      add_account("account wallet " + std::string(parts.at(2)));
      ledger.accounts.back().service = parts.at(1);
    } else if (line.starts_with("holder ")) {
      ledger.holder_names.emplace_back(line.substr(line.find(' ') + 1));
    } else if (!line.empty() && !line.starts_with('#')) {
      add_row(line);
    }
  }
  std::stable_sort(ledger.entries.begin(), ledger.entries.end(),
                   [](const auto& left, const auto& right) { return left.date < right.date; });
  entries_.resize(ledger.entries.size());
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    entries_[ledger.entries[index].id - 1] = index;
  }
  enrich();
}

void Sample::add_account(std::string_view line) {
  const auto parts = text::split(line, ' ');
  vault::Account account{.id = static_cast<vault::AccountId>(ledger.accounts.size() + 1),
                         .type = parse_account_type(parts.at(1)).value(),
                         .currency = Currency::parse(parts.at(2)).value()};
  if (parts.size() > 3) {
    account.numbers = {hash_of(parts[3])};
    account.last_fours = {std::string(parts[3].substr(parts[3].size() - 4))};
  }
  ledger.accounts.push_back(account);
}

void Sample::add_row(std::string_view line) {
  const std::size_t arrow = std::min(line.find("=>"), line.size());
  expected.emplace_back(text::trim(line.substr(std::min(arrow + 2, line.size()))));
  auto fields = text::split(line.substr(0, arrow), '|');
  fields.resize(9);
  for (std::string_view& field : fields) field = text::trim(field);

  vault::Descriptor descriptor;
  descriptor.name = ledger.text.copy(masked(fields[1], descriptor.identifiers));
  descriptor.memo = ledger.text.copy(masked(fields[2], descriptor.identifiers));
  descriptor.type = ledger.text.copy(fields[3]);
  descriptor.counterparty_account = hash_of(fields[4]);
  descriptor.merchant_code = static_cast<std::uint16_t>(text::parse_integer(fields[5]).value_or(0));
  descriptor.bank_category = ledger.text.copy(fields[6]);

  descriptor.activity = activity_named(fields[7]);
  if (!fields[8].empty()) {
    ledger.links[static_cast<vault::TransactionId>(ledger.entries.size() + 1)] = hash_of(fields[8]);
  }

  const auto facts = text::split(fields[0], ' ');
  const auto account = static_cast<vault::AccountId>(text::parse_integer(facts.at(0)).value());
  const auto day = static_cast<int>(text::parse_integer(facts.at(1)).value());
  ledger.entries.push_back(
      {.id = static_cast<vault::TransactionId>(ledger.entries.size() + 1),
       .amount = Decimal::parse(facts.at(2)).value().in(ledger.account(account).currency),
       .date = Date::parse("2025-12-31").value() + day,
       .account = account,
       .descriptor = static_cast<std::uint32_t>(ledger.descriptors.size())});
  ledger.descriptors.push_back(descriptor);
}

void Sample::enrich(const Rulings& rulings) {
  parties = identify_parties(ledger);
  meanings = interpret(ledger, parties, rulings);
}

const Party& Sample::party(std::size_t row) const {
  return parties.all.at(parties.of_entry.at(entry_of(row)));
}

const Meaning& Sample::meaning(std::size_t row) const {
  return meanings.of_entry.at(entry_of(row));
}

std::string Sample::summary(std::size_t row) const {
  const Meaning& found = meaning(row);
  const std::string kind(name_of(found.kind));
  if (found.kind != Kind::kTransfer) return kind + " " + std::string(found.category);
  return kind + (found.is_external ? " external" : " paired");
}

std::string Sample::shown(std::size_t row) const {
  constexpr std::array kHidden = {"<person>", "<sensitive>", "<employer>", "<unverified>"};
  const Party& found = party(row);
  if (found.nature < Nature::kPerson) return found.name;
  return kHidden.at(static_cast<int>(found.nature) - static_cast<int>(Nature::kPerson));
}

}  // namespace ledgerveil::enrich
