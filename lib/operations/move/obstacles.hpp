#pragma once

#include "lib/plan/move.hpp"

namespace operations {

// What would stop a move, as far as reading and dry runs can tell: at most one obstacle of each kind.
std::vector<plan::Problem> obstacles_to(const plan::Move& move, const kube::Snapshot& cluster);

}  // namespace operations
