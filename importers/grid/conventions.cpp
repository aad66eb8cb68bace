#include "importers/grid/conventions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr auto kRoles =
    std::to_array<std::pair<std::string_view, Term>>({{"date", kPostingDate},
                                                      {"amount", kBookedAmount},
                                                      {"debit", kDebit},
                                                      {"credit", kCredit},
                                                      {"direction", kDirection},
                                                      {"fee", kFee},
                                                      {"balance", kBalance},
                                                      {"currency", kBookedCurrency},
                                                      {"status", kStatus},
                                                      {"account", kAccount},
                                                      {"payee", kPayee},
                                                      {"payer", kPayer},
                                                      {"description", kDescription},
                                                      {"memo", kMemo},
                                                      {"type", kType},
                                                      {"category", kCategory},
                                                      {"id", kId},
                                                      {"skip", kIgnored}});

Result<std::vector<ColumnChoice>> parse_columns(std::string_view value) {
  std::vector<ColumnChoice> choices;
  for (const std::string_view item : text::split(value, ',')) {
    const std::size_t equals = item.find('=');
    const std::string_view name = text::trim(item.substr(0, equals));
    const auto* const role = std::find_if(kRoles.begin(), kRoles.end(), [&](const auto& known) {
      return text::equal_ignoring_case(known.first, name);
    });
    if (role == kRoles.end()) {
      std::vector<std::string_view> names;
      names.reserve(kRoles.size());
      for (const auto& known : kRoles) names.push_back(known.first);
      return Error{"takes ROLE=COLUMN items, where a role is one of " + text::join(names, ", ")};
    }
    // A role alone is that of the column in whose place it stands.
    choices.push_back({role->first, role->second,
                       equals == std::string_view::npos
                           ? std::to_string(choices.size() + 1)
                           : std::string(text::trim(item.substr(equals + 1)))});
  }
  return choices;
}

std::optional<std::size_t> find_column(std::string_view wanted, std::span<const Heading> headings) {
  if (const std::optional<std::int64_t> number = text::parse_integer(wanted)) {
    if (*number < 1 || *number > std::ssize(headings)) return std::nullopt;
    return *number - 1;
  }
  const std::string key = read_heading(wanted).key;
  for (std::size_t column = 0; column < headings.size() && !key.empty(); ++column) {
    if (headings[column].key == key) return column;
  }
  return std::nullopt;
}

Terms rivals_of(Term term) {
  if (term == kBookedAmount) return kMovementTerms;
  if (term == kDebit || term == kCredit)
    return {term, kNetAmount, kBookedAmount, kAmount, kGrossAmount};
  if (term == kDescription) return {kDescription, kDetails, kPayee, kName, kPayer, kRecipient};
  if (term == kStatus) return {kStatus, kBalanceEffect};
  return term == kIgnored || term == kPostingDate ? Terms() : Terms{term};
}

}  // namespace

std::optional<Error> Conventions::set(std::string_view name, std::string_view value) {
  if (name == "date-order") {
    date_order = parse_date_order(value);
    if (!date_order) return Error{"takes dmy, mdy or ymd"};
  } else if (name == "decimal") {
    decimal_mark = parse_decimal_mark(value);
    if (!decimal_mark) return Error{"takes point or comma"};
  } else if (name == "sign") {
    if (value != "normal" && value != "inverted") return Error{"takes normal or inverted"};
    inverted = value == "inverted";
  } else if (name == "columns") {
    auto choices = parse_columns(value);
    if (!choices) return choices.error();
    columns = std::move(*choices);
  } else {
    return Error{"is not a setting"};
  }
  return std::nullopt;
}

Result<Conventions, Refusal> conventions_from(const Answers& answers) {
  Conventions conventions;
  for (const std::string_view flag : {"--date-order", "--decimal", "--sign", "--columns"}) {
    const auto answer = answers.find(flag);
    if (answer == answers.end()) continue;
    if (const std::optional<Error> error = conventions.set(flag.substr(2), answer->second)) {
      return Refusal{0, fmt::format("{} {}", flag, error->message), "Correct it and run again."};
    }
  }
  return conventions;
}

std::optional<Refusal> impose(std::span<const ColumnChoice> choices,
                              std::vector<Heading>& headings) {
  for (const ColumnChoice& choice : choices) {
    for (Heading& heading : headings) {
      if (heading.is_given || heading.terms.empty()) continue;
      const bool named_party = heading.terms.has_any({kDescription, kPayee, kName});
      heading.terms.remove(rivals_of(choice.term));
      if (heading.terms.empty()) heading.terms.add(named_party ? kReference : kIgnored);
    }
  }
  for (const ColumnChoice& choice : choices) {
    const std::optional<std::size_t> column = find_column(choice.column, headings);
    if (!column || headings[*column].is_given) {
      return Refusal{
          0,
          fmt::format("the column chosen for {} {}", choice.role,
                      column ? "has another role" : "is not in the file"),
          fmt::format("In --columns, give each role its own heading or number from 1 to {}.",
                      headings.size())};
    }
    Heading& heading = headings[*column];
    heading.terms = {choice.term};
    if (choice.term == kPayee) heading.terms.add(kRecipient);
    heading.is_given = true;
    heading.is_loose = false;
  }
  return std::nullopt;
}

}  // namespace ledgerveil::importers::grid
