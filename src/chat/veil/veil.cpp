#include "chat/veil/veil.hpp"

#include <algorithm>

namespace ledgerveil::chat {
namespace {

// Of two findings that overlap, the one that starts first stands for both.
std::string with_stand_ins(std::string_view sentence, std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, {}, [](const Finding& each) { return each.typed.data(); });
  std::string veiled;
  std::size_t done = 0;
  for (const auto& [typed, stand_in] : findings) {
    const auto start = static_cast<std::size_t>(typed.data() - sentence.data());
    if (start >= done) veiled.append(sentence, done, start - done).append(stand_in);
    done = std::max(done, start + typed.size());
  }
  return veiled.append(sentence, done);
}

}  // namespace

std::string veil(std::string_view sentence, const Roster& roster) {
  const std::string partly = with_stand_ins(sentence, find_identifiers(sentence, roster));
  return with_stand_ins(partly, find_names(partly, roster));
}

}  // namespace ledgerveil::chat
