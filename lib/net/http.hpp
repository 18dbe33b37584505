#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lib/net/url.hpp"
#include "lib/util/error.hpp"
#include "lib/util/process.hpp"

// An HTTP client with retries, which treats TLS and proxies as Helm does. The API server and image registries
// are both reached through it.
namespace net {

// Returns the proxy that Go, and so Helm, takes from the environment for this server, or "". libcurl's own
// rules differ: it reads ALL_PROXY, proxies loopback, and would match NO_PROXY against a TLS server name.
std::string proxy_from(const util::Variables& variables, bool https, const std::string& host,
                       const std::string& port);

// A server, and how to reach it.
struct Server {
  std::string name;  // for messages, such as "the cluster"
  std::string url;
  std::string ca;               // PEM; the system's authorities if empty
  std::string tls_server_name;  // the name to verify, if it is not the URL's host
  bool insecure = false;
  std::string certificate;  // the client's, as PEM
  std::string key;
  std::string proxy_url;  // if empty, HTTPS_PROXY, HTTP_PROXY and NO_PROXY decide
  bool trace = false;     // prints each request's method, path and status on standard error
};

// A request may be sent more than once, so it must be safe to repeat.
struct Request {
  std::string method = "GET";
  std::string path;                  // with its query, already escaped
  std::vector<std::string> headers;  // "Name: value"
  std::optional<std::string> body;
  std::chrono::seconds patience{};  // if set, the request fails for good when nothing arrives for so long
};

struct Response {
  int status = 0;
  std::string body;
  std::multimap<std::string, std::string> headers;  // by their names in lower case
};

// A request got no answer.
class NoAnswer : public util::Error {
 public:
  NoAnswer(const std::string& message, bool handshake_failed)
      : Error("{}", message), handshake_failed(handshake_failed) {}

  bool handshake_failed;  // true if the server speaks plain HTTP, for example; false for a bad certificate
};

// One connection to a server, reused for every request.
class Http {
 public:
  // Throws an Error if the server's URL is not http or https.
  Http(Server server, std::chrono::milliseconds timeout);

  // Retries until the timeout, after a lost connection or an answer for which `should_repeat` is true.
  // Returns the last answer. Throws NoAnswer if the last try got none.
  Response send(const Request& request, const std::function<bool(const Response&)>& should_repeat);

  // Makes one try. Throws NoAnswer if it got none.
  Response send_once(const Request& request);

  // Returns the server's URL without any password.
  std::string address() const { return m_url.str(); }

 private:
  struct Attempt;
  Attempt attempt(const Request& request);
  Response response_of(Attempt result) const;
  std::shared_ptr<void> curl_list(const std::vector<std::string>& lines) const;

  Server m_server;
  std::chrono::milliseconds m_timeout;
  Url m_url;
  std::shared_ptr<void> m_connect_to;
  std::shared_ptr<void> m_curl;
};

// Sends one request to an origin such as "https://a.test:443", once, and follows no redirect. Throws an Error
// if there is no answer. Unit tests put a fake here.
using Exchange = std::function<Response(const std::string& origin, const Request& request)>;

// Keeps a connection to each origin, with the settings of `server` other than its URL.
Exchange exchange_over_http(Server server, std::chrono::milliseconds timeout);

}  // namespace net
