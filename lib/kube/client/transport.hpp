#pragma once

#include "lib/kube/client/kubeconfig.hpp"
#include "lib/kube/client/response.hpp"

namespace kube {

// It may be sent more than once, so it must be safe to repeat.
struct Request {
  std::string method = "GET";
  std::string path;  // with its query, already escaped
  util::Json body;
  std::string content_type = "application/json";
  std::string accept = "application/json";
  std::string as_user;       // to impersonate. A caller who already impersonates someone is denied that.
  bool is_optional = false;  // any answer will do, even one that is no JSON object
};

// Carries requests to an API server. This is the one seam to the cluster: unit tests put a fake behind it.
class Transport {
 public:
  virtual ~Transport() = default;

  // For the retry period, repeats a request after a lost connection or a transient failure, and a read after
  // any failure but a missing object or right. Throws an Error if the server cannot be reached or does not
  // know the caller; any other last answer is returned.
  virtual Response send(const Request& request) = 0;

  virtual std::chrono::milliseconds retry_period() const = 0;

  // "https://host:6443 (context prod)"
  virtual std::string description() const = 0;
};

// A transport to a real API server. `timeout` holds for one request with its retries.
std::shared_ptr<Transport> connect(Connection connection, std::chrono::milliseconds timeout);

}  // namespace kube
