#pragma once

#include <vector>

#include "storage/context.hpp"

namespace storage {

// Whether it has asked for more than it has.
bool is_growing(const kube::Claim& claim);

// The latest condition that the storage driver has reported on a growing PVC.
std::string driver_condition(const kube::Claim& claim);

// Reports on each PVC until its capacity arrives. One that grows only offline is left to the user with a
// warning, unless `may_restart`. Returns the PVCs that are still growing at the timeout.
std::vector<kube::Claim> await_capacity(const Context& context, const kube::StatefulSet& set,
                                        std::vector<std::string> claims, bool may_restart);

}  // namespace storage
