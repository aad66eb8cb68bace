#include "importers/mt940/narrative.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/text/digits.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::mt940 {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

enum class Role : std::uint8_t {
  kName,
  kMemo,
  kAccount,
  kType,
  kParty,
  kPayer,
  kPayee,
  kOriginator,
  kReference,
  kReturn,
  kOther
};

struct Label {
  std::string_view text;
  Role role = Role::kOther;
};

// clang-format off
// Dutch and international: /BENM//NAME/Bakery/REMI/Invoice 7, and /CNTP/account/BIC/name/town/.
constexpr auto kSlashLabels = std::to_array<Label>({
    {"/NAME/", Role::kName}, {"/REMI/", Role::kMemo}, {"/IBAN/", Role::kAccount},
    {"/ACCW/", Role::kAccount}, {"/TRTP/", Role::kType}, {"/CNTP/", Role::kParty},
    {"/ORDP/", Role::kPayer}, {"/BENM/", Role::kPayee}, {"/ADDR/"}, {"/BIC/"}, {"/CDTRREF/"},
    {"/CDTRREFTP/"}, {"/CHGS/"}, {"/CSID/"}, {"/EXCH/"}, {"/ID/"}, {"/IREF/"},
    {"/ISDT/"}, {"/MARF/"}, {"/OCMT/"}, {"/PREF/"}, {"/PURP/"}, {"/SVCL/"}, {"/ULTB/"},
    {"/ULTC/"}, {"/ULTD/"}, {"/EREF/", Role::kReference}, {"/RTRN/", Role::kReturn}});

// Inside the purpose of a German SEPA payment.
constexpr auto kSepaLabels = std::to_array<Label>({
    {"SVWZ+", Role::kMemo}, {"ABWA+", Role::kOriginator}, {"ABWE+", Role::kName},
    {"IBAN+", Role::kAccount}, {"EREF+", Role::kReference}, {"KREF+"}, {"MREF+"}, {"CRED+"},
    {"DEBT+"}, {"COAM+"}, {"OAMT+"}, {"BIC+"}, {"PURP+"}});
// clang-format on

std::vector<Label> heading_labels() {
  std::vector<Label> labels;
  for (const auto& [key, role] :
       {std::pair("mt940-name-heading", Role::kName), std::pair("mt940-memo-heading", Role::kMemo),
        std::pair("mt940-account-heading", Role::kAccount),
        std::pair("mt940-other-heading", Role::kOther)}) {
    const WordList headings(key);
    for (const std::string_view heading : headings.all()) labels.push_back({heading, role});
  }
  return labels;
}

struct Part {
  Role role = Role::kOther;
  std::string_view text;
};

// The first part is the text before any label.
std::vector<Part> split_at_labels(std::string_view whole, std::span<const Label> labels) {
  std::vector<Part> parts = {{Role::kOther, whole}};
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const auto label = std::find_if(labels.begin(), labels.end(), [&](const Label& one) {
      if (one.text.front() != text::to_upper(whole[at])) return false;
      const bool inside_word = one.text.ends_with(':') && at > 0 && text::is_letter(whole[at - 1]);
      return !inside_word && text::equal_ignoring_case(whole.substr(at, one.text.size()), one.text);
    });
    if (label == labels.end()) continue;
    parts.back().text.remove_suffix(whole.size() - at);
    parts.push_back({label->role, whole.substr(at + label->text.size())});
    at += label->text.size() - 1;
  }
  return parts;
}

void keep_first(std::string& field, std::string_view value) {
  constexpr std::string_view kPadding = " /;";
  if (!field.empty()) return;
  value.remove_prefix(std::min(value.find_first_not_of(kPadding), value.size()));
  field = value.substr(0, value.find_last_not_of(kPadding) + 1);
}

std::string_view without_remittance_marks(std::string_view memo) {
  for (const std::string_view mark : {"USTD/", "STRD/CUR/", "STRD/ISO/"}) {
    if (memo.starts_with(mark)) memo.remove_prefix(mark.size());
  }
  return memo;
}

Narrative from_parts(std::span<const Part> parts, bool is_out) {
  const Role other_side = is_out ? Role::kPayee : Role::kPayer;
  const bool names_other_side = std::any_of(
      parts.begin(), parts.end(), [&](const Part& part) { return part.role == other_side; });
  Narrative found;
  bool on_own_side = false;
  for (const auto& [role, value] : parts) {
    if (role == Role::kPayer || role == Role::kPayee) {
      on_own_side = names_other_side && role != other_side;
      if (!on_own_side) keep_first(found.name, value);
    } else if (role == Role::kParty) {
      const std::vector<std::string_view> items = text::split(value, '/');
      keep_first(found.account, items.front());
      if (items.size() > 2) keep_first(found.name, items[2]);
    }
    if ((role == Role::kName || role == Role::kOriginator) && !on_own_side)
      keep_first(found.name, value);
    if (role == Role::kAccount && !on_own_side) keep_first(found.account, value);
    if (role == Role::kMemo) keep_first(found.memo, without_remittance_marks(value));
    if (role == Role::kType) keep_first(found.type, value);
    if (role == Role::kReference) keep_first(found.reference, value);
    found.is_returned |= role == Role::kReturn;
  }
  return found;
}

