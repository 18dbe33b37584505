#pragma once

#include "checks/context/context.hpp"

namespace checks {

// Compares each StatefulSet of the proposal with the live one. May throw Unknown. Change::diffs() keeps the
// result.
std::vector<plan::Diff> diff_stateful_sets(const Context& context);

// Compares each PVC of the proposal that exists with the live one. May throw Unknown.
std::vector<plan::ClaimDiff> diff_claims(const Context& context);

}  // namespace checks
