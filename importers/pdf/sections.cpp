#include "importers/pdf/sections.hpp"

#include <algorithm>

namespace ledgerveil::importers::pdf {
namespace {

constexpr std::size_t kMostLinesFromTitle = 6;

bool names_a_section(const Label& label) {
  using enum Sense;
  if (label.has(kAside)) return label.unknown_words <= 4;
  return label.unknown_words <= 2 && !label.has_any({kStatement, kTotal, kNotBalance}) &&
         label.has_any(
             {kIn, kOut, kPayments, kInterest, kFees, kChecks, kActivity, kDaily, kPending});
}

}  // namespace

bool Sections::read_title(std::size_t line, std::string_view text, bool may_carry_on) {
  Label label = read_label(text);
  // "PAT SAMPLE #1234: Payments, Credits and Adjustments"
  if (const std::size_t colon = text.find(": "); colon < text.size() && !names_a_section(label)) {
    label = read_label(text.substr(colon + 1));
  }
  if (!names_a_section(label)) return false;
  const bool is_plainly_one =
      label.is_whole() && label.has_any({Sense::kOnlyTitle, Sense::kDaily, Sense::kPending});
  if (may_carry_on && !is_plainly_one) return false;
  const bool says_nothing = label.direction(false) == Direction::kUnknown &&
                            !label.has_any({Sense::kDaily, Sense::kPending, Sense::kAside});
  if (label.has(Sense::kContinued) && says_nothing) return true;
  start(label);
  offer_line_.reset();
  fresh_line_ = line;
  is_listing_ = true;
  return true;
}

void Sections::offer_title(std::size_t line, const Label& label) {
  if (label.direction(false) == Direction::kUnknown || !names_a_section(label) ||
      !label.is_whole() || label.has(Sense::kAside))
    return;
  offer_line_ = line;
  offer_ = label;
}

void Sections::note_header(const Header& header, bool is_first_on_page) {
  const bool has_title = fresh_line_ && header.first_line - *fresh_line_ <= kMostLinesFromTitle;
  if (!has_title && (!is_first_on_page || fresh_line_)) start({});
  take_offer(header.first_line);
  if (header.title) start(*header.title);
  is_listing_ |= header.title.has_value();
  const auto is_daily = [](const Column& column) { return column.is_date() || column.is_money(); };
  const bool has_only_figures = std::all_of(header.columns.begin(), header.columns.end(), is_daily);
  if (!header.has_movements()) {
    start(Label::of(has_only_figures ? Sense::kDaily : Sense::kAside));
  } else if (title_.has(Sense::kDaily) && !has_only_figures) {
    start({});
  }
  fresh_line_.reset();
}

void Sections::note_row(std::size_t line) {
  take_offer(line);
  fresh_line_.reset();
}

void Sections::note_total() {
  ++number_;
  is_listing_ = false;
}

void Sections::note_balance() {
  offer_line_.reset();
  start({});
  fresh_line_.reset();
}

void Sections::start(const Label& title) {
  ++number_;
  title_ = title;
  is_listing_ = false;
}

void Sections::take_offer(std::size_t line) {
  if (offer_line_ && line - *offer_line_ <= 2) start(offer_);
  offer_line_.reset();
}

}  // namespace ledgerveil::importers::pdf
