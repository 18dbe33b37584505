#pragma once

#include <optional>

#include "lib/plan/move.hpp"

// Checks, before anything is written, whether a move of volumes can succeed.
namespace operations {

// Returns the first RBAC permission that the move needs and the user lacks. Its answer counts as denied().
std::optional<plan::Problem> missing_permission(const plan::Move& move, const kube::Snapshot& cluster);

// Returns what else would stop the move, as far as reads and dry runs can tell. There is at most one obstacle
// of each kind. A dry run that the user may not send hides nothing that reads can show.
std::vector<plan::Problem> obstacles_to(const plan::Move& move, const kube::Snapshot& cluster);

}  // namespace operations
