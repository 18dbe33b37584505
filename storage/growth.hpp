// Whether PVCs can grow, and asking them to.
#pragma once

#include "kube/snapshot.hpp"
#include "storage/context.hpp"

namespace storage {

// Sets a PVC's request, unless someone has changed it since it was read.
util::Json resize_patch(const kube::Claim& claim, const kube::Quantity& size);

struct CannotGrow {
  std::string cause;   // completes "..., but "
  std::string remedy;  // completes "Keep the size, or "
};

// Judges by the PVC's StorageClass, or if that is unreadable, by a dry run. Returns nothing if it can grow.
std::optional<CannotGrow> why_cannot_grow(const kube::Snapshot& cluster, const kube::Claim& claim,
                                          const kube::Quantity& size);

// The same for the first of these PVCs that cannot grow.
std::optional<CannotGrow> why_cannot_grow(const kube::Snapshot& cluster,
                                          const std::vector<kube::Claim>& claims, const kube::Quantity& size);

// Asks for this size for each PVC, and returns the names of those that accepted. A refusal is an Error if
// `is_required`, and else a warning.
std::vector<std::string> grow_claims(const Context& context, const std::vector<kube::Claim>& claims,
                                     const kube::Quantity& size, bool is_required);

// A replica that was added just before a replacement got its PVC from the old volumeClaimTemplate. This grows
// such PVCs to the size of the new one, and returns their names.
std::vector<std::string> grow_latecomers(const Context& context, const kube::StatefulSet& wanted,
                                         const kube::Claim& claim_template);

}  // namespace storage
