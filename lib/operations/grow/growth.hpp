#pragma once

#include <vector>

#include "lib/kube/snapshot.hpp"
#include "lib/operations/context.hpp"
#include "lib/plan/problem.hpp"

// Checks whether PVCs can grow, raises their requests, and waits for the new capacity.
namespace operations {

// Returns why the PVC cannot grow, or nothing if it can. The PVC's StorageClass decides, or a dry run if that
// is unreadable. The message completes "..., but", and the remedy completes "Keep the size, or".
std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster, const kube::Claim& claim,
                                             const kube::Quantity& size);

// Returns the reason for the first of these PVCs that cannot grow.
std::optional<plan::Problem> why_cannot_grow(const kube::Snapshot& cluster,
                                             const std::vector<kube::Claim>& claims,
                                             const kube::Quantity& size);

// Requests this size for each PVC, and returns the names of those that accepted. A refusal is an Error if
// `is_required`, and otherwise a warning.
std::vector<std::string> grow_claims(const Context& context, const std::vector<kube::Claim>& claims,
                                     const kube::Quantity& size, bool is_required);

// A replica that was added just before a replacement got its PVC from the old volumeClaimTemplate. This grows
// such PVCs to the size of the new one, and returns their names.
std::vector<std::string> grow_latecomers(const Context& context, const kube::StatefulSet& wanted,
                                         const kube::Claim& claim_template);

// Whether the node has failed to grow the filesystem, for a reason that no restart fixes. The kubelet tries
// again whenever it mounts the volume, and starts no pod on it until that works.
bool has_failed_on_its_node(const kube::Claim& claim);

// Returns what the storage driver last reported about a growing PVC.
std::string driver_condition(const kube::Claim& claim);

// Returns what the user can do about a PVC that has not finished growing.
util::Message remedy_for_growth(const kube::Claim& claim);

// Waits for these PVCs of `subject` to reach their size, and reports their progress. If a volume grows only
// offline, this restarts its pod if `may_restart`, and otherwise warns. Returns what is wrong if a PVC has
// failed, or is still growing at the timeout.
std::optional<std::string> await_capacity(const Context& context, const kube::Object& subject,
                                          std::vector<std::string> claims, bool may_restart);

}  // namespace operations
