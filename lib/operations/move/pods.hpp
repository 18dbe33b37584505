#pragma once

#include "lib/operations/move/journal.hpp"

// Stops the pod of the PVCs that move, keeps it down, and lets it start again.
namespace operations {

// Waits until the other replicas are Ready, and a disruption budget lets the pod go. Throws an Error at the
// timeout.
void await_turn(const Context& context, const kube::Claim& claim, bool may_be_down_itself);

// Puts the move's finalizer on every pod that runs on one of the PVCs.
void add_finalizer_to_pods(const OpenJournal& journal);

// Evicts those pods, and waits until their containers have ended. The PVCs must be terminating by then, so
// that no other pod can take their place.
void stop_pods(const OpenJournal& journal);

// While a StatefulSet's replica has no pod, or a pending one, its controller makes any PVC that it lacks,
// with an empty volume. This sees to it that a pod has the replica's name, and keeps it.
void occupy_replica(const OpenJournal& journal);

void release_pods(const OpenJournal& journal);

// Whether a pod is Ready on the PVCs before the timeout.
bool await_start(const OpenJournal& journal);

}  // namespace operations
