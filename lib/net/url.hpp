#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

// Parses, resolves and escapes http and https URLs.
namespace net {

struct Url {
  std::string scheme;
  std::string host;   // an IPv6 address has its brackets
  std::string port;   // the scheme's default, if the URL names none
  std::string path;   // "" for the root
  std::string query;  // without its "?"

  // Returns nothing unless the text is an http or https URL. A user name or password in it is dropped.
  static std::optional<Url> parse(const std::string& text);

  // Resolves a Location header against this URL. Returns nothing unless the result is an http or https URL.
  std::optional<Url> resolved(const std::string& location) const;

  // Returns the URL without its query.
  std::string str() const { return origin() + path; }
  std::string origin() const { return fmt::format("{}://{}:{}", scheme, host, port); }

  // Returns the path and the query, as a request line has them.
  std::string target() const { return (path.empty() ? "/" : path) + (query.empty() ? "" : "?" + query); }

  bool is_loopback() const;
};

// Escapes the text as one segment of a path, or one value of a query.
std::string url_escaped(std::string_view text);

}  // namespace net
