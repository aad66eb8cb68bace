#include "cli/ledger/passphrase.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "core/file.hpp"
#include "core/limits.hpp"

namespace ledgerveil::cli {
namespace {

std::string passphrase_in_file(const std::string& path) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_system_failure("read the passphrase file");
  const Result<std::string> head = read_block(file.number(), limits::kPassphraseBytes + 1);
  if (!head) throw Failure(fmt::format("The passphrase file {}.", head.error().message));
  std::string line = head->substr(0, head->find_first_of("\r\n"));
  if (line.empty() || line.size() > limits::kPassphraseBytes) {
    throw Failure(fmt::format("The passphrase is the file's first line, of 1 to {} bytes.",
                              limits::kPassphraseBytes));
  }
  return line;
}

std::string typed_passphrase(const char* prompt) {
  if (::isatty(STDIN_FILENO) != 1) {
    throw Failure("There is no terminal to ask for the passphrase. Give --passphrase-file FILE.");
  }
  const char* typed = ::getpass(prompt);
  std::string line = typed != nullptr ? typed : "";
  if (line.empty() || line.size() > limits::kTypedPassphraseBytes) {
    throw Failure(fmt::format("A typed passphrase has 1 to {} bytes. Nothing was changed.",
                              limits::kTypedPassphraseBytes));
  }
  return line;
}

}  // namespace

Option passphrase_file_option() {
  return {"--passphrase-file", "FILE", "Take the passphrase from this file's first line"};
}

std::string passphrase_of(const Invocation& invocation, Typed typed) {
  if (const auto path = invocation.value("--passphrase-file")) return passphrase_in_file(*path);
  std::string passphrase = typed_passphrase("Passphrase: ");
  if (typed == Typed::kTwice && typed_passphrase("The same again: ") != passphrase) {
    throw Failure("The two passphrases differ. Nothing was written.");
  }
  return passphrase;
}

}  // namespace ledgerveil::cli
