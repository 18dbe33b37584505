#pragma once

#include "lib/plan/move.hpp"

// Checks, before anything is written, whether a move of volumes can succeed.
namespace operations {

// Returns what would stop the move, as far as reads and dry runs can tell. There is at most one obstacle of
// each kind.
std::vector<plan::Problem> obstacles_to(const plan::Move& move, const kube::Snapshot& cluster);

}  // namespace operations
