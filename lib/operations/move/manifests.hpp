#pragma once

#include "lib/kube/model/workloads.hpp"
#include "lib/plan/replicas.hpp"

// The manifests of the PVCs that a move creates.
//
// The manifests of the pods that a move runs.
namespace operations {

std::string kept_name(const kube::Claim& live);

// Returns the name of the PVC for which kept_name() gives this name, or "".
std::string name_kept_as(const std::string& kept);

// The PVC that receives the copy.
kube::Claim copy_target(const kube::Claim& live, const kube::Claim& wanted);

// The PVC that gets the old volume, and later keeps it. This and the next name no volume yet.
kube::Claim keeper(const kube::Claim& live);

// The PVC that takes the name, with the storage of `as` and the metadata of `live`.
kube::Claim successor(const kube::Claim& live, const kube::Claim& as);

// Those two, for going on and for going back, as admission will see them. Once a PVC has been deleted, a
// refusal of one of these would leave its replica down.
kube::Objects claims_to_try(const kube::Claim& live, const kube::Claim& wanted);

// A pod that is admitted, scheduled and identified as the PVC's workload is, and that has nothing to do yet.
kube::Object helper_pod(const plan::ClaimUse& use, const std::string& ns, const std::string& image);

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

}  // namespace operations
