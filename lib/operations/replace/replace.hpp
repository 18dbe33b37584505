#pragma once

#include "lib/kube/snapshot.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/diff.hpp"

// Replaces a workload and leaves its pods running. For a StatefulSet's storage, the hook's script takes the
// same steps.
namespace operations {

// The merge patch that readies this version of a StatefulSet for its deletion: it marks it, and sets Retain.
util::Json suspending_patch(const kube::Workload& live);

// Whether no retention policy of it says Delete.
bool is_suspended(const kube::Workload& set);

// keeps_pods: going from one version to the other restarts no pod. keeps_ordinals: it adds or removes none.
bool keeps_pods(const kube::Workload& before, const kube::Workload& after);
bool keeps_ordinals(const kube::Workload& before, const kube::Workload& after);

// Gives the live workload the wanted values of the fields that cannot be updated. Ctrl-C is held back while
// its journal exists. `is_in_release` says that a Helm release is known to hold it, and goes into the
// journal.
void replace(const Context& context, const plan::Diff& diff, bool is_in_release);

// What the server would store if this StatefulSet were created, after its admission webhooks; nothing if it
// refuses. It is tried under another name, because the answer for a name in use shows no object.
std::optional<kube::Workload> as_admitted(const kube::Workload& set, const kube::Snapshot& cluster);

}  // namespace operations
