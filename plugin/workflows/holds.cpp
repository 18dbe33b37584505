#include "plugin/workflows/holds.hpp"

#include <algorithm>

#include "storage/hold.hpp"
#include "storage/restart.hpp"

namespace plugin {
namespace {

// Those that the change has replaced, and those that an earlier run has left. Deployments come first, because
// they may be down.
kube::Objects held_by(const checks::Change& change) {
  auto held = held_among(change.cluster(), change.next().objects);
  for (const auto& diff : change.diffs()) {
    if (diff.recreates() && std::ranges::count(held, diff.wanted.key(), &kube::Object::key) == 0)
      held.push_back(diff.wanted);
  }
  std::erase_if(held, [](const kube::Object& each) { return each.kind() == "DaemonSet"; });
  std::ranges::stable_sort(held, {}, kube::is_stateful_set);
  return held;
}

}  // namespace

kube::Objects held_among(const kube::Snapshot& cluster, const kube::Objects& manifests) {
  kube::Objects held;
  for (const auto& each : manifests) {
    if (!kube::is_replaceable(each)) continue;
    const auto live = kube::Known<std::optional<kube::Object>>::from([&] {
                        return cluster.find(each.key());
                      }).value_or_empty();
    if (live && storage::is_held(*live)) held.push_back(*live);
  }
  return held;
}

bool has_holds(const checks::Change& change) {
  return !held_by(change).empty();
}

helm::Flags flags_under_holds(const Scope& scope, const checks::Change& change, const helm::Flags& given) {
  if (!given.is_on("wait") || given.value("wait") == "hookOnly") return given;
  for (const auto& workload : held_by(change)) {
    const auto live = kube::is_stateful_set(workload) ? scope.storage().read_again(workload) : std::nullopt;
    if (!live || !storage::is_held(*live)) continue;
    if (const auto down = storage::other_pod_down(*live, kube::Object(), scope.client().list(kube::resources::pods, live->ns()))) {
      scope.say(fmt::format("WARNING  Helm runs without --wait, because pod {} is down and restarts only after Helm.", *down));
      return given.without({"wait", "wait-for-jobs"});
    }
  }
  return given;
}

void end_holds(const Scope& scope, const checks::Change& change) {
  for (const auto& workload : held_by(change)) storage::end_hold(scope.storage(), workload);
}

void ease_holds(const Scope& scope, const checks::Change& change) {
  for (const auto& workload : held_by(change)) {
    try {
      if (kube::is_deployment(workload)) {
        storage::end_hold(scope.storage(), workload);
      } else if (storage::is_held(scope.storage().read_again(workload).value_or(kube::Workload(workload)))) {
        scope.say(
            workload.title() +
            " is held: no pod of it is updated until helm milvus upgrade, rollback or recover ends that.");
      }
    } catch (const util::Error& error) {
      scope.say(fmt::format("WARNING  {}\nRun helm milvus recover {} -n {}", error.what(), change.release(),
                            change.ns()));
    }
  }
}

}  // namespace plugin
