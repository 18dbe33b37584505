#include "lib/net/http.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <thread>

#include "lib/util/error.hpp"
#include "lib/util/files.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Sends HTTP requests with libcurl, and retries them with a backoff. It chooses the proxy itself, by Go's
// rules for HTTPS_PROXY and NO_PROXY, so that the plugin reaches a server the same way as Helm.
namespace net {
namespace {

// Returns an IP address as a string of 32 or 128 binary digits, or "" for a host name.
std::string address_bits(std::string host) {
  std::erase_if(host, [](char c) { return c == '[' || c == ']'; });
  const bool is_v6 = util::contains(host, ":");
  std::array<unsigned char, 16> bytes{};
  if (inet_pton(is_v6 ? AF_INET6 : AF_INET, host.c_str(), bytes.data()) != 1) return "";
  std::string bits;
  for (std::size_t i = 0; i < (is_v6 ? 16U : 4U); ++i) bits += std::bitset<8>(bytes[i]).to_string();
  return bits;
}

// Whether this entry of NO_PROXY matches the host. It may be a CIDR range, an IP address, a domain or "*".
bool exempts(std::string entry, const std::string& host, const std::string& port) {
  const auto address = address_bits(host);
  if (const auto slash = entry.find('/'); slash != std::string::npos) {
    const auto network = address_bits(entry.substr(0, slash));
    const auto length = util::parse_integer(entry.substr(slash + 1));
    return length && !address.empty() && network.size() == address.size() &&
           address.starts_with(network.substr(0, static_cast<std::size_t>(*length)));
  }
  if (address_bits(entry).empty() && entry.ends_with(":" + port)) entry.erase(entry.rfind(':'));
  if (entry == "*") return true;
  if (!address.empty()) return address == address_bits(entry);
  if (entry.starts_with("*.")) entry.erase(0, 1);
  return entry.starts_with('.') ? host.ends_with(entry) : host == entry || host.ends_with("." + entry);
}

void set_pem(CURL* curl, CURLoption option, std::string& pem) {
  curl_blob blob{pem.data(), pem.size(), CURL_BLOB_COPY};
  if (!pem.empty()) curl_easy_setopt(curl, option, &blob);
}

std::size_t append_body(char* data, std::size_t /*one*/, std::size_t size, void* body) {
  auto& text = *static_cast<std::string*>(body);
  text.append(data, size);
  return text.size() > util::max_input_bytes ? 0 : size;
}

std::size_t add_header(char* data, std::size_t /*one*/, std::size_t size, void* response) {
  const std::string_view line(data, size);
  auto& headers = static_cast<Response*>(response)->headers;
  if (line.starts_with("HTTP/")) {
    headers.clear();  // the headers so far were a proxy's
  } else if (const auto colon = line.find(':'); colon != std::string_view::npos) {
    headers.emplace(util::lowercase(line.substr(0, colon)), util::trimmed(line.substr(colon + 1)));
  }
  return size;
}

bool is_lost_connection(CURLcode code) {
  return code == CURLE_COULDNT_CONNECT || code == CURLE_GOT_NOTHING || code == CURLE_SEND_ERROR ||
         code == CURLE_RECV_ERROR || code == CURLE_PARTIAL_FILE || code == CURLE_HTTP2 ||
         code == CURLE_HTTP2_STREAM || code == CURLE_OPERATION_TIMEDOUT || code == CURLE_SSL_CONNECT_ERROR ||
         code == CURLE_COULDNT_RESOLVE_HOST;
}

}  // namespace

std::string proxy_from(const util::Variables& variables, bool https, const std::string& host,
                       const std::string& port) {
  const auto either_case = [&](const std::string& name) {
    for (const auto& each : {name, util::lowercase(name)}) {
      if (variables.contains(each) && !variables.at(each).empty()) return variables.at(each);
    }
    return std::string();
  };
  for (const auto& entry :
       util::split(util::lowercase("localhost,127.0.0.0/8,::1," + either_case("NO_PROXY")), ',')) {
    if (exempts(entry, util::lowercase(host), port)) return "";
  }
  return either_case(https ? "HTTPS_PROXY" : "HTTP_PROXY");
}

struct Http::Attempt {
  CURLcode code = CURLE_OK;
  std::string failure;
  Response response;
  std::chrono::seconds retry_after{};
};

Http::Http(Server server, std::chrono::milliseconds timeout)
    : m_server(std::move(server)), m_timeout(timeout), m_curl(curl_easy_init(), curl_easy_cleanup) {
  const auto url = Url::parse(m_server.url);
  if (!url) throw util::Error("{}'s server is not an http or https URL", m_server.name);
  m_url = *url;

  CURL* curl = m_curl.get();
  if (!m_server.tls_server_name.empty()) {
    // libcurl verifies the URL's host. So requests name the TLS server, and the connection is redirected.
    m_connect_to = curl_list({fmt::format("::{}:{}", m_url.host, m_url.port)});
    curl_easy_setopt(curl, CURLOPT_CONNECT_TO, m_connect_to.get());
  }
  const auto proxy = m_server.proxy_url.empty() ? proxy_from(util::process_variables(),
                                                             m_url.scheme == "https", m_url.host, m_url.port)
                                                : m_server.proxy_url;
  curl_easy_setopt(curl, CURLOPT_PROXY, util::replaced(proxy, "socks5://", "socks5h://").c_str());
  curl_easy_setopt(curl, CURLOPT_NOPROXY, "");
  set_pem(curl, CURLOPT_CAINFO_BLOB, m_server.ca);
  if (!m_server.ca.empty()) {  // trusts only this CA, and none of the system's
    curl_easy_setopt(curl, CURLOPT_CAINFO, nullptr);
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, m_server.insecure ? 0L : 1L);
  curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, m_server.insecure ? 0L : 2L);
  set_pem(curl, CURLOPT_SSLCERT_BLOB, m_server.certificate);
  set_pem(curl, CURLOPT_SSLKEY_BLOB, m_server.key);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(m_timeout.count()));
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "helm-milvus/" HELM_MILVUS_VERSION);
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_body);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, add_header);
}

