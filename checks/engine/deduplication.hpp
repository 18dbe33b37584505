#pragma once

#include "checks/engine/check.hpp"

namespace checks {

// Drops each finding that only repeats another, so that one fault is reported once, by the check that
// explains it best. A finding is dropped only for a blocker that stays, so folding never changes the verdict.
// The order of the rest is kept.
std::vector<Finding> deduplicated(const std::vector<Finding>& findings);

}  // namespace checks
