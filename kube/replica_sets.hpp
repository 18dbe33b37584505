#pragma once

#include "kube/snapshot.hpp"

namespace kube {

// The ReplicaSets of a live Deployment, the newest revision first.
Objects replica_sets_of(const Snapshot& cluster, const Object& deployment);

// Whether the Deployment's Progressing condition is about this ReplicaSet. Under Recreate, one lost status
// update leaves a Deployment with the condition of its last good rollout.
bool reports_progress_of(const Object& deployment, const Object& replica_set);

}  // namespace kube
