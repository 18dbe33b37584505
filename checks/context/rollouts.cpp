#include "checks/context/rollouts.hpp"

#include <algorithm>

#include "lib/kube/model/pod_inputs.hpp"
#include "lib/kube/queries.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/plan/stages.hpp"
#include "lib/util/shown_values.hpp"

// Finds which workloads get new pods and how many running pods restart, by comparing each predicted workload
// with the live one. It allows for partitions, OnDelete, paused rollouts, and pods that already have the
// wanted template.
namespace checks {
namespace {

bool has_template(const kube::Object& workload, util::Json stored) {
  if (!stored.is_object()) return false;
  stored.erase("$patch");
  stored.merge_patch({{"metadata", {{"labels", {{"pod-template-hash", nullptr}}}}}});
  return util::pruned(stored) == util::pruned(kube::pod_template(workload));
}

std::int64_t ready_pods_like(const Change& change, const kube::Object& live, const kube::Object& next) {
  if (kube::is_stateful_set(live)) {
    const auto current = live.text("status.currentRevision");
    if (current == live.text("status.updateRevision")) return 0;
    const auto revision = change.cluster.find({"apps", "ControllerRevision"}, live.ns(), current);
    if (!revision || !has_template(next, revision->at("data.spec.template"))) return 0;
    return std::ranges::count_if(pods_of(change, live), [&](const kube::Object& pod) {
      return kube::is_ready_pod(pod) && pod.label("controller-revision-hash") == current;
    });
  }
  if (!kube::is_rolling_deployment(live)) return 0;
  for (const auto& each : kube::replica_sets_of(change.cluster, live)) {
    if (has_template(next, kube::pod_template(each))) return kube::ready_pods(each);
  }
  return 0;
}

std::vector<ImageChange> image_changes(const kube::Object& live, const kube::Object& next) {
  std::vector<ImageChange> changes;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(next))) {
    for (const util::Json* old : kube::all_containers(kube::pod_spec(live))) {
      if (util::at(*old, "name") == util::at(*container, "name") &&
          util::at(*old, "image") != util::at(*container, "image"))
        changes.push_back({util::text(*container, "name"), util::shown("image", util::text(*old, "image")),
                           util::shown("image", util::text(*container, "image"))});
    }
  }
  return changes;
}

// Whether an earlier run has applied a pod template that its staged rollout has not yet let through.
bool waits_for_its_stage(const kube::Object& live) {
  const char* updated =
      live.kind() == "DaemonSet" ? "status.updatedNumberScheduled" : "status.updatedReplicas";
  return plan::is_staged(live) && util::integer(live.at(updated)) < kube::wanted_pods(live);
}

std::int64_t deferred_pod_count(const kube::Object& workload, std::int64_t pods) {
  if (workload.text("spec.updateStrategy.type") == "OnDelete" || workload.at("spec.paused") == true ||
      workload.kind().starts_with("Replica"))
    return pods;
  return std::clamp<std::int64_t>(util::integer(workload.at("spec.updateStrategy.rollingUpdate.partition")),
                                  0, pods);
}

}  // namespace

std::optional<Rollout> rollout_of(const Change& change, const kube::Object& object) {
  if (!kube::makes_pods(object)) return std::nullopt;
  const PredictedWorkload& predicted = change.predicted(object);
  const auto& live = predicted.live;
  const auto& workload = predicted.workload;
  if (kube::wanted_pods(workload) <= 0 && object.kind() != "DaemonSet") return std::nullopt;
  if (!live) return Rollout{workload};
  if (kube::is_job(object) || kube::is_pod(object)) return std::nullopt;  // their pods cannot change
  const bool changes_address = change.recreation_of(object) != nullptr &&
                               object.text("spec.serviceName") != live->text("spec.serviceName");
  const bool replaces_pods = predicted.changes_template || changes_address || waits_for_its_stage(*live) ||
                             (change.helm.recreate_pods && object.kind() != "CronJob");
  if (!replaces_pods && kube::wanted_pods(workload) <= kube::wanted_pods(*live)) return std::nullopt;
  Rollout rollout{workload, live, replaces_pods};
  if (predicted.changes_template && !change.helm.recreate_pods) {
    rollout.kept_pods = kube::Known<std::int64_t>::from([&] {
                          return ready_pods_like(change, *live, workload);
                        }).value_or_empty();
  }
  if (rollout.kept_pods > 0 && rollout.kept_pods >= kube::wanted_pods(workload)) return std::nullopt;
  return rollout;
}

