// The PVCs that a change creates or updates.
#pragma once

#include <functional>

#include "checks/check.hpp"

namespace checks {

// A new PVC, or all the new PVCs of one template, which differ only in their names.
struct NewClaim {
  kube::Claim claim;
  kube::Object by;  // itself, its StatefulSet or its Job
  std::vector<std::string> names = {claim.name()};
};

// The PVCs that the change would bring about.
std::vector<NewClaim> new_claims(const Change& change);

// Calls `judge` with the manifest and the live object of each PVC that the release declares and that exists,
// unless it moves.
void for_each_kept_claim(
    const Change& change, Findings& findings,
    const std::function<void(const kube::Claim& wanted, const kube::Claim& live)>& judge);

}  // namespace checks
