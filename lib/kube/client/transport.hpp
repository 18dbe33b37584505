#pragma once

#include "lib/kube/client/kubeconfig.hpp"
#include "lib/kube/client/response.hpp"

// The interface through which every request reaches the API server.
namespace kube {

// A request may be sent more than once, so it must be safe to repeat.
struct Request {
  std::string method = "GET";
  std::string path;  // with its query, already escaped
  util::Json body;
  std::string content_type = "application/json";
  std::string accept = "application/json";
  std::string as_user;       // whom to impersonate; denied if the connection already impersonates someone
  bool is_optional = false;  // if true, any answer is returned without a retry, even one that is not JSON

  // The API server passes it on to a pod or a node, which may never answer, and whose 401 is not about the
  // user's credentials.
  bool is_proxied = false;
};

// Carries requests to an API server. This is the one seam to the cluster: unit tests put a fake behind it.
class Transport {
 public:
  virtual ~Transport() = default;

  // Retries after a lost connection or a transient failure, until the retry period ends. A read is retried
  // after any failure except a missing object or RBAC permission. Throws an Error if the server cannot be
  // reached or rejects the credentials. Any other final answer is returned.
  virtual Response send(const Request& request) = 0;

  virtual std::chrono::milliseconds retry_period() const = 0;

  // Returns "https://host:6443 (context prod)".
  virtual std::string description() const = 0;
};

// Returns a transport to a real API server. `timeout` applies to each request, including its retries.
std::shared_ptr<Transport> connect(Connection connection, std::chrono::milliseconds timeout);

}  // namespace kube
