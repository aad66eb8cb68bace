#include "importers/pdf/pdf_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/builder.hpp"
#include "importers/notation/choice.hpp"
#include "importers/pdf/poppler.hpp"
#include "importers/pdf/refusals.hpp"
#include "importers/pdf/statements.hpp"

namespace ledgerveil::importers::pdf {
namespace {

using Proved = std::vector<ProvedStatement>;

bool is_same_account(const Statement& one, const Statement& other) {
  return one.account_number == other.account_number && one.account_type == other.account_type &&
         one.currency == other.currency;
}

// An opening balance that starts no statement, such as a rewards summary's, parts the rows wrongly.
// So one account's are also tried as a whole.
Result<Proved, Refusal> prove_stretches(const Document& document, const grid::Conventions& given,
                                        TextArena& arena) {
  const std::vector<Stretch> stretches = stretches_of(document);
  if (stretches.size() > limits::kPdfStatements) {
    return Refusal{
        .cause = "the file holds more than " + text::counted(limits::kPdfStatements, "statement"),
        .remedy = std::string(kShorterPeriod)};
  }
  Proved proved;
  for (const Stretch& stretch : stretches) {
    Result<ProvedStatement, Refusal> one = prove_statement(document, stretch, given, arena);
    if (one) {
      proved.push_back(*std::move(one));
      continue;
    }
    const Mention first = account_of(document, stretches[0], stretches[0].rows.first);
    const auto is_another = [&](const Stretch& other) {
      const Mention account = account_of(document, other, other.rows.first);
      return account.number != first.number ||
             (account.type != first.type && account.type != AccountType::kUnknown);
    };
    if (stretches.size() == 1 ||
        (!is_debt(document.kind) && std::ranges::any_of(stretches, is_another))) {
      return one.error();
    }
    Result<ProvedStatement, Refusal> whole =
        prove_statement(document, whole_of(document), given, arena);
    if (!whole) return one.error();
    return Proved{*std::move(whole)};
  }
  return proved;
}

// Rows that were not found may add up to nothing. They show in a total, or as lines with amounts.
bool is_quiet(const Document& document, std::span<const Figure> ends, bool is_alone) {
  const auto moves = [](const Figure& figure) {
    return figure.label.direction(false) != Direction::kUnknown && !figure.amount.size.is_zero();
  };
  if (std::ranges::any_of(is_alone ? std::span(document.figures) : ends, moves)) return false;
  for (std::size_t line = 0; is_alone && line < document.lines.size(); ++line) {
    const std::vector<Token>& tokens = document.lines[line].tokens;
    if (std::ranges::any_of(tokens, &Token::is_money) && digit_count(tokens.front().text) > 0 &&
        !tokens.front().is_money() &&
        !std::ranges::binary_search(document.figures, line, {}, &Figure::line)) {
      return false;
    }
  }
  return true;
}

// Balances that no statement has used are an account's too. If they differ, its rows were not
// found.
std::optional<Refusal> add_quiet_accounts(const Document& document, const grid::Conventions& given,
                                          Proved& proved) {
  if (is_debt(document.kind) && !proved.empty()) return std::nullopt;
  Decimal all_openings;
  for (const ProvedStatement& one : proved) {
    if (one.statement.opening) all_openings += one.statement.opening->amount;
  }
  const Figure* opening = nullptr;
  for (const Figure& figure : document.figures) {
    if (figure.kind == FigureKind::kOpening) opening = &figure;
    if (figure.kind != FigureKind::kClosing || opening == nullptr) continue;
    const Figure& opened = *std::exchange(opening, nullptr);
    const auto has_used = [&](const ProvedStatement& one) {
      return one.balances.contains(opened.amount.size) && one.balances.contains(figure.amount.size);
    };
    if (std::ranges::any_of(proved, has_used) ||
        (!proved.empty() && opened.amount.size == all_openings.abs())) {
      continue;
    }
    if (opened.amount.size == figure.amount.size &&
        !is_quiet(document, {&opened, &figure}, proved.empty())) {
      if (!proved.empty()) continue;
      return unproven(
          fmt::format("money moved by page {}, and no rows were found for it", figure.page));
    }
    if (opened.amount.size != figure.amount.size) {
      if (!proved.empty() && !(opened.is_plain && figure.is_plain)) continue;
      return unproven(fmt::format(
          "the balances on page {} differ by {}, and no rows were found for them", figure.page,
          (figure.amount.as_balance(false) - opened.amount.as_balance(false))
              .abs()
              .in({})
              .grouped({})));
    }
    Result<ProvedStatement, Refusal> quiet = quiet_statement(document, opened, given);
    const auto is_known = [&](const ProvedStatement& one) {
      return is_same_account(one.statement, quiet->statement);
    };
    if (quiet && std::ranges::none_of(proved, is_known)) proved.push_back(*std::move(quiet));
  }
  return std::nullopt;
}

// Two statements of one account for the same days are two accounts that were not told apart.
std::optional<Refusal> check_accounts(const Proved& proved) {
  for (std::size_t at = 1; at < proved.size(); ++at) {
    const Statement& earlier = proved[at - 1].statement;
    const Statement& later = proved[at].statement;
    if (!is_same_account(earlier, later) || earlier.rows.empty() || later.rows.empty()) continue;
    const bool carries_on =
        earlier.closing && later.opening && earlier.closing->amount == later.opening->amount;
    if (!carries_on &&
        earlier.period.value_or(*span_of_rows(earlier)).overlaps(*span_of_rows(later))) {
      return unproven("its balance starts again, with no number or title of another account");
    }
  }
  return std::nullopt;
}

Decimal size_of_rows(const Statement& statement) {
  Decimal sum = statement.opening ? statement.opening->amount.abs() : Decimal();
  for (const Row& row : statement.rows) sum += row.amount.abs();
  return sum;
}

ReadResult read_pages(const Pages& pages, DecimalMark mark, const grid::Conventions& given,
                      const ReadOptions& options) {
  const Document document = read_document(pages, mark);
  if (document.kind == DocumentKind::kBill) {
    return Refusal{.cause = "this PDF is a bill or a payslip, and no statement of an account",
                   .remedy = "Import the statement of the account that the money went through."};
  }
  const std::vector<Entry>& entries = document.tables.entries;
  if (const auto unread = std::ranges::find_if(entries, &Entry::is_unread);
      unread != entries.end()) {
    return unproven(
        fmt::format("a line on page {} looks like a row, and cannot be read as one", unread->page));
  }
  TextArena arena;
  Result<Proved, Refusal> proved = Proved();
  if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.amount.has_value(); })) {
    proved = prove_stretches(document, given, arena);
  }
  if (!proved) {
    Refusal refusal = proved.error();
    refusal.is_of_a_statement =
        document.kind != DocumentKind::kUnknown ||
        std::ranges::count(document.figures, FigureKind::kOpening, &Figure::kind) > 0;
    return refusal;
  }
  if (auto refusal = add_quiet_accounts(document, given, *proved)) return *std::move(refusal);
  if (proved->empty()) {
    return Refusal{.cause = "no table of transactions was found in this PDF",
                   .remedy = unproven({}).remedy};
  }
  if (auto refusal = check_accounts(*proved)) return *std::move(refusal);
  if (const int promised = promised_pages(document.lines);
      promised > pages.count && !proved->back().states_closing) {
    return Refusal{.cause = fmt::format("this PDF has {} of its {} pages", pages.count, promised),
                   .remedy = std::string(kDownloadAgain),
                   .is_of_a_statement = true};
  }

  ReadingBuilder builder({}, options);
  const std::string holder = find_holder(document.lines);
  std::set<std::string> findings;
  std::size_t side_notes = 0;
  for (ProvedStatement& one : *proved) {
    if (!holder.empty()) one.statement.holder_names = {holder};
    side_notes += one.side_notes;
    builder.add_statement(std::move(one.statement));
    for (const Detail& detail : one.details) {
      if (findings.insert(detail.finding).second) builder.add_detail(detail.topic, detail.finding);
    }
  }

  Reading reading = std::move(builder).finish("PDF");
  for (const auto& [noun, count] : {std::pair("pending row", document.tables.pending_rows),
                                    std::pair("cancelled row", document.tables.cancelled_rows),
                                    std::pair("dated side note", side_notes)}) {
    if (count > 0) reading.left_out[noun] = count;
  }
  reading.layout = document.layout;
  reading.text = std::move(arena);
  return reading;
}

}  // namespace