std::vector<Rollout> rollouts_of(const Change& change, Findings& findings) {
  std::vector<Rollout> rollouts;
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (auto rollout = rollout_of(change, object)) rollouts.push_back(std::move(*rollout));
  });
  return rollouts;
}

void for_each_reconfigured(const Change& change, const kube::Object& manifest,
                           const std::function<void(const Container*, const Container&)>& judge) {
  const PredictedWorkload& predicted = change.predicted(manifest);
  const ClusterAtPodStart at_start(change, manifest);
  const auto is_changed = [&](const auto& reference) {
    const kube::Object* next = change.find_next(reference.object);
    return next != nullptr && next->json() != change.previous_manifest(reference.object);
  };
  if (predicted.live && !predicted.changes_template &&
      std::ranges::none_of(kube::references_of_pods(predicted.workload, kube::Optional::included),
                           is_changed))
    return;
  const auto before =
      predicted.live ? containers_of(ClusterAtPodStart(change), *predicted.live) : std::vector<Container>();
  for (const Container& next : containers_of(at_start, predicted.workload)) {
    const auto old = std::ranges::find(before, next.name(), &Container::name);
    judge(old == before.end() ? nullptr : &*old, next);
  }
}

bool is_stopped_again(const Change& change, const kube::Object& manifest) {
  return kube::is_deployment(manifest) && change.recreation_of(manifest) == nullptr &&
         kube::Known<bool>::from([&] {
           const auto live = change.cluster.find(manifest.key());
           return live && operations::must_stop_for_helm(*live) &&
                  change.predicted(manifest).changes_template;
         }).value_or_empty();
}

kube::Objects pods_of(const Change& change, const kube::Object& workload) {
  kube::Objects pods;
  if (util::pruned(workload.at("spec.selector")).is_null()) return pods;
  std::ranges::copy_if(change.cluster.list(kube::kinds::pod, workload.ns()), std::back_inserter(pods),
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

std::vector<Restart> restarts_of(const Change& change) {
  std::vector<Restart> restarts;
  for (const auto& object : change.next.objects) {
    const auto known = kube::Known<std::optional<Rollout>>::from([&] { return rollout_of(change, object); });
    const auto& rollout = known.value_or_empty();
    if (!rollout || !rollout->live || !rollout->replaces_pods || object.kind() == "CronJob") continue;
    const auto pods = std::min(kube::wanted_pods(*rollout->live), kube::wanted_pods(rollout->workload)) -
                      rollout->kept_pods;
    if (pods <= 0) continue;
    // Where the plugin has paused the workload, only the manifest's pause or partition counts. A
    // new serviceName reaches a pod only by a restart.
    const bool restarts_all = change.helm.recreate_pods ||
                              (change.recreation_of(object) != nullptr &&
                               object.text("spec.serviceName") != rollout->live->text("spec.serviceName"));
    const bool is_paused_by_us = plan::is_paused(*rollout->live) || plan::is_staged(*rollout->live);
    const auto deferred_pods =
        restarts_all ? 0 : deferred_pod_count(is_paused_by_us ? object : rollout->workload, pods);
    restarts.push_back(
        {object, pods - deferred_pods, deferred_pods, image_changes(*rollout->live, rollout->workload)});
  }
  return restarts;
}

}  // namespace checks
