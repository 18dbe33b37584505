// The workloads that --recreate holds while Helm runs; see storage/hold.hpp.
#pragma once

#include "plugin/workflows/session.hpp"

namespace plugin {

// The live workloads that are held, among those of these manifests.
kube::Objects held_among(const kube::Snapshot& cluster, const kube::Objects& manifests);

// Whether any is held while Helm applies this change.
bool has_holds(const checks::Change& change);

// Takes out --wait if a held StatefulSet has a pod down, which Helm would wait for in vain.
helm::Flags flags_under_holds(const Scope& scope, const checks::Change& change, const helm::Flags& given);

// Just before Helm. It stops the Deployments that an earlier run has replaced, if their pods must not
// overlap.
void stop_holds(const Scope& scope, const checks::Change& change);

// After Helm has applied the change. Throws an Error if a pod does not restart, with the ways on unless the
// caller rolls back itself.
void end_holds(const Scope& scope, const checks::Change& change, bool advises = true);

// After a failure. It starts the stopped Deployments again, and restarts no pod of a StatefulSet.
void ease_holds(const Scope& scope, const checks::Change& change);

// Ends the hold of a live workload, or eases it if Helm has not applied what it was replaced for.
void recover_hold(const Scope& scope, const kube::Object& workload);

}  // namespace plugin
