#include "net/exchange.hpp"

namespace net {

Exchange exchange_over_http(Server server, std::chrono::milliseconds timeout) {
  return [server = std::move(server), timeout, connections = std::make_shared<std::map<std::string, Http>>()](
             const std::string& origin, const Request& request) {
    Server at_origin = server;
    at_origin.url = origin;
    return connections->try_emplace(origin, std::move(at_origin), timeout).first->second.send_once(request);
  };
}

}  // namespace net
