#include "checks/pods/faults.hpp"

namespace checks {

std::string new_pods_of(const Rollout& rollout) {
  return rollout.live ? "Its new pods" : "Its pods";
}

void excuse_if_not_new(Finding& finding, const Rollout& rollout,
                       const std::function<bool(const kube::Object& live)>& had_it) {
  if (!rollout.live || !rollout.is_down() || !had_it(*rollout.live)) return;
  finding.severity = finding.severity == Severity::blocker ? Severity::warning : Severity::info;
  finding.message += " It has this fault already, and no ready pod to lose.";
}

}  // namespace checks