std::shared_ptr<void> Http::curl_list(const std::vector<std::string>& lines) const {
  if (std::ranges::any_of(
          lines, [](const std::string& line) { return line.find_first_of("\r\n") != std::string::npos; }))
    throw util::Error("a token or a name for {} contains a line break", m_server.name);
  curl_slist* list = nullptr;
  for (const auto& line : lines) list = curl_slist_append(list, line.c_str());
  return std::shared_ptr<curl_slist>(list, curl_slist_free_all);
}

Http::Attempt Http::attempt(const Request& request) {
  const bool has_usual_port = m_url.port == (m_url.scheme == "https" ? "443" : "80");
  auto lines = request.headers;
  lines.insert(lines.end(), {"Host: " + m_url.host + (has_usual_port ? "" : ":" + m_url.port), "Expect:"});
  const auto headers = curl_list(lines);
  Url url = m_url;
  if (!m_server.tls_server_name.empty()) url.host = m_server.tls_server_name;

  CURL* curl = m_curl.get();
  Response response;
  std::array<char, CURL_ERROR_SIZE> failure{};
  curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
  if (request.method == "HEAD") curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
  if (request.body) curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, request.body->c_str());
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  curl_easy_setopt(curl, CURLOPT_URL, (url.str() + request.path).c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, request.patience.count() > 0 ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, static_cast<long>(request.patience.count()));
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &response);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, failure.data());
  const CURLcode code = curl_easy_perform(curl);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);

  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  if (m_server.trace) fmt::print(stderr, "helm-milvus: {} {} {}\n", request.method, request.path, status);
  response.status = static_cast<int>(status);
  return {code, failure[0] == '\0' ? curl_easy_strerror(code) : failure.data(), std::move(response),
          std::chrono::seconds(retry_after)};
}

Response Http::send(const Request& request, const std::function<bool(const Response&)>& should_repeat) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + m_timeout;
  for (auto backoff = 100ms;; backoff = std::min(2 * backoff, 1000ms)) {
    auto result = attempt(request);
    const bool has_stalled = result.code == CURLE_OPERATION_TIMEDOUT && request.patience.count() > 0;
    const bool may_pass = result.code == CURLE_OK ? should_repeat(result.response)
                                                  : is_lost_connection(result.code) && !has_stalled;
    const auto pause = std::max<std::chrono::milliseconds>(backoff, result.retry_after);
    if (may_pass && std::chrono::steady_clock::now() + pause < deadline) {
      std::this_thread::sleep_for(pause);
      continue;
    }
    return response_of(std::move(result));
  }
}

Response Http::send_once(const Request& request) {
  return response_of(attempt(request));
}

Response Http::response_of(Attempt result) const {
  if (result.code == CURLE_OK) return std::move(result.response);
  throw NoAnswer(fmt::format("cannot reach {} at {}: {}", m_server.name, address(),
                             util::without_secrets(result.failure)),
                 result.code == CURLE_SSL_CONNECT_ERROR);
}

Exchange exchange_over_http(Server server, std::chrono::milliseconds timeout) {
  return [server = std::move(server), timeout, connections = std::make_shared<std::map<std::string, Http>>()](
             const std::string& origin, const Request& request) {
    Server at_origin = server;
    at_origin.url = origin;
    return connections->try_emplace(origin, std::move(at_origin), timeout).first->second.send_once(request);
  };
}

}  // namespace net
