#pragma once

#include <set>
#include <vector>

#include "lib/kube/model/object.hpp"

// The model of a staged rollout: how each kind of workload is paused and resumed, whether Helm would undo
// such a pause, and in which stages workloads roll that depend on each other.
namespace plan {

// Marks a workload that waits for its stage. It is written and removed together with the pause itself, so a
// pause without it is someone else's. docs/internals/formats.md gives its values.
inline constexpr const char* staged_label = "helm-milvus/staged";

bool is_staged(const kube::Object& workload);

// Whether the workload's spec keeps old pods from being replaced: by a pause, a partition or OnDelete.
bool keeps_old_pods(const kube::Object& workload);

// Returns the merge patch that pauses a live workload, which is about to get this many replicas.
util::Json staging_patch(const kube::Object& live, std::int64_t wanted_replicas);

// What the workload must look like once it is resumed.
struct Resumption {
  bool stays_paused = false;  // the chart itself pauses this Deployment, or gives this DaemonSet OnDelete
  bool lacks_rolling_update = false;  // this StatefulSet had no rollingUpdate until it got our partition
};

// Returns the merge patch that resumes a live workload, or null if it has no label.
util::Json resuming_patch(const kube::Object& live, const Resumption& resumption);

// Returns the field through which Helm would undo the pause when it applies `wanted`, or "".
std::string field_that_resumes(const util::Json& previous, const kube::Object& wanted, bool is_server_side);

// For each workload, the positions of those that it needs.
using Dependencies = std::vector<std::set<std::size_t>>;

// Returns for each workload all that it needs, directly or through others.
Dependencies closure_of(const Dependencies& direct);

// Returns the stage of each workload, from 0. Only those that roll fill a stage, and the others pass their
// dependencies on. Workloads that need each other share a stage.
std::vector<std::size_t> stages_of(const Dependencies& direct, const std::set<std::size_t>& rolling);

}  // namespace plan
