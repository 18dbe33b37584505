#include "lib/net/registry_access.hpp"

#include <algorithm>
#include <regex>

#include "lib/util/encoding.hpp"
#include "lib/util/json.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Sends requests to image registries. It answers Basic and Bearer challenges, fetches tokens, follows
// redirects, and caches every response. Credentials go only to the registry and to the token service that it
// names, over HTTPS or on loopback.
namespace net {
namespace {

// The length is tested first, because std::regex takes stack space for each character.
bool is_short_match(const std::string& text, const std::regex& grammar) {
  constexpr std::size_t longest = 255;
  return text.size() <= longest && std::regex_match(text, grammar);
}

void skip_any_of(std::string_view& rest, const char* characters) {
  rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size()));
}

std::string take_until(std::string_view& rest, const char* delimiters) {
  const auto word = rest.substr(0, rest.find_first_of(delimiters));
  rest.remove_prefix(word.size());
  return std::string(word);
}

std::string take_parameter_value(std::string_view& rest) {
  if (!rest.starts_with('"')) return take_until(rest, ", \t");
  std::string value;
  std::size_t at = 1;
  for (; at < rest.size() && rest[at] != '"'; ++at) {
    if (rest[at] == '\\' && at + 1 < rest.size()) ++at;
    value += rest[at];
  }
  rest.remove_prefix(std::min(at + 1, rest.size()));
  return value;
}

// Commas separate both challenges and their parameters. A word that no "=" follows begins a challenge.
std::vector<Challenge> challenges_in(std::string_view rest) {
  std::vector<Challenge> challenges;
  for (skip_any_of(rest, ", \t"); !rest.empty(); skip_any_of(rest, ", \t")) {
    auto name = util::lowercase(take_until(rest, "=, \t"));
    skip_any_of(rest, " \t");
    if (!rest.starts_with('=')) {
      challenges.push_back({std::move(name)});
      continue;
    }
    skip_any_of(rest, "= \t");
    auto value = take_parameter_value(rest);
    if (!challenges.empty()) challenges.back().parameters.emplace(std::move(name), std::move(value));
  }
  return challenges;
}

constexpr const char* accept_manifests =
    "Accept: application/vnd.oci.image.index.v1+json, application/vnd.oci.image.manifest.v1+json, "
    "application/vnd.docker.distribution.manifest.list.v2+json, "
    "application/vnd.docker.distribution.manifest.v2+json, */*";

std::string basic_authorization(const Credential& credential) {
  const auto pair = credential.username + ":" + credential.password;
  util::remember_secret(credential.password);
  util::remember_secret(pair);
  return "Basic " + util::to_base64(pair);
}

std::string bearer_authorization(const Response& granted) {
  const auto body = util::Json::parse(granted.body, nullptr, false);
  for (const char* field : {"token", "access_token"}) {
    const util::Json& token = util::member(body, field);
    if (!token.is_string() || util::text(token).empty()) continue;
    util::remember_secret(util::text(token));
    return "Bearer " + util::text(token);
  }
  throw util::Error("its token service gave no token");
}

bool is_refusal_status(int status) {
  return status == 401 || status == 403;
}

// Returns `to` if it may be followed. Plain HTTP is allowed only from a plain HTTP server to one on loopback.
Url next_stop(const Url& from, const std::optional<Url>& to, const char* what) {
  if (!to) throw util::Error("{} is not an http or https URL", what);
  if (to->scheme == "http" && !(from.scheme == "http" && to->is_loopback()))
    throw util::Error("{} is at {}, which is not HTTPS", what, to->origin());
  return *to;
}

}  // namespace

std::optional<std::string> ImageAddress::invalid_part() const {
  static const std::regex host(R"((\[[0-9a-fA-F:]+\]|[a-zA-Z0-9]+((\.|-+)[a-zA-Z0-9]+)*)(:[0-9]+)?)");
  static const std::regex path(R"([a-z0-9]+((/|\.|_|__|-+)[a-z0-9]+)*)");
  static const std::regex label("[a-zA-Z0-9_][a-zA-Z0-9_.-]{0,127}");
  if (!is_short_match(registry, host)) return "registry";
  if (!is_short_match(repository, path)) return "repository";
  if (!tag.empty() && !is_short_match(tag, label)) return "tag";
  if (!digest.empty() && !is_valid_digest(digest)) return "digest";
  return std::nullopt;
}

std::string ImageAddress::reference() const {
  if (!digest.empty()) return digest;
  return tag.empty() ? "latest" : tag;
}

