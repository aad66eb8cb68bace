#include "importers/pdf/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/notation/names.hpp"
#include "importers/pdf/refusals.hpp"
#include "importers/pdf/rows.hpp"
#include "importers/pdf/signs.hpp"

namespace ledgerveil::importers::pdf {
namespace {

// A set of doubts, one bit for each.
using Doubts = unsigned;

constexpr Doubts bit_of(Doubt doubt) {
  return doubt == Doubt::kNone ? 0 : 1U << (static_cast<unsigned>(doubt) - 1);
}

constexpr Doubts kLikelyNoRows = bit_of(Doubt::kSubtotal) | bit_of(Doubt::kRecap);

constexpr Doubts kSideNotes = bit_of(Doubt::kAside) | bit_of(Doubt::kStray);

std::optional<Currency> currency_of(const Document& document, const Stretch& stretch) {
  for (const Entry& entry : stretch.entries) {
    if (entry.doubt != Doubt::kNone) continue;
    if (entry.currency) return entry.currency;
    for (const std::optional<Amount>& amount : {entry.balance, entry.amount}) {
      if (const auto currency = amount ? currency_of_unit(amount->unit) : std::nullopt)
        return currency;
    }
  }
  for (const Figure& figure : document.figures) {
    const auto currency = currency_of_unit(figure.amount.unit);
    if (currency && stretch.own.contains(figure.line) && figure.kind != FigureKind::kTotal)
      return currency;
  }
  return account_of(document, stretch, stretch.rows.first).currency;
}

Result<Calendar, Refusal> calendar_of(const Document& document, const Stretch& stretch,
                                      const grid::Conventions& given) {
  std::vector<DateClue> clues = document.date_clues;
  // In a file of several months, each has its own period before its rows.
  const LineRange before_rows{stretch.around.first, stretch.rows.end};
  const auto is_own = [&](const DateClue& clue) { return before_rows.contains(clue.line); };
  const bool is_alone = stretch.around.first == 0 && stretch.around.end == document.lines.size();
  if (!is_alone && std::ranges::any_of(clues, [&](const DateClue& clue) {
        return is_own(clue) && clue.kind <= DateClue::Kind::kLastDay;
      })) {
    std::erase_if(clues, std::not_fn(is_own));
  }
  std::optional<DateOrder> usual;
  if (const auto currency = currency_of(document, stretch);
      currency && !text::is_one_of(currency->code(), {"CAD", "PHP"})) {
    usual = currency->code() == "USD" ? DateOrder::kMonthFirst : DateOrder::kDayFirst;
  }
  return settle_calendar(stretch.entries, clues, given.date_order, usual);
}

// A summary of all accounts stands before the first one's rows.
Stated stated_for(const Document& document, const Stretch& stretch, const Calendar& calendar) {
  const std::size_t first_row = whole_of(document).rows.first;
  Stated stated{.is_debt = is_debt(document.kind)};
  for (const Figure& figure : document.figures) {
    if (!stretch.around.contains(figure.line) && figure.line > first_row) continue;
    stated.figures.push_back({&figure, figure.date ? calendar.date_of(*figure.date) : std::nullopt,
                              stretch.own.contains(figure.line)});
  }
  // Each pair is tried, so of very many only those near the two ends are kept.
  constexpr std::ptrdiff_t kKeptAtEachEnd = 200;
  if (std::ssize(stated.figures) > 2 * kKeptAtEachEnd) {
    stated.figures.erase(stated.figures.begin() + kKeptAtEachEnd,
                         stated.figures.end() - kKeptAtEachEnd);
  }
  for (const DailyBalance& day : document.tables.daily_balances) {
    const std::optional<Date> date = calendar.date_of(day.date);
    if (date && stretch.own.contains(day.line)) stated.days.push_back({&day, *date});
  }
  return stated;
}

// Empty if a row that is kept has no date, or none is kept.
std::vector<Step> steps_of(const Stretch& stretch, std::span<const std::optional<Date>> dates,
                           Doubts left_out) {
  std::vector<Step> steps;
  for (std::size_t at = 0; at < dates.size(); ++at) {
    const Entry& entry = stretch.entries[at];
    if ((bit_of(entry.doubt) & left_out) != 0) continue;
    if (entry.amount && !dates[at]) return {};
    steps.push_back({&entry, dates[at].value_or(Date())});
  }
  // A line that only states a balance goes with the row next to it.
  const auto is_row = [](const Step& step) { return step.entry->amount.has_value(); };
  const auto first_row = std::find_if(steps.begin(), steps.end(), is_row);
  if (first_row == steps.end()) return {};
  Date date = first_row->date;
  for (Step& step : steps) step.date = date = is_row(step) ? step.date : date;
  return steps;
}

Refusal refusal_for(const SignFailure& failure, Currency currency) {
  if (!failure.mismatch) {
    return {.cause = "the rows add up, but nothing on the statement says which way the money went",
            .remedy =
                "Run again with --sign normal if money out has a minus or lowers the balance, "
                "or with --sign inverted if it does not."};
  }
  const Mismatch& mismatch = *failure.mismatch;
  if (mismatch.subject.empty()) return unproven("no balance or total on it proves its rows");
  return unproven(fmt::format("the rows differ by {} from {} on page {}",
                              mismatch.difference.abs().in(currency).grouped(currency),
                              mismatch.subject, mismatch.page));
}

// Balances after the rows that are neither of theirs. A card's are those of its rewards.
bool has_other_balances(const Stated& stated, const Proof& proof) {
  const std::size_t last =
      std::max(proof.steps.front().entry->line, proof.steps.back().entry->line);
  return !stated.is_debt && std::ranges::any_of(stated.figures, [&](const StatedFigure& one) {
    const Decimal size = one.figure->amount.size;
    return one.is_binding && one.figure->line > last && one.figure->kind < FigureKind::kBalance &&
           (!proof.opening || (size != proof.opening->abs() && size != proof.closing->abs()));
  });
}

// Lines in doubt are taken for what they most likely are, then each kind for what it is not. To
// leave out a likely row takes the strongest proof.
Result<SignedRows, SignFailure> prove_rows(const Document& document, const Stretch& stretch,
                                           const Calendar& calendar, const Stated& stated,
                                           std::optional<bool> inverted) {
  const std::vector<std::optional<Date>> dates = calendar.dates_of(stretch.entries);
  Doubts present = 0;
  for (const Entry& entry : stretch.entries) present |= bit_of(entry.doubt);
  std::optional<SignFailure> failure;
  for (Doubts turned = 0; turned < 1U << kDoubtCount; ++turned) {
    if ((turned & ~present) != 0) continue;
    const std::vector<Step> steps = steps_of(stretch, dates, kLikelyNoRows ^ turned);
    if (steps.empty()) continue;
    Result<SignedRows, SignFailure> rows = sign_and_prove(steps, stated, document.kind, inverted);
    if (rows) {
      const Proof& proof = rows->proof;
      const bool is_plain = (turned & ~kLikelyNoRows) == 0 &&
                            ((present & ~kLikelyNoRows) == 0 || proof.has_running_balance);
      const bool may_lose_an_account =
          (turned & kSideNotes) != 0 && has_other_balances(stated, proof);
      if ((is_plain || proof.has_both_ends() || proof.has_totals) && !may_lose_an_account)
        return rows;
      continue;
    }
    const std::optional<Mismatch>& mismatch = rows.error().mismatch;
    if (!mismatch) return rows;
    if (!failure || mismatch->difference.abs() < failure->mismatch->difference.abs())
      failure = rows.error();
  }
  return failure.value_or(SignFailure{Mismatch()});
}

// A row whose amount was lost shows in the balances, unless it is at an end that none guards. Dates
// that stand under their rows would each be given to the next.
std::optional<Refusal> check_lone_dates(const Document& document, const Stretch& stretch,
                                        const Proof& proof) {
  std::vector<std::size_t> lines = document.tables.dates_without_rows;
  std::erase_if(lines, [&](std::size_t line) { return !stretch.own.contains(line); });
  const auto first = std::ranges::find_if(
      stretch.entries, [](const Entry& entry) { return entry.amount.has_value(); });
  const bool is_second_date = 2 * lines.size() > proof.steps.size();
  const bool is_guarded = proof.has_both_ends() || proof.has_totals || is_second_date;
  if (lines.empty() || (is_guarded && (first->is_dated || lines.back() < stretch.rows.end))) {
    return std::nullopt;
  }
  return unproven(fmt::format("a line on page {} starts as a row does, and has no amount",
                              document.lines[lines.back()].page));
}

Statement statement_of_account(const Document& document, const Stretch& stretch,
                               std::size_t anchor) {
  const Mention account = account_of(document, stretch, anchor);
  Statement statement{.account_number = account.number,
                      .account_type = document.kind == DocumentKind::kCard   ? AccountType::kCard
                                      : document.kind == DocumentKind::kLoan ? AccountType::kLoan
                                                                             : account.type,
                      .currency = currency_of(document, stretch)};
  statement.has_dollar_signs = std::ranges::any_of(document.lines, [](const Line& line) {
    return std::ranges::any_of(
        line.tokens, [](const Token& token) { return token.amount && token.amount->unit == "$"; });
  });
  return statement;
}

void set_period_and_balances(const Calendar& calendar, const Proof& proof, Statement& statement) {
  constexpr int kLongestSilenceDays = 100;
  const std::optional<Period> rows = span_of_rows(statement);
  Period days = rows.value_or(Period{proof.steps.front().date, proof.steps.back().date});
  const auto date_of = [](const StatedFigure* figure) {
    return figure != nullptr ? figure->date : std::nullopt;
  };
  const std::optional<Date> opened = date_of(proof.opening_figure);
  const std::optional<Date> closed =
      date_of(proof.closing_figure) ? date_of(proof.closing_figure) : calendar.last_day;
  if (calendar.stated) {
    statement.period = days = calendar.stated->joined(rows);
  } else if (closed && *closed - days.to <= kLongestSilenceDays) {
    days.to = std::max(days.to, *closed);
  }
  if (!proof.opening) return;
  statement.opening = {statement.period ? days.from : opened.value_or(days.from), *proof.opening};
  statement.closing = {days.to, *proof.closing};
  if (!statement.period && opened && closed) statement.period = period_between_balances(statement);
}

std::string proof_in_words(const Proof& proof, const Stated& stated) {
  std::vector<std::string_view> parts;
  if (proof.has_both_ends()) parts.emplace_back("the opening and closing balances");
  if (proof.has_running_balance) parts.emplace_back("the running balance");
  if (proof.opening && !stated.days.empty()) parts.emplace_back("the daily balances");
  if (parts.empty())
    parts.emplace_back(proof.opening ? "the stated balances" : "the stated totals");
  return "the rows agree to the cent with " + text::join(parts, ", and with ");
}

}  // namespace

Result<ProvedStatement, Refusal> prove_statement(const Document& document, const Stretch& stretch,
                                                 const grid::Conventions& given, TextArena& arena) {
  const Result<Calendar, Refusal> calendar = calendar_of(document, stretch, given);
  if (!calendar) return calendar.error();
  const Stated stated = stated_for(document, stretch, *calendar);
  const Result<SignedRows, SignFailure> rows =
      prove_rows(document, stretch, *calendar, stated, given.inverted);
  if (!rows) return refusal_for(rows.error(), currency_of(document, stretch).value_or(Currency()));
  const Proof& proof = rows->proof;
  if (auto refusal = check_lone_dates(document, stretch, proof)) return *std::move(refusal);

  const std::size_t anchor = proof.opening_figure != nullptr && proof.opening_figure->is_binding
                                 ? std::min(proof.opening_figure->figure->line, stretch.rows.first)
                                 : stretch.rows.first;
  ProvedStatement proved{statement_of_account(document, stretch, anchor),
                         {{std::string(kProofTopic), proof_in_words(proof, stated)},
                          {"signs", std::string(rows->finding)}}};
  if (!calendar->finding.empty()) proved.details.push_back({"dates", calendar->finding});
  const auto is_side_note = [](const Entry& entry) {
    return (bit_of(entry.doubt) & kSideNotes) != 0;
  };
  proved.side_notes = std::ranges::count_if(stretch.entries, is_side_note);
  Decimal balance = proof.opening.value_or(Decimal());
  proved.balances.insert(balance.abs());
  for (const Step& step : proof.steps) {
    if (!step.amount.is_zero()) add_row(step, *calendar, arena, proved.statement);
    proved.side_notes -= is_side_note(*step.entry) ? 1 : 0;
    proved.balances.insert((balance += step.amount).abs());
  }
  proved.states_closing =
      !proof.opening || (proof.closing_figure != nullptr &&
                         proof.closing_figure->figure->kind == FigureKind::kClosing);
  set_period_and_balances(*calendar, proof, proved.statement);
  return proved;
}

Result<ProvedStatement, Refusal> quiet_statement(const Document& document, const Figure& opening,
                                                 const grid::Conventions& given) {
  const LineRange own{opening.line, opening.line + 1};
  const Stretch stretch{own, {0, document.lines.size()}, {own.end, own.end}};
  const Result<Calendar, Refusal> calendar = calendar_of(document, stretch, given);
  if (!calendar || !calendar->stated) return unproven("it has no rows, and states no period");
  ProvedStatement proved{statement_of_account(document, stretch, opening.line),
                         {{std::string(kProofTopic),
                           "it has no rows, and closes with the balance that it opens with"}},
                         {opening.amount.size},
                         true};
  const Decimal balance = opening.amount.as_balance(is_debt(document.kind));
  proved.statement.period = calendar->stated;
  proved.statement.opening = {calendar->stated->from, balance};
  proved.statement.closing = {calendar->stated->to, balance};
  return proved;
}

}  // namespace ledgerveil::importers::pdf
