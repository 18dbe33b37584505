// An orphan deletion relies on two controllers. The garbage collector must be running, or the StatefulSet
// stays terminating. And the StatefulSet's controller must have nothing left to write: the collector deletes
// whatever gets an ownerReference after it has listed what to orphan.
#pragma once

#include "storage/context.hpp"

namespace storage {

// The throwaway ConfigMap of require_controllers().
inline constexpr const char* probe_name = "helm-milvus-probe";

// Throws an Error unless the StatefulSet's controller has seen this set, and the garbage collector then
// completes the orphan deletion of a throwaway ConfigMap.
void require_controllers(const Context& context, const kube::StatefulSet& set);

// Waits until the controller has acted on this generation of the StatefulSet, and gives the set as it is
// then. Nothing if someone changes or deletes it meanwhile. Throws an Error if the controller does not act.
std::optional<kube::StatefulSet> await_rest(const Context& context, const kube::StatefulSet& set);

// Writes a ConfigMap of ours. A quota goes on counting a deleted one for a moment, so this waits for room.
kube::Response write_config_map(const Context& context, const kube::Object& config_map);

}  // namespace storage
