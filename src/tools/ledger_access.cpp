#include "tools/ledger_access.hpp"

#include <cerrno>

#include "core/file.hpp"
#include "tools/tool.hpp"

namespace ledgerveil::tools {

Result<json::Value> ask_ledger(const std::string& view_file, const Question& question) {
  if (!file_exists(view_file) && errno == ENOENT) return Error{kLedgerIsEmpty, kEmptyLedgerCode};
  try {
    const gate::View view(view_file);
    if (!view.query("SELECT 1 FROM accounts").step())
      return Error{kLedgerIsEmpty, kEmptyLedgerCode};
    return question(view);
  } catch (const sqlite::Failure& failure) {
    return Error{failure.is_damage() ? gate::kViewIsDamaged : failure.what()};
  } catch (const WrongArgument& failure) {
    return Error{failure.what(), kInvalidArgumentCode};
  } catch (const Failure& failure) {
    return Error{failure.what()};
  }
}

}  // namespace ledgerveil::tools
