#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/engine/check.hpp"

// The PVCs that a change creates or updates.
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

// In a release of the Milvus chart, these add to the text the chart value that sets a volume's size or
// StorageClass. `object` is a PVC, or a StatefulSet with this volumeClaimTemplate. Give the value if it is
// known.
Remedy naming_size_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                         util::Message text, const kube::Quantity& size);
Remedy naming_class_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                          util::Message text, const std::optional<std::string>& storage_class);

}  // namespace checks
