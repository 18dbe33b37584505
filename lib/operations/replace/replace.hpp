#pragma once

#include "lib/kube/snapshot.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/diff.hpp"

// Replaces a workload and leaves its pods running. The shell hook takes the same steps for a StatefulSet's
// storage.
namespace operations {

// Returns the merge patch that prepares this version of a workload for deletion. It adds an annotation, and
// suspends the PVC retention policy by setting it to Retain.
util::Json suspending_patch(const kube::Workload& live);

// Whether neither whenDeleted nor whenScaled is Delete.
bool is_suspended(const kube::Workload& set);

// keeps_pods() says that going from `before` to `after` restarts no pod, and keeps_ordinals() that it adds or
// removes none.
bool keeps_pods(const kube::Workload& before, const kube::Workload& after);
bool keeps_ordinals(const kube::Workload& before, const kube::Workload& after);

// Gives the live workload the wanted values of the fields that cannot be updated. Ctrl-C is deferred while
// its journal exists. `is_in_release` says that a Helm release is known to contain the workload, and is
// stored in the journal.
void replace(const Context& context, const plan::Diff& diff, bool is_in_release);

// Returns what the server would store, after its admission webhooks, if this workload were created. Returns
// nothing if the server refuses. The dry run uses another name, because the answer for a name in use contains
// no object.
std::optional<kube::Workload> as_admitted(const kube::Workload& set, const kube::Snapshot& cluster);

}  // namespace operations
