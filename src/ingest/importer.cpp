#include "ingest/importer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "vault/mask.hpp"
#include "vault/merge/currency.hpp"

namespace ledgerveil::ingest {
namespace {

using importers::Refusal;

std::string as_flags(const importers::Answers& answers) {
  std::vector<std::string> flags;
  for (const auto& [flag, value] : answers) {
    // Its value may quote the file's headings.
    flags.push_back(flag == "--columns" ? flag : fmt::format("{} {}", flag, value));
  }
  return text::join(flags, " ");
}

const vault::AccountPlan* part_among(const vault::ImportPlan& plan,
                                     const std::vector<vault::AccountId>& accounts) {
  for (const vault::AccountPlan& part : plan.accounts) {
    if (std::count(accounts.begin(), accounts.end(), part.account.id) > 0) return &part;
  }
  return nullptr;
}

// Whether the file is plainly a statement, and lacks only an answer. Any table may lack columns.
bool is_question(const Refusal& refusal) {
  const std::string& remedy = refusal.remedy;
  return remedy.starts_with("Run again with --") && !text::contains(remedy, "--skip-bad-rows") &&
         !text::contains(remedy, "--columns");
}

// Whether it has the rows that are stored, and says what some of them are.
bool tells_more_of_its_rows(const vault::ImportPlan& plan, const vault::BankRecords& records) {
  const auto has_activity = [&](const vault::Sighting& row) {
    return records.descriptors[row.descriptor].activity != Activity::kUnstated;
  };
  bool tells_more = false;
  for (const vault::AccountPlan& part : plan.accounts) {
    if (part.added_count() > 0) return false;
    const vault::Batch& batch = part.batch;
    tells_more |= !batch.parts.empty() || !batch.links.empty() ||
                  std::any_of(batch.rows.begin(), batch.rows.end(), has_activity);
  }
  return tells_more;
}

bool shows_all_of(const importers::Answers& shown, const importers::Answers& habits) {
  return std::includes(shown.begin(), shown.end(), habits.begin(), habits.end());
}

}  // namespace

Importer::Known& Importer::known() {
  if (!known_) known_ = std::make_unique<Known>(vault_);
  return *known_;
}

vault::BankRecords Importer::take_records() {
  vault::BankRecords records =
      known_ ? std::move(known_->records) : vault::load_bank_records(vault_);
  known_.reset();
  return records;
}

Importer::Outcome Importer::plan(const importers::ReadResult& reading,
                                 const importers::Answers& answers, const vault::Source& source) {
  if (!reading) return reading.error();
  known().records.descriptors.forget_new();
  try {
    auto planned = known().planner.plan(*reading, source, wishes_);
    if (!planned) return planned.error();
    FileReport report = describe(*reading, *planned);
    return Attempt{std::move(*planned), {answers, reading->habits}, std::move(report)};
  } catch (const Failure& failure) {  // Sums too large to be real.
    return Refusal{.cause = failure.what(), .remedy = "Check which column holds the amounts."};
  }
}

// A file is read a second time only if what is remembered for its layout could change its reading.
Importer::Outcome Importer::plan_with_memory(std::string bytes, const vault::Source& source) {
  const RememberedReadings& remembered = known().remembered;
  const std::string kept = remembered.empty() ? std::string() : bytes;
  const importers::ReadResult plain = importers::read(std::move(bytes), options_);
  std::optional<vault::KeyedHash> layout;
  if (plain) layout = vault::layout_hash(*plain, vault_.hasher());
  std::optional<vault::AccountId> named;
  if (wishes_.account_name) {
    const auto* account = vault::find_account(known().records.accounts, *wishes_.account_name);
    named = account != nullptr ? account->id : 0;
  }

  std::string hint;
  bool had_flags = false;
  for (const auto& [way_layout, way, accounts] : remembered.for_file(layout, named)) {
    importers::ReadOptions options = options_;
    options.answers.insert(way.answers.begin(), way.answers.end());
    options.habits = way.habits;
    const bool adds_flags = options.answers != options_.answers;
    std::optional<importers::ReadResult> again;
    if (adds_flags ||
        (plain ? !shows_all_of(plain->habits, way.habits) : is_question(plain.error()))) {
      again = importers::read(kept, options);
    }
    const importers::ReadResult& reading = again ? *again : plain;
    if (!reading || vault::layout_hash(*reading, vault_.hasher()) != way_layout) continue;
    Outcome outcome = plan(reading, options.answers, source);
    if (!outcome && (named || !plain)) return outcome;
    if (!outcome) continue;
    if (const vault::AccountPlan* part = part_among(outcome->plan, accounts)) {
      outcome->answered.habits.insert(way.habits.begin(), way.habits.end());
      if (adds_flags) {
        outcome->report.notes.push_back(fmt::format("Read with {}, as remembered for {}.",
                                                    as_flags(way.answers), part->account.name));
      }
      return outcome;
    }
    had_flags = adds_flags;
    hint = fmt::format(
        "\"{0}\" has files with these columns{1}. If this is one of them, use --account \"{0}\".",
        vault::load_account(vault_, accounts.front()).name,
        adds_flags ? ", read with " + as_flags(way.answers) : "");
  }
  Outcome outcome = plan(plain, options_.answers, source);
  if (outcome && had_flags) outcome->report.warnings.push_back(hint);
  if (plain || hint.empty()) return outcome;
  return Refusal{plain.error().line, plain.error().cause, plain.error().remedy + " " + hint};
}

// The same bytes again add no row, though a flag may still name or describe their account.
std::optional<Refusal> Importer::accept_repeat(Attempt& repeat, vault::ImportId earlier) {
  for (const vault::AccountPlan& part : repeat.plan.accounts) {
    if (part.added_count() == 0) continue;
    return Refusal{
        .cause = fmt::format("it is already stored as import {}, and would now be read differently",
                             earlier),
        .remedy = fmt::format("To replace that reading, run `ledgerveil undo {}` first.", earlier)};
  }
  std::vector<vault::AccountRecord>& accounts = known().records.accounts;
  for (const vault::AccountPlan& part : repeat.plan.accounts) {
    if (part.account.id == 0 || std::count(accounts.begin(), accounts.end(), part.account) > 0) {
      continue;
    }
    vault::store_account(vault_, part.account);
    accounts = vault::load_accounts(vault_);
    has_changed_vault_ = true;
  }
  repeat.report.status = FileStatus::kUnchanged;
  repeat.report.import = earlier;
  return std::nullopt;
}

void Importer::absorb(const vault::AccountRecord& other, AccountReport& into, FileReport& report) {
  const vault::RowMatches matches =
      vault::merge_accounts(vault_, other, into.account, vault::MergedBy::kNewestImport);
  for (const std::string& doubt : warnings_of(matches.doubts)) {
    add_once(report.warnings, fmt::format("{}: {}", into.account.name, doubt));
  }
  const std::size_t shared = std::min(matches.matched, into.added);
  into.account = vault::load_account(vault_, into.account.id);
  into.added -= shared;
  into.already_there += shared;
  report.notes.push_back(
      fmt::format("The file shows that {} is this account too, so they are now one.", other.name));
  known_.reset();
}

void Importer::settle_currencies(FileReport& report) {
  const auto is_new = [](const AccountReport& part) { return part.account.id == 0; };
  const bool adds_account = std::any_of(report.accounts.begin(), report.accounts.end(), is_new);
  vault::BankRecords& records = known().records;
  for (vault::DoubtfulCurrency& doubt :
       vault::doubtful_currencies(records, wishes_.locale_currency)) {
    if (doubt.follows || adds_account) report.warnings.push_back(warning_of(doubt));
    if (!doubt.follows) continue;
    doubt.account.currency = doubt.known;
    vault::store_account(vault_, doubt.account);
    records.accounts = vault::load_accounts(vault_);
  }
}

void Importer::store(Attempt& chosen) {
  const vault::KeyedHash layout = chosen.plan.source.layout;
  std::vector<std::vector<vault::AccountRecord>> absorbed;
  absorbed.reserve(chosen.plan.accounts.size());
  for (const vault::AccountPlan& part : chosen.plan.accounts) absorbed.push_back(part.absorbed);
  const auto [import, accounts] = vault::store_import(vault_, known().records, known().undone,
                                                      std::move(chosen.plan), chosen.answered);
  chosen.report.import = import;
  has_changed_vault_ = true;
  for (const vault::AccountId account : accounts) {
    known().remembered.add(account, layout, chosen.answered);
  }
  if (wishes_.account_name) vault::file_under_merged_name(vault_, import, *wishes_.account_name);
  for (std::size_t part = 0; part < absorbed.size(); ++part) {
    for (const vault::AccountRecord& other : absorbed[part]) {
      absorb(other, chosen.report.accounts[part], chosen.report);
    }
  }
  settle_currencies(chosen.report);
}

Importer::Outcome Importer::read_and_store(Content& content, bool is_named) {
  auto& [path, folder, name, is_from_folder, bytes] = content;
  if (!bytes) return bytes.error();
  if (is_own_export(*bytes)) {
    return Attempt{
        .report = {.status = FileStatus::kSkipped,
                   .refusal = {.cause = "it is Ledgerveil's own export, and no statement"}}};
  }
  const vault::Source source = {.folder = folder,
                                .name = vault::mask(name, vault_.hasher()),
                                .hash = vault_.hasher().of_file(*bytes)};
  const std::optional<vault::SeenFile> seen = vault::find_seen_file(vault_, source.hash);
  const bool is_passed_over = seen && is_from_folder && !(is_named && seen->is_undone);
  const bool is_upgraded = seen && seen->is_from_format_1;
  if (is_upgraded) {
    vault::store_folder(vault_, seen->import, folder);
    has_changed_vault_ = true;
  } else if (is_passed_over) {
    return Attempt{.report = {.status = FileStatus::kSeenBefore, .was_undone = seen->is_undone}};
  }

  wishes_.is_in_folder = is_from_folder;
  Outcome outcome = plan_with_memory(std::move(*bytes), source);
  if (!outcome) return outcome;
  if (seen && !seen->is_undone &&
      !(is_upgraded && tells_more_of_its_rows(outcome->plan, known().records))) {
    if (std::optional<Refusal> refusal = accept_repeat(*outcome, seen->import)) return *refusal;
  } else if (outcome->plan.accounts.empty()) {
    outcome->report.status = FileStatus::kUnchanged;
  } else {
    store(*outcome);
  }
  return outcome;
}

std::vector<FileReport> Importer::import(const ImportFile& file) {
  std::vector<FileReport> reports;
  for (Content& content : contents_of(file, options_)) {
    Outcome outcome = read_and_store(content, !file.is_from_folder);
    if (known_) known_->records.descriptors.forget_new();
    if (outcome) {
      reports.push_back(std::move(outcome->report));
    } else {
      const bool fails = content.is_meant_as_statement() || outcome.error().is_of_a_statement ||
                         is_question(outcome.error());
      reports.push_back({.status = fails ? FileStatus::kFailed : FileStatus::kSkipped,
                         .refusal = outcome.error()});
    }
    reports.back().path = content.path;
  }
  return reports;
}

std::vector<FileReport> Importer::import(const std::vector<ImportFile>& files,
                                         const std::function<void(std::size_t)>& on_file) {
  std::vector<FileReport> reports;
  std::vector<std::pair<const ImportFile*, std::size_t>> asked;  // Each with its first report.
  std::size_t answerable = 0;
  for (const ImportFile& file : files) {
    on_file(&file - files.data());
    const std::size_t first = reports.size();
    for (FileReport& report : import(file)) {
      if (is_question(report.refusal) && (asked.empty() || asked.back().first != &file))
        asked.emplace_back(&file, first);
      if (report.status == FileStatus::kImported) answerable = asked.size();
      reports.push_back(std::move(report));
    }
  }
  // A later file may have answered what an earlier one left open, such as the order of its dates.
  for (auto [file, place] : std::span(asked).first(answerable)) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file->path, ignored)) continue;
    for (FileReport& report : import(*file)) {
      if (place < reports.size() && is_question(reports[place].refusal))
        reports[place] = std::move(report);
      ++place;
    }
  }
  return reports;
}

}  // namespace ledgerveil::ingest
