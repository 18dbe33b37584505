#pragma once

#include "checks/proposal.hpp"

namespace checks {

// Compares each StatefulSet of the proposal with the live one. May throw Unknown. Change::diffs() keeps the
// result.
std::vector<storage::Diff> diff_stateful_sets(const Proposal& proposal);

}  // namespace checks
