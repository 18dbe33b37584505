#pragma once

#include "storage/move/move.hpp"
#include "storage/obstacle.hpp"

namespace storage {

// What would stop a move, as far as reading and dry runs can tell: at most one obstacle of each kind.
std::vector<Obstacle> obstacles_to(const Move& move, const kube::Snapshot& cluster);

}  // namespace storage
