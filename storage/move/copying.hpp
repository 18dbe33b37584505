// Runs the pods that measure and copy a volume.
#pragma once

#include "storage/move/copy_pod.hpp"

namespace storage {

// Whether a second pod may mount it now.
bool can_be_measured(const kube::Claim& live, const ClaimUse& use);

// Looks at the data of a live PVC, beside the pod that uses it, and returns the helper pod that can copy it.
// Throws Refused if it cannot be read or kept, or will not fit `wanted`.
kube::Object measure(const Context& context, const kube::Claim& live, const kube::Claim& wanted,
                     const std::string& image);

// Reports on a pod that copies, for as long as it runs. Throws an Error unless it has verified the copy.
void follow_copy(const Context& context, const kube::Object& pod, const std::string& claim);

// Deletes it if it exists, and does not wait.
void remove_helper(const Context& context, const kube::Object& pod);

// Deletes the finished pods that a run left when it was killed while it measured.
void remove_stale_measurers(const Context& context, const std::string& ns);

}  // namespace storage
