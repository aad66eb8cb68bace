// Collects what a reader finds, and holds every format to the same limits and the same handling of
// bad rows. Places are byte offsets, so lines are counted only for the one refusal that needs it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "importers/read.hpp"

namespace ledgerveil::importers {

// Ends a reader. `importers::read` catches it and returns the refusal.
struct Refused {
  Refusal refusal;
};

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDownloadAgain = "Download the file again.";
inline constexpr std::string_view kShorterPeriod = "Download a shorter period at a time.";

class ReadingBuilder {
 public:
  ReadingBuilder(std::string_view content, const ReadOptions& options)
      : content_(content), options_(options) {}

  // The whole file. It outlives the reading, so rows may point into it.
  [[nodiscard]] std::string_view content() const { return content_; }
  // `part` points into `content()`.
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - content_.data());
  }
  // Empty if the owner did not give the flag.
  [[nodiscard]] std::string_view answer(std::string_view flag) const;
  // For a row's text that does not stand in the file as it is.
  [[nodiscard]] std::string_view keep(std::string_view text) { return reading_.text.copy(text); }

  [[noreturn]] void refuse(std::size_t offset, std::string_view cause,
                           std::string_view remedy) const;
  // These three refuse the file, unless the owner asked to skip bad rows.
  void bad_row(std::size_t offset, std::string_view cause);
  void cut_short(std::string_view evidence);
  void missing_part(std::size_t offset, std::string_view cause, std::string_view remedy);
  // For the row that a missing part broke off.
  void lose_row();

  void check_field_size(std::size_t offset, std::size_t bytes) const;
  void check_row_count(std::size_t rows) const;
  void check_account_count(std::size_t accounts) const;

  void add_row(Statement& statement, const Row& row);
  // Joins it to the latest statement of its account, if it continues that one.
  void add_statement(Statement statement);
  [[nodiscard]] bool has_statements() const { return !reading_.statements.empty(); }
  // `noun` is singular: "pending row".
  void leave_out(std::string_view noun);
  // Each warning is given once.
  void warn(std::string_view warning);
  void add_detail(std::string_view topic, std::string_view finding);

  [[nodiscard]] Reading finish(std::string_view format) &&;

 private:
  std::string_view content_;
  const ReadOptions& options_;
  Reading reading_;
  std::size_t row_count_ = 0;
  bool ends_on_a_loss_ = false;
  std::map<std::string, std::size_t> latest_statement_;  // By account number.
};

}  // namespace ledgerveil::importers
