#pragma once

#include "checks/context/context.hpp"

// Compares the StatefulSets and PVCs of a change with the live ones, to find what must grow, move or be
// replaced. Checks read the cached results from Change::diffs and Change::claim_diffs.
namespace checks {

// Returns a diff for each StatefulSet of the change, and for each other workload that is replaced. May throw
// Unknown.
std::vector<plan::Diff> diff_stateful_sets(const Context& context);

// Returns a diff for each PVC of the change that exists. May throw Unknown.
std::vector<plan::ClaimDiff> diff_claims(const Context& context);

}  // namespace checks
