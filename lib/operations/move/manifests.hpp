#pragma once

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/replicas.hpp"

// Builds the manifests of the PVCs that a move creates, and of the helper pods that it runs.
namespace operations {

// Returns the name of the retained PVC that will keep this PVC's old volume.
std::string retained_name(const kube::Claim& live);

// Returns the name of the PVC for which retained_name() gives this name, or "".
std::string original_claim_name(const std::string& kept);

// Returns the PVC that receives the copy.
kube::Claim copy_target(const kube::Claim& live, const kube::Claim& wanted);

// Returns the PVC that gets the old volume, and later retains it. It names no volume yet.
kube::Claim retained_claim(const kube::Claim& live);

// Returns the PVC that takes over the name, with the spec of `as` and the metadata of `live`. It names no new
// volume yet.
kube::Claim replacement_claim(const kube::Claim& live, const kube::Claim& as);

// Returns the retained PVC, and the replacement PVC for both the new and the old volume, for dry runs. Once
// the live PVC has been deleted, a refusal of any of these would leave its replica down.
kube::Objects claims_to_try(const kube::Claim& live, const kube::Claim& wanted);

// Returns a pod with the identity and the scheduling constraints of the PVC's workload, and no task yet.
kube::Object helper_pod(const plan::ClaimUse& use, const std::string& ns, const std::string& image);

// Whether the helper has runAsNonRoot but no runAsUser, so that only the workload's image knows the user.
bool lacks_user(const kube::Object& helper);
kube::Object as_user(const kube::Object& helper, std::int64_t user, std::int64_t group);

// Returns the helper set to run copy.sh in this mode. It mounts the PVC `from` read-only, and `to` if that is
// given.
kube::Object with_task(const kube::Object& helper, const std::string& mode, const std::string& from,
                       const std::string& to = "");

// Returns the pod with ATTEMPT set. copy.sh removes only files that a pod of the same attempt has left.
kube::Object with_attempt(const kube::Object& task, const std::string& attempt);

// Returns the helper set to check that the PVC `to` is empty, without changing anything on it. If `from` is
// given, it is mounted too, so that the pod gets a node that the copy can run on.
kube::Object with_check(const kube::Object& helper, const std::string& from, const std::string& to);

}  // namespace operations
