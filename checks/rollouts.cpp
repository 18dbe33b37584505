#include "checks/rollouts.hpp"

#include <algorithm>

#include "checks/dry_run.hpp"
#include "helm/hooks.hpp"

namespace checks {
namespace {

// What the server would store. Returns nothing if it refuses the object, or was not asked about all of it.
std::optional<kube::Object> as_stored(const Change& change, const kube::Object& object) {
  if (!change.settings().storage.only_template.empty() || helm::is_prepare_hook(object) ||
      !server_accepts(change, object) || kube::pod_spec(as_tried(change, object)) != kube::pod_spec(object))
    return std::nullopt;
  const kube::Object stored(dry_run(change, object).body, object.source());
  if (!kube::makes_pods(stored)) return std::nullopt;
  if (!kube::is_stateful_set(object)) return stored;
  return stored.with({{"spec", {{"volumeClaimTemplates", object.at("spec.volumeClaimTemplates")}}}});
}

// The manifest, with the live number of replicas if it leaves that to others.
kube::Object as_estimated(const Change& change, const kube::Object& object, const kube::Object& live) {
  const bool keeps_count = object.at("spec.replicas").is_null() &&
                           util::at(change.previous_manifest(object.key()), "spec.replicas").is_null();
  return object.with({{"status", live.at("status")},
                      {"spec", {{"replicas", (keeps_count ? live : object).at("spec.replicas")}}}});
}

}  // namespace

kube::Object workload_afterwards(const Change& change, const kube::Object& object) {
  const auto live = helm::is_hook(object) ? std::nullopt : change.cluster().find(object.key());
  if (live && !change.rolls(object) && !change.helm().force_replace)
    return as_estimated(change, object, *live).with({{"spec", {{"template", live->at("spec.template")}}}});
  if (auto stored = as_stored(change, object)) return *stored;
  return live ? as_estimated(change, object, *live) : object;
}

std::optional<Rollout> rollout_of(const Change& change, const kube::Object& object) {
  if (!kube::makes_pods(object)) return std::nullopt;
  const auto live = helm::is_hook(object) ? std::nullopt : change.cluster().find(object.key());
  if (live && (kube::is_job(object) || kube::is_pod(object)))
    return std::nullopt;  // their pods cannot change
  Rollout rollout{workload_afterwards(change, object), live};
  // The status that the server gives a new DaemonSet says that it wants no pods.
  if (!live) rollout.workload = rollout.workload.with({{"status", nullptr}});
  const bool is_daemon_set = object.kind() == "DaemonSet";
  if (kube::wanted_pods(rollout.workload) <= 0 && !is_daemon_set) return std::nullopt;
  if (!live) return rollout;

  if (change.rolls(object) || change.helm().force_replace) {
    const auto stored = as_stored(change, object);
    rollout.replaces_pods =
        stored ? kube::pod_template(*stored) != kube::pod_template(*live) : change.rolls(object);
  }
  rollout.replaces_pods =
      rollout.replaces_pods || (change.helm().recreate_pods && object.kind() != "CronJob");
  if (rollout.replaces_pods || kube::wanted_pods(rollout.workload) > kube::wanted_pods(*live)) return rollout;
  return std::nullopt;
}

std::vector<Rollout> rollouts_of(const Change& change, Findings& findings) {
  std::vector<Rollout> rollouts;
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (auto rollout = rollout_of(change, object)) rollouts.push_back(std::move(*rollout));
  });
  return rollouts;
}

kube::Objects pods_of(const Change& change, const kube::Object& workload) {
  kube::Objects pods;
  if (util::pruned(workload.at("spec.selector")).is_null()) return pods;
  std::ranges::copy_if(change.cluster().list(kube::kinds::pod, workload.ns()), std::back_inserter(pods),
                       [&](const kube::Object& pod) {
                         const bool is_anothers =
                             kube::is_stateful_set(workload)
                                 ? !kube::ordinal_after(workload.name() + "-", pod.name())
                                 : pod.has_owner("kind", "StatefulSet") || pod.has_owner("kind", "Job");
                         return !kube::is_finished_pod(pod) && !is_anothers &&
                                kube::selects(workload.at("spec.selector"), pod.at("metadata.labels"));
                       });
  return pods;
}

}  // namespace checks
