// Which PVCs hold the data of an object.
#pragma once

#include "checks/change.hpp"

namespace checks {

// The Bound PVCs of a StatefulSet's volumeClaimTemplates.
std::vector<kube::Claim> bound_claims_of(const Change& change, const kube::StatefulSet& set);

// What deleting an operator's resource does to the Bound PVCs that the operator keeps for it.
struct OperatorsClaims {
  std::vector<std::string> deleted;
  std::vector<std::string> left_behind;
};
OperatorsClaims operators_claims(const Change& change, const kube::Object& resource);

// The Bound PVCs that would be deleted if this object were.
std::vector<std::string> claims_lost_with(const Change& change, const kube::Object& object);

}  // namespace checks
