// Asks image registries about manifests, by the OCI distribution specification. It downloads no layer.
#pragma once

#include <set>

#include "net/platform.hpp"
#include "net/registry_access.hpp"

namespace net {

// What a registry has said about an image.
struct ImageAnswer {
  // From the least to the most telling. Of the answers to several credentials, the most telling one counts.
  enum class Kind : std::uint8_t { denied, missing, failed, found };

  Kind kind = Kind::failed;
  bool was_challenged = false;   // so other credentials may get another answer
  std::set<Platform> platforms;  // of an image that was found

  // Why it failed, or why an image that was found may have more platforms; a clause that holds no secret.
  std::string trouble;
};

class Registries {
 public:
  explicit Registries(Exchange exchange) : m_access(std::move(exchange)) {}

  // Tries the credentials in turn, as the kubelet does, and asks anonymously only if there is none. An index
  // may list a manifest that the registry lacks, so its entries for the `wanted` platforms are confirmed.
  ImageAnswer look_up(const ImageAddress& image, const std::vector<Credential>& credentials,
                      const std::set<Platform>& wanted);

 private:
  RegistryAccess m_access;
};

}  // namespace net
