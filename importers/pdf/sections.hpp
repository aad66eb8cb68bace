// Follows the titles that part a statement's rows: "Deposits", "Checks paid", "Daily balances".
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "importers/pdf/header.hpp"

namespace ledgerveil::importers::pdf {

class Sections {
 public:
  // Whether `text` is a title, which then starts a section. Where it could carry on the row above,
  // as "Direct debit" does, it takes more to be one.
  bool read_title(std::size_t line, std::string_view text, bool may_carry_on);
  // A title with its total beside it counts only for what comes right after it.
  void offer_title(std::size_t line, const Label& label);
  // A header has the title just above it, or at the top of a page the one that was left there.
  void note_header(const Header& header, bool is_first_on_page);
  void note_row(std::size_t line);
  void note_total();
  void note_balance();

  [[nodiscard]] const Label& title() const { return title_; }
  [[nodiscard]] int number() const { return number_; }
  // The interest that a card lists with no date, up to its total.
  [[nodiscard]] bool lists_charges() const {
    return is_listing_ && title_.has_any({Sense::kInterest, Sense::kFees}) &&
           !title_.has(Sense::kAside);
  }

 private:
  void start(const Label& title);
  void take_offer(std::size_t line);

  Label title_;
  int number_ = 0;
  bool is_listing_ = false;
  std::optional<std::size_t> fresh_line_;  // Of a title that has no row yet.
  std::optional<std::size_t> offer_line_;
  Label offer_;
};

}  // namespace ledgerveil::importers::pdf
