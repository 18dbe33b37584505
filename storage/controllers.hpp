// An orphan deletion relies on two controllers. The garbage collector must be running, or the StatefulSet
// stays terminating. And the StatefulSet's controller must have nothing left to write: the collector deletes
// whatever gets an ownerReference after it has listed what to orphan.
#pragma once

#include <vector>

#include "storage/context.hpp"

namespace storage {

// The throwaway ConfigMap of require_controllers().
inline constexpr const char* probe_name = "helm-milvus-probe";

// Throws an Error unless the StatefulSet's controller has seen this set, and the garbage collector then
// deletes a throwaway ConfigMap whose owner does not exist.
void require_controllers(const Context& context, const kube::StatefulSet& set);

// Whether anything but its status differs between two versions of an object.
bool differs_beyond_status(const kube::Object& a, const kube::Object& b);

// A workload's pods, or a Deployment's ReplicaSets, as far as its controller's next move depends on them.
struct Census {
  std::vector<std::string> uids;
  bool is_complete = false;  // each ordinal has a pod that the set owns, and none is on its way out

  bool operator==(const Census&) const = default;
};
Census take_census(const Context& context, const kube::StatefulSet& set);

// Whether status.observedGeneration is ahead of the generation, and so proves nothing. A slow controller can
// write the last status of a deleted StatefulSet onto its replacement.
bool has_foreign_status(const kube::StatefulSet& set);

struct AtRest {
  kube::StatefulSet set;
  Census pods;
};

// Waits until the controller has acted on this generation of the StatefulSet. Gives nothing if someone
// changes or deletes it meanwhile, and throws an Error if the controller does not act.
std::optional<AtRest> await_rest(const Context& context, const kube::StatefulSet& set,
                                 bool had_foreign_status = false);

// Writes a ConfigMap of ours. A quota goes on counting a deleted one for a moment, so this waits for room.
kube::Response write_config_map(const Context& context, const kube::Object& config_map);

}  // namespace storage
