// Which PVCs belong to which StatefulSet or pod.
#pragma once

#include <span>

#include "kube/snapshot.hpp"
#include "kube/workloads.hpp"

namespace storage {

// The PVCs named <template>-<statefulset>-<n>, for any n, that are not another StatefulSet's. `claims` are
// those of its namespace, sorted by name.
std::vector<kube::Claim> claims_of(const kube::StatefulSet& set, const kube::Claim& claim_template,
                                   std::span<const kube::Object> claims);

// The names of the pods that mount this PVC and have not finished.
std::vector<std::string> pods_mounting(const kube::Snapshot& cluster, const kube::Object& claim);

// The StorageClass that a PVC gets if it names none, once these manifests are applied; "" if there is no
// default.
std::string default_class(const kube::Snapshot& cluster, const kube::Objects& manifests);

// Its number of replicas, for code that does something for each. Throws an Error past the limit on input.
std::int64_t replicas_within_limit(const kube::StatefulSet& set);

}  // namespace storage
