#pragma once

#include "lib/operations/context.hpp"
#include "lib/plan/diff.hpp"

// A workload that was replaced for its selector or serviceName is held until Helm has applied the release,
// since its new pods may need the release's other objects. A StatefulSet is held by a partition, so that the
// plugin, and not its controller, restarts the pods. A Deployment whose pods must not overlap is held at no
// replicas. An annotation on the workload says how to end the hold; docs/recreate.md has its format.
//
// Restarts the pods of a held StatefulSet, in place of its controller; see hold.hpp.
namespace operations {

// The merge patch that holds the replacement of this live workload.
util::Json pausing_patch(const kube::Workload& live, const plan::Diff& diff);

// Whether it is a held Deployment whose old pods must not overlap with new ones.
bool must_stop_for_helm(const kube::Object& workload);

// Readies a held workload for Helm, wherever an earlier run has left it. It restarts and stops no pod.
void pause_again(const Context& context, const kube::Object& workload);

// The first returns when the pods have gone. The second undoes it, and keeps the hold.
void stop_paused(const Context& context, const kube::Object& deployment);
void scale_back_up(const Context& context, const kube::Object& workload);

// Ends the hold: scales a Deployment up again, or evicts a StatefulSet's outdated pods one at a time. Throws
// an Error, and keeps the hold, if one cannot be evicted or does not come back Ready.
void resume_rollout(const Context& context, const kube::Object& workload);

}  // namespace operations
