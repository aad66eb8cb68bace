// Two ways to fail. `Result` carries a refusal that the caller is expected to handle, such as one
// bad file among many. `Failure` is thrown for what ends the whole command or call.
// Either message is shown to a person or a model: it names the place, the cause and the way out,
// and never quotes a statement's text.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace ledgerveil {

class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Error {
  std::string message;
  std::string code;  // For a program that must tell one cause from another. Mostly empty.
};

// The code of a call that is wrong whatever the ledger holds.
inline constexpr const char* kInvalidArgumentCode = "invalid_argument";

template <typename T, typename E = Error>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(E error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  [[nodiscard]] const E& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, E> state_;
};

}  // namespace ledgerveil
