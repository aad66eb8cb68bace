// Where a ledger lives. Paths are plain strings, which keeps <filesystem> out of most of the build.
#pragma once

#include <optional>
#include <string>

namespace ledgerveil {

class Home {
 public:
  // `flag` (--home), else $LEDGERVEIL_HOME, else $XDG_DATA_HOME/ledgerveil, else
  // ~/.local/share/ledgerveil. The result is absolute, and need not exist.
  [[nodiscard]] static Home locate(const std::optional<std::string>& flag);

  [[nodiscard]] const std::string& root() const { return root_; }
  [[nodiscard]] std::string private_folder() const { return root_ + "/private"; }
  [[nodiscard]] std::string public_folder() const { return root_ + "/public"; }
  [[nodiscard]] std::string log_folder() const { return root_ + "/log"; }
  [[nodiscard]] std::string layouts_folder() const { return root_ + "/layouts"; }
  [[nodiscard]] std::string vault_file() const { return private_folder() + "/vault.db"; }
  [[nodiscard]] std::string view_file() const { return public_folder() + "/view.db"; }
  [[nodiscard]] std::string log_file() const { return log_folder() + "/disclosures.jsonl"; }

  // Throws if we are kept out of it, since it would otherwise pass for an empty ledger.
  void require_access() const;
  // Closes an empty folder to others: it was made for the ledger. One that holds other things is
  // not ours to change.
  void claim_if_empty() const;
  // Puts an empty file in the view's place, before a change that hides what the view shows. The
  // server takes that for a ledger that is being updated, and a missing file for an empty one.
  void withdraw_view() const;

 private:
  explicit Home(std::string root) : root_(std::move(root)) {}

  std::string root_;
};

}  // namespace ledgerveil
