#pragma once

#include "checks/change.hpp"

namespace checks {

// One for each StatefulSet of the change. Change::plans() keeps the result.
std::vector<storage::Plan> make_plans(const Change& change);

}  // namespace checks
