#include "checks/data/held_claims.hpp"

#include <algorithm>

#include "milvus/installation.hpp"
#include "storage/claims.hpp"

namespace checks {

using kube::StatefulSet;

std::vector<kube::Claim> bound_claims_of(const Change& change, const StatefulSet& set) {
  std::vector<kube::Claim> bound;
  for (const auto& each : set.templates()) {
    std::ranges::copy_if(storage::claims_of(set, each, change.cluster().list(kube::kinds::claim, set.ns())),
                         std::back_inserter(bound), &kube::Claim::is_bound);
  }
  return bound;
}

std::vector<std::string> claims_left_by_operator(const Change& change, const kube::Object& resource) {
  if (change.settings().offline)
    throw kube::Unknown("only the cluster knows the PVCs of {}", resource.title());
  const auto installation = milvus::find_installation(change.cluster(), resource.ns(), resource.name());
  std::vector<std::string> left;
  for (const auto& claim : installation.claims.value()) {
    if (kube::Claim(claim).is_bound() && !milvus::claim_goes(installation, claim) &&
        milvus::instance_of(claim) != change.release())
      left.push_back(claim.name());
  }
  return left;
}

}  // namespace checks
