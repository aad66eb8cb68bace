#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/setup/commands.hpp"
#include "cli/setup/connect/connect.hpp"
#include "cli/setup/demo/statements.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/process.hpp"

namespace ledgerveil::cli {
namespace {

constexpr std::string_view kMarker =
    "`ledgerveil demo` made this folder. Its household is fictional, and it is safe to delete.\n";

std::string marker_file(const Home& home) { return home.root() + "/DEMO.txt"; }

// Fiction must never mix with someone's real accounts, so any doubt refuses. Nothing is deleted:
// a second run imports the same files, which changes nothing.
Home claim_home(const Invocation& invocation) {
  namespace fs = std::filesystem;
  const Home& owners = invocation.home;
  const std::string beside = owners.root() + (file_exists(marker_file(owners)) ? "" : "-demo");
  Home home = Home::locate(invocation.value("--folder").value_or(beside));
  if (file_exists(marker_file(home))) return home;

  std::error_code error;
  const auto resolved = [&](const Home& one) { return fs::weakly_canonical(one.root(), error); };
  if (resolved(home) == resolved(owners) ||
      (file_exists(home.root()) && !fs::is_empty(home.root(), error))) {
    throw Failure(
        fmt::format("{} is your own home or holds other files. Give --folder a new folder.",
                    shown_path(home.root())));
  }
  create_private_folder(home.root());
  write_file(marker_file(home), kMarker);
  return home;
}

// Runs the real command. `operands` go to its positional arguments, in order.
void run(const Home& home, std::string_view name, const std::vector<std::string>& operands = {},
         decltype(Invocation::given) options = {}) {
  const auto command = std::ranges::find(all_commands(), name, &Command::name);
  if (command == all_commands().end()) throw Failure(fmt::format("There is no command {}.", name));
  auto operand = operands.begin();
  for (const Option& option : command->options) {
    if (option.is_positional() && operand != operands.end())
      options[std::string(option.name)] = {*operand++};
  }
  if (command->run({home, std::move(options)}) != kSuccess) {
    throw Failure(fmt::format("The demo stopped, because `ledgerveil {}` failed.", name));
  }
}

void print_heading(std::string_view heading) {
  print_line(fmt::format("\n== {}\n", heading), Style::kBold);
}

int run_demo(const Invocation& invocation) {
  const Home home = claim_home(invocation);
  const std::string folder = home.root() + "/statements";
  create_private_folder(folder);
  print_line("The demo keeps a fictional household in a home of its own. Yours is not touched.");

  print_heading("Importing its statements");
  for (const demo::StatementFile& file : demo::statements_of(demo::invent_household())) {
    const std::string path = fmt::format("{}/{}", folder, file.name);
    write_file(path, file.content);
    if (file.name.ends_with(".pdf") && !find_program("pdftotext")) {
      print_line(
          fmt::format("{} is passed over: reading a PDF takes poppler's pdftotext.", file.name));
      continue;
    }
    run(home, "import", {path},
        {{"--account", {std::string(file.account)}},
         {"--type", {std::string(name_of(file.type))}},
         {"--currency", {"USD"}}});
  }
  print_heading("Approving its local shops, with `ledgerveil show --businesses --yes`");
  run(home, "show", {}, {{"--businesses", {}}, {"--yes", {}}});
  print_heading("Its latest month, as a model sees it");
  run(home, "summary");
  print_heading("Trying each privacy promise");
  run(home, "selfcheck");

  print_heading("Ask Claude Code about it");
  print_line(fmt::format("ledgerveil chat --home {}", shell_word(home.root())));
  print_line(
      "\nThen ask \"Which subscriptions went up?\" or \"Who got the most?\". You see the nanny's "
      "name,\nand the model does not. The statements are in");
  print_line(folder);
  return kSuccess;
}

}  // namespace

Command demo_command() {
  return {.name = "demo",
          .summary = "Try it all on a fictional household, in a home of its own",
          .example = "ledgerveil demo",
          .options = {{.name = "--folder",
                       .value_name = "DIR",
                       .help = "The demo's home (default: beside yours, ending in -demo)"}},
          .run = run_demo,
          .refreshes_view = false};
}

}  // namespace ledgerveil::cli
