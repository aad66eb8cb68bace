#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdio>
#include <new>

#include "cli/command_line.hpp"
#include "cli/terminal.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

int run(int argc, char** argv) {
  const Result<CommandLine, ExitStatus> line = parse_command_line(argc, argv);
  if (!line) return line.error().code;
  const auto& [command, invocation] = *line;
  if (command->is_owner_only) require_owner(fmt::format("`ledgerveil {}`", command->name));
  for (const Option& option : command->options) {
    if (option.is_owner_only && invocation.has(option.name)) require_owner(option.name);
  }
  invocation.home.require_access();
  if (command->refreshes_view) publish::refresh_view(invocation.home);
  const int status = command->run(invocation);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Failure("The output could not be written in full.");
  }
  return status;
}

int report(std::string_view message, int status) {
  print_error(fmt::format("ledgerveil: {}", message));
  return status;
}

}  // namespace
}  // namespace ledgerveil::cli

int main(int argc, char** argv) {
  using namespace ledgerveil;
  ::umask(077);
  std::signal(SIGXFSZ, SIG_IGN);  // A write past the limit then fails as on a full disk.
  try {
    return cli::run(argc, argv);
  } catch (const cli::UsageFailure& failure) {
    return cli::report(failure.what(), cli::kWrongUsage);
  } catch (const sqlite::Failure& failure) {
    return cli::report(fmt::format("The ledger could not be read or written: {}. It is as it was. "
                                   "Check the disk's free space, then run the command again.",
                                   failure.what()),
                       cli::kRefused);
  } catch (const std::bad_alloc&) {
    return cli::report("There is not enough memory. The ledger is as it was.", cli::kRefused);
  } catch (const std::exception& failure) {
    return cli::report(failure.what(), cli::kRefused);
  }
}
