#pragma once

#include "lib/operations/move/journal.hpp"

// Stops the pod whose PVCs are moving, keeps it down, and lets it start again.
namespace operations {

// Waits until the other replicas are Ready, and the PodDisruptionBudgets allow the pod's eviction. Throws an
// Error at the timeout.
void await_turn(const Context& context, const kube::Claim& claim, bool may_be_down_itself);

// Puts the move's finalizer on every pod that runs on one of the PVCs.
void add_finalizer_to_pods(const OpenJournal& journal);

// Evicts those pods, and waits until their containers have ended. The PVCs must be terminating by then, so
// that no other pod can take their place.
void stop_pods(const OpenJournal& journal);

// Waits, up to the timeout, for the pods that are already terminating. Otherwise a Deployment's next pod
// would start beside them as soon as the PVC is back.
void await_terminating_pods(const OpenJournal& journal);

// Makes sure that a pod with the replica's name exists and is not Pending, by creating a placeholder if need
// be. Otherwise the StatefulSet controller would create the missing PVC itself, with an empty volume.
void occupy_replica(const OpenJournal& journal);

// Removes the move's finalizer from the pods, and prompts the scheduler to retry those that are waiting.
void release_pods(const OpenJournal& journal);

// Waits until a pod is Ready on the PVCs. Returns false at the timeout.
bool await_start(const OpenJournal& journal);

}  // namespace operations
