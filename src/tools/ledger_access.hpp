// Opens the view afresh for each question, so that a new import is seen without a restart.
#pragma once

#include <functional>
#include <string>

#include "core/result.hpp"
#include "gate/view.hpp"
#include "json/value.hpp"

namespace ledgerveil::tools {

inline constexpr const char* kLedgerIsEmpty =
    "The ledger is empty. Download a statement from the bank (OFX, QFX or CSV), and run "
    "`ledgerveil import FILE` in a terminal. It can be asked about at once, with no restart.";
inline constexpr const char* kEmptyLedgerCode = "empty_ledger";

using Question = std::function<json::Value(const gate::View&)>;

// `question` is asked only of a ledger that has an account. A Failure that it throws is the error.
[[nodiscard]] Result<json::Value> ask_ledger(const std::string& view_file,
                                             const Question& question);

}  // namespace ledgerveil::tools
