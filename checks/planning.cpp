#include "checks/planning.hpp"

#include "checks/in_use.hpp"

namespace checks {

storage::Plan plan_storage(const Change& change) {
  const storage::Policy& policy = change.settings().storage;
  storage::Goal goal{.diffs = change.diffs(),
                     .early_claims = change.early_claims(),
                     .restart_pods = policy.restart_pods,
                     .await_earlier_growth = !policy.only_template.empty()};
  if (change.helm().create_namespace) goal.namespace_to_create = namespace_of(change);
  for (auto& early : goal.early_claims) {
    // A logs PVC gets the release's metadata too, so that Helm can adopt it if the post-renderer later
    // declares it.
    if (early.origin != storage::EarlyClaim::Origin::claim_template)
      early.claim = kube::Claim(change.as_applied(early.claim));
  }
  return storage::plan_steps(goal);
}

storage::Plan plan_keeping(const Change& change) {
  storage::Plan plan;
  if (!change.settings().keep_in_use) return plan;
  for (const auto& [definition, users] : dropped_in_use(change))
    plan.emplace_back(storage::KeepObject{change.cluster().find_resource(definition).value(), definition});
  return plan;
}

kube::Object namespace_of(const Change& change) {
  return kube::Object::named("v1", "Namespace", "", change.ns())
      .with({{"metadata", {{"labels", {{"name", change.ns()}}}}}});
}

}  // namespace checks
