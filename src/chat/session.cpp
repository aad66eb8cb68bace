#include "chat/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <limits>
#include <optional>

#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::chat {
namespace {

constexpr std::string_view kRosterEnding = ".roster";
constexpr std::size_t kNonceBytes = crypto_secretbox_NONCEBYTES;
constexpr std::size_t kSealBytes = kNonceBytes + crypto_secretbox_MACBYTES;

struct Ticket {
  std::string process;
  std::array<unsigned char, crypto_secretbox_KEYBYTES> key{};
};

bool is_running(std::string_view process) {
  const std::int64_t id = text::parse_integer(process).value_or(0);
  return id > 0 && id <= std::numeric_limits<pid_t>::max() &&
         ::kill(static_cast<pid_t>(id), 0) == 0;
}

std::string write_ticket(const Ticket& ticket) {
  return fmt::format("{}-{:02x}", ticket.process, fmt::join(ticket.key, ""));
}

std::optional<Ticket> parse_ticket(std::string_view written) {
  const std::vector<std::string_view> parts = text::split(written, '-');
  if (parts.size() != 2 || !is_running(parts[0])) return std::nullopt;
  Ticket ticket = {std::string(parts[0])};
  const int code = sodium_hex2bin(ticket.key.data(), ticket.key.size(), parts[1].data(),
                                  parts[1].size(), nullptr, nullptr, nullptr);
  return code == 0 ? std::optional(ticket) : std::nullopt;
}

std::string roster_file(const Home& home, const Ticket& ticket) {
  return fmt::format("{}/{}{}", files_folder(home), ticket.process, kRosterEnding);
}

unsigned char* as_bytes(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

// The first line of what is sealed, which says when the roster after it has gone stale.
std::string stamp_line(const vault::Stamp& stamp) {
  return fmt::format("{} {}\n", stamp.vault_id, stamp.revision);
}

// From the view, which opens at once and takes no lock. One that cannot be read matches no roster.
vault::Stamp published_stamp(const Home& home) {
  try {
    const sqlite::Database view(home.view_file(), sqlite::Access::kReadOnly);
    sqlite::Statement row = view.query("SELECT vault_id, revision FROM ledger");
    return row.step() ? vault::Stamp{std::string(row.text(0)), row.integer(1)} : vault::Stamp();
  } catch (const sqlite::Failure&) {
    return {};
  }
}

bool has_accounts(const Home& home) {
  if (!file_exists(home.view_file())) return false;
  const sqlite::Database view(home.view_file(), sqlite::Access::kReadOnly);
  return view.query("SELECT 1 FROM accounts").step();
}

Roster seal_roster(vault::Vault& vault, const Ticket& ticket) {
  Roster roster = roster_of(vault);
  std::string plain = stamp_line(vault.stamp()) + write_roster(roster);
  std::string sealed(kSealBytes + plain.size(), '\0');
  randombytes_buf(sealed.data(), kNonceBytes);
  crypto_secretbox_easy(as_bytes(sealed) + kNonceBytes, as_bytes(plain), plain.size(),
                        as_bytes(sealed), ticket.key.data());
  write_file(roster_file(vault.home(), ticket), sealed);
  return roster;
}

std::optional<std::string> unseal_roster(const Home& home, const Ticket& ticket) {
  Result<std::string> sealed =
      read_file(roster_file(home, ticket), std::numeric_limits<std::size_t>::max());
  if (!sealed || sealed->size() < kSealBytes || sodium_init() < 0) return std::nullopt;
  std::string plain(sealed->size() - kSealBytes, '\0');
  if (crypto_secretbox_open_easy(as_bytes(plain), as_bytes(*sealed) + kNonceBytes,
                                 sealed->size() - kNonceBytes, as_bytes(*sealed),
                                 ticket.key.data()) != 0) {
    return std::nullopt;
  }
  return plain;
}

void remove_ended_rosters(const Home& home) {
  for (const auto& file : std::filesystem::directory_iterator(files_folder(home))) {
    if (file.path().extension() == kRosterEnding && !is_running(file.path().stem().string())) {
      remove_file(file.path().string());
    }
  }
}

}  // namespace

std::string files_folder(const Home& home) { return home.private_folder() + "/chat"; }

Session open_session(const Home& home) {
  vault::Vault vault = vault::Vault::open_to_read(home);
  if (!has_accounts(home)) {
    throw Failure(
        "The ledger is empty, so there is nothing to ask about. Import a statement with "
        "`ledgerveil import FILE`, or try `ledgerveil demo`.");
  }
  create_private_folder(files_folder(home));
  remove_ended_rosters(home);
  Ticket ticket = {std::to_string(::getpid())};
  crypto_secretbox_keygen(ticket.key.data());
  return {write_ticket(ticket), vault.stamp().vault_id, seal_roster(vault, ticket)};
}

Roster session_roster(const Home& home) {
  const std::optional<Ticket> ticket = parse_ticket(environment_variable(kTicketVariable));
  const std::optional<std::string> plain = ticket ? unseal_roster(home, *ticket) : std::nullopt;
  if (!ticket || !plain) {
    throw Failure("This answers only the chat that started it. Start one with `ledgerveil chat`.");
  }
  if (const std::string current = stamp_line(published_stamp(home)); plain->starts_with(current)) {
    return parse_roster(std::string_view(*plain).substr(current.size()));
  }
  publish::refresh_view(home);
  vault::Vault vault = vault::Vault::open_to_read(home);
  return seal_roster(vault, *ticket);
}

}  // namespace ledgerveil::chat
