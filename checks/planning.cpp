#include "checks/planning.hpp"

#include <set>

#include "checks/in_use.hpp"
#include "storage/move/move_journal.hpp"
#include "storage/move/replica.hpp"

namespace checks {

storage::Plan plan_storage(const Change& change) {
  const storage::Policy& policy = change.settings().storage;
  storage::Goal goal{.diffs = change.diffs(),
                     .early_claims = change.early_claims(),
                     .restart_pods = policy.restart_pods,
                     .await_earlier_growth = !policy.only_template.empty() && !policy.move_volumes,
                     .claim_diffs = change.claim_diffs(),
                     .moves = moves_of(change)};
  if (change.helm().create_namespace) goal.namespace_to_create = namespace_of(change);
  for (auto& early : goal.early_claims) {
    // A logs PVC gets the release's metadata too, so that Helm can adopt it if the post-renderer later
    // declares it.
    if (early.origin != storage::EarlyClaim::Origin::claim_template && !change.release().empty())
      early.claim = kube::Claim(change.as_applied(early.claim));
  }
  return storage::plan_steps(goal);
}

std::vector<storage::Move> moves_of(const Change& change) {
  std::vector<storage::Move> moves;
  if (!change.settings().storage.move_volumes) return moves;
  const auto add = [&](const auto& diffs) {
    for (const auto& diff : diffs) {
      if (auto move = storage::move_of(diff, change.settings().move_image)) moves.push_back(std::move(*move));
    }
  };
  add(change.claim_diffs());
  add(change.diffs());
  return storage::joined_by_replica(std::move(moves), change.cluster());
}

kube::Objects moves_in_progress(const kube::Snapshot& cluster, const std::string& release,
                                const kube::Objects& next, const kube::Objects& previous) {
  std::set<kube::Key> keys;
  std::set<std::string> namespaces;
  for (const auto* objects : {&next, &previous}) {
    for (const kube::Object& object : *objects) {
      auto claims = kube::mounted_claims(object);
      if (kube::is_claim(object)) claims.push_back(object.name());
      for (const auto& name : claims) keys.insert({"", "PersistentVolumeClaim", object.ns(), name});
      if (kube::is_stateful_set(object)) keys.insert(object.key());
    }
  }
  for (const auto& key : keys) namespaces.insert(key.ns);
  kube::Objects journals;
  for (const auto& ns : namespaces) {
    for (const auto& journal : cluster.list(storage::move_kind, ns)) {
      const auto notice = storage::MoveNotice::of(journal);
      if (keys.contains(notice.subject.key()) || (!release.empty() && notice.release == release) ||
          std::ranges::any_of(notice.claims, [&](const std::string& name) {
            return keys.contains({"", "PersistentVolumeClaim", ns, name});
          }))
        journals.push_back(journal);
    }
  }
  return journals;
}

storage::Plan plan_patches(const Change& change) {
  storage::Plan plan;
  for (const auto& object : change.next().objects) {
    if (change.must_clear_rolling_update(object)) plan.emplace_back(storage::ClearRollingUpdate{object});
  }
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
