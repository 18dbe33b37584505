#include "kube/http.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "kube/curl.hpp"
#include "kube/encoding.hpp"
#include "kube/exec_plugin.hpp"
#include "kube/files.hpp"
#include "kube/proxy.hpp"
#include "kube/secrets.hpp"
#include "kube/text.hpp"

namespace kube {
namespace {

using namespace std::chrono_literals;

std::string url_part(CURLU* url, CURLUPart part) {
  char* value = nullptr;
  libcurl().url_get(url, part, &value, part == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
  const std::unique_ptr<char, decltype(Curl::free)> owned(value, libcurl().free);
  return value == nullptr ? "" : value;
}

std::shared_ptr<curl_slist> curl_list(const std::vector<std::string>& lines) {
  curl_slist* list = nullptr;
  for (const auto& line : lines) {
    if (line.find_first_of("\r\n") != std::string::npos)
      throw Error("a token or a name in the kubeconfig holds a line break");
    list = libcurl().slist_append(list, line.c_str());
  }
  return {list, libcurl().slist_free_all};
}

void set_pem(CURL* curl, CURLoption option, std::string& pem) {
  curl_blob blob{pem.data(), pem.size(), CURL_BLOB_COPY};
  if (!pem.empty()) libcurl().easy_setopt(curl, option, &blob);
}

std::size_t append_body(char* data, std::size_t /*one*/, std::size_t size, void* body) {
  auto& text = *static_cast<std::string*>(body);
  text.append(data, size);
  return text.size() > max_input_bytes ? 0 : size;
}

bool is_passing_failure(CURLcode code) {
  return code == CURLE_COULDNT_CONNECT || code == CURLE_GOT_NOTHING || code == CURLE_SEND_ERROR ||
         code == CURLE_RECV_ERROR || code == CURLE_PARTIAL_FILE || code == CURLE_HTTP2 ||
         code == CURLE_HTTP2_STREAM || code == CURLE_OPERATION_TIMEDOUT || code == CURLE_SSL_CONNECT_ERROR ||
         code == CURLE_COULDNT_RESOLVE_HOST;
}

bool is_passing_failure(const Request& request, const Response& response) {
  if (request.method == "GET") return response.status > 401 && !response.not_found() && !response.denied();
  // In a dry run, a webhook that is down is the answer.
  return response.is_transient() && !(contains(request.path, "dryRun") && response.webhook_failed());
}

}  // namespace

bool Response::denied() const {
  const auto said = text(body, "message");
  return status == 403 && (body.is_null() || (contains(said, "User \"") && contains(said, "\" cannot ")));
}

bool Response::is_transient() const {
  // The server gives some verdicts with the status of a failure of its own.
  constexpr std::array verdicts = {"disruption budget",        "more than one PodDisruptionBudget",
                                   "denied the request",       "failed to create typed",
                                   "failed to create manager", "failed to convert",
                                   "$setElementOrder",         "declared merge key",
                                   "cannot restore",           "unable to find api field",
                                   "request is too large",     "larger than max"};
  const auto said = text(body, "message");
  return (status == 408 || status == 429 || status >= 500) &&
         std::ranges::none_of(verdicts, [&](const char* each) { return contains(said, each); });
}

bool Response::webhook_failed() const {
  return contains(text(body, "message"), "failed calling webhook");
}

std::string Response::message() const {
  auto said = text(body, "message");
  if (said.empty()) return fmt::format("HTTP status {}", status);
  // These quote whole list items, with the values of variables.
  if (contains(said, "$setElementOrder"))
    return "a list, such as env or ports, has one name or number twice, so the patch cannot be merged";
  if (const auto at = said.find("does not contain declared merge key"); at != std::string::npos)
    said = "an item of a list " + said.substr(at);
  constexpr std::string_view go_value = "&value.valueUnstructured{";
  for (auto at = said.find(go_value); at != std::string::npos; at = said.find(go_value, at))
    said.replace(at, said.find('\n', at) - at, "another type");
  if (const auto at = said.find("strict decoding error"); at != std::string::npos) said.erase(0, at);
  // The server quotes what it refuses. A whole structure may hold secrets that we have never seen.
  constexpr std::string_view quote = "Invalid value: ";
  for (auto at = said.find(quote); at != std::string::npos; at = said.find(quote, at + 1)) {
    const auto start = at + quote.size();
    const auto end = said.rfind(": ");
    if (end > start && end != std::string::npos &&
        said.substr(start, said.find(": ", start) - start).find_first_of("{[") != std::string::npos) {
      said.replace(start, end - start, "...");
    }
  }
  said = without_secrets(said);
  return said.size() > 1000 ? said.substr(0, said.rfind(' ', 1000)) + " ..." : said;
}

struct Http::Attempt {
  CURLcode code = CURLE_OK;
  std::string failure;
  Response response;
  std::chrono::seconds retry_after{};
};

Http::Http(Connection connection, std::chrono::milliseconds timeout)
    : m_connection(std::move(connection)), m_timeout(timeout) {
  if (!m_connection.exec.is_null()) m_connection.credentials = run_exec_plugin(m_connection.exec);
  configure();
}

void Http::configure() {
  const std::unique_ptr<CURLU, decltype(Curl::url_cleanup)> url(libcurl().url(), libcurl().url_cleanup);
  const bool parsed =
      libcurl().url_set(url.get(), CURLUPART_URL, m_connection.server.c_str(), 0) == CURLUE_OK;
  const auto scheme = url_part(url.get(), CURLUPART_SCHEME);
  if (!parsed || (scheme != "https" && scheme != "http"))
    throw Error("the cluster's server is not an http or https URL");
  const auto host = url_part(url.get(), CURLUPART_HOST);
  const auto port = url_part(url.get(), CURLUPART_PORT);
  auto prefix = url_part(url.get(), CURLUPART_PATH);
  if (prefix == "/") prefix.clear();
  m_host_header =
      fmt::format("Host: {}{}", host, port == (scheme == "https" ? "443" : "80") ? "" : ":" + port);
  m_address = fmt::format("{}://{}:{}{}", scheme, host, port, prefix);
  m_base_url = m_address;

  m_curl = {libcurl().easy_init(), libcurl().easy_cleanup};
  CURL* curl = m_curl.get();
  if (!m_connection.tls_server_name.empty()) {
    // libcurl verifies the URL's host, so that is the name, and the connection goes elsewhere.
    m_base_url = fmt::format("{}://{}:{}{}", scheme, m_connection.tls_server_name, port, prefix);
    m_connect_to = curl_list({fmt::format("::{}:{}", host, port)});
    libcurl().easy_setopt(curl, CURLOPT_CONNECT_TO, m_connect_to.get());
  }
  const auto proxy = m_connection.proxy_url.empty()
                         ? proxy_from(process_variables(), scheme == "https", host, port)
                         : m_connection.proxy_url;
  libcurl().easy_setopt(curl, CURLOPT_PROXY, replaced(proxy, "socks5://", "socks5h://").c_str());
  libcurl().easy_setopt(curl, CURLOPT_NOPROXY, "");
  set_pem(curl, CURLOPT_CAINFO_BLOB, m_connection.ca);
  if (!m_connection.ca.empty()) {  // then no other authority counts
    libcurl().easy_setopt(curl, CURLOPT_CAINFO, nullptr);
    libcurl().easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  libcurl().easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, m_connection.insecure ? 0L : 1L);
  libcurl().easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, m_connection.insecure ? 0L : 2L);
  set_pem(curl, CURLOPT_SSLCERT_BLOB, m_connection.credentials.certificate);
  set_pem(curl, CURLOPT_SSLKEY_BLOB, m_connection.credentials.key);
  libcurl().easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(m_timeout.count()));
  libcurl().easy_setopt(curl, CURLOPT_USERAGENT, "helm-milvus/" HELM_MILVUS_VERSION);
  libcurl().easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
  libcurl().easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_body);
}

