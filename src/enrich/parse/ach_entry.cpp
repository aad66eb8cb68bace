#include "enrich/parse/ach_entry.hpp"

#include "enrich/parse/name_bounds.hpp"

namespace ledgerveil::enrich {

std::size_t account_name_label(const Description& row) {
  const Line& line = row.line;
  if (row.name.empty() || !row.says(role::kNameLabel)) return line.size();
  // One word may be part of the label: ORIGINATOR NAME.
  const bool is_whole_name = row.name.size() > 1 || row.brand_at(row.name.begin);
  bool has_company_label = false;
  for (std::size_t at = row.name.end; at < line.size(); ++at) {
    if (!line.follows(at + 1, Gap::kColon)) continue;
    has_company_label = has_company_label || line.has(at, role::kCompanyLabel);
    if (!line.has(at, role::kHolderLabel)) continue;
    const bool follows_sender = line[at].starts_phrase && line.any({0, at}, role::kAch) &&
                                (is_whole_name || at > row.name.end);
    if (has_company_label || follows_sender) return at;
  }
  return line.size();
}

void read_closed_entry(Description& row) {
  constexpr std::size_t kLongestPurposeWords = 3;
  const Line& line = row.line;
  std::size_t kind = line.size();
  while (kind > 0 && line.has(kind - 1, role::kChannel)) --kind;
  if (kind + 1 >= line.size() || !line.has(kind, role::kAch) || !row.receiver.empty()) return;
  std::size_t id = kind;
  while (id > 0 && !line.is(id - 1, Form::kNumber)) --id;
  if (id < 2 || id == kind) return;
  row.receiver = {id, kind};
  for (std::size_t at = 0; at <= kLongestPurposeWords && at + 1 < id; ++at) {
    const auto brand = row.brand_at(at);
    if ((brand && !brand->is_ambiguous) || line.has(at, role::kPayrollProvider)) {
      row.name = {at, name_end(line, at)};
      return;
    }
  }
  if (row.name.empty()) row.name = row.name_from(line.after_phrase(row.name.begin));
}

}  // namespace ledgerveil::enrich
