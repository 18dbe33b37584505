// What the cluster must hold, judging only by manifests. --offline checks against this.
#pragma once

#include "kube/object.hpp"

namespace checks {

// The objects that applying these manifests would have made: themselves, and Bound PVCs for their
// StatefulSets. If that is too many PVCs, only those are made that a verdict on the change to `next` can
// depend on.
kube::Objects implied_cluster(const kube::Objects& objects, const kube::Objects& next = {});
bool implies_too_many_claims(const kube::Objects& objects);

// The PVCs that the previous workloads mount and that neither side declares. They must exist, at some size.
kube::Objects outside_claims(const kube::Objects& previous, const kube::Objects& next);

}  // namespace checks