bool is_valid_digest(const std::string& text) {
  static const std::regex digest("sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}");
  return is_short_match(text, digest);
}

std::string Challenge::parameter(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

std::optional<Challenge> find_challenge(const Response& response, std::string_view scheme) {
  for (const auto& [name, value] : response.headers) {
    if (name != "www-authenticate") continue;
    for (const Challenge& challenge : challenges_in(value)) {
      if (challenge.scheme == scheme) return challenge;
    }
  }
  return std::nullopt;
}

RegistryAccess::Reply RegistryAccess::request(const std::string& method, const ImageAddress& image,
                                              const std::string& resource,
                                              const std::optional<Credential>& credential) {
  const Url url = locate(method, image.registry, fmt::format("/v2/{}/{}", image.repository, resource));
  const auto [reached, response] = follow(method, url, "");
  if (response.status != 401) return {response};
  if (reached.origin() != url.origin())
    throw util::Error("it redirects to {}, which asks for credentials and gets none", reached.origin());

  std::string authorization;
  if (const auto bearer = find_challenge(response, "bearer")) {
    const Response granted = ask_for_token(url, *bearer, image.repository, credential);
    if (is_refusal_status(granted.status)) return {granted, true};
    if (granted.status != 200) throw util::Error("its token service answered HTTP {}", granted.status);
    authorization = bearer_authorization(granted);
  } else if (credential && find_challenge(response, "basic")) {
    authorization = basic_authorization(*credential);
  }
  return {follow(method, url, authorization).response, true};
}

// A registry speaks HTTPS. As in containerd, one on loopback may speak plain HTTP instead.
Url RegistryAccess::locate(const std::string& method, const std::string& registry, const std::string& path) {
  const auto address = (registry == "docker.io" ? "registry-1.docker.io" : registry) + path;
  const auto url = Url::parse("https://" + address);
  if (!url) throw util::Error("that is not a valid host and port");
  try {
    send(method, *url, "");
  } catch (const NoAnswer& failure) {
    if (!url->is_loopback() || !failure.handshake_failed) throw;
    return Url::parse("http://" + address).value();
  }
  return *url;
}

Response RegistryAccess::ask_for_token(const Url& registry, const Challenge& challenge,
                                       const std::string& repository,
                                       const std::optional<Credential>& credential) {
  Url url = next_stop(registry, Url::parse(challenge.parameter("realm")), "its token service");
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty())
      url.query += fmt::format("{}{}={}", url.query.empty() ? "" : "&", name, url_escaped(value));
  };
  add("service", challenge.parameter("service"));
  const auto scopes = util::split(challenge.parameter("scope"), ' ');
  for (const auto& scope : scopes) add("scope", scope);
  if (scopes.empty()) add("scope", fmt::format("repository:{}:pull", repository));
  return follow("GET", url, credential ? basic_authorization(*credential) : "").response;
}

// Follows redirects. The first one to another scheme, host or port drops the authorization for good.
RegistryAccess::Arrival RegistryAccess::follow(const std::string& method, const Url& start,
                                               const std::string& authorization) {
  constexpr int most_redirects = 5;
  Url url = start;
  bool has_left = false;
  for (int redirects = 0; redirects <= most_redirects; ++redirects) {
    const Response& response = send(method, url, has_left ? "" : authorization);
    const auto location = response.headers.find("location");
    if (response.status / 100 != 3 || location == response.headers.end()) return {url, response};
    url = next_stop(url, url.resolved(location->second), "the target of its redirect");
    has_left = has_left || url.origin() != start.origin();
  }
  throw util::Error("it redirects more than {} times", most_redirects);
}

const Response& RegistryAccess::send(const std::string& method, const Url& url,
                                     const std::string& authorization) {
  const auto origin = url.origin();
  const std::array key = {method, origin + url.target(), authorization};
  if (const auto known = m_answers.find(key); known != m_answers.end()) return known->second;
  if (const auto failed = m_failures.find(origin); failed != m_failures.end()) throw NoAnswer(failed->second);

  Request request{method, url.target(), {accept_manifests}};
  if (!authorization.empty()) request.headers.push_back("Authorization: " + authorization);
  try {
    auto response = m_exchange(origin, request);
    if (response.status == 429 || response.status == 503)
      throw NoAnswer(fmt::format("{} is busy (HTTP {})", origin, response.status), false);
    return m_answers[key] = std::move(response);
  } catch (const NoAnswer& failure) {
    m_failures.emplace(origin, failure);
    throw;
  }
}

}  // namespace net
