#pragma once

#include <stdexcept>

#include "lib/util/message.hpp"

// The exceptions that end a command with a message for the user.
namespace util {

// The command could not run: bad usage, bad input or no connection.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(MessageFormat<Args...> format, Args&&... args)
      : Error(util::message<Args...>(format, std::forward<Args>(args)...), nullptr) {}

  // Use this to pass the error on. In what(), commands lack the flags that choose the cluster.
  const Message& message() const { return m_message; }

 private:
  Error(Message text, std::nullptr_t) : std::runtime_error(text.str({})), m_message(std::move(text)) {}

  Message m_message;
};

// The command declined to make a change, and changed nothing.
class Refused : public Error {
 public:
  using Error::Error;
};

}  // namespace util
