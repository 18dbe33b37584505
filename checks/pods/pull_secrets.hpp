#pragma once

#include "checks/context/change.hpp"
#include "lib/kube/model/image.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/net/registry_access.hpp"

// Chooses credentials for an image by the kubelet's rules, which are in pkg/credentialprovider of Kubernetes.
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

// What the new pods of a workload or a hook will pull their images with.
struct PullSecrets {
  PullKeyring keyring;
  std::string unreadable;  // why the keyring may lack credentials, if it may
  std::string malformed;   // which Secret the kubelet could not read either, if any
};

// From the pod's own list, else from its ServiceAccount's, as they will be when the pods start.
PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload);

}  // namespace checks
