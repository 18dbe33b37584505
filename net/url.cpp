#include "net/url.hpp"

#include <curl/curl.h>

#include <memory>

namespace net {
namespace {

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

std::string url_part(CURLU* url, CURLUPart part) {
  char* value = nullptr;
  curl_url_get(url, part, &value, part == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
  const CurlText owned(value, curl_free);
  return value == nullptr ? "" : value;
}

}  // namespace

std::optional<Url> Url::parse(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
  if (curl_url_set(parsed.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  Url url{url_part(parsed.get(), CURLUPART_SCHEME), url_part(parsed.get(), CURLUPART_HOST),
          url_part(parsed.get(), CURLUPART_PORT), url_part(parsed.get(), CURLUPART_PATH)};
  if (url.scheme != "https" && url.scheme != "http") return std::nullopt;
  if (url.path == "/") url.path.clear();
  return url;
}

std::string url_escaped(std::string_view text) {
  if (text.empty()) return "";
  return CurlText(curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free).get();
}

}  // namespace net
