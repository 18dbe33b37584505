#include "lib/operations/recreate/pause.hpp"

#include <algorithm>
#include <map>

#include "lib/kube/model/workloads.hpp"
#include "lib/operations/eviction.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/recreation.hpp"

// Pauses and resumes the rollout of a workload that --recreate has replaced. The state is a JSON annotation
// on the workload, called the note here, which records the partition, update strategy or number of replicas
// to restore. Each change to the spec is written together with its note, so any later run can continue.
namespace operations {
namespace {

using kube::Object;
using kube::Workload;
using util::Json;
namespace resources = kube::resources;
constexpr const char* revision_label = "controller-revision-hash";
constexpr const char* partition_path = "spec.updateStrategy.rollingUpdate.partition";

Json note_of(const Object& workload) {
  if (workload.annotation(plan::paused_annotation).empty()) return {{"version", 1}};
  auto note = Json::parse(workload.annotation(plan::paused_annotation), nullptr, false);
  if (util::at(note, "version") != 1)
    throw util::Error("the annotation {} of {} is damaged, or needs a later helm-milvus",
                      plan::paused_annotation, workload.title());
  return note;
}

Json with_note(const Json& note, const Json& spec = nullptr) {
  Json patch = {
      {"metadata",
       {{"annotations", {{plan::paused_annotation, note.is_null() ? Json() : Json(note.dump())}}}}}};
  if (!spec.is_null()) patch["spec"] = spec;
  return patch;
}

// Returns the number of replicas to restore, or null unless the plugin has scaled the workload to 0.
Json stopped_count(const Workload& live) {
  return live.replicas() == 0 ? util::at(note_of(live), "replicas") : Json();
}

Json on_delete() {
  return {{"updateStrategy", {{"type", "OnDelete"}, {"rollingUpdate", nullptr}}}};
}

Json rolling_from(Json strategy, const Json& partition) {
  strategy["type"] = "RollingUpdate";
  strategy["rollingUpdate"]["partition"] = partition;
  return {{"updateStrategy", strategy}};
}

// Patches the workload if its rollout is still paused. Returns it afterwards, or nothing if it has gone.
std::optional<Workload> update_paused(const Context& context, const Object& workload,
                                      const std::function<Json(const Workload&, Json note)>& make) {
  const auto& resource = kube::resource_of(workload);
  update(context, resource, workload, [&](const Object& live) {
    return plan::is_paused(live) ? make(Workload(live), note_of(live)) : Json();
  });
  const auto live = restore_field_managers(context, resource, workload);
  return live ? std::optional(Workload(*live)) : std::nullopt;
}

// Whether the plugin must restart this pod. The controller replaces a pod of an older revision itself, unless
// the strategy is OnDelete. `note` has the partition that the chart asks for, if it asks for a rolling
// update.
bool is_outdated(const kube::StatefulSet& set, const Object& pod, const Json& note) {
  if (!pod.has_owner("uid", set.uid()) || pod.is_terminating()) return false;
  if (!plan::pods_lacking_volumes(set, {&pod, 1}).empty()) return true;
  if (note.contains("partition") && pod.label(revision_label) != set.text("status.updateRevision") &&
      set.ordinal_of(pod).value() - set.first_ordinal() >= util::integer(note["partition"]))
    return set.text("spec.updateStrategy.type") == "OnDelete";
  return pod.text("spec.subdomain") != set.text("spec.serviceName");
}

bool can_never_be_evicted(const Context& context, const Object& pod) {
  return std::ranges::any_of(context.client.list(resources::budgets, pod.ns()), [&](const Object& each) {
    return kube::budget_covers(each, pod.at("metadata.labels")) && each.at("status.expectedPods") == 1 &&
           kube::never_allows_eviction(each, 1);
  });
}

void resume_stateful_set(const Context& context, const Object& set) {
  // Under a partition, an evicted pod would come back on its old revision. If Helm has set the partition, the
  // controller is at work already.
  const auto live = update_paused(context, set, [](const Workload& each, Json note) {
    if (!note.contains("heldAt") || each.at(partition_path) != note["heldAt"]) return Json();
    note["strategy"] = each.at("spec.updateStrategy");
    return with_note(note, on_delete());
  });
  if (!live || !plan::is_paused(*live)) return;
  const auto restore_strategy = [&] {
    update_paused(context, set, [](const Workload& each, const Json& note) {
      if (!note.contains("strategy") || each.text("spec.updateStrategy.type") != "OnDelete") return Json();
      return Json{{"spec", rolling_from(note["strategy"], util::integer(util::at(note, "partition")))}};
    });
  };
  const Json note = note_of(*live);
  const auto leave_to_controller = [&](const kube::StatefulSet& now, const Object& pod) {
    if (util::at(note, "partition") != 0 || now.replicas() != 1 || !can_never_be_evicted(context, pod))
      return false;
    // A new serviceName alone makes no new revision, so the pod is marked as outdated.
    const Json outdated = {{"metadata", {{"uid", pod.uid()}, {"labels", {{revision_label, "outdated"}}}}}};
    kube::require(context.client.patch(resources::pods, pod, outdated), "label " + pod.title());
    restore_strategy();
    context.say(pod.title() +
                ": its PodDisruptionBudget would never allow an eviction, so Kubernetes restarts it, as in "
                "any upgrade");
    return true;
  };
  const auto is_still_resuming = [&](const kube::StatefulSet& now) {
    if (now.uid() != live->uid() || !plan::is_paused(now)) return false;
    if (note.contains("strategy") && !note_of(now).contains("strategy"))
      throw util::Error("another command has paused the rollout of {} again.", now.title());
    return true;
  };
  restart_one_at_a_time(context, set,
                        {.selects = [&](const kube::StatefulSet& now,
                                        const Object& pod) { return is_outdated(now, pod, note); },
                         .like_rolling_update = true,
                         .is_still_wanted = is_still_resuming,
                         .restart_otherwise = leave_to_controller});
  restore_strategy();
}

// The Deployment controller copies annotations to its ReplicaSets, but not labels. So a label marks the pause
// until the ReplicaSets are clean.
void resume_deployment(const Context& context, const Object& deployment) {
  const auto live = update_paused(context, deployment, [](const Workload& each, const Json& /*note*/) {
    const Json count = stopped_count(each);
    auto patch = with_note(nullptr, count.is_null() ? Json() : Json{{"replicas", count}});
    patch["metadata"]["labels"][plan::resuming_label] = "true";
    return patch;
  });
  if (!live || !plan::is_paused(*live)) return;
  remove_from_replica_sets(context, *live, {plan::paused_annotation, replaces_annotation});
}

}  // namespace

Json pausing_patch(const Workload& live, const plan::Diff& diff) {
  const Workload& wanted = diff.wanted;
  Json note = {{"version", 1}};
  if (kube::is_stateful_set(live)) {
    if (wanted.text("spec.updateStrategy.type") == "OnDelete") return with_note(note, on_delete());
    note["partition"] = util::integer(wanted.at(partition_path));
    note["heldAt"] = live.replicas();
    return with_note(note, rolling_from(live.at("spec.updateStrategy"), note["heldAt"]));
  }
  const Json count = stopped_count(live);
  if (!diff.stops_pods && count.is_null()) return with_note(note);
  note["stops"] = true;
  note["replicas"] =
      wanted.at("spec.replicas") == 0 ? Json(0) : (count.is_null() ? Json(live.replicas()) : count);
  return with_note(note, {{"replicas", 0}});
}

bool must_stop_for_helm(const Object& workload) {
  return plan::is_paused(workload) && note_of(workload).contains("stops");
}

void pause_again(const Context& context, const Object& workload) {
  update_paused(context, workload, [](const Workload& each, Json note) {
    if (!note.contains("strategy")) return Json();
    const Json strategy = note["strategy"];
    note.erase("strategy");
    note["heldAt"] = each.replicas();
    return with_note(note, rolling_from(strategy, note["heldAt"]));
  });
}

void stop_paused(const Context& context, const Object& deployment) {
  bool is_still_paused = false;
  const bool has_stopped = scale_to_zero(context, deployment, [&](const Object& live) {
    is_still_paused = plan::is_paused(live);
    if (!is_still_paused || kube::wanted_pods(live) == 0) return Json();
    Json note = note_of(live);
    note["replicas"] = kube::wanted_pods(live);
    return with_note(note);
  });
  if (!is_still_paused) return;
  if (!has_stopped)
    throw util::Error("the pods of {} have not stopped. Run the same command again to go on.",
                      deployment.title());
  context.say(deployment.title() + ": its pods have stopped, until Helm has applied the release");
}

void scale_back_up(const Context& context, const Object& workload) {
  update_paused(context, workload, [](const Workload& each, Json note) {
    if (!note.contains("replicas")) return Json();
    const Json count = stopped_count(each);
    note.erase("replicas");
    return with_note(note, count.is_null() ? Json() : Json{{"replicas", count}});
  });
}

void resume_rollout(const Context& context, const Object& workload) {
  if (kube::is_stateful_set(workload)) resume_stateful_set(context, workload);
  if (kube::is_deployment(workload)) resume_deployment(context, workload);
  update_paused(context, workload, [](const Workload& /*each*/, const Json& /*note*/) {
    auto patch = with_note(nullptr);
    patch["metadata"]["labels"][plan::resuming_label] = nullptr;
    return patch;
  });
}

}  // namespace operations