Http::Attempt Http::attempt(const Request& request) {
  auto& credentials = m_connection.credentials;
  if (!m_connection.token_file.empty()) credentials.token = trimmed(read_file(m_connection.token_file));
  remember_secret(credentials.token);
  remember_secret(credentials.basic);
  auto lines = m_connection.impersonation_headers;
  lines.insert(lines.end(), {m_host_header, "Accept: " + request.accept,
                             "Content-Type: " + request.content_type, "Expect:"});
  if (!credentials.token.empty()) {
    lines.push_back("Authorization: Bearer " + credentials.token);
  } else if (!credentials.basic.empty()) {
    lines.push_back("Authorization: Basic " + to_base64(credentials.basic));
  }
  const auto headers = curl_list(lines);

  CURL* curl = m_curl.get();
  std::string body;
  std::array<char, CURL_ERROR_SIZE> failure{};
  libcurl().easy_setopt(curl, CURLOPT_HTTPGET, 1L);
  if (!request.body.is_null())
    libcurl().easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, request.body.dump().c_str());
  libcurl().easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  libcurl().easy_setopt(curl, CURLOPT_URL, (m_base_url + request.path).c_str());
  libcurl().easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  libcurl().easy_setopt(curl, CURLOPT_WRITEDATA, &body);
  libcurl().easy_setopt(curl, CURLOPT_ERRORBUFFER, failure.data());
  const CURLcode code = libcurl().easy_perform(curl);
  libcurl().easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);

  long status = 0;
  curl_off_t retry_after = 0;
  libcurl().easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  libcurl().easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  if (environment("HELM_DEBUG") == "true")
    fmt::print(stderr, "helm-milvus: {} {} {}\n", request.method, request.path, status);
  Json json = Json::parse(body, nullptr, false);
  return {code,
          failure[0] == '\0' ? libcurl().easy_strerror(code) : failure.data(),
          {static_cast<int>(status), json.is_discarded() ? Json() : std::move(json)},
          std::chrono::seconds(retry_after)};
}

Response Http::send(const Request& request) {
  const auto deadline = std::chrono::steady_clock::now() + m_timeout;
  bool renewed = m_connection.exec.is_null();
  for (auto backoff = 100ms;; backoff = std::min(2 * backoff, 1000ms)) {
    auto result = attempt(request);
    if (result.code == CURLE_OK && result.response.status == 401 && !std::exchange(renewed, true)) {
      m_connection.credentials = run_exec_plugin(m_connection.exec);  // they may have expired
      configure();
      continue;
    }
    const bool passing = result.code == CURLE_OK ? is_passing_failure(request, result.response)
                                                 : is_passing_failure(result.code);
    const auto pause = std::max<std::chrono::milliseconds>(backoff, result.retry_after);
    if (passing && std::chrono::steady_clock::now() + pause < deadline) {
      std::this_thread::sleep_for(pause);
      continue;
    }
    if (result.code != CURLE_OK)
      throw Error("cannot reach the cluster at {}: {}", m_address, without_secrets(result.failure));
    if (result.response.status == 401) {
      throw Error(
          "the cluster at {} does not accept the credentials (401 Unauthorized). Has the token or "
          "certificate expired?",
          m_address);
    }
    if (result.response.ok() && !result.response.body.is_object())
      throw Error("{} does not answer like a Kubernetes API server", m_address);
    return std::move(result.response);
  }
}

}  // namespace kube
