// A statement's rows. Most files fill few of a row's texts, so each text is kept in a column that
// exists only once a row has it: a million rows then take 32 MB, and not 112.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include "core/activity.hpp"
#include "core/date.hpp"
#include "core/money.hpp"

namespace ledgerveil::importers {

// One booked transaction. Its text is UTF-8 and points into `Reading::text`; any may be empty.
struct Row {
  Date date;                        // The posting date.
  std::uint16_t merchant_code = 0;  // A merchant category code or SIC; 0 if there is none.
  Activity activity = Activity::kUnstated;
  std::uint8_t days_to_post = 0;  // From the day of purchase to `date`, if the file gives both.
  Decimal amount;                 // Money out is negative, on a card too.
  std::string_view name;          // The other party, or the only description that there is.
  std::string_view memo;
  std::string_view id;    // The bank's own, such as a FITID. Neither unique nor stable.
  std::string_view type;  // The bank's word for the sort of row: ATM, Lastschrift, PMNT/CCRD/POSD.
  std::string_view bank_category;
  std::string_view counterparty_account;
};

// A row without its text.
struct Booking {
  Date date;
  std::uint16_t merchant_code = 0;
  Activity activity = Activity::kUnstated;
  std::uint8_t days_to_post = 0;
  Decimal amount;
};

// Gives out copies of its rows. Change one with `replace`, or through `bookings`.
class Rows {
 public:
  struct Iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = Row;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Row;

    const Rows* rows = nullptr;
    std::size_t index = 0;

    Row operator*() const { return (*rows)[index]; }
    Iterator& operator++() { return ++index, *this; }
    Iterator operator++(int) { return {rows, index++}; }
    bool operator==(const Iterator&) const = default;
  };

  [[nodiscard]] std::size_t size() const { return bookings_.size(); }
  [[nodiscard]] bool empty() const { return bookings_.empty(); }
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }
  [[nodiscard]] std::span<Booking> bookings() { return bookings_; }
  [[nodiscard]] std::span<const Booking> bookings() const { return bookings_; }

  // NOLINTNEXTLINE(readability-const-return-type): so that assigning to the copy does not compile
  [[nodiscard]] const Row operator[](std::size_t index) const {
    const auto& [date, merchant_code, activity, days_to_post, amount] = bookings_[index];
    Row row = {date, merchant_code, activity, days_to_post, amount};
    for (std::size_t column = 0; column < kTexts.size(); ++column) {
      if (index < texts_[column].size()) row.*kTexts[column] = texts_[column][index];
    }
    return row;
  }

  void reserve(std::size_t count) { bookings_.reserve(count); }

  void push_back(const Row& row) {
    bookings_.emplace_back();
    replace(size() - 1, row);
  }

  void replace(std::size_t index, const Row& row) {
    bookings_[index] = {row.date, row.merchant_code, row.activity, row.days_to_post, row.amount};
    for (std::size_t column = 0; column < kTexts.size(); ++column) {
      std::vector<std::string_view>& texts = texts_[column];
      if (index >= texts.size()) {
        if ((row.*kTexts[column]).empty()) continue;
        texts.reserve(bookings_.capacity());
        texts.resize(index + 1);
      }
      texts[index] = row.*kTexts[column];
    }
  }

 private:
  static constexpr std::array kTexts = {
      &Row::name, &Row::memo,          &Row::id,
      &Row::type, &Row::bank_category, &Row::counterparty_account};

  std::vector<Booking> bookings_;
  std::array<std::vector<std::string_view>, kTexts.size()> texts_;  // Each ends at its last text.
};

}  // namespace ledgerveil::importers
