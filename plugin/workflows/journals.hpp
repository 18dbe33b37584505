// Settles the journals of interrupted changes, in the light of what Helm's records say.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// For a command that has finished a move which another began.
inline constexpr const char* after_a_move =
    "That move has ended. Now upgrade the release to the storage that its PVCs have, if it names another.";

// Finishes or undoes what an earlier run left in this journal.
void finish_journal(const Scope& scope, const kube::Object& journal);

// Goes on with the move in this journal, up to the replacement of its StatefulSet.
void finish_move(const Scope& scope, const kube::Object& journal);

// The Deployments of the namespace that an interrupted restart has left at 0 replicas, and that belong to
// this release or mount a PVC of this name. None if Deployments cannot be read, since no restart can have
// begun then.
kube::Objects interrupted_restarts(const kube::Snapshot& cluster, const std::string& ns,
                                   const std::string& name);

// Settles the journals of the proposal's StatefulSets, and if it allows moves, finishes those under way.
// Returns whether there were any, in which case the proposal is stale and must be gathered again.
bool finish_journals(const Scope& scope, const checks::Proposal& proposal);

// Whether this live workload has a selector or serviceName that its release is not known to have been
// deployed with.
bool awaits_helm(const Scope& scope, const kube::Object& workload);

// Whether the last revision of a Helm release is known to hold this live StatefulSet.
bool is_in_a_release(const Scope& scope, const kube::Object& set);

}  // namespace plugin
