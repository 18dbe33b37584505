#pragma once

#include "checks/change.hpp"
#include "checks/pods/pull_keyring.hpp"

namespace checks {

// What the new pods of a workload or a hook will pull their images with.
struct PullSecrets {
  PullKeyring keyring;
  std::string unreadable;  // why the keyring may lack credentials, if it may
  std::string malformed;   // which Secret the kubelet could not read either, if any
};

// From the pod's own list, else from its ServiceAccount's, as they will be when the pods start.
PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload);

}  // namespace checks
