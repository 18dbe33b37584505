#include "lib/net/url.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <memory>

// Parses and escapes URLs with libcurl's own parser, so that the plugin and libcurl agree on where one leads.
namespace net {
namespace {

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

std::string url_part(CURLU* url, CURLUPart part) {
  char* value = nullptr;
  curl_url_get(url, part, &value, part == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
  const CurlText owned(value, curl_free);
  return value == nullptr ? "" : value;
}

// Resolves each text against the one before it, and returns the last URL.
std::optional<Url> last_url_of(std::initializer_list<std::string> texts) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
  for (const auto& text : texts) {
    if (curl_url_set(parsed.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  }
  Url url{url_part(parsed.get(), CURLUPART_SCHEME), url_part(parsed.get(), CURLUPART_HOST),
          url_part(parsed.get(), CURLUPART_PORT), url_part(parsed.get(), CURLUPART_PATH),
          url_part(parsed.get(), CURLUPART_QUERY)};
  if (url.scheme != "https" && url.scheme != "http") return std::nullopt;
  if (url.path == "/") url.path.clear();
  return url;
}

}  // namespace

std::optional<Url> Url::parse(const std::string& text) {
  return last_url_of({text});
}

std::optional<Url> Url::resolved(const std::string& location) const {
  return last_url_of({origin() + target(), location});
}

bool Url::is_loopback() const {
  in_addr address{};
  return host == "localhost" || host == "[::1]" ||
         (host.starts_with("127.") && inet_pton(AF_INET, host.c_str(), &address) == 1);
}

std::string url_escaped(std::string_view text) {
  if (text.empty()) return "";
  return CurlText(curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free).get();
}

}  // namespace net
