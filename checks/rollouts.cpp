#include "checks/rollouts.hpp"

#include <algorithm>

namespace checks {

std::optional<Rollout> rollout_of(const Change& change, const kube::Object& object) {
  if (!kube::makes_pods(object)) return std::nullopt;
  const auto& [manifest, live, workload, changes_template] = change.forecast(object);
  if (kube::wanted_pods(workload) <= 0 && object.kind() != "DaemonSet") return std::nullopt;
  if (!live) return Rollout{workload};
  if (kube::is_job(object) || kube::is_pod(object)) return std::nullopt;  // their pods cannot change
  const bool replaces_pods = changes_template || (change.helm().recreate_pods && object.kind() != "CronJob");
  if (!replaces_pods && kube::wanted_pods(workload) <= kube::wanted_pods(*live)) return std::nullopt;
  return Rollout{workload, live, replaces_pods};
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
