// A cursor over a workbook's XML or HTML. It builds no tree, so a sheet costs only its cells, and
// it expands no entity that a file declares.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "importers/markup/tokens.hpp"

namespace ledgerveil::importers::workbook {

class Tags {
 public:
  // Refuses XML with a DOCTYPE. That of HTML is passed over.
  explicit Tags(std::string_view content, bool is_html = false);

  // False at the end.
  bool next();
  // Moves on within the element `name`; false at its end. Refuses a file that ends first.
  bool next_in(std::string_view name);

  // Names are without their prefix, and in HTML of any case.
  [[nodiscard]] bool opens(std::string_view name) const {
    return is(markup::Token::Kind::kOpen, name);
  }
  [[nodiscard]] bool closes(std::string_view name) const {
    return is(markup::Token::Kind::kClose, name);
  }
  [[nodiscard]] const markup::Token& token() const { return token_; }

  // As written; empty if the tag lacks it.
  [[nodiscard]] std::string_view attribute(std::string_view name) const;
  [[nodiscard]] std::string decoded_attribute(std::string_view name) const;
  // A count or an index, cut to a size that cannot overflow a sum.
  [[nodiscard]] std::size_t number(std::string_view name, std::size_t fallback) const;
  [[nodiscard]] bool flag(std::string_view name) const;

  // Does nothing on a tag.
  void append_text(std::string& out) const;
  // All of the text up to the end of the element that has just opened.
  void append_content(std::string& out);
  void skip_element();

 private:
  [[nodiscard]] bool is_named(std::string_view written, std::string_view name) const;
  [[nodiscard]] bool is(markup::Token::Kind kind, std::string_view name) const {
    return token_.kind == kind && is_named(token_.text, name);
  }

  markup::TagScanner scanner_;
  bool is_html_;
  markup::Token token_;
};

}  // namespace ledgerveil::importers::workbook
