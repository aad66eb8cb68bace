// Asks the server on the owner's behalf. Real names are put in only after an answer has come back,
// so the server and its log never see one.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "client/client.hpp"
#include "core/home.hpp"
#include "json/value.hpp"

namespace ledgerveil::cli {

enum class Names : bool { kPseudonyms, kReal };

class Asker {
 public:
  Asker(const Home& home, Names names);

  // The tool's structured result. A refusal is thrown as a Failure, worded for a terminal, and
  // one of the arguments themselves as a UsageFailure.
  [[nodiscard]] json::Value ask(std::string_view tool, json::Object arguments = {});

 private:
  void reveal(json::Value& value) const;
  [[nodiscard]] std::string pseudonym_for(const std::string& name) const;

  std::map<std::string, std::string> real_names_;  // By pseudonym.
  client::Client client_;
};

// The tool's argument that an option stands for: `--group-by` is `group_by`.
[[nodiscard]] std::string argument_name(std::string_view option);

// A note or a refusal, which was written for a model, with commands and flags in place of tools
// and arguments.
[[nodiscard]] std::string for_terminal(std::string_view sentence);

}  // namespace ledgerveil::cli
