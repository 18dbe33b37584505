#pragma once

#include "checks/engine/check.hpp"

// Several checks often notice the same fault. De-duplication keeps the report to one finding for each fault.
namespace checks {

// Drops each finding that only repeats another, so that the check which explains a fault best reports it. A
// finding is dropped only in favour of a blocker that stays, so the verdict never changes. The order of the
// rest is kept.
std::vector<Finding> deduplicated(const std::vector<Finding>& findings);

}  // namespace checks
