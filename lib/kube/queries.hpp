#pragma once

#include "lib/kube/snapshot.hpp"

namespace kube {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service);

// The ReplicaSets of a live Deployment, the newest revision first.
Objects replica_sets_of(const Snapshot& cluster, const Object& deployment);

// Whether the Deployment's Progressing condition is about this ReplicaSet. Under Recreate, one lost status
// update leaves a Deployment with the condition of its last good rollout.
bool reports_progress_of(const Object& deployment, const Object& replica_set);

// Whether the caller lacks the right to do this to the object, or to its whole kind if it has no name. Throws
// Unknown if the server will not say.
bool is_forbidden(const Snapshot& cluster, const char* verb, const Object& object);

}  // namespace kube
