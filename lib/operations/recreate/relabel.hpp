#pragma once

#include "lib/operations/context.hpp"
#include "lib/operations/replace/journal.hpp"

// Relabels what a deleted workload has left behind, so that its replacement, which has another selector,
// adopts it.
namespace operations {

// Returns the pods or ReplicaSets that the journal's workload has left, and that nothing has adopted.
kube::Objects orphans_of(const Context& context, const Journal& journal);

// Gives those orphans, and the workload's ControllerRevisions and PVCs, the labels by which
// `replacement_workload` finds them. It is safe to repeat.
void relabel_orphans(const Context& context, const Journal& journal,
                     const kube::Workload& replacement_workload);

}  // namespace operations
