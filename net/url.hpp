#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

namespace net {

struct Url {
  std::string scheme;
  std::string host;  // an IPv6 address has its brackets
  std::string port;  // the scheme's default, if the URL names none
  std::string path;  // "" for the root

  // Returns nothing unless the text is an http or https URL. A user name or password in it is dropped.
  static std::optional<Url> parse(const std::string& text);

  std::string str() const { return fmt::format("{}://{}:{}{}", scheme, host, port, path); }
};

// The text as one segment of a path, or one value of a query.
std::string url_escaped(std::string_view text);

}  // namespace net
