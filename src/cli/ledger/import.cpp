#include <fmt/format.h>

#include <algorithm>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/import_report.hpp"
#include "cli/ledger/locale_currency.hpp"
#include "cli/privacy/show_businesses.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "importers/shape/shape.hpp"
#include "ingest/importer.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

importers::ReadOptions read_options(const Invocation& invocation) {
  importers::ReadOptions options = {.skip_bad_rows = invocation.has("--skip-bad-rows"),
                                    .layouts = ingest::owners_layouts(invocation.home)};
  for (const importers::Question& question : importers::questions()) {
    if (auto answer = invocation.value(question.flag))
      options.answers.emplace(question.flag, *answer);
  }
  if (const auto error = importers::check_answers(options.answers)) {
    throw UsageFailure(error->message);
  }
  return options;
}

vault::ImportWishes wishes_of(const Invocation& invocation) {
  vault::ImportWishes wishes = {.account_type = account_type_argument(invocation),
                                .currency = currency_argument(invocation),
                                .locale_currency = locale_currency()};
  if (const auto name = invocation.value("--account")) {
    wishes.account_name = public_words(*name, "An account's name");
  }
  if (const auto overlap = invocation.value("--overlap")) {
    wishes.overlap = *overlap == "same" ? vault::Overlap::kSame : vault::Overlap::kSeparate;
  }
  return wishes;
}

struct Imported {
  std::vector<ingest::FileReport> reports;
  std::string pseudonyms;  // A line on the parties that are new.
};

Imported import_all(const Invocation& invocation, bool is_dry_run) {
  vault::ImportWishes wishes = wishes_of(invocation);
  importers::ReadOptions options = read_options(invocation);
  const std::vector<ingest::ImportFile> files = ingest::list_files(invocation.values("FILE"));
  Progress progress;
  progress.now("Waiting for the ledger");
  vault::Vault vault = is_dry_run ? vault::Vault::open_to_read(invocation.home)
                                  : vault::Vault::open(invocation.home);
  const auto first_import = static_cast<vault::ImportId>(vault.last(vault::Counter::kImport) + 1);
  ingest::Importer importer(vault, std::move(options), std::move(wishes));
  Imported imported = {importer.import(files, [&](std::size_t done) {
    progress.now(fmt::format("Reading file {} of {}", done + 1, files.size()));
  })};
  progress.now("Classifying and publishing");
  if (is_dry_run) {
    ingest::add_outcomes(vault::consolidate(vault, importer.take_records()), imported.reports);
  } else if (importer.has_changed_vault() || !publish::is_view_fresh(vault)) {
    const publish::Publication publication = publish::commit(vault, importer.take_records());
    ingest::add_outcomes(publication.consolidated, imported.reports);
    imported.pseudonyms = pseudonym_line(publication, first_import);
  }
  return imported;
}

// No file is named, since a name may be the owner's or hold an account's number.
int print_shapes(const Invocation& invocation) {
  if (invocation.has("--json")) throw UsageFailure("--shape prints text, and takes no --json.");
  const importers::ReadOptions options = read_options(invocation);
  std::size_t count = 0;
  for (const ingest::ImportFile& file : ingest::list_files(invocation.values("FILE"))) {
    Result<std::string> bytes = read_file(file.path, limits::kFileBytes);
    if (!bytes) throw Failure(bytes.error().message);
    print_line(fmt::format("file {}", ++count), Style::kBold);
    print(importers::shape_of(std::move(*bytes), options));
  }
  return kSuccess;
}

int run_import(const Invocation& invocation) {
  if (invocation.has("--shape")) return print_shapes(invocation);
  const bool is_dry_run = invocation.has("--dry-run");
  const auto [reports, pseudonyms] = import_all(invocation, is_dry_run);
  print_import(reports, is_dry_run, invocation.has("--json"));
  if (!pseudonyms.empty() && !invocation.has("--json")) print_line(pseudonyms);
  const auto is_refused = [](const auto& file) {
    return file.status == ingest::FileStatus::kFailed;
  };
  return std::any_of(reports.begin(), reports.end(), is_refused) ? kRefused : kSuccess;
}

}  // namespace

void add_import_commands(Commands& commands) {
  std::vector<Option> options = {
      {.name = "FILE",
       .help = "CSV, OFX, PDF, workbook, camt, MT940 or QIF files, or folders or zips of them",
       .is_required = true,
       .is_repeated = true},
      {"--account", "NAME", "The account that the rows belong to; the model sees this name"},
      account_type_option(),
      currency_option("The currency, for a file that names none"),
      {"--dry-run", "", "Show how each file reads and what would change, and store nothing"},
      {"--shape", "",
       "With --dry-run: print the structure without names or numbers, for a bug report"},
      {"--skip-bad-rows", "", "Count rows that cannot be read, and import the rest"},
      {"--overlap",
       "ANSWER",
       "Whether rows that two downloads both seem to hold are the same payments",
       {"same", "separate"}},
  };
  for (const importers::Question& question : importers::questions()) {
    options.push_back({question.flag, question.value_name, question.help, question.choices});
  }
  options.push_back(json_option());
  commands.push_back({.name = "import",
                      .summary = "Import bank statements",
                      .example = "ledgerveil import ~/Downloads/march.csv --account checking",
                      .options = std::move(options),
                      .run = run_import,
                      .refreshes_view = false});
}

}  // namespace ledgerveil::cli
