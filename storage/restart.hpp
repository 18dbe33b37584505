#pragma once

#include <span>

#include "storage/context.hpp"

namespace storage {

// The StatefulSet's pods that lack the volume of one of its templates. They also hold up every rollout.
// `pods` are those of its namespace, sorted by name.
kube::Objects pods_lacking_volumes(const kube::StatefulSet& set, std::span<const kube::Object> pods);

// The name of a pod of the set, other than `pod`, that is missing from `pods` or is not Ready.
std::optional<std::string> other_pod_down(const kube::StatefulSet& set, const kube::Object& pod,
                                          std::span<const kube::Object> pods);

// Throws an ApiError if the answer to an eviction is a refusal that waiting cannot change, such as for a
// missing RBAC permission.
void require_eviction_may_pass(const kube::Object& pod, const kube::Response& answer);

// Whether the pod is gone or terminating, after this answer to its eviction. Throws as the function above
// does.
bool is_evicted(const Context& context, const kube::Object& pod, const kube::Response& answer);

// Evicts them one at a time, lowest ordinal first, honouring disruption budgets. Throws an Error at the
// first that does not come back Ready, and evicts none while another pod of the set is down.
void restart_pods(const Context& context, const kube::StatefulSet& set, kube::Objects pods);

}  // namespace storage
