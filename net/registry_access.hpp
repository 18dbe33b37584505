// Authentication and redirects for image registries. This file alone decides where a credential goes: to the
// registry, and to the token service that the registry itself names, over HTTPS or on loopback.
#pragma once

#include <array>

#include "net/challenge.hpp"
#include "net/exchange.hpp"
#include "net/image_address.hpp"

namespace net {

struct Credential {
  std::string username;
  std::string password;

  bool operator==(const Credential&) const = default;
};

// It remembers every answer and every failure. So no request is sent twice, and a server that is down or has
// asked for a pause is left alone.
class RegistryAccess {
 public:
  explicit RegistryAccess(Exchange exchange) : m_exchange(std::move(exchange)) {}

  struct Reply {
    Response response;            // the token service's, if that has refused the credential
    bool was_challenged = false;  // so another credential may get another answer
  };

  // Requests `resource`, such as "manifests/1.0", in the repository of an image whose address is valid.
  // Throws an Error if a server does not answer, or sends the client where it must not go.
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
