#pragma once

#include <vector>

#include "storage/context.hpp"

namespace storage {

// Whether it has asked for more than it has.
bool is_growing(const kube::Claim& claim);

// The driver's last word on a growing claim.
std::string driver_condition(const kube::Claim& claim);

// Reports on each claim until its capacity arrives. One that grows only offline is left to the user with a
// warning, unless `may_restart`. At the timeout, gives the driver's condition; else "".
std::string await_capacity(const Context& context, const kube::StatefulSet& set,
                           std::vector<std::string> claims, bool may_restart);

}  // namespace storage
