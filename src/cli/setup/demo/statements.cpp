#include "cli/setup/demo/statements.hpp"

#include <fmt/format.h>

#include "cli/setup/demo/printed.hpp"

namespace ledgerveil::cli::demo {
namespace {

constexpr Currency kDollars;

constexpr std::string_view kOfxHeader =
    "OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\nSECURITY:NONE\nENCODING:USASCII\nCHARSET:1252\n"
    "COMPRESSION:NONE\nOLDFILEUID:NONE\nNEWFILEUID:NONE\n\n";
constexpr std::string_view kOfxSuccess = "<STATUS><CODE>0<SEVERITY>INFO</STATUS>\n";

// The tags in which a bank's statement and a card's differ.
struct OfxKind {
  std::string_view messages;
  std::string_view prefix;
  std::string_view account;
};

constexpr OfxKind kChecking = {
    "BANKMSGSRSV1", "",
    "<BANKACCTFROM><BANKID>999900001<ACCTID>5500184912<ACCTTYPE>CHECKING</BANKACCTFROM>\n"};
constexpr OfxKind kCard = {"CREDITCARDMSGSRSV1", "CC",
                           "<CCACCTFROM><ACCTID>4000001234562058</CCACCTFROM>\n"};

std::string ofx_date(Date date) {
  return fmt::format("{}{:02}{:02}", date.year(), date.month(), date.day());
}

std::string aggregate(std::string_view tag, std::string_view content) {
  return fmt::format("<{0}>\n{1}</{0}>\n", tag, content);
}

std::string as_ofx(const Account& account, Period period, const OfxKind& kind) {
  const std::string last_day = ofx_date(period.to);
  std::string list = fmt::format("<DTSTART>{}<DTEND>{}\n", ofx_date(period.from), last_day);
  Money balance = account.opening_balance;
  int serial = 0;
  for (const Row& row : account.rows) {
    balance += row.amount;
    list += fmt::format(
        "<STMTTRN><TRNTYPE>{}<DTPOSTED>{}<TRNAMT>{}<FITID>{}<NAME>{}{}{}</STMTTRN>\n",
        row.amount.is_out() ? "DEBIT" : "CREDIT", ofx_date(row.date), row.amount.decimal(kDollars),
        ++serial, row.name, row.memo.empty() ? "" : "<MEMO>", row.memo);
  }
  const std::string statement = aggregate(
      fmt::format("{}STMTRS", kind.prefix),
      fmt::format("<CURDEF>USD\n{}{}<LEDGERBAL><BALAMT>{}<DTASOF>{}</LEDGERBAL>\n", kind.account,
                  aggregate("BANKTRANLIST", list), balance.decimal(kDollars), last_day));
  const std::string response = aggregate(fmt::format("{}STMTTRNRS", kind.prefix),
                                         fmt::format("<TRNUID>0\n{}{}", kOfxSuccess, statement));
  const std::string sign_on =
      aggregate("SONRS", fmt::format("{}<DTSERVER>{}<LANGUAGE>ENG\n", kOfxSuccess, last_day));
  return std::string(kOfxHeader) + aggregate("OFX", aggregate("SIGNONMSGSRSV1", sign_on) +
                                                        aggregate(kind.messages, response));
}

std::string as_csv(const Account& account) {
  std::string table = "Date,Description,Amount,Balance\n";
  Money balance = account.opening_balance;
  for (const Row& row : account.rows) {
    balance += row.amount;
    table += fmt::format("{:02}/{:02}/{},{},{},\"{}\"\n", row.date.month(), row.date.day(),
                         row.date.year(), row.name, row.amount.decimal(kDollars),
                         balance.grouped(kDollars));
  }
  return table;
}

// As banks save a workbook under .xls: SpreadsheetML, with typed cells.
std::string as_workbook(const Account& account) {
  const auto cell = [](std::string_view type, std::string_view value) {
    return fmt::format(R"(<Cell{}><Data ss:Type="{}">{}</Data></Cell>)",
                       type == "DateTime" ? R"( ss:StyleID="day")" : "", type, value);
  };
  std::string rows = aggregate("Row", cell("String", "Date") + cell("String", "Description") +
                                          cell("String", "Amount") + cell("String", "Balance"));
  Money balance = account.opening_balance;
  for (const Row& row : account.rows) {
    balance += row.amount;
    rows += aggregate("Row", cell("DateTime", row.date.iso() + "T00:00:00.000") +
                                 cell("String", row.name) +
                                 cell("Number", row.amount.decimal(kDollars)) +
                                 cell("Number", balance.decimal(kDollars)));
  }
  return fmt::format(R"(<?xml version="1.0"?>
<Workbook xmlns="{0}" xmlns:ss="{0}">
<Styles><Style ss:ID="day"><NumberFormat ss:Format="Short Date"/></Style></Styles>
<Worksheet ss:Name="Savings">{1}</Worksheet>
</Workbook>
)",
                     "urn:schemas-microsoft-com:office:spreadsheet", aggregate("Table", rows));
}

// A card prints a debt as a positive balance, and its rows with no year.
std::string as_pdf(const Account& card, Period period) {
  const auto figure = [](std::string_view label, Money amount) {
    return fmt::format("{:<52}{:>12}", label, (-amount).grouped(kDollars));
  };
  std::vector<std::string> rows;
  Money balance = card.opening_balance;
  for (const Row& row : card.rows) {
    balance += row.amount;
    rows.push_back(figure(
        fmt::format("{:02}/{:02}    {}", row.date.month(), row.date.day(), row.name), row.amount));
  }
  std::vector<std::string> lines = {
      "Larkspur Bank Credit Card Statement",
      "",
      "IDRIS VANTERPOOL",
      "88 FERNHOLLOW COURT",
      "",
      "Account ending in 2058",
      fmt::format("Billing period {} to {}", period.from.iso(), period.to.iso()),
      figure("Previous balance", card.opening_balance),
      figure("New balance", balance),
      figure("Minimum payment due", Money::from_minor(-3'500)),
      "",
      fmt::format("{:<52}{:>12}", "Date     Description", "Amount")};
  lines.insert(lines.end(), rows.begin(), rows.end());
  return as_printed_page(lines);
}

Account part_of(const Account& account, Period period) {
  Account part{account.opening_balance};
  for (const Row& row : account.rows) {
    if (row.date < period.from) part.opening_balance += row.amount;
    if (period.contains(row.date)) part.rows.push_back(row);
  }
  return part;
}

}  // namespace

std::vector<StatementFile> statements_of(const Household& household) {
  const auto& [period, checking, savings, card] = household;
  // The card's first month is also in its download, and counts once.
  const Period first_month = Month::of(period.from).period();
  const Period first_year = {period.from, *Date::from_civil(period.from.year(), 12, 31)};
  return {{"checking.ofx", "Checking", AccountType::kChecking, as_ofx(checking, period, kChecking)},
          {"card.qfx", "Card", AccountType::kCard, as_ofx(card, period, kCard)},
          {"card-2025-06.pdf", "Card", AccountType::kCard,
           as_pdf(part_of(card, first_month), first_month)},
          {"savings-2025.xls", "Savings", AccountType::kSavings,
           as_workbook(part_of(savings, first_year))},
          {"savings.csv", "Savings", AccountType::kSavings,
           as_csv(part_of(savings, {first_year.to + 1, period.to}))}};
}

}  // namespace ledgerveil::cli::demo
