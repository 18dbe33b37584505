#pragma once

#include <span>
#include <vector>

#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"

// Which PVCs belong to which StatefulSet or pod.
namespace plan {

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

// Whether it has asked for more than it has.
bool is_growing(const kube::Claim& claim);

// The StatefulSet's pods that lack the volume of one of its templates. They also hold up every rollout.
// `pods` are those of its namespace, sorted by name.
kube::Objects pods_lacking_volumes(const kube::StatefulSet& set, std::span<const kube::Object> pods);

// The name of a pod of the set, other than `pod`, that is missing from `pods` or is not Ready.
std::optional<std::string> other_pod_down(const kube::StatefulSet& set, const kube::Object& pod,
                                          std::span<const kube::Object> pods);

// A volumeClaimTemplate as the API server would store it, so that two can be compared.
util::Json stored_form(const kube::Claim& claim_template);

// Whether the API server takes these for the same templates: 1Gi equals 1024Mi.
bool same_templates(const kube::Workload& a, const kube::Workload& b);

// The StatefulSet with the volumeClaimTemplates of another.
kube::Workload with_templates_of(const kube::Workload& set, const kube::Object& other);

// Whether they agree in all that a replacement changes: the templates and the pod management policy.
bool same_storage(const kube::Workload& a, const kube::Workload& b);

bool same_selector(const kube::Object& a, const kube::Object& b);
bool same_identity(const kube::Object& a, const kube::Object& b);  // that, and the serviceName

}  // namespace plan
