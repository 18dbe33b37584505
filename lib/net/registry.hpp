#pragma once

#include <set>
#include <string>

#include "lib/net/registry_access.hpp"

// Asks image registries about manifests, by the OCI distribution specification. It downloads no layer.
namespace net {

// What an image is built for, or what a machine is, in Go's names. Variants such as arm/v7 are not told
// apart.
struct Platform {
  std::string os;
  std::string architecture;

  // Takes the other names that containerd takes, such as x86_64.
  static Platform of(const std::string& os, const std::string& architecture);

  // Whether a machine of this platform takes that image. As in containerd, it may be a 32-bit one.
  bool takes(const Platform& image) const;

  std::string str() const { return os + "/" + architecture; }

  bool operator==(const Platform&) const = default;
  bool operator<(const Platform& other) const { return str() < other.str(); }
};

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
