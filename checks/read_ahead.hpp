#pragma once

#include <functional>

#include "checks/proposal.hpp"

namespace checks {

// Uses the time while Helm renders. Most objects of an upgrade are those of the previous release, so this
// reads them and makes their dry runs, and the proposal's snapshot keeps the answers for the checks. It stops
// once `is_time_up`, and at the first error, which the checks meet again if it matters.
void read_ahead(Proposal proposal, const std::function<bool()>& is_time_up);

}  // namespace checks