bool recognises(std::string_view bytes) {
  // Viewers allow a little before the signature, and some banks' servers put it there.
  constexpr std::size_t kMostLeadingBytes = 1024;
  const std::size_t at = bytes.substr(0, kMostLeadingBytes).find("%PDF-");
  return at == 0 || (at != std::string_view::npos && !bytes.starts_with("PK") &&
                     text::contains(bytes, "endobj"));
}

ReadResult read(std::string_view bytes, const ReadOptions& options) {
  const Result<std::string, Refusal> words = extract_words(bytes);
  if (!words) return words.error();
  return read_words(*words, options);
}

ReadResult read_words(std::string_view words, const ReadOptions& options) try {
  const Result<grid::Conventions, Refusal> given = grid::conventions_from(options.answers);
  if (!given) return given.error();
  TextArena arena;
  const Pages pages = lay_out(words, arena);
  if (pages.lines.empty()) {
    return Refusal{.cause = "this PDF is a scan: it holds pictures of pages, and no text",
                   .remedy = "Download the statement from your bank's site, as PDF, OFX or CSV."};
  }
  const Choice<DecimalMark> marks =
      choose_decimal_mark(given->decimal_mark, marked_numbers_in(pages));
  ReadResult reading = read_pages(pages, marks.candidates().front(), *given, options);
  if (!marks.is_open()) return reading;
  // Where every amount is like 1.200, the balances may still add up in one way only.
  ReadResult other = read_pages(pages, marks.candidates().back(), *given, options);
  if (!reading || !other) return other ? std::move(other) : std::move(reading);
  const Statement& first = reading->statements.front();
  if (!first.currency) return settle(marks).error();
  // Of two readings, the one with the smaller amounts has three decimals, as dinars do.
  const bool is_smaller = size_of_rows(first) < size_of_rows(other->statements.front());
  return is_smaller == (first.currency->decimals() == 3) ? std::move(reading) : std::move(other);
} catch (const Refused& refused) {
  return refused.refusal;
} catch (const Failure& failure) {  // Sums too large to be real.
  return unproven(failure.what());
}

}  // namespace ledgerveil::importers::pdf
