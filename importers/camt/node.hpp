// A camt element, addressed by paths that ignore namespace prefixes and so fit every version.
#pragma once

#include <cstddef>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "core/money.hpp"

namespace ledgerveil::importers::camt {

// A missing element is a Node too, whose children are missing and whose text is empty.
class Node {
 public:
  Node() = default;
  explicit Node(pugi::xml_node node) : node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] std::size_t offset() const;

  // The first element down a path such as "Acct/Id/IBAN".
  [[nodiscard]] Node at(std::string_view path) const;
  [[nodiscard]] std::vector<Node> children(std::string_view name) const;

  // Decoded and trimmed.
  [[nodiscard]] std::string text() const;
  // The text at the first of `paths` that has any.
  [[nodiscard]] std::string text_at(std::initializer_list<std::string_view> paths) const;

  // Of an element that holds Dt or DtTm, or is a date itself. The zone is ignored.
  [[nodiscard]] std::optional<Date> date() const;
  // Of an entry or a balance: its Amt, signed by its CdtDbtInd.
  [[nodiscard]] std::optional<Decimal> amount() const;
  // The currency of its Amt.
  [[nodiscard]] std::optional<Currency> currency() const;
  // Of an account: its IBAN or other number.
  [[nodiscard]] std::string account_number() const;

 private:
  pugi::xml_node node_;
};

}  // namespace ledgerveil::importers::camt
