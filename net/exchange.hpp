#pragma once

#include "net/http.hpp"

namespace net {

// Sends one request to an origin such as "https://a.test:443", once, and follows no redirect. Throws an Error
// if there is no answer. Unit tests put a fake here.
using Exchange = std::function<Response(const std::string& origin, const Request& request)>;

// Keeps a connection to each origin, with the settings of `server` other than its URL.
Exchange exchange_over_http(Server server, std::chrono::milliseconds timeout);

}  // namespace net
