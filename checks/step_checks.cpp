#include "checks/step_checks.hpp"

#include "checks/dry_run.hpp"
#include "checks/plans.hpp"
#include "kube/text.hpp"

namespace checks {

void judge_storage_steps(const Change& change, Findings& findings) {
  auto steps = steps_for(change);
  std::erase_if(steps.plans, [&](const storage::Plan& plan) { return findings.blocks(plan.wanted); });
  std::erase_if(steps.early_claims,
                [&](const storage::EarlyClaim& early) { return findings.blocks(early.claim); });
  findings.for_each(storage::obstacles_to(steps, prober_for(change)), [&](const storage::Obstacle& obstacle) {
    // The hook has rights of its own.
    if (obstacle.answer.denied() &&
        (!is_deployer(change) || (change.has_prepare_hook() && !change.flags.by_client)))
      throw Unknown("this account may not dry-run every change");
    const bool is_explained =
        (obstacle.answer.webhook_failed() && findings.has("webhook-unavailable")) ||
        (kube::contains(obstacle.answer.message(), "exceeded quota") && findings.has("storage-quota"));
    if (!is_explained) findings.add(obstacle.object, obstacle.message, obstacle.remedy);
  });
}

}  // namespace checks
