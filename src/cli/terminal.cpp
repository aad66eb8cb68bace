#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>

#include "core/environment.hpp"
#include "core/text.hpp"
#include "policy/redact.hpp"

namespace ledgerveil::cli {
namespace {

bool wants_colour() {
  return ::isatty(STDOUT_FILENO) == 1 && environment_variable("NO_COLOR").empty() &&
         environment_variable("TERM") != "dumb";
}

// Unlimited for a file or a pipe.
std::size_t terminal_width() {
  winsize size{};
  const bool is_known = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known ? size.ws_col : std::numeric_limits<std::size_t>::max();
}

std::string cut_to_width(std::string_view cell, std::size_t width) {
  if (text::display_width(cell) <= width) return std::string(cell);
  std::size_t count = width;
  while (count > 0 && text::display_width(text::first_characters(cell, count)) >= width) --count;
  return std::string(text::first_characters(cell, count)) + "…";
}

bool is_control(char32_t c) {
  const bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return (c < 0x20 && c != '\n') || (c >= 0x7F && c <= 0x9F) || reorders_text;
}

void write_inert(std::FILE* stream, std::string_view content) {
  std::string inert;
  while (!content.empty()) {
    const char32_t character = text::pop_character(content);
    text::append_character(inert, is_control(character) ? U'\uFFFD' : character);
  }
  std::fwrite(inert.data(), 1, inert.size(), stream);
}

}  // namespace

void print(std::string_view text, Style style) {
  constexpr std::array<const char*, 6> kEscapes = {"",         "\033[1m",  "\033[2m",
                                                   "\033[32m", "\033[33m", "\033[31m"};
  const bool styled = style != Style::kPlain && wants_colour();
  if (styled) std::fputs(kEscapes[static_cast<std::size_t>(style)], stdout);
  write_inert(stdout, text);
  if (styled) std::fputs("\033[0m", stdout);
}

void print_line(std::string_view text, Style style) {
  print(text, style);
  print("\n");
}

void print_json(const json::Value& value) {
  const std::string written = json::write_indented(value);
  std::string escaped;
  for (std::string_view rest = written; !rest.empty();) {
    const char32_t character = text::pop_character(rest);
    if (is_control(character)) {
      escaped += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      text::append_character(escaped, character);
    }
  }
  print_line(escaped);
}

void print_error(std::string_view text) {
  std::fflush(stdout);
  write_inert(stderr, text);
  std::fputc('\n', stderr);
}

std::string shown_path(std::string_view path) { return policy::redact(text::one_line(path)); }

void Table::add(std::vector<std::string> cells) {
  cells.resize(columns_.size());
  for (std::string& cell : cells) cell = text::one_line(cell);
  rows_.push_back(std::move(cells));
}

void Table::print(std::string_view indent) const {
  std::vector<std::string> headings;
  std::vector<std::size_t> widths;
  for (const Column& column : columns_) {
    headings.push_back(text::one_line(column.heading));
    widths.push_back(text::display_width(headings.back()));
  }
  const bool has_headings =
      std::any_of(widths.begin(), widths.end(), [](std::size_t width) { return width > 0; });
  for (const auto& row : rows_) {
    for (std::size_t index = 0; index < row.size(); ++index) {
      widths[index] = std::max(widths[index], text::display_width(row[index]));
    }
  }
  std::size_t line_width = indent.size();
  for (const std::size_t width : widths) line_width += width + 2;
  const std::size_t excess = line_width - std::min(line_width, terminal_width());
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    const std::size_t least = columns_[index].least_width.value_or(widths[index]);
    if (widths[index] > least) widths[index] -= std::min(excess, widths[index] - least);
  }

  const auto line_of = [&](const std::vector<std::string>& cells) {
    std::string line(indent);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const std::string cell = cut_to_width(cells[index], widths[index]);
      const std::string padding(widths[index] - text::display_width(cell), ' ');
      line += columns_[index].align == Align::kLeft ? cell + padding : padding + cell;
      line += "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
  };
  if (has_headings) print_line(line_of(headings), Style::kBold);
  for (const auto& row : rows_) print_line(line_of(row));
}

void print_list(bool as_json, std::string_view key, json::Array items, const Table& table,
                std::string_view otherwise) {
  if (as_json) {
    print_json(json::Object{{std::string(key), std::move(items)}});
  } else if (table.empty()) {
    print_line(otherwise);
  } else {
    table.print();
  }
}

}  // namespace ledgerveil::cli
