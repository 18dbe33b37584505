#pragma once

#include <span>
#include <vector>

#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"

// Works out which PVCs belong to a StatefulSet or a pod, and compares the fields of StatefulSets that cannot
// be updated.
namespace plan {

// Returns the PVCs named <template>-<statefulset>-<n>, for any n, that are not another StatefulSet's.
// `claims` are the PVCs of the StatefulSet's namespace, sorted by name.
std::vector<kube::Claim> claims_of(const kube::StatefulSet& set, const kube::Claim& claim_template,
                                   std::span<const kube::Object> claims);

// Returns the names of the pods that mount this PVC and have not finished.
std::vector<std::string> pods_mounting(const kube::Snapshot& cluster, const kube::Object& claim);

// Returns the default StorageClass once these manifests are applied, or "" if there is none.
std::string default_class(const kube::Snapshot& cluster, const kube::Objects& manifests);

// Returns the number of replicas, for code that loops over them. Throws an Error if there are more than
// 10,000.
std::int64_t replicas_within_limit(const kube::StatefulSet& set);

// Whether the PVC is Bound and requests more than its capacity.
bool is_growing(const kube::Claim& claim);

// Returns the StatefulSet's pods that lack the volume of one of its volumeClaimTemplates. Such pods block
// every rollout. `pods` are the pods of its namespace, sorted by name.
kube::Objects pods_lacking_volumes(const kube::StatefulSet& set, std::span<const kube::Object> pods);

// Returns the name of a pod of the StatefulSet, other than `pod`, that is missing from `pods` or is not
// Ready.
std::optional<std::string> other_pod_down(const kube::StatefulSet& set, const kube::Object& pod,
                                          std::span<const kube::Object> pods);

// Returns a volumeClaimTemplate as the API server would store it, so that two can be compared.
util::Json stored_form(const kube::Claim& claim_template);

// Whether the API server treats their volumeClaimTemplates as equal. For example, 1Gi equals 1024Mi.
bool same_templates(const kube::Workload& a, const kube::Workload& b);

// Returns `set` with the volumeClaimTemplates of `other`.
kube::Workload with_templates_of(const kube::Workload& set, const kube::Object& other);

// Whether they agree in everything that a replacement changes: the volumeClaimTemplates, podManagementPolicy,
// selector and serviceName.
bool same_storage(const kube::Workload& a, const kube::Workload& b);

bool same_selector(const kube::Object& a, const kube::Object& b);
bool same_identity(const kube::Object& a, const kube::Object& b);  // same selector and serviceName

}  // namespace plan
