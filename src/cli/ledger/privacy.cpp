#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

void explain(const vault::Settings& settings) {
  print_line(settings.is_strict
                 ? "Privacy is strict: the model reads built-in names, your labels and pseudonyms, "
                   "and no text from a statement."
                 : "Privacy is standard: the model reads built-in names, your labels, pseudonyms "
                   "and the names that you approved. `ledgerveil preview` lists them.");
}

int show_privacy(const Invocation& invocation) {
  const vault::Settings settings =
      vault::load_settings(vault::Vault::open_to_read(invocation.home));
  if (invocation.has("--json")) {
    print_json(json::Object{{"privacy", settings.privacy()}});
  } else {
    explain(settings);
  }
  return kSuccess;
}

template <bool kStrict>
int set_privacy(const Invocation& invocation) {
  vault::Vault vault = vault::Vault::open(invocation.home);
  vault::Settings settings = vault::load_settings(vault);
  settings.is_strict = kStrict;
  vault::store_settings(vault, settings);
  publish::commit(vault, kStrict ? publish::Change::kHidesSomething : publish::Change::kOrdinary);
  explain(settings);
  return kSuccess;
}

}  // namespace

void add_privacy_commands(Commands& commands) {
  commands.push_back({"privacy",
                      "Show or set how much text the model may read",
                      "ledgerveil privacy strict",
                      {json_option()},
                      show_privacy});
  commands.push_back({"privacy strict",
                      "Set your approvals aside, and publish no text from any statement",
                      "ledgerveil privacy strict",
                      {},
                      set_privacy<true>});
  commands.push_back({"privacy standard",
                      "Publish the names that you approved",
                      "ledgerveil privacy standard",
                      {},
                      set_privacy<false>,
                      true});
}

}  // namespace ledgerveil::cli
