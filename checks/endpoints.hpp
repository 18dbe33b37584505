#pragma once

#include "checks/snapshot.hpp"

namespace checks {

bool has_ready_endpoint(const Snapshot& cluster, const std::string& ns, const std::string& service);

}  // namespace checks
