#pragma once

#include "net/http.hpp"

namespace net {

// One way to authenticate that a server offers in WWW-Authenticate.
struct Challenge {
  std::string scheme;                             // in lower case
  std::map<std::string, std::string> parameters;  // by their names in lower case

  // "" if there is none.
  std::string parameter(const std::string& name) const;
};

// The challenge with this scheme, among all that the response has.
std::optional<Challenge> find_challenge(const Response& response, std::string_view scheme);

}  // namespace net
