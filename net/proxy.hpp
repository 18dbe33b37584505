#pragma once

#include <string>

#include "util/environment.hpp"

namespace net {

// The proxy that Go, and so Helm, takes from the environment for this server; "" for none. libcurl's own
// rules differ: it reads ALL_PROXY, proxies loopback, and would match NO_PROXY against a TLS server name.
std::string proxy_from(const util::Variables& variables, bool https, const std::string& host,
                       const std::string& port);

}  // namespace net
