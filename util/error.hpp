#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace util {

// The command could not run: bad usage, bad input or no connection. The text is for the user.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The command declined to make a change, and changed nothing.
class Refused : public Error {
 public:
  using Error::Error;
};

}  // namespace util
