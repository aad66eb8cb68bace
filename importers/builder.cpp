#include "importers/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"

namespace ledgerveil::importers {
namespace {

// A line ends in LF, CRLF or a lone CR.
std::size_t line_at(std::string_view content, std::size_t offset) {
  std::size_t line = 1;
  for (std::size_t at = 0; at < std::min(offset, content.size()); ++at) {
    const bool lone_return = content[at] == '\r' && !content.substr(at).starts_with("\r\n");
    if (content[at] == '\n' || lone_return) ++line;
  }
  return line;
}

std::string more_than(std::size_t limit, std::string_view noun) {
  return "the file holds more than " + text::counted(limit, noun);
}

}  // namespace

std::string_view ReadingBuilder::answer(std::string_view flag) const {
  const auto found = options_.answers.find(flag);
  return found == options_.answers.end() ? std::string_view() : found->second;
}

void ReadingBuilder::refuse(std::size_t offset, std::string_view cause,
                            std::string_view remedy) const {
  const std::size_t line = offset == kNowhere ? 0 : line_at(content_, offset);
  throw Refused{{line, std::string(cause), std::string(remedy)}};
}

void ReadingBuilder::bad_row(std::size_t offset, std::string_view cause) {
  if (!options_.skip_bad_rows) {
    refuse(offset, cause, "Run again with --skip-bad-rows to import the other rows.");
  }
  lose_row();
}

void ReadingBuilder::lose_row() {
  leave_out("bad row");
  ++reading_.loss.row_count;
  reading_.loss.is_at_edge |= row_count_ == 0;
  ends_on_a_loss_ = true;
}

void ReadingBuilder::cut_short(std::string_view evidence) {
  missing_part(content_.find_last_not_of(" \t\r\n"),
               fmt::format("the file is cut short: {}", evidence), kDownloadAgain);
}

void ReadingBuilder::missing_part(std::size_t offset, std::string_view cause,
                                  std::string_view remedy) {
  if (!options_.skip_bad_rows) {
    refuse(offset, cause,
           fmt::format("{} To import the rows that it does hold, add --skip-bad-rows.", remedy));
  }
  warn(fmt::format("Rows may be missing, because {}.", cause));
  reading_.loss.is_uncounted = reading_.loss.is_at_edge = true;
}

void ReadingBuilder::check_field_size(std::size_t offset, std::size_t bytes) const {
  if (bytes <= limits::kFieldBytes) return;
  refuse(offset, fmt::format("a field is longer than {} KiB", limits::kFieldBytes / limits::kKiB),
         kDownloadAgain);
}

void ReadingBuilder::check_row_count(std::size_t rows) const {
  if (rows <= limits::kRowsPerFile) return;
  refuse(kNowhere, more_than(limits::kRowsPerFile, "row"), kShorterPeriod);
}

void ReadingBuilder::check_account_count(std::size_t accounts) const {
  if (accounts <= limits::kAccountsPerFile) return;
  refuse(kNowhere, more_than(limits::kAccountsPerFile, "account"),
         "Download fewer accounts at a time.");
}

void ReadingBuilder::add_row(Statement& statement, const Row& row) {
  check_row_count(++row_count_);
  statement.rows.push_back(row);
  ends_on_a_loss_ = false;
}

void ReadingBuilder::add_statement(Statement statement) {
  std::vector<Statement>& statements = reading_.statements;
  const auto [latest, is_new] = latest_statement_.try_emplace(statement.account_number);
  check_account_count(latest_statement_.size());
  if (!is_new && continues(statements[latest->second], statement)) {
    return append(statements[latest->second], statement);
  }
  if (statements.size() == limits::kStatementsPerFile) {
    refuse(kNowhere, more_than(limits::kStatementsPerFile, "statement"), kShorterPeriod);
  }
  latest->second = statements.size();
  statements.push_back(std::move(statement));
}

void ReadingBuilder::leave_out(std::string_view noun) { ++reading_.left_out[std::string(noun)]; }

void ReadingBuilder::warn(std::string_view warning) {
  add_once(reading_.warnings, std::string(warning));
}

void ReadingBuilder::add_detail(std::string_view topic, std::string_view finding) {
  reading_.details.push_back({std::string(topic), std::string(finding)});
}

Reading ReadingBuilder::finish(std::string_view format) && {
  if (!has_statements()) {
    refuse(kNowhere, fmt::format("this {} file holds no statement", format),
           "Choose an account and a period at your bank, and download its transactions.");
  }
  reading_.format = format;
  reading_.loss.is_at_edge |= ends_on_a_loss_;
  return std::move(reading_);
}

}  // namespace ledgerveil::importers
