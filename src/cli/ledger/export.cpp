#include <fmt/format.h>

#include "cli/books/arguments.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/export_formats.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

std::vector<std::string> tags_on(const publish::Tags& tags, std::size_t entry) {
  std::vector<std::string> names;
  for (const auto& [name, has_tag] : tags) {
    if (has_tag[entry]) names.push_back(name);
  }
  return names;
}

int run_export(const Invocation& invocation) {
  const DayRange days = range_argument(invocation);
  const ExportFormat format =
      invocation.value("--format") == "hledger" ? journal_format() : csv_format();
  std::optional<OutputFile> output;
  if (invocation.has("--output")) output.emplace(invocation, "--output", format.is_earlier_export);

  std::optional<vault::AccountId> account;
  std::vector<vault::TagRule> tag_rules;
  // The lock ends here, so that a slow reader of the output holds up no import.
  const publish::Publication publication = [&] {
    vault::Vault vault = vault::Vault::open_to_read(existing_home(invocation));
    if (const auto name = invocation.value("--account")) account = known_account(vault, *name).id;
    tag_rules = vault::load_tag_rules(vault);
    return publish::work_out(vault);
  }();
  const publish::Tags tags = publish::apply_tags(tag_rules, publication);
  const std::optional<std::string> tag = invocation.value("--tag");
  const publish::ChosenEntries* const tagged = tag ? &known_tag(tags, *tag) : nullptr;

  const auto write = [&](std::string_view text) { output ? output->write(text) : print(text); };
  write(format.heading);
  std::size_t count = 0;
  for (std::size_t index = 0; index < publication.entries().size(); ++index) {
    const vault::Entry& entry = publication.entries()[index];
    if (!days.contains(entry.date) || entry.account != account.value_or(entry.account)) continue;
    if (tagged != nullptr && !(*tagged)[index]) continue;
    write(format.transaction(publication, index, tags_on(tags, index)));
    ++count;
  }
  if (output) {
    output->finish();
    print_line(
        fmt::format("Wrote {} to {}.", text::counted(count, "transaction"), output->shown_path()));
  }
  return kSuccess;
}

}  // namespace

void add_export_commands(Commands& commands) {
  commands.push_back({"export",
                      "Write the transactions, with their real text, as CSV or a journal",
                      "ledgerveil export --format csv --from 2026 --to 2026 --output 2026.csv",
                      {{"--format", "FORMAT", "csv if left out", {"csv", "hledger"}},
                       {"--from", "DATE", "The first day, month or year"},
                       {"--to", "DATE", "The last day, month or year"},
                       {"--account", "NAME", "Only this account"},
                       {"--tag", "NAME", "Only transactions with this tag"},
                       {"--output", "FILE", "Write to this file, not to standard output"},
                       force_option()},
                      run_export,
                      true});
}

}  // namespace ledgerveil::cli
