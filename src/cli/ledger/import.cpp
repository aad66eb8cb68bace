#include <fmt/format.h>

#include <algorithm>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/file_importer.hpp"
#include "cli/ledger/locale_currency.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

std::vector<importers::LayoutFile> owners_layouts(const Home& home) {
  std::vector<importers::LayoutFile> layouts;
  if (!file_exists(home.layouts_folder())) return layouts;
  for (const ImportFile& file : list_import_files({home.layouts_folder()})) {
    Result<std::string> content = read_file(file.path, limits::kLayoutBytes);
    const std::string name = shown_path(file.path.substr(file.path.rfind('/') + 1));
    if (!content) throw Failure(fmt::format("The layout {} {}.", name, content.error().message));
    layouts.push_back({name, std::move(*content)});
  }
  return layouts;
}

importers::ReadOptions read_options(const Invocation& invocation) {
  importers::ReadOptions options = {.skip_bad_rows = invocation.has("--skip-bad-rows"),
                                    .layouts = owners_layouts(invocation.home)};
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
  return wishes;
}

std::vector<FileReport> import_all(const Invocation& invocation, bool is_dry_run) {
  vault::ImportWishes wishes = wishes_of(invocation);
  importers::ReadOptions options = read_options(invocation);
  const std::vector<ImportFile> files = list_import_files(invocation.values("FILE"));
  Progress progress;
  progress.now("Waiting for the ledger");
  vault::Vault vault = is_dry_run ? vault::Vault::open_to_read(invocation.home)
                                  : vault::Vault::open(invocation.home);
  FileImporter importer(vault, std::move(options), std::move(wishes));
  std::vector<FileReport> reports;
  for (const ImportFile& file : files) {
    progress.now(fmt::format("Reading file {} of {}", reports.size() + 1, files.size()));
    reports.push_back(importer.import(file));
    if (is_dry_run) reports.back().import = 0;
  }
  progress.now("Classifying and publishing");
  if (is_dry_run) {
    add_balance_warnings(vault::consolidate(vault, importer.take_records()), reports);
  } else if (importer.has_changed_vault() || !publish::is_view_fresh(vault)) {
    add_balance_warnings(publish::commit(vault, importer.take_records()).consolidated, reports);
  }
  return reports;
}

int run_import(const Invocation& invocation) {
  const bool is_dry_run = invocation.has("--dry-run");
  const std::vector<FileReport> reports = import_all(invocation, is_dry_run);
  print_import(reports, is_dry_run, invocation.has("--json"));
  const auto is_refused = [](const FileReport& file) { return file.status == FileStatus::kFailed; };
  return std::any_of(reports.begin(), reports.end(), is_refused) ? kRefused : kSuccess;
}

}  // namespace

void add_import_commands(Commands& commands) {
  std::vector<Option> options = {
      {.name = "FILE",
       .help = "OFX, QFX, QBO, CSV, camt.053, MT940 or QIF files, or folders of them",
       .is_required = true,
       .is_repeated = true},
      {"--account", "NAME", "The account that the rows belong to; the model sees this name"},
      account_type_option(),
      currency_option("The currency, for a file that names none"),
      {"--dry-run", "", "Show how each file reads and what would change, and store nothing"},
      {"--skip-bad-rows", "", "Count rows that cannot be read, and import the rest"},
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
