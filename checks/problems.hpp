#pragma once

#include "checks/check.hpp"
#include "checks/installation.hpp"

namespace checks {

// What is stuck in a live installation, each with what frees it. Notes in `installation` what it cannot read.
std::vector<Finding> find_problems(const std::shared_ptr<Reader>& reader, const Snapshot& cluster,
                                   Installation& installation);

}  // namespace checks
