// The garbage collector deletes a PVC once all of its owners are gone. These steps change the owners of a
// StatefulSet's PVCs so that replacing it cannot bring that about.
#pragma once

#include "storage/context.hpp"

namespace storage {

// Takes the StatefulSet out of its PVCs' ownerReferences. Under Retain its controller does the same, but
// skips PVCs that have no pod, and under OrderedReady those behind a pod that is not Ready.
void disown_claims(const Context& context, const kube::StatefulSet& set);

// Makes the namespace one more owner of each PVC in use. It outlives them, so they survive even if someone
// creates the absent StatefulSet with too few replicas and whenScaled: Delete.
void pin_claims(const Context& context, const kube::StatefulSet& set, const std::string& namespace_uid);

// The same for one PVC. Throws an Error if that is refused.
void pin_claim(const Context& context, const kube::Object& claim);

void warn_of_unpinned_claims(const Context& context, const kube::StatefulSet& set, const std::string& cause);

// Undoes the pinning for the PVCs that `live` uses. The others stay pinned, since they might be deleted at
// once.
void unpin_claims(const Context& context, const kube::StatefulSet& live, const std::string& namespace_uid);

}  // namespace storage
