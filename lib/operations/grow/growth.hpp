#pragma once

#include <vector>

#include "lib/kube/snapshot.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/problem.hpp"

// Whether PVCs can grow, and asking them to.
namespace operations {

// Sets a PVC's request, unless someone has changed it since it was read.
util::Json resize_patch(const kube::Claim& claim, const kube::Quantity& size);

// Judges by the PVC's StorageClass, or if that is unreadable, by a dry run. Returns nothing if it can grow.
// The message completes "..., but", and the remedy completes "Keep the size, or".
std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster, const kube::Claim& claim,
                                             const kube::Quantity& size);

// The same for the first of these PVCs that cannot grow.
std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster,
                                             const std::vector<kube::Claim>& claims,
                                             const kube::Quantity& size);

// Asks for this size for each PVC, and returns the names of those that accepted. A refusal is an Error if
// `is_required`, and else a warning.
std::vector<std::string> grow_claims(const Context& context, const std::vector<kube::Claim>& claims,
                                     const kube::Quantity& size, bool is_required);

// A replica that was added just before a replacement got its PVC from the old volumeClaimTemplate. This grows
// such PVCs to the size of the new one, and returns their names.
std::vector<std::string> grow_latecomers(const Context& context, const kube::StatefulSet& wanted,
                                         const kube::Claim& claim_template);

// Whether the node has tried to grow its filesystem, and failed for a reason that no restart mends. The
// kubelet tries again whenever it mounts the volume, and starts no pod on it until that works.
bool has_failed_on_its_node(const kube::Claim& claim);

// What the storage driver has last reported on a growing PVC.
std::string driver_condition(const kube::Claim& claim);

// What the user can do about a growing PVC.
util::Message remedy_for_growth(const kube::Claim& claim);

// Reports on each PVC of `subject` until its capacity arrives. One that grows only offline is left to the
// user with a warning, unless `may_restart`. Returns what is wrong if any has failed, or is still growing at
// the timeout.
std::optional<std::string> await_capacity(const Context& context, const kube::Object& subject,
                                          std::vector<std::string> claims, bool may_restart);

}  // namespace operations
