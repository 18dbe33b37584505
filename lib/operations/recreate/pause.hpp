#pragma once

#include "lib/operations/context.hpp"
#include "lib/plan/diff.hpp"

// Pauses and resumes the rollout of a workload that was replaced for its selector or serviceName. The rollout
// stays paused until Helm has applied the release, since the new pods may need the release's other objects.
//
// A StatefulSet is paused by a partition, so that the plugin, and not its controller, restarts the pods. A
// Deployment whose old and new pods must not overlap is scaled to 0. An annotation on the workload says how
// to resume; docs/internals/formats.md has its format.
namespace operations {

// Returns the merge patch that makes the replacement of this live workload start out paused.
util::Json pausing_patch(const kube::Workload& live, const plan::Diff& diff);

// Whether the workload is a paused Deployment whose old pods must not overlap with new ones.
bool must_stop_for_helm(const kube::Object& workload);

// Pauses a rollout again that an earlier run had begun to resume, so that Helm can run. No pod restarts or
// stops.
void pause_again(const Context& context, const kube::Object& workload);

// stop_paused() scales a paused Deployment to 0, and returns when its pods have gone. scale_back_up() undoes
// that, and leaves the rollout paused.
void stop_paused(const Context& context, const kube::Object& deployment);
void scale_back_up(const Context& context, const kube::Object& workload);

// Resumes the rollout: scales a Deployment back up, or evicts a StatefulSet's outdated pods one at a time. If
// a pod cannot be evicted or does not come back Ready, this throws an Error and the rollout stays paused.
void resume_rollout(const Context& context, const kube::Object& workload);

}  // namespace operations
