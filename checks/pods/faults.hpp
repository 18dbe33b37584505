// How the checks of this folder report a fault that keeps new pods from starting.
#pragma once

#include "checks/rollouts.hpp"

namespace checks {

// "Its new pods", or "Its pods" if it has none yet.
std::string new_pods_of(const Rollout& rollout);

// Lowers the finding by one level if the workload is down, and `had_it` says that it has this fault now. The
// change then does no harm, and may mend something else.
void excuse_if_not_new(Finding& finding, const Rollout& rollout,
                       const std::function<bool(const kube::Object& live)>& had_it);

}  // namespace checks
