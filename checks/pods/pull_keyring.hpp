// Chooses credentials for an image by the kubelet's rules, which are in pkg/credentialprovider of Kubernetes.
#pragma once

#include "kube/image.hpp"
#include "kube/object.hpp"
#include "net/registry_access.hpp"

namespace checks {

class PullKeyring {
 public:
  // Takes a live Secret or a manifest, and passes over one of another type than the two for Docker's files.
  // Throws Unknown if the file in it is malformed.
  void add(const kube::Object& secret);

  // Those with the most specific key come first.
  std::vector<net::Credential> credentials_for(const kube::Image& image) const;

 private:
  // By host, port and path. In descending order, a path comes before any that it extends.
  std::map<std::string, std::vector<net::Credential>, std::greater<>> m_credentials;
};

}  // namespace checks
