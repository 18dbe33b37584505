// What in a release may make a missing Secret or ConfigMap, or fill it, while the pods wait.
#pragma once

#include "checks/context/pod_start.hpp"

namespace checks {

struct Maker {
  kube::Object object;
  bool names_it = false;
};

// `is_taken_away` says that the change itself deletes the object or its key. May throw Unknown.
std::optional<Maker> maker_for(const Change& change, const ClusterAtPodStart& at_start,
                               const kube::Object& workload, const kube::Key& missing, bool is_taken_away);

}  // namespace checks
