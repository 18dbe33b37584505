#pragma once

#include "checks/context/change.hpp"
#include "lib/kube/model/image.hpp"
#include "lib/kube/model/object.hpp"
#include "lib/net/registry_access.hpp"

// Finds the pull secrets of a workload's new pods, and chooses credentials for an image by the kubelet's
// rules, which are in pkg/credentialprovider of Kubernetes.
namespace checks {

class PullKeyring {
 public:
  // Adds the credentials of a Secret, live or a manifest. Ignores one whose type is not dockercfg or
  // dockerconfigjson. Throws Unknown if its Docker config is malformed.
  void add(const kube::Object& secret);

  // Returns the matching credentials, with the most specific first.
  std::vector<net::Credential> credentials_for(const kube::Image& image) const;

 private:
  // The keys are host, port and path. In descending order, a path comes before any that it extends.
  std::map<std::string, std::vector<net::Credential>, std::greater<>> m_credentials;
};

// What the new pods of a workload or a hook will pull their images with.
struct PullSecrets {
  PullKeyring keyring;
  std::string unreadable;  // why the keyring may lack credentials, if it may
  std::string malformed;   // which Secret the kubelet could not read either, if any
};

// Reads the Secrets in the pod's imagePullSecrets, or else in its ServiceAccount's, as they will be when the
// pods start.
PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload);

}  // namespace checks
