// What a command is. Parsing, --help, the man page, the completions and the rules that keep an
// agent from private text are all made from these records.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/home.hpp"
#include "core/result.hpp"

namespace ledgerveil::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kRefused = 1;  // Also the status of a thrown Failure.
inline constexpr int kWrongUsage = 2;

// Thrown for a command line that cannot be right, whatever the ledger holds.
class UsageFailure : public Failure {
 public:
  using Failure::Failure;
};

struct Option {
  std::string_view name;        // "--month", or "FILE" for a positional argument.
  std::string_view value_name;  // "YYYY-MM"; empty for a switch or a positional argument.
  std::string_view help;
  std::vector<std::string_view> choices;
  bool is_required = false;
  bool is_repeated = false;
  bool is_owner_only = false;  // See `Command::is_owner_only`.

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

struct Invocation {
  Home home;
  std::map<std::string, std::vector<std::string>, std::less<>> given;  // By the option's name.

  [[nodiscard]] bool has(std::string_view option) const;
  [[nodiscard]] std::optional<std::string> value(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view option) const;
  // Throws a UsageFailure if the value is no whole number, or is negative.
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option) const;
};

struct Command {
  std::string_view name;  // "accounts", or "accounts rename" for one beneath it.
  std::string_view summary;
  std::string_view example;  // A whole command line.
  std::vector<Option> options;
  int (*run)(const Invocation&) = nullptr;
  // It reveals private text or loosens privacy, so it refuses when CLAUDECODE is set.
  bool is_owner_only = false;
  // Whether a stale view is rebuilt first. Not for commands that publish anyway or must not repair.
  bool refreshes_view = true;
  // A correction that the owner may type as a prompt in `ledgerveil chat`, where it runs with no
  // terminal. The commands beneath it may too.
  bool runs_in_chat = false;
  std::string_view heading;  // What --help lists it under; set by `all_commands`.
};

// Throws if `is_run_by_agent`. `what` is the command or the option that is the owner's alone.
void require_owner(std::string_view what);

[[nodiscard]] Option home_option();
[[nodiscard]] Option json_option();
[[nodiscard]] Option names_option();

// Every command, in the order of --help.
[[nodiscard]] const std::vector<Command>& all_commands();

}  // namespace ledgerveil::cli
