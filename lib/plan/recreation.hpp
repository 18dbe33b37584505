#pragma once

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/diff.hpp"

// Works out how the labels of running pods change when a workload is replaced for a new selector
// (--recreate), and recognises a workload whose rollout the plugin has paused.
namespace plan {

// Returns the merge patch that makes a pod's labels match the wanted selector. It keeps every old label that
// it can, so that the old Services still find the pod.
util::Json label_patch(const kube::Workload& live, const kube::Workload& wanted);

// Whether the running pods cannot take all of label_patch(). A ReplicaSet keeps its selector, so its pods
// must keep the labels that it names.
bool leaves_pods_behind(const kube::Workload& live, const kube::Workload& wanted);

// Returns the labels that the running pods have once the workload is replaced.
util::Json labels_after_replacement(const kube::Workload& live, const kube::Workload& wanted);

// These mark a workload whose rollout the plugin has paused. docs/internals/formats.md gives their format.
inline constexpr const char* paused_annotation = "helm-milvus/held";
inline constexpr const char* resuming_label = "helm-milvus/hold-ends";

bool is_paused(const kube::Object& workload);

// Returns the labels with a merge patch applied.
util::Json patched_labels(util::Json labels, const util::Json& patch);

// Returns the part of a patch after which the selector still matches these labels.
util::Json part_within(const util::Json& selector, const util::Json& labels, const util::Json& patch);

// Orders the replacements so that no other controller can adopt a workload's pods, and refuses those for
// which no such order exists.
void keep_from_adoption(const kube::Snapshot& cluster, std::vector<Diff>& diffs);

}  // namespace plan
