// Money moves at random among the owner's accounts, wallets and currencies, in the amounts and on
// the days of real income and spend, and neither of those changes.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <map>
#include <random>
#include <span>
#include <string>
#include <utility>

#include "sample.hpp"

using namespace ledgerveil;
using namespace ledgerveil::enrich;

namespace {

constexpr std::string_view kOwnersAccounts = R"(holder June Parkhurst
account checking USD 1000001111
account savings USD 1000002222
account credit_card USD
account checking EUR 1000004444
wallet PayPal USD
wallet PayPal EUR
account investment USD
account loan USD 1000008888
)";

// {0} is a day and {1} a day or two later, {2} an amount, {3} the same in euros and {4} a link.
constexpr auto kEarningAndSpending = std::to_array<std::string_view>({
    "1 {0} {2} | OSPREY LABS PAYROLL PPD ID: 4471",
    "1 {0} -{2} | CHECKCARD KROGER 412",
    "1 {0} -{2} | ZELLE TO ORLA VENDRICK",
    "1 {0} {2} | ZELLE FROM TOM BAKER",
    "1 {0} -{2} | ACH DEBIT PRAIRIE VIEW APARTMENTS RENT",
    "1 {0} -{2} | ROCKET MORTGAGE LOAN 4471\n8 {1} {2} | PAYMENT RECEIVED",
    "2 {0} {2} | INTEREST EARNED",
    "3 {0} -{2} | SUNRISE PIZZERIA",
    "3 {0} {2} | SUNRISE PIZZERIA",
    "4 {0} -{3} | REWE Markt | | Kartenzahlung",
    "5 {0} {2} | Sarah Jones | | | | | | income",
    "6 {0} -{3} | Zalando | | | | | | purchase",
    "7 {0} {2} | TOTAL MARKET FUND | | | | | | income",
});

constexpr auto kMoves = std::to_array<std::string_view>({
    "1 {0} -{2} | ONLINE TRANSFER TO SAV ...2222\n2 {1} {2} | ONLINE TRANSFER FROM CHK ...1111",
    "2 {0} -{2} | WITHDRAWAL | | | 1000001111\n1 {1} {2} | DEPOSIT",
    "1 {0} -{2} | WIRE OUT JUNE PARKHURST\n2 {1} {2} | WIRE IN JUNE PARKHURST",
    "1 {0} -{2} | TRANSFER TO MONEY MARKET",
    "1 {0} -{2} | DISCOVER E-PAYMENT\n3 {1} {2} | INTERNET PAYMENT - THANK YOU",
    "3 {0} {2} | Saldo mese precedente",
    "1 {0} -{2} | Holiday | Transfer into Space",
    "4 {0} {3} | Urlaub | Von Urlaub nach Hauptkonto",
    "1 {0} -{2} | FX CONVERSION\n4 {0} {3} | Devisenkauf",
    "1 {0} -{2} | INTERNATIONAL PAYMENT EUR {3}\n4 {1} {3} | Gutschrift USD {2}",
    "1 {1} -{2} | PAYPAL INST XFER\n5 {0} {2} | | | | | | | funding",
    "5 {0} -{2} | | | | | | | payout\n1 {1} {2} | PAYPAL TRANSFER PPD ID: 4471",
    "5 {0} -{2} | | | | | | | hold\n5 {1} {2} | | | | | | | hold",
    "5 {0} -{2} | | | | | | | conversion | {4}\n6 {0} {3} | | | | | | | conversion | {4}",
    "1 {0} -{2} | VANGUARD BUY INVESTMENT\n7 {1} {2} | ACH DEPOSIT",
    "7 {0} -{2} | STARBUCKS CORP | | Buy\n7 {1} {2} | KROGER CO | | | | | | trade",
    "8 {0} -{2} | ADVANCE\n1 {1} {2} | LOAN PROCEEDS",
    "1 {0} -{2} | COINBASE.COM WEB ID: 4471",
});

std::string random_rows(std::span<const std::string_view> forms, int count, std::mt19937& random) {
  std::string rows;
  for (int index = 0; index < count; ++index) {
    const auto day = random() % 40;
    const auto later = day + random() % 3;
    const auto tens = 1 + random() % 6;
    const std::string_view form = forms[random() % forms.size()];
    rows += fmt::format(fmt::runtime(form), day, later, fmt::format("{}.00", tens * 100),
                        fmt::format("{}.00", tens * 90), index);
    rows += '\n';
  }
  return rows;
}

using Totals = std::map<std::pair<std::string, bool>, std::int64_t>;

// By currency, and whether it is income.
Totals totals_of(const Sample& sample) {
  Totals totals;
  for (std::size_t index = 0; index < sample.ledger.entries.size(); ++index) {
    const vault::Entry& entry = sample.ledger.entries[index];
    const Kind kind = sample.meanings[index].kind;
    if (kind == Kind::kTransfer) continue;
    const std::string currency(sample.ledger.account(entry.account).currency.code());
    totals[{currency, kind == Kind::kIncome}] += entry.amount.minor();
  }
  return totals;
}

}  // namespace

TEST_CASE("moving the owner's own money changes neither income nor spend") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    const std::string still =
        std::string(kOwnersAccounts) + random_rows(kEarningAndSpending, 30, random);
    const std::string moving = still + random_rows(kMoves, 25, random);
    const Sample before(still);
    const Sample after(moving);
    INFO("seed ", seed);
    REQUIRE(totals_of(before).size() >= 2);
    CHECK(totals_of(after) == totals_of(before));
    for (std::size_t row = before.expected.size(); row < after.expected.size(); ++row) {
      const vault::Entry& entry = after.ledger.entries[after.entry_of(row)];
      INFO(after.ledger.descriptor_of(entry).name);
      CHECK(after.meaning(row).kind == Kind::kTransfer);
    }
  }
}
