#pragma once

#include "lib/kube/model/workloads.hpp"

namespace plan {

// The merge patch that takes a pod's labels to ones that the wanted selector takes. It keeps every old label
// that it can, so that the old Services go on finding the pod.
util::Json label_patch(const kube::Workload& live, const kube::Workload& wanted);

// Whether the running pods cannot take all of that patch. A ReplicaSet keeps its selector, so its pods keep
// the labels that it names.
bool leaves_pods_behind(const kube::Workload& live, const kube::Workload& wanted);

// The labels that the running pods have once the workload is replaced.
util::Json labels_meanwhile(const kube::Workload& live, const kube::Workload& wanted);

// These mark a workload whose rollout the plugin has paused. docs/recreate.md gives their format.
inline constexpr const char* paused_annotation = "helm-milvus/held";
inline constexpr const char* resuming_label = "helm-milvus/hold-ends";

bool is_paused(const kube::Object& workload);

// Returns the labels with a merge patch applied.
util::Json patched_labels(util::Json labels, const util::Json& patch);

// Returns the part of a patch after which the selector still matches these labels.
util::Json part_within(const util::Json& selector, const util::Json& labels, const util::Json& patch);

}  // namespace plan
