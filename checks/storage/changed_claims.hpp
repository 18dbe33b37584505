#pragma once

#include <functional>

#include "checks/context/change.hpp"
#include "checks/engine/check.hpp"

// Helpers that the checks on storage share. They list the PVCs that a change creates or updates, and name the
// Milvus chart's value for a volume in a remedy.
namespace checks {

// A new PVC, or all the new PVCs of one template, which differ only in their names.
struct NewClaim {
  kube::Claim claim;
  kube::Object by;  // what causes it: the PVC itself, its StatefulSet or its Job
  std::vector<std::string> names = {claim.name()};
};

// Returns the PVCs that the change would create.
std::vector<NewClaim> new_claims(const Change& change);

// Calls `judge` with the manifest and the live object of each PVC that the release declares and that exists,
// unless it moves.
void for_each_kept_claim(
    const Change& change, Findings& findings,
    const std::function<void(const kube::Claim& wanted, const kube::Claim& live)>& judge);

// These return `text` as a remedy. In a release of the Milvus chart, they add the name of the chart value
// that sets the volume's size or StorageClass, and suggest `size` or `storage_class` for it if that is known.
// `object` is a PVC, or a StatefulSet with this volumeClaimTemplate.
Remedy naming_size_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                         util::Message text, const kube::Quantity& size);
Remedy naming_class_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                          util::Message text, const std::optional<std::string>& storage_class);

}  // namespace checks
