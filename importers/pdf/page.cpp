#include "importers/pdf/page.hpp"

#include <cmath>
#include <optional>
#include <span>
#include <string>

#include "core/limits.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "importers/notation/dates.hpp"

namespace ledgerveil::importers::pdf {
namespace {

struct Box {
  int page = 0;
  Span span;
  double middle = 0;
  double height = 0;
  std::string text;

  [[nodiscard]] double letter_width() const {
    return (span.right - span.left) /
           static_cast<double>(std::max<std::size_t>(text::character_count(text), 1));
  }
};

std::optional<double> points_in(std::string_view field) {
  const std::optional<Decimal> number = Decimal::parse(field);
  if (!number) return std::nullopt;
  return static_cast<double>(number->millionths()) / 1e6;
}

// The fields are level, page, four numbers of no use here, left, top, width, height, confidence
// and text. Level 1 is a page, and level 5 a word.
std::optional<Box> box_in(std::string_view record, int page) {
  const std::vector<std::string_view> fields = text::split(record, '\t');
  if (fields.size() != 12 || fields[11].size() > limits::kPdfWordBytes) return std::nullopt;
  const auto left = points_in(fields[6]);
  const auto top = points_in(fields[7]);
  const auto width = points_in(fields[8]);
  const auto height = points_in(fields[9]);
  if (!left || !top || !width || !height || *width < 0 || *height <= 0) return std::nullopt;
  Box box{page, {*left, *left + *width}, *top + *height / 2, *height, text::one_line(fields[11])};
  // Printers put their codes up the margin.
  const bool is_sideways = box.text.size() > 2 && *height > 1.5 * *width && *height > 14;
  if (box.text.empty() || is_sideways) return std::nullopt;
  return box;
}

// Where a word that is really two ends: after "Balance:", or at the dash between two dates.
std::size_t first_piece_bytes(std::string_view word) {
  constexpr std::size_t kShortestRangeBytes = 7;
  const std::size_t colon = word.find(':');
  if (colon != std::string_view::npos && colon > 1 && !text::is_digit(word[colon - 1]) &&
      std::count_if(word.begin() + colon, word.end(), text::is_digit) > 3) {
    return colon + 1;
  }
  if (word.size() < kShortestRangeBytes) return word.size();
  for (const std::string_view dash : {"-", "–"}) {
    const std::size_t at = word.find(dash, word.size() / 2 - 2);
    if (word.starts_with(dash) && scan_date(word.substr(dash.size()))) return dash.size();
    if (at == std::string_view::npos || word.find_first_of("/.") > at) continue;
    if (scan_date(word.substr(0, at)) && scan_date(word.substr(at + dash.size()))) return at;
  }
  return word.size();
}

// Takes `bytes` off the front of `box`, with their share of its width.
Box cut_front(Box& box, std::size_t bytes) {
  Box front = box;
  front.text.resize(bytes);
  front.span.right = box.span.left + (box.span.right - box.span.left) * static_cast<double>(bytes) /
                                         static_cast<double>(box.text.size());
  box.text.erase(0, bytes);
  box.span.left = front.span.right;
  return front;
}

// Leaders, as in "Balance.....12.00", stand for a gap.
void add_pieces(Box box, std::vector<Box>& pieces) {
  while (!box.text.empty()) {
    const std::size_t leader = std::min(box.text.find("..."), box.text.find("___"));
    if (leader == 0) {
      cut_front(box, std::min(box.text.find_first_not_of("._"), box.text.size()));
    } else if (box.text == ".") {
      return;
    } else if (const std::size_t bytes = std::min(leader, first_piece_bytes(box.text));
               bytes < box.text.size()) {
      pieces.push_back(cut_front(box, bytes));
    } else {
      return pieces.push_back(std::move(box));
    }
  }
}

// poppler breaks a word where its font or spacing changes.
std::vector<Box> whole_words(std::span<Box> boxes) {
  std::stable_sort(boxes.begin(), boxes.end(),
                   [](const Box& a, const Box& b) { return a.span.left < b.span.left; });
  std::vector<Box> pieces;
  for (std::size_t at = 0; at < boxes.size();) {
    Box word = std::move(boxes[at]);
    for (++at; at < boxes.size() && word.text.size() < limits::kPdfWordBytes; ++at) {
      const Box& next = boxes[at];
      const bool is_overprinted = next.text == word.text && next.span.left - word.span.left < 1;
      if (is_overprinted) continue;
      if (std::abs(next.span.left - word.span.right) > 0.11 * word.height) break;
      word.text += next.text;
      word.span.right = next.span.right;
    }
    add_pieces(std::move(word), pieces);
  }
  return pieces;
}

void add_line(std::span<Box> boxes, const Box& smallest, TextArena& arena, Pages& pages) {
  WordLine line{smallest.page, smallest.middle, smallest.height};
  const std::vector<Box> words = whole_words(boxes);
  std::string joined;
  for (const Box& word : words) joined.append(word.text).push_back(' ');
  std::string_view rest = arena.copy(joined);
  const Box* before = nullptr;
  for (const Box& word : words) {
    // In a typewriter's font a space is as wide as a letter.
    const bool starts_cell =
        before == nullptr ||
        word.span.left - before->span.right >
            std::max(0.55 * word.height,
                     1.25 * std::min(before->letter_width(), word.letter_width()));
    line.words.push_back({word.span, rest.substr(0, word.text.size()), starts_cell});
    rest.remove_prefix(word.text.size() + 1);
    before = &word;
  }
  if (!line.words.empty()) pages.lines.push_back(std::move(line));
}

// A line is measured by its smallest word, so that a large one cannot tie two lines together.
void add_page(std::vector<Box>& boxes, TextArena& arena, Pages& pages) {
  std::stable_sort(boxes.begin(), boxes.end(),
                   [](const Box& a, const Box& b) { return a.middle < b.middle; });
  for (std::size_t first = 0, end = 0; first < boxes.size(); first = end) {
    std::size_t smallest = first;
    for (end = first + 1; end < boxes.size() && end - first < limits::kPdfLineWords; ++end) {
      const double reach = 0.22 * (boxes[smallest].height + boxes[end].height);
      if (boxes[end].middle - boxes[smallest].middle > reach) break;
      if (boxes[end].height < boxes[smallest].height && boxes[end].text.size() > 1) smallest = end;
    }
    add_line(std::span(boxes).subspan(first, end - first), Box(boxes[smallest]), arena, pages);
  }
  boxes.clear();
}

}  // namespace

Pages lay_out(std::string_view tsv, TextArena& arena) {
  Pages pages;
  std::vector<Box> boxes;
  for (const std::string_view record : text::split(tsv, '\n')) {
    if (record.starts_with("1\t")) {
      add_page(boxes, arena, pages);
      ++pages.count;
    } else if (record.starts_with("5\t")) {
      if (auto box = box_in(record, pages.count)) boxes.push_back(*std::move(box));
    }
  }
  add_page(boxes, arena, pages);
  return pages;
}

}  // namespace ledgerveil::importers::pdf
