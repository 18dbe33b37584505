#pragma once

#include "lib/operations/context.hpp"
#include "lib/operations/replace/journal.hpp"

// A workload with another selector adopts what the old one leaves only if that has the new labels.
namespace operations {

// The pods or ReplicaSets that the journal's workload has left, and that nothing has adopted.
kube::Objects orphans_of(const Context& context, const Journal& journal);

// Gives those, its revisions and its PVCs the labels by which `heir` finds them. It is safe to repeat.
void relabel_orphans(const Context& context, const Journal& journal,
                     const kube::Workload& replacement_workload);

}  // namespace operations
