// A workload with another selector adopts what the old one leaves only if that has the new labels.
#pragma once

#include "storage/context.hpp"
#include "storage/journal.hpp"

namespace storage {

// The merge patch that takes a pod's labels to ones that the wanted selector takes. It keeps every old label
// that it can, so that the old Services go on finding the pod.
util::Json label_patch(const kube::Workload& live, const kube::Workload& wanted);

// Whether the running pods cannot take all of that patch. A ReplicaSet keeps its selector, so its pods keep
// the labels that it names.
bool leaves_pods_behind(const kube::Workload& live, const kube::Workload& wanted);

// The labels that the running pods have once the workload is replaced.
util::Json labels_meanwhile(const kube::Workload& live, const kube::Workload& wanted);

// The pods or ReplicaSets that the journal's workload has left, and that nothing has adopted.
kube::Objects orphans_of(const Context& context, const Journal& journal);

// Gives those, its revisions and its PVCs the labels by which `heir` finds them. It is safe to repeat.
void relabel_orphans(const Context& context, const Journal& journal, const kube::Workload& heir);

}  // namespace storage
