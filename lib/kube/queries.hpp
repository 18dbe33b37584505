#pragma once

#include "lib/kube/snapshot.hpp"

// Answers common questions about the cluster from a Snapshot: endpoints, ReplicaSets, RBAC permissions and
// webhooks.
namespace kube {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service);

// Returns the ReplicaSets of a live Deployment, the newest revision first.
Objects replica_sets_of(const Snapshot& cluster, const Object& deployment);

// Whether the Deployment's Progressing condition is about this ReplicaSet. Under Recreate, one lost status
// update leaves a Deployment with the condition of its last good rollout.
bool reports_progress_of(const Object& deployment, const Object& replica_set);

// Whether the user lacks the RBAC permission for this verb on the object, or on its whole kind if it has no
// name. Throws Unknown if the server will not say.
bool is_forbidden(const Snapshot& cluster, const char* verb, const Object& object);

// Whether a mutating admission webhook has a rule for this object's kind. Its selectors are not considered.
// Returns false if the user may not list the webhooks.
bool has_mutating_webhook(const Snapshot& cluster, const Object& object);

}  // namespace kube
