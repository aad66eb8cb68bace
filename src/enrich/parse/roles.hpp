// What a bank's word or phrase does in a descriptor. Each role is explained above its section in
// the files in ../phrases, where its name is written in snake case.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// clang-format off
#define LEDGERVEIL_ROLES(X) \
  X(Card) X(Debit) X(Transfer) X(Deposit) X(Peer) X(Wallet) X(Processor) X(Starred) X(Filler) \
  X(Banking) X(Link) X(Reference) X(End) X(Month) X(Domain) X(Street) X(NameLabel) X(PayerLabel) \
  X(PayeeLabel) X(ReceiverLabel) X(Cash) X(Fee) X(Interest) X(Reward) X(OwnAccount) \
  X(OwnTransfer) X(Equity) X(CardBill) X(Issuer) X(CardPaid) X(Payout) X(PayrollProvider) \
  X(Wages) X(Refund) X(Earnings) X(Rent) X(Tax) X(Loan) X(Mortgage) X(Remark) X(Title) \
  X(Particle) X(Conjunction) X(Article) X(Joiner) X(Seller) X(Paying) X(CardWord) X(Broker) \
  X(Investing) X(Discreet) X(Internal) X(Kin) X(Collector) X(TakingsFee) X(Terrain) \
  X(Marketplace) X(Lender) X(Membership) X(Bank) X(StoreCard) X(MoneyApp) X(Code) X(From) X(To) \
  X(My) X(Ach) X(Atm) X(BareCash) X(WebPrefix) X(NumberLabel) X(Pot) X(CashOut) X(Converted) \
  X(Energy) X(Council) X(Borough) X(CompanyLabel) X(HolderLabel) X(PointOfSale) X(SureRefund) \
  X(Undone) X(Reversal) X(Conversion) X(Trade) X(Namesake) X(PaidOut) X(Borrowed) X(Dividend) X(ClosingFee) \
  X(Order) X(Subscription) X(Repaying) X(Expenses) X(Moving) X(CardStatement)
// clang-format on

namespace ledgerveil::enrich {

#define LEDGERVEIL_ROLE_NAME(name) #name,
inline constexpr auto kRoleNames =
    std::to_array<std::string_view>({LEDGERVEIL_ROLES(LEDGERVEIL_ROLE_NAME)});
#undef LEDGERVEIL_ROLE_NAME

// A set of roles, as wide as their number needs.
class Roles {
 public:
  // Empty for an unknown name.
  [[nodiscard]] static constexpr Roles named(std::string_view name) {
    Roles roles;
    for (std::size_t index = 0; index < kRoleNames.size(); ++index) {
      if (kRoleNames[index] == name) roles.bits_[index / kBits] = std::uint64_t{1} << index % kBits;
    }
    return roles;
  }

  // Whether the two sets share a role.
  [[nodiscard]] constexpr bool has(Roles other) const {
    std::uint64_t shared = 0;
    for (std::size_t at = 0; at < kSize; ++at) shared |= bits_[at] & other.bits_[at];
    return shared != 0;
  }

  constexpr bool operator==(const Roles&) const = default;
  constexpr Roles& operator|=(Roles other) {
    for (std::size_t at = 0; at < kSize; ++at) bits_[at] |= other.bits_[at];
    return *this;
  }
  constexpr Roles& operator&=(Roles other) {
    for (std::size_t at = 0; at < kSize; ++at) bits_[at] &= other.bits_[at];
    return *this;
  }
  constexpr Roles operator~() const {
    Roles others;
    for (std::size_t at = 0; at < kSize; ++at) others.bits_[at] = ~bits_[at];
    return others;
  }
  friend constexpr Roles operator|(Roles left, Roles right) { return left |= right; }
  friend constexpr Roles operator&(Roles left, Roles right) { return left &= right; }

 private:
  static constexpr std::size_t kBits = 64;
  static constexpr std::size_t kSize = (kRoleNames.size() + kBits - 1) / kBits;

  std::array<std::uint64_t, kSize> bits_ = {};
};

namespace role {

#define LEDGERVEIL_ROLE(name) inline constexpr Roles k##name = Roles::named(#name);
LEDGERVEIL_ROLES(LEDGERVEIL_ROLE)
#undef LEDGERVEIL_ROLE

inline constexpr Roles kChannel = kCard | kDebit | kTransfer | kDeposit | kPeer | kWallet;

}  // namespace role
}  // namespace ledgerveil::enrich
