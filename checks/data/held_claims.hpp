// Which PVCs hold the data of an object.
#pragma once

#include "checks/change.hpp"

namespace checks {

// The Bound PVCs of a StatefulSet's volumeClaimTemplates.
std::vector<kube::Claim> bound_claims_of(const Change& change, const kube::StatefulSet& set);

// The Bound PVCs that an operator keeps for this resource, and leaves behind when the resource is deleted.
std::vector<std::string> claims_left_by_operator(const Change& change, const kube::Object& resource);

}  // namespace checks
