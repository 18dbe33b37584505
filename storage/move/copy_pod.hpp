// The manifests of the pods that a move runs.
#pragma once

#include "storage/move/claim_use.hpp"

namespace storage {

// A pod that is admitted, scheduled and identified as the PVC's workload is, and that has nothing to do yet.
kube::Object helper_pod(const ClaimUse& use, const std::string& ns, const std::string& image);

// Whether it must not be root, while only the workload's image knows which user it is.
bool lacks_user(const kube::Object& helper);
kube::Object as_user(const kube::Object& helper, std::int64_t user, std::int64_t group);

// The helper running copy.sh in this mode, with the PVC `from` mounted read-only, and `to` if it is named.
kube::Object with_task(const kube::Object& helper, const std::string& mode, const std::string& from,
                       const std::string& to = "");

// Returns the pod with the name of its attempt. It takes for its own only what that attempt has left.
kube::Object with_attempt(const kube::Object& task, const std::string& attempt);

// The helper checking that the PVC `to` is empty, without changing anything on it. If `from` is named, it is
// mounted too, so that the pod gets a node that the copy can run on.
kube::Object with_check(const kube::Object& helper, const std::string& from, const std::string& to);

}  // namespace storage
