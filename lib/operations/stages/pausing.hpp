#pragma once

#include "lib/operations/stages/journal.hpp"

// The writes of a staged rollout to its workloads. Each may be repeated, and none leaves the plugin as a
// field manager with which Helm's next apply could conflict.
namespace operations {

// Tries the journal and each pause as a dry run, and returns the first obstacle. `workloads` are live ones.
std::optional<std::string> obstacle_to_staging(const kube::Snapshot& cluster, const StagesJournal& journal,
                                               const kube::Objects& workloads);

// Pauses the workload that has this manifest, unless someone else has paused it meanwhile.
void pause_for_stage(const Context& context, const kube::Object& manifest);

void resume_for_stage(const Context& context, const StagedWorkload& workload);

// Evicts a StatefulSet's pod that has an outdated template and is down. Its controller would wait for that
// pod for ever. If a PodDisruptionBudget or RBAC forbids that, the pod stays.
void evict_stuck_pod(const Context& context, const kube::Object& pod);

// Keeps Helm from deleting a Deployment that the release drops, or stops doing so.
void set_retiring(const Context& context, const kube::Object& deployment, bool is_retiring);

// Deletes such a Deployment, as Helm would have. If a PVC would go with it, it is left, with a warning.
void retire(const Context& context, const kube::Snapshot& cluster, const kube::Object& deployment);

// Resumes all workloads at once, keeps the retiring ones, and removes the journal.
void end_staging(const Context& context, const StagesJournal& journal);

}  // namespace operations
