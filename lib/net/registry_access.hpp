#pragma once

#include <array>
#include <optional>
#include <string>

#include "lib/net/http.hpp"

// Authentication and redirects for image registries. This file alone decides where a credential goes: to the
// registry, and to the token service that the registry itself names, over HTTPS or on loopback.
namespace net {

// Where an image is, in the terms of the OCI distribution specification.
struct ImageAddress {
  std::string registry;  // a host, with its port if it has one; "docker.io" is Docker Hub
  std::string repository;
  std::string tag;     // "latest" is meant if there is no digest either
  std::string digest;  // wins over the tag

  // Returns the part that breaks the grammar of image names: "registry", "repository", "tag" or "digest". If
  // none does, each part can go into a URL as it is.
  std::optional<std::string> invalid_part() const;

  // Returns the digest or tag by which to request the manifest.
  std::string reference() const;
};

bool is_valid_digest(const std::string& text);

// One way to authenticate that a server offers in WWW-Authenticate.
struct Challenge {
  std::string scheme;                             // in lower case
  std::map<std::string, std::string> parameters;  // by their names in lower case

  // Returns "" for a missing parameter.
  std::string parameter(const std::string& name) const;
};

// Returns the response's challenge with this scheme, if it has one.
std::optional<Challenge> find_challenge(const Response& response, std::string_view scheme);

struct Credential {
  std::string username;
  std::string password;

  bool operator==(const Credential&) const = default;
};

// Sends authenticated requests to registries, and caches every answer and failure. No request is sent twice,
// and a server that is down or busy gets no more requests.
class RegistryAccess {
 public:
  explicit RegistryAccess(Exchange exchange) : m_exchange(std::move(exchange)) {}

  struct Reply {
    Response response;            // the token service's, if that has refused the credential
    bool was_challenged = false;  // whether it asked for credentials, so that others may get another answer
  };

  // Requests `resource`, such as "manifests/1.0", in the repository of an image whose address is valid.
  // Throws an Error if a server does not answer, or redirects to an address that is not allowed.
  Reply request(const std::string& method, const ImageAddress& image, const std::string& resource,
                const std::optional<Credential>& credential);

 private:
  struct Arrival {
    Url url;
    Response response;
  };
  Url locate(const std::string& method, const std::string& registry, const std::string& path);
  Response ask_for_token(const Url& registry, const Challenge& challenge, const std::string& repository,
                         const std::optional<Credential>& credential);
  Arrival follow(const std::string& method, const Url& start, const std::string& authorization);
  const Response& send(const std::string& method, const Url& url, const std::string& authorization);

  Exchange m_exchange;
  std::map<std::array<std::string, 3>, Response> m_answers;  // by method, URL and authorization
  std::map<std::string, NoAnswer> m_failures;                // by origin
};

}  // namespace net
