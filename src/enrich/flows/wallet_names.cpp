#include "enrich/flows/wallet_names.hpp"

#include "core/embedded.hpp"
#include "core/text.hpp"

namespace ledgerveil::enrich {

EmbeddedFiles wallet_name_files();

std::string spaced_words(std::string_view text) {
  return " " + text::join(text::folded_words(text), " ") + " ";
}

WalletNames names_of_wallet(const vault::Account& account) {
  // The owner's name for a wallet that we do not know is likely to be the service's.
  WalletNames names{{spaced_words(account.service.empty() ? account.name : account.service)}};
  for (const std::string_view line : text::split(wallet_name_files().front().content, '\n')) {
    const std::string_view head = line.substr(0, line.find(':'));
    if (head == line || head.substr(0, head.find('+')) != account.service) continue;
    names.may_omit_funding = head.ends_with('+');
    for (const std::string_view name : text::split(line.substr(head.size() + 1), ',')) {
      if (!text::trim(name).empty()) names.spellings.push_back(spaced_words(name));
    }
  }
  return names;
}

}  // namespace ledgerveil::enrich
