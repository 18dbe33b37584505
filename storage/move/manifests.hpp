// The manifests of the PVCs that a move creates.
#pragma once

#include "kube/workloads.hpp"

namespace storage {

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

}  // namespace storage
