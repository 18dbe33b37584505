// While a workload is absent, any other whose selector fits adopts its pods or ReplicaSets, and deletes them.
#pragma once

#include "checks/proposal.hpp"
#include "storage/diff.hpp"

namespace checks {

// Puts the replacements into an order in which that cannot happen, and refuses those for which there is none.
void keep_from_adoption(const Proposal& proposal, std::vector<storage::Diff>& diffs);

}  // namespace checks
