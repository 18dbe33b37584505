// Replaces a workload and leaves its pods running. For a StatefulSet's storage, the hook's script takes the
// same steps.
#pragma once

#include "kube/snapshot.hpp"
#include "storage/context.hpp"
#include "storage/diff.hpp"

namespace storage {

// The merge patch that readies this version of a StatefulSet for its deletion: it marks it, and sets Retain.
util::Json suspending_patch(const kube::StatefulSet& live);

// Whether no retention policy of it says Delete.
bool is_suspended(const kube::StatefulSet& set);

// keeps_pods: going from one version to the other restarts no pod. keeps_ordinals: it adds or removes none.
bool keeps_pods(const kube::StatefulSet& before, const kube::StatefulSet& after);
bool keeps_ordinals(const kube::StatefulSet& before, const kube::StatefulSet& after);

// Gives the live workload the wanted values of the fields that cannot be updated. Ctrl-C is held back while
// its journal exists. `is_in_release` says that a Helm release is known to hold it, and goes into the
// journal.
void replace(const Context& context, const Diff& diff, bool is_in_release);

// What the server would store if this StatefulSet were created, after its admission webhooks; nothing if it
// refuses. It is tried under another name, because the answer for a name in use shows no object.
std::optional<kube::StatefulSet> as_admitted(const kube::StatefulSet& set, const kube::Snapshot& cluster);

}  // namespace storage
