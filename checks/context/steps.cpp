#include "checks/context/steps.hpp"

#include <set>

#include "checks/context/change.hpp"
#include "lib/plan/replicas.hpp"

// Turns a change into the steps that the plugin takes before Helm starts. It collects the storage diffs, the
// moves and the PVCs to create early, and lets lib/plan put them in order.
namespace checks {

plan::Steps plan_storage(const Change& change) {
  const plan::Policy& policy = change.settings.storage;
  plan::Goal goal{.diffs = change.diffs(),
                  .early_claims = change.early_claims(),
                  .restart_pods = policy.restart_pods,
                  .await_earlier_growth = !policy.only_template.empty() && !policy.move_volumes,
                  .claim_diffs = change.claim_diffs(),
                  .moves = moves_of(change),
                  .is_in_release = [&](const kube::Object& live) {
                    return change.by_helm() && change.find_previous(live.key()) != nullptr;
                  }};
  if (change.helm.create_namespace) goal.namespace_to_create = namespace_of(change);
  for (auto& early : goal.early_claims) {
    // A logs PVC gets the release's metadata too, so that Helm can adopt it if the post-renderer later
    // declares it.
    if (early.origin != plan::EarlyClaim::Origin::claim_template && !change.release.empty())
      early.claim = kube::Claim(change.as_applied(early.claim));
  }
  return plan::order_steps(goal);
}

std::vector<plan::Move> moves_of(const Change& change) {
  std::vector<plan::Move> moves;
  if (!change.settings.storage.move_volumes) return moves;
  const auto add = [&](const auto& diffs) {
    for (const auto& diff : diffs) {
      if (auto move = plan::move_of(diff, change.settings.move_image)) moves.push_back(std::move(*move));
    }
  };
  add(change.claim_diffs());
  add(change.diffs());
  return plan::joined_by_replica(std::move(moves), change.cluster);
}

plan::Steps plan_patches(const Change& change) {
  plan::Steps plan;
  for (const auto& object : change.next.objects) {
    if (change.must_clear_rolling_update(object)) plan.emplace_back(plan::ClearRollingUpdate{object});
  }
  if (!change.settings.keep_in_use) return plan;
  for (const auto& [definition, users] : dropped_in_use(change))
    plan.emplace_back(plan::KeepObject{change.cluster.find_resource(definition).value(), definition});
  return plan;
}

kube::Object namespace_of(const Change& change) {
  return kube::Object::named("v1", "Namespace", "", change.ns)
      .with({{"metadata", {{"labels", {{"name", change.ns}}}}}});
}

operations::Owner owner_of(const Context& context) {
  auto objects = context.next.objects;
  objects.insert(objects.end(), context.baseline.objects.begin(), context.baseline.objects.end());
  return {context.ns, context.release, objects};
}

}  // namespace checks
