#include "importers/camt/camt_reader.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/camt/entry.hpp"
#include "importers/camt/node.hpp"
#include "importers/markup/entities.hpp"
#include "importers/markup/xml.hpp"

namespace ledgerveil::importers::camt {
namespace {

struct Message {
  std::string_view format;
  std::string_view element;
  std::string_view first_version_element;
  std::string_view statement;
};

constexpr std::array<Message, 3> kMessages = {{
    {"camt.053", "BkToCstmrStmt", "BkToCstmrStmtV01", "Stmt"},
    {"camt.052", "BkToCstmrAcctRpt", "BkToCstmrAcctRptV01", "Rpt"},
    {"camt.054", "BkToCstmrDbtCdtNtfctn", "BkToCstmrDbtCdtNtfctnV01", "Ntfctn"},
}};

AccountType type_of(Node account) {
  const std::string code = account.at("Tp/Cd").text();
  if (code == "CACC" || code == "TRAN" || code == "CASH") return AccountType::kChecking;
  if (code == "SVGS" || code == "MOMA" || code == "LLSV") return AccountType::kSavings;
  if (code == "CARD") return AccountType::kCard;
  return code == "LOAN" ? AccountType::kLoan : AccountType::kUnknown;
}

Statement header_of(Node report) {
  const Node account = report.at("Acct");
  Statement statement;
  statement.account_number = account.account_number();
  statement.bank_id = account.at("Svcr/FinInstnId").text_at({"BICFI", "BIC", "ClrSysMmbId/MmbId"});
  statement.account_type = type_of(account);
  statement.currency = Currency::parse(account.at("Ccy").text());
  if (!statement.currency) statement.currency = report.at("Ntry").currency();
  if (!statement.currency) statement.currency = report.at("Bal").currency();
  if (std::string owner = account.at("Ownr/Nm").text(); !owner.empty()) {
    statement.holder_names.push_back(std::move(owner));
  }
  return statement;
}

// Pages and intraday reports have interim balances in place of an opening or a closing one.
void read_balances(Node report, Statement& statement) {
  std::vector<Balance> interim;
  for (const Node balance : report.children("Bal")) {
    const std::optional<Date> date = balance.at("Dt").date();
    const std::optional<Decimal> amount = balance.amount();
    if (!date || !amount || balance.currency() != statement.currency) continue;
    const std::string code = balance.text_at({"Tp/CdOrPrtry/Cd", "Tp/Cd"});
    if ((code == "OPBD" || code == "PRCD") && !statement.opening)
      statement.opening = {*date, *amount};
    if (code == "CLBD") statement.closing = {*date, *amount};
    if (code == "ITBD") interim.push_back({*date, *amount});
  }
  if (!statement.closing && !interim.empty()) {
    statement.closing = interim.back();
    interim.pop_back();
  }
  if (!statement.opening && !interim.empty()) statement.opening = interim.front();
}

std::optional<Period> period_of(Node report, const Statement& statement) {
  const std::optional<Date> from = report.at("FrToDt/FrDtTm").date();
  const std::optional<Date> to = report.at("FrToDt/ToDtTm").date();
  if (from && to && *from <= *to) {
    const Period stated = {*from, *to};
    const Period rows = span_of_rows(statement).value_or(stated);
    if (stated.contains(rows.from) && stated.contains(rows.to)) return stated;
  }
  return period_between_balances(statement);
}

// CdtDbtInd gives the direction of a reversal itself, but some programs write that of the entry
// reversed. The balances tell which.
void settle_reversals(Statement& statement, const std::vector<std::size_t>& reversals) {
  if (reversals.empty() || !statement.opening || !statement.closing) return;
  Decimal if_turned = statement.opening->amount;
  for (const Row& row : statement.rows) if_turned += row.amount;
  Decimal reversed;
  for (const std::size_t index : reversals) reversed += statement.rows[index].amount;
  if (reversed.is_zero() || if_turned - reversed - reversed != statement.closing->amount) return;
  for (const std::size_t index : reversals) {
    statement.rows.bookings()[index].amount = -statement.rows[index].amount;
  }
  std::erase_if(statement.parts, [&](const Part& part) {
    return std::binary_search(reversals.begin(), reversals.end(), part.row);
  });
}

// False if the entry is left out.
bool add_entry(Node entry, std::string_view notification, Statement& statement,
               ReadingBuilder& builder) {
  const std::string status = entry.text_at({"Sts/Cd", "Sts/Prtry", "Sts"});
  const Node dated = entry.at(entry.at("BookgDt") ? "BookgDt" : "ValDt");
  const std::optional<Date> date = dated.date();
  const std::optional<Decimal> amount = entry.amount();
  if (!status.empty() && !text::upper_ascii(status).starts_with("BOOK")) {
    builder.leave_out("pending row");
  } else if (!date) {
    builder.bad_row((dated ? dated : entry).offset(), "BookgDt is missing or is not a date");
  } else if (!amount) {
    builder.bad_row(entry.offset(), "Amt is not an amount, or CdtDbtInd is not CRDT or DBIT");
  } else {
    add_described_entry(entry, {.date = *date, .amount = *amount}, notification, statement,
                        builder);
    return true;
  }
  return false;
}

// `notification` is the message's id, if it is a camt.054.
void read_report(Node report, const std::optional<std::string>& notification,
                 ReadingBuilder& builder) {
  const Statement header = header_of(report);
  std::map<std::optional<Currency>, Statement> by_currency = {{header.currency, header}};
  std::vector<std::size_t> reversals;
  for (const Node entry : report.children("Ntry")) {
    const std::optional<Currency> currency = entry.currency() ? entry.currency() : header.currency;
    Statement& statement = by_currency.try_emplace(currency, header).first->second;
    if (add_entry(entry, notification.value_or(""), statement, builder) &&
        currency == header.currency && is_reversal(entry)) {
      reversals.push_back(statement.rows.size() - 1);
    }
  }
  for (auto& [currency, statement] : by_currency) {
    statement.currency = currency;
    read_balances(report, statement);
    if (currency == header.currency) settle_reversals(statement, reversals);
    // A notification lists some of a period's entries, not all.
    if (!notification) statement.period = period_of(report, statement);
    builder.add_statement(std::move(statement));
  }
}

const Message* message_named(std::string_view name) {
  const auto* found = std::find_if(kMessages.begin(), kMessages.end(), [&](const Message& message) {
    return name == message.element || name == message.first_version_element;
  });
  return found == kMessages.end() ? nullptr : found;
}

}  // namespace

bool recognises(std::string_view content) {
  const auto opens = [&](std::string_view name) {
    return markup::find_opening_tag(content, name) != kNowhere;
  };
  return text::trim(content).starts_with('<') &&
         std::any_of(kMessages.begin(), kMessages.end(), [&](const Message& message) {
           return opens(message.element) || opens(message.first_version_element);
         });
}

Reading read(ReadingBuilder builder) {
  markup::refuse_declarations(builder);
  const bool is_cut_short = markup::check_xml_limits(builder) > 0;
  pugi::xml_document document;
  if (const auto parsed = markup::parse_xml(document, builder.content()); !parsed) {
    builder.refuse(static_cast<std::size_t>(parsed.offset),
                   is_cut_short ? "the file is cut short, or an XML element is never closed"
                                : "the XML is not well formed",
                   kDownloadAgain);
  }
  // Messages may stand inside an envelope, and several may share one.
  std::string_view format = kMessages.front().format;
  document.find_node([&](pugi::xml_node element) {
    if (const Message* message = message_named(Node(element).name())) {
      format = message->format;
      std::optional<std::string> notification;
      if (message->statement == "Ntfctn") notification = Node(element).at("GrpHdr/MsgId").text();
      for (const Node report : Node(element).children(message->statement)) {
        read_report(report, notification, builder);
      }
    }
    return false;
  });
  return std::move(builder).finish(format);
}

}  // namespace ledgerveil::importers::camt
