// What in a release may make a missing Secret or ConfigMap, or fill it, while the pods wait.
#pragma once

#include "checks/context/pod_start.hpp"

// Finds an object of the release, such as a Job or an operator's resource, that may create or fill a missing
// Secret or ConfigMap while the pods wait for it.
namespace checks {

struct Maker {
  kube::Object object;
  bool names_it = false;  // it names the missing object, so it is likely and not just possible
};

// Returns the object that may create `missing`, if there is one. `is_taken_away` says that the change itself
// deletes the missing object or its key. May throw Unknown.
std::optional<Maker> maker_for(const Change& change, const ClusterAtPodStart& at_start,
                               const kube::Object& workload, const kube::Key& missing, bool is_taken_away);

}  // namespace checks
