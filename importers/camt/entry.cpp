#include "importers/camt/entry.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/parts.hpp"

namespace ledgerveil::importers::camt {
namespace {

struct Party {
  std::string name;
  std::string account;
  std::string collector;  // Who took the money for it, such as PayPal.

  bool operator==(const Party&) const = default;
};

// From version 7 a name is one level deeper.
std::string name_in(Node party) { return party.text_at({"Nm", "Pty/Nm", "Agt/FinInstnId/Nm"}); }

// `role` is Cdtr or Dbtr. Where money is collected, by card or by direct debit, the creditor may be
// an acquirer with the shop behind it.
Party party_in(Node details, const std::string& role, bool is_collected) {
  const Node parties = details.at("RltdPties");
  Party party = {name_in(parties.at(role)), parties.at(role + "Acct").account_number()};
  std::string ultimate = name_in(parties.at("Ultmt" + role));
  if (party.name.empty()) party.name = ultimate;
  if (!is_collected || ultimate.empty() || ultimate == party.name) return party;
  return {std::move(ultimate), {}, std::move(party.name)};
}

// Banks disagree on who is the creditor of a returned payment, so the holder's side decides.
Party other_party(Node details, bool holder_paid, bool is_collected, Statement& statement) {
  Party other = party_in(details, holder_paid ? "Cdtr" : "Dbtr", is_collected);
  Party own = party_in(details, holder_paid ? "Dbtr" : "Cdtr", false);
  const auto is_holder = [&](const Party& party) {
    return !party.account.empty() && party.account == statement.account_number;
  };
  const bool is_unnamed_return = details.at("RtrInf") && other == Party();
  if ((is_holder(other) || is_unnamed_return) && !is_holder(own)) std::swap(other, own);
  if (is_holder(own) && !own.name.empty() && statement.holder_names.empty()) {
    statement.holder_names.push_back(own.name);
  }
  return other;
}

std::string remittance_of(Node details) {
  std::vector<std::string> lines;
  const Node remittance = details.at("RmtInf");
  for (const Node line : remittance.children("Ustrd")) lines.push_back(line.text());
  for (const Node part : remittance.children("Strd")) {
    lines.push_back(part.text_at({"AddtlRmtInf", "CdtrRefInf/Ref", "CdtrRefInf/CdtrRef"}));
  }
  std::erase(lines, "");
  return lines.empty() ? details.at("AddtlTxInf").text() : text::join(lines, " ");
}

std::string entry_type(Node entry) {
  const Node domain = entry.at("BkTxCd/Domn");
  if (!domain) return entry.at("BkTxCd/Prtry/Cd").text();
  return domain.at("Cd").text() + "/" + domain.at("Fmly/Cd").text() + "/" +
         domain.at("Fmly/SubFmlyCd").text();
}

std::vector<Node> payments_in(Node entry) {
  std::vector<Node> payments = entry.children("TxDtls");  // Version 1.
  for (const Node group : entry.children("NtryDtls")) {
    const std::vector<Node> more = group.children("TxDtls");
    payments.insert(payments.end(), more.begin(), more.end());
  }
  return payments;
}

// `type` is DOMAIN/FAMILY/SUBFAMILY, or a bank's own code such as NDDT+109+9002.
Activity activity_of(Node entry, const std::vector<Node>& payments, std::string_view type) {
  static const ActivityCodes codes("camt");
  static const ActivityCodes german_codes("mt940");
  const auto is_returned = [](Node payment) { return static_cast<bool>(payment.at("RtrInf")); };
  if (is_reversal(entry) ||
      (!payments.empty() && std::all_of(payments.begin(), payments.end(), is_returned))) {
    return Activity::kReversal;
  }
  const std::size_t last = type.rfind('/');
  if (last == kNowhere) {
    const std::vector<std::string_view> items = text::split(type, '+');
    return items.size() > 1 ? german_codes.of(items[1]) : Activity::kUnstated;
  }
  for (const std::string_view code :
       {type, type.substr(0, last), type.substr(last + 1), type.substr(0, type.find('/'))}) {
    if (codes.of(code) != Activity::kUnstated) return codes.of(code);
  }
  return Activity::kUnstated;
}

// The bank's charges that are within the entry's amount: those that say so, or that make up the
// difference from the payment's own amount. Others are booked on their own.
Decimal charges_within(Node entry, Node payment, Decimal amount) {
  const Node holder = entry.at("Chrgs") ? entry : payment;
  Decimal all;
  Decimal included;
  for (const Node charges : holder.children("Chrgs")) {
    std::vector<Node> records = charges.children("Rcrd");
    if (records.empty()) records = {charges};
    for (const Node record : records) {
      if (record.currency() != entry.currency()) continue;
      const Decimal size = Decimal::parse(record.at("Amt").text()).value_or(Decimal()).abs();
      all += size;
      if (record.at("ChrgInclInd").text() == "true") included += size;
    }
  }
  for (const Node stated : {payment.at("AmtDtls/InstdAmt"), payment.at("AmtDtls/TxAmt")}) {
    const std::optional<Decimal> size = Decimal::parse(stated.at("Amt").text());
    if (size && stated.currency() == entry.currency() && (amount + all).abs() == *size) return all;
  }
  return included;
}

// A batch entry shares its reference with the entries of the notification that details it, and a
// return with the payment that it returns.
std::string reference_of(Node entry, Node first, std::string_view notification) {
  const bool is_batch = entry.at("NtryDtls/Btch") || entry.at("AddtlInfInd");
  if (is_batch || !notification.empty()) {
    std::string batch = entry.text_at(
        {"NtryDtls/Btch/PmtInfId", "NtryDtls/TxDtls/Refs/PmtInfId", "AddtlInfInd/MsgId"});
    if (batch.empty()) batch = notification;
    if (!batch.empty()) return "batch:" + batch;
  }
  return first.at("Refs/EndToEndId").text();
}

}  // namespace

bool is_reversal(Node entry) {
  const std::string flag = entry.at("RvslInd").text();
  return flag == "true" || flag == "1";
}

void add_described_entry(Node entry, Row row, std::string_view notification, Statement& statement,
                         ReadingBuilder& builder) {
  const auto keep = [&](const std::string& value) {
    builder.check_field_size(entry.offset(), value.size());
    return builder.keep(value == "NOTPROVIDED" || value == "NONREF" ? "" : value);
  };
  row.type = keep(entry_type(entry));
  const bool is_card = text::contains(row.type, "/CCRD/") || text::contains(row.type, "/MCRD/");
  const bool holder_paid = row.amount.is_negative() != is_reversal(entry);
  const bool is_collected = is_card || (holder_paid && !text::contains(row.type, "/ICDT/"));
  const auto party_of = [&](Node one) {
    return other_party(one, holder_paid, is_collected, statement);
  };

  // A batch is one row, as it is on the account. It has a party only if all its payments share one.
  const std::vector<Node> payments = payments_in(entry);
  const Node first = payments.empty() ? Node() : payments.front();
  const Party party = party_of(first);
  if (std::all_of(payments.begin(), payments.end(),
                  [&](Node payment) { return party_of(payment) == party; })) {
    row.name = keep(party.name);
    row.counterparty_account = keep(party.account);
  }
  row.id = keep(entry.text_at({"AcctSvcrRef", "NtryDtls/TxDtls/Refs/AcctSvcrRef"}));
  if (payments.size() == 1) row.memo = keep(remittance_of(first));

  const std::string_view note = keep(entry.at("AddtlNtryInf").text());
  if (row.name.empty()) {
    row.name = note.empty() ? std::exchange(row.memo, {}) : note;
  } else if (row.memo.empty()) {
    row.memo = note;
  }
  if (!is_card && !party.collector.empty() && payments.size() == 1) {
    row.memo = keep(text::one_line(std::string(row.memo) + " " + party.collector));
  }
  row.activity = activity_of(entry, payments, row.type);
  builder.add_row(statement, row);
  add_fee_to_last_row(statement, -charges_within(entry, first, row.amount));
  link_last_row(statement, keep(reference_of(entry, first, notification)));
}

}  // namespace ledgerveil::importers::camt