// Pieces of at least `width` characters were cut in the middle of a word; shorter ones were not.
class Unwrapper {
 public:
  explicit Unwrapper(std::size_t width) : width_(width) {}

  void add(std::string_view piece) {
    if (!is_cut_) joined_ += ' ';
    joined_ += piece;
    is_cut_ = text::character_count(piece) >= width_;
  }
  [[nodiscard]] std::string text() const { return text::one_line(joined_); }

 private:
  std::size_t width_;
  std::string joined_;
  bool is_cut_ = true;
};

std::string unwrap(std::string_view lines, std::size_t width) {
  Unwrapper joined(width);
  while (!lines.empty()) joined.add(pop_line(lines));
  return joined.text();
}

// On a card payment or a direct debit the name may be an acquirer's, with the shop as the deviating
// originator: "ABWA+Shop//Town/DE".
void prefer_shop(std::span<const Part> purpose, Narrative& found) {
  static const WordList ordered("mt940-ordered");
  const auto shop = std::find_if(purpose.begin(), purpose.end(),
                                 [](const Part& part) { return part.role == Role::kOriginator; });
  if (shop == purpose.end() || ordered.has(found.code)) return;
  std::string name;
  keep_first(name, shop->text);
  if (name.empty() || name == found.name) return;
  found.memo = text::one_line(found.memo + " " + found.name);
  found.name = std::move(name);
  found.account.clear();
}

// "166?00GUTSCHRIFT?20Rent?32Name" in Germany and Austria. Poland and others use ~, ^, < or >.
std::optional<Narrative> from_numbered_subfields(std::string_view whole, bool is_out) {
  constexpr std::size_t kSubfieldWidth = 27;
  const std::size_t start = whole.find_first_not_of("0123456789 ");
  if (start == kNone || !text::contains("?~^<>", whole.substr(start, 1))) return std::nullopt;
  if (digits_at(whole, start + 1, 2) < 0) return std::nullopt;

  Narrative found;
  Unwrapper purpose(kSubfieldWidth);
  Unwrapper name(kSubfieldWidth);
  Unwrapper polish_name(kSubfieldWidth);
  const bool is_german = whole[start] == '?';
  int number = 0;
  for (std::string_view piece : text::split(whole.substr(start + 1), whole[start])) {
    // A mark with no number after it is part of the text.
    if (digits_at(piece, 0, 2) >= 0) {
      number = digits_at(piece, 0, 2);
      piece.remove_prefix(2);
    }
    const bool is_purpose = is_german
                                ? (number >= 20 && number <= 29) || (number >= 60 && number <= 63)
                                : number >= 20 && number <= 26;
    if (is_purpose) purpose.add(piece);
    if (!is_german && (number == 27 || number == 28)) polish_name.add(piece);
    if (number == 32 || number == 33) name.add(piece);
    if (number == 0) found.type = text::trim(piece);
    if ((number == 31 || number == 38) && !piece.empty()) found.account = text::trim(piece);
  }
  const std::string purpose_text = purpose.text();
  const std::vector<Part> parts = split_at_labels(purpose_text, kSepaLabels);
  const Narrative sepa = from_parts(parts, false);
  found.memo = sepa.memo.empty() ? purpose_text : sepa.memo;
  for (const std::string& one : {name.text(), polish_name.text(), sepa.name})
    keep_first(found.name, one);
  keep_first(found.account, sepa.account);
  found.reference = sepa.reference;
  if (is_german) found.code = text::trim(whole.substr(0, start));
  if (is_out) prefer_shop(parts, found);
  return found;
}

}  // namespace

Narrative parse_narrative(std::string_view lines, bool is_out) {
  constexpr std::size_t kLineWidth = 65;
  std::string unbroken(lines);
  std::erase_if(unbroken, [](char c) { return c == '\r' || c == '\n'; });
  if (auto numbered = from_numbered_subfields(unbroken, is_out)) return *std::move(numbered);

  if (text::trim(unbroken).starts_with('/')) {
    Narrative found = from_parts(split_at_labels(unbroken, kSlashLabels), is_out);
    if (!found.name.empty() || !found.memo.empty() || found.is_returned) return found;
  }
  const std::string plain = unwrap(lines, kLineWidth);
  static const std::vector<Label> headings = heading_labels();
  const std::vector<Part> parts = split_at_labels(plain, headings);
  Narrative found = from_parts(parts, is_out);
  if (found.name.empty()) return {.memo = plain};
  keep_first(found.memo, parts.front().text);
  return found;
}

}  // namespace ledgerveil::importers::mt940
