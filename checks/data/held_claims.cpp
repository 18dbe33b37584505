#include "checks/data/held_claims.hpp"

#include <algorithm>

#include "milvus/installation.hpp"
#include "milvus/operators.hpp"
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

OperatorsClaims operators_claims(const Change& change, const kube::Object& resource) {
  OperatorsClaims claims;
  if (milvus::size_fields(resource).empty()) return claims;
  if (change.settings().offline)
    throw kube::Unknown("only the cluster knows the PVCs of {}", resource.title());
  const auto installation = milvus::find_installation(change.cluster(), resource.ns(), resource.name());
  for (const auto& claim : installation.claims.value()) {
    if (!kube::Claim(claim).is_bound()) continue;
    if (milvus::claim_goes(installation, claim)) {
      claims.deleted.push_back(claim.name());
    } else if (milvus::instance_of(claim) != change.release()) {
      claims.left_behind.push_back(claim.name());
    }
  }
  return claims;
}

std::vector<std::string> claims_lost_with(const Change& change, const kube::Object& object) {
  if (kube::is_claim(object)) {
    const auto live = change.cluster().find(object.key());
    return live && kube::Claim(*live).is_bound() ? std::vector{object.name()} : std::vector<std::string>();
  }
  if (kube::is_stateful_set(object) && StatefulSet(object).deletes_claims("whenDeleted"))
    return kube::names_of(bound_claims_of(change, StatefulSet(object)));
  if (object.is("", "Namespace"))
    return kube::names_of(change.cluster().list(kube::kinds::claim, object.name()));
  return operators_claims(change, object).deleted;
}

}  // namespace checks
