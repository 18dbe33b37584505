#pragma once

#include "checks/context/change.hpp"
#include "lib/milvus/rollout_order.hpp"

// Decides in which order the workloads of a release roll.
namespace plugin {

// A Milvus of the new manifests, with what the change does to its version.
struct ChangingMilvus {
  milvus::Milvus next;
  milvus::VersionStep step;
};

std::vector<ChangingMilvus> changing_milvus(const checks::Change& change);

// Whether the change is staged if the user says nothing: a Milvus cluster changes its minor version.
bool is_staged_by_default(const std::vector<ChangingMilvus>& all);

// Sorts these workloads of the new manifests into stages. A workload comes after those that its settings
// give it the address of, and after the stores that do not need it. Milvus's components come after all that
// does not need Milvus, and follow the order of milvus-operator.
std::vector<kube::Objects> in_stages(const checks::Change& change, const std::vector<ChangingMilvus>& all,
                                     const kube::Objects& rolling);

}  // namespace plugin
