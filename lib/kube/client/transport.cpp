#include "lib/kube/client/transport.hpp"

#include <iomanip>
#include <sstream>

#include "lib/kube/client/kubeconfig.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/error.hpp"
#include "lib/util/files.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Sends requests to a real API server over HTTP. It adds credentials and impersonation headers, runs the
// credential plugin again after a 401, and decides which failures are retried.
namespace kube {
namespace {

// Returns the text of a Warning header such as: 299 - "would violate PodSecurity \"restricted\""
std::string warning_in(const std::string& header) {
  std::istringstream words(header);
  std::string code;
  std::string agent;
  std::string text;
  words >> code >> agent >> std::quoted(text);
  return text;
}

Response parsed(const net::Response& response) {
  util::Json json = util::Json::parse(response.body, nullptr, false);
  Response result{response.status, json.is_discarded() ? util::Json() : std::move(json)};
  for (const auto& [name, value] : response.headers) {
    if (name == "warning") result.warnings.push_back(warning_in(value));
  }
  return result;
}

bool may_pass_next_time(const Request& request, const Response& response) {
  if (request.is_optional) return false;
  if (request.method == "GET") return response.status > 401 && !response.not_found() && !response.denied();
  // A dry run is not retried for a webhook that is down, because that is what the caller wants to learn.
  return response.is_transient() &&
         !(util::contains(request.path, "dryRun") && response.because(Reason::webhook_down));
}

class HttpTransport : public Transport {
 public:
  HttpTransport(Connection connection, std::chrono::milliseconds timeout)
      : m_connection(std::move(connection)), m_timeout(timeout), m_http(log_in()) {}

  Response send(const Request& request) override {
    if (!request.as_user.empty() && !m_connection.impersonation_headers.empty()) return {403};
    auto response = exchange(request);
    if (request.is_proxied && !response.is_status()) return response;
    if (response.status == 401 && !m_connection.exec.is_null()) {  // the credentials may have expired
      m_http = log_in();
      response = exchange(request);
    }
    if (response.status == 401) {
      throw util::Error(
          "the cluster at {} does not accept the credentials (401 Unauthorized). Has the token or "
          "certificate expired?",
          m_http.address());
    }
    if (response.ok() && !response.body.is_object() && !request.is_optional)
      throw util::Error("{} does not answer like a Kubernetes API server", m_http.address());
    return response;
  }

  std::chrono::milliseconds retry_period() const override { return m_timeout; }

  std::string description() const override {
    return m_http.address() + (m_connection.context.empty() ? "" : " (context " + m_connection.context + ")");
  }

 private:
  // Runs the credential plugin, if there is one, and prepares a connection with the resulting certificate.
  net::Http log_in() {
    if (!m_connection.exec.is_null())
      m_connection.credentials = run_exec_plugin(m_connection.exec, m_connection.variables);
    net::Server server = m_connection.server;
    server.certificate = m_connection.credentials.certificate;
    server.key = m_connection.credentials.key;
    return {std::move(server), m_timeout};
  }

  std::vector<std::string> headers_for(const Request& request) {
    auto& credentials = m_connection.credentials;
    if (!m_connection.token_file.empty())
      credentials.token = util::trimmed(util::read_file(m_connection.token_file));
    util::remember_secret(credentials.token);
    util::remember_secret(credentials.basic);
    auto headers = m_connection.impersonation_headers;
    headers.insert(headers.end(), {"Accept: " + request.accept, "Content-Type: " + request.content_type});
    if (!request.as_user.empty()) headers.push_back("Impersonate-User: " + request.as_user);
    if (!credentials.token.empty()) {
      headers.push_back("Authorization: Bearer " + credentials.token);
    } else if (!credentials.basic.empty()) {
      headers.push_back("Authorization: Basic " + util::to_base64(credentials.basic));
    }
    return headers;
  }

  Response exchange(const Request& request) {
    const auto body = request.body.is_null() ? std::nullopt : std::optional(request.body.dump());
    const auto patience =
        request.is_proxied ? std::chrono::ceil<std::chrono::seconds>(m_timeout / 6) : std::chrono::seconds();
    auto answer = m_http.send({request.method, request.path, headers_for(request), body, patience},
                              [&](const net::Response& each) {
                                return each.status > 401 && may_pass_next_time(request, parsed(each));
                              });
    auto response = parsed(answer);
    if (request.is_optional) response.text = std::move(answer.body);
    return response;
  }

  Connection m_connection;
  std::chrono::milliseconds m_timeout;
  net::Http m_http;
};

}  // namespace

std::shared_ptr<Transport> connect(Connection connection, std::chrono::milliseconds timeout) {
  return std::make_shared<HttpTransport>(std::move(connection), timeout);
}

}  // namespace kube
