#pragma once

#include <set>
#include <string>

#include "lib/net/registry_access.hpp"

// Asks image registries about manifests, by the OCI distribution specification. It downloads no layer.
namespace net {

// The OS and architecture of an image or a node, in Go's names. Variants such as arm/v7 are not told apart.
struct Platform {
  std::string os;
  std::string architecture;

  // Also accepts the aliases that containerd accepts, such as x86_64.
  static Platform of(const std::string& os, const std::string& architecture);

  // Whether a node of this platform can run that image. As in containerd, a 64-bit node runs 32-bit images.
  bool takes(const Platform& image) const;

  std::string str() const { return os + "/" + architecture; }

  bool operator==(const Platform&) const = default;
  bool operator<(const Platform& other) const { return str() < other.str(); }
};

// What a registry has said about an image.
struct ImageAnswer {
  // Ordered from the least to the most informative. With several credentials, the most informative one
  // counts.
  enum class Kind : std::uint8_t { denied, missing, failed, found };

  Kind kind = Kind::failed;
  bool was_challenged = false;   // whether it asked for credentials, so that others may get another answer
  std::set<Platform> platforms;  // of an image that was found

  // Why the lookup failed, or why `platforms` may be incomplete. This is a clause, and contains no secret.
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
