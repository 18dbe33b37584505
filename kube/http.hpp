#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "kube/error.hpp"
#include "kube/kubeconfig.hpp"

namespace kube {

// It may be sent more than once, so it must be safe to repeat.
struct Request {
  std::string method = "GET";
  std::string path;  // with its query, already escaped
  Json body;
  std::string content_type = "application/json";
  std::string accept = "application/json";
};

struct Response {
  int status = 0;
  Json body;

  bool ok() const { return status >= 200 && status < 300; }
  bool not_found() const { return status == 404; }
  bool conflict() const { return status == 409; }

  // Whether the caller lacks the right. Admission also answers 403, for other reasons.
  bool denied() const;

  // Whether the server was too busy or broken to judge the request, so that it may pass when it is repeated.
  bool is_transient() const;

  // Whether an admission webhook could not be reached.
  bool webhook_failed() const;

  // What the server said, without secrets.
  std::string message() const;
};

// One connection to the API server, reused for every request.
class Http {
 public:
  Http(Connection connection, std::chrono::milliseconds timeout);

  // Until the timeout, repeats a request after a lost connection or a transient failure, and a read after any
  // failure but a missing object or right. Throws an Error if the server cannot be reached or does not know
  // the caller; any other last answer is returned.
  Response send(const Request& request);

  std::chrono::milliseconds timeout() const { return m_timeout; }

  // The server's address without any password in it.
  const std::string& address() const { return m_address; }

 private:
  struct Attempt;
  Attempt attempt(const Request& request);
  void configure();

  Connection m_connection;
  std::chrono::milliseconds m_timeout;
  std::string m_address;
  std::string m_base_url;
  std::string m_host_header;
  std::shared_ptr<void> m_connect_to;
  std::shared_ptr<void> m_curl;
};

}  // namespace kube
