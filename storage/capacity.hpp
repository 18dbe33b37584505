#pragma once

#include <vector>

#include "storage/context.hpp"

namespace storage {

// Whether it has asked for more than it has.
bool is_growing(const kube::Claim& claim);

// Whether the node has tried to grow its filesystem, and failed for a reason that no restart mends. The
// kubelet tries again whenever it mounts the volume, and starts no pod on it until that works.
bool has_failed_on_its_node(const kube::Claim& claim);

// What the storage driver has last reported on a growing PVC.
std::string driver_condition(const kube::Claim& claim);

// What the user can do about a growing PVC.
std::string remedy_for_growth(const kube::Claim& claim);

// Reports on each PVC of `subject` until its capacity arrives. One that grows only offline is left to the
// user with a warning, unless `may_restart`. Returns what is wrong if any has failed, or is still growing at
// the timeout.
std::optional<std::string> await_capacity(const Context& context, const kube::Object& subject,
                                          std::vector<std::string> claims, bool may_restart);

}  // namespace storage
