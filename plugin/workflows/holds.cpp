#include "plugin/workflows/holds.hpp"

#include <algorithm>

#include "checks/rollouts.hpp"
#include "helm/hooks.hpp"
#include "plugin/workflows/journals.hpp"
#include "storage/hold.hpp"
#include "storage/restart.hpp"
#include "util/cluster_flags.hpp"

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
  std::ranges::stable_sort(held, {}, kube::is_stateful_set);
  return held;
}

// To the last good revision, not counting the last `ignored` ones. "" if there is none.
std::string way_back(const Scope& scope, const std::string& release, std::size_t ignored) {
  auto history = scope.releases().history(release);
  history.resize(history.size() - std::min(ignored, history.size()));
  const auto good = helm::last_good_revision(history);
  return good ? fmt::format(" Or go back: helm milvus rollback {} {} {} --recreate", release, good->number,
                            util::helm_flags(scope.ns))
              : "";
}

util::Error with_ways_on(const Scope& scope, const std::string& release, const util::Error& error) {
  return util::Error(
      "{}\nWhen that is fixed, go on: helm milvus recover {} {}\nOr upgrade again with other values.{}",
      error.what(), release, util::helm_flags(scope.ns), way_back(scope, release, 1));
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
    if (const auto down = storage::other_pod_down(*live, kube::Object(),
                                                  scope.client().list(kube::resources::pods, live->ns()))) {
      scope.say(fmt::format(
          "WARNING  Helm runs without --wait, because pod {} is down and restarts only after Helm.", *down));
      return given.without({"wait", "wait-for-jobs"});
    }
  }
  return given;
}

void stop_holds(const Scope& scope, const checks::Change& change) {
  for (const auto& each : change.next().objects) {
    if (checks::is_stopped_again(change, each)) storage::stop_held(scope.storage(), each);
  }
}

void end_holds(const Scope& scope, const checks::Change& change, bool advises) {
  for (const auto& workload : held_by(change)) {
    try {
      storage::end_hold(scope.storage(), workload);
    } catch (const util::Error& error) {
      if (!advises) throw;
      throw with_ways_on(scope, change.release(), error);
    }
  }
}

void ease_holds(const Scope& scope, const checks::Change& change) {
  for (const auto& workload : held_by(change)) {
    try {
      storage::start_held(scope.storage(), workload);
      if (kube::is_stateful_set(workload) &&
          storage::is_held(scope.storage().read_again(workload).value_or(kube::Workload(workload))))
        scope.say(workload.title() +
                  " is held: no pod of it is updated until helm milvus upgrade or rollback ends that.");
    } catch (const util::Error& error) {
      scope.say(fmt::format("WARNING  {}\nRun helm milvus recover {} {}", error.what(), change.release(),
                            util::helm_flags(change.ns())));
    }
  }
}

void recover_hold(const Scope& scope, const kube::Object& workload) {
  const auto release = workload.annotation(helm::release_name_annotation);
  if (awaits_helm(scope, workload)) {
    storage::start_held(scope.storage(), workload);
    return scope.say(
        fmt::format("WARNING  {} runs, and stays held, since Helm has not finished the change that it was "
                    "replaced for.\nRun that command again.{}",
                    workload.title(), way_back(scope, release, 0)));
  }
  try {
    storage::end_hold(scope.storage(), workload);
  } catch (const util::Error& error) {
    throw with_ways_on(scope, release, error);
  }
}

}  // namespace plugin
