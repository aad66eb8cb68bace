#include "cli/ledger/locale_currency.hpp"

#include "core/environment.hpp"
#include "vault/account_number.hpp"

namespace ledgerveil::cli {
namespace {

std::string locale_name() {
  for (const char* variable : {"LC_ALL", "LC_MONETARY", "LANG"}) {
    if (std::string value = environment_variable(variable); !value.empty()) return value;
  }
  return {};
}

}  // namespace

std::optional<Currency> locale_currency() {
  const std::string name = locale_name();
  const std::size_t underscore = name.find('_');
  if (underscore == std::string::npos) return std::nullopt;
  return vault::currency_of_country(name.substr(underscore + 1, 2));
}

}  // namespace ledgerveil::cli
