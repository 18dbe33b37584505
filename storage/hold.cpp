#include "storage/hold.hpp"

#include <algorithm>

#include "storage/journal.hpp"
#include "storage/outdated_pods.hpp"

namespace storage {
namespace {

using kube::Object;
using kube::Workload;
using util::Json;
namespace resources = kube::resources;

constexpr const char* held_annotation = "helm-milvus/held";
constexpr const char* ending_label = "helm-milvus/hold-ends";
constexpr const char* partition_path = "spec.updateStrategy.rollingUpdate.partition";

Json note_of(const Object& workload) {
  if (workload.annotation(held_annotation).empty()) return {{"version", 1}};
  auto note = Json::parse(workload.annotation(held_annotation), nullptr, false);
  if (util::at(note, "version") != 1)
    throw util::Error("the annotation {} of {} is damaged, or needs a later helm-milvus", held_annotation,
                      workload.title());
  return note;
}

Json with_note(const Json& note, const Json& spec = nullptr) {
  Json patch = {
      {"metadata", {{"annotations", {{held_annotation, note.is_null() ? Json() : Json(note.dump())}}}}}};
  if (!spec.is_null()) patch["spec"] = spec;
  return patch;
}

// Null unless we have stopped it.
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

// Patches the workload as it is now, unless `make` gives null. Returns it afterwards, or nothing if it has
// gone.
std::optional<Workload> update(const Context& context, const Object& workload,
                               const std::function<Json(const Workload&)>& make) {
  std::optional<Workload> live;
  kube::Response answer;
  const auto is_done = [&] {
    live = context.read_again(workload);
    Json patch = live ? make(*live) : Json();
    if (patch.is_null()) return true;
    patch["metadata"]["resourceVersion"] = live->at("metadata.resourceVersion");
    answer = context.client.patch(kube::resource_of(workload), *live, patch);
    if (answer.conflict()) return false;
    live.emplace(kube::require(answer, "change " + workload.title()));
    return true;
  };
  if (!context.within(std::chrono::minutes(1)).wait_until(is_done))
    throw kube::ApiError("change " + workload.title(), answer);
  return live;
}

// A field that we own would make Helm's next server-side apply conflict.
std::optional<Workload> disown_fields(const Context& context, const Object& workload) {
  return update(context, workload, [](const Workload& live) {
    Json others = Json::array();
    for (const Json& entry : live.at("metadata.managedFields")) {
      if (util::text(entry, "manager") != field_manager) others.push_back(entry);
    }
    if (others.size() == live.at("metadata.managedFields").size()) return Json();
    if (others.empty()) others.push_back(Json::object());  // an empty list would leave them as they are
    return Json{{"metadata", {{"managedFields", others}}}};
  });
}

std::optional<Workload> update_held(const Context& context, const Object& workload,
                                    const std::function<Json(const Workload&, Json note)>& make) {
  update(context, workload,
         [&](const Workload& live) { return is_held(live) ? make(live, note_of(live)) : Json(); });
  return disown_fields(context, workload);
}

kube::Objects replica_sets_owned_by(const Context& context, const Object& deployment) {
  auto sets = context.client.list(resources::replica_sets, deployment.ns(), {.metadata_only = true});
  std::erase_if(sets, [&](const Object& each) { return !each.has_owner("uid", deployment.uid()); });
  return sets;
}

void await_stop(const Context& context, const Workload& deployment) {
  const auto has_stopped = [&] {
    const auto live = context.read_again(deployment);
    if (!live || live->replicas() > 0) return true;
    if (!kube::is_observed(*live)) return false;
    const auto sets = replica_sets_owned_by(context, *live);
    return std::ranges::none_of(
        context.client.list(resources::pods, deployment.ns()), [&](const Object& pod) {
          return !kube::is_finished_pod(pod) && std::ranges::any_of(sets, [&](const Object& set) {
            return pod.has_owner("uid", set.uid());
          });
        });
  };
  if (!context.wait_until(has_stopped))
    throw util::Error("the pods of {} have not stopped. Run the same command again to go on.",
                      deployment.title());
  context.say(deployment.title() + ": its pods have stopped, until Helm has applied the release");
}

void end_hold_of_set(const Context& context, const Object& set) {
  // Under a partition, an evicted pod would come back on its old revision. If Helm has set the partition, the
  // controller is at work already.
  const auto live = update_held(context, set, [](const Workload& each, Json note) {
    if (!note.contains("heldAt") || each.at(partition_path) != note["heldAt"]) return Json();
    note["strategy"] = each.at("spec.updateStrategy");
    return with_note(note, on_delete());
  });
  if (!live || !is_held(*live)) return;
  const auto restore_strategy = [&] {
    update_held(context, set, [](const Workload& each, const Json& note) {
      if (!note.contains("strategy") || each.text("spec.updateStrategy.type") != "OnDelete") return Json();
      return Json{{"spec", rolling_from(note["strategy"], util::integer(util::at(note, "partition")))}};
    });
  };
  const Json note = note_of(*live);
  restart_outdated(context, *live,
                   {.partition = util::integer(util::at(note, "partition")),
                    .rolls = note.contains("partition"),
                    .restore_strategy = restore_strategy});
  restore_strategy();
}

// Its controller copies our annotations to its ReplicaSets, from where kubectl rollout undo would bring them
// back. It does not copy labels, so one marks the hold until those are clean.
void end_hold_of_deployment(const Context& context, const Object& deployment) {
  const auto live = update_held(context, deployment, [](const Workload& each, const Json& /*note*/) {
    const Json count = stopped_count(each);
    auto patch = with_note(nullptr, count.is_null() ? Json() : Json{{"replicas", count}});
    patch["metadata"]["labels"][ending_label] = "true";
    return patch;
  });
  if (!live || !is_held(*live)) return;
  context.within(std::chrono::seconds(10)).wait_until([&] {
    return kube::is_observed(context.read_again(*live).value_or(*live));
  });
  for (const auto& set : replica_sets_owned_by(context, *live)) {
    if (set.annotation(held_annotation).empty() && set.annotation(replaces_annotation).empty()) continue;
    context.client.patch(
        resources::replica_sets, set,
        {{"metadata", {{"annotations", {{held_annotation, nullptr}, {replaces_annotation, nullptr}}}}}});
  }
}

}  // namespace

Json patch_to_hold(const Workload& live, const Diff& diff) {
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

bool is_held(const Object& workload) {
  return kube::is_replaceable(workload) &&
         !(workload.annotation(held_annotation).empty() && workload.label(ending_label).empty());
}

bool must_stop_for_helm(const Object& workload) {
  return is_held(workload) && note_of(workload).contains("stops");
}

void renew_hold(const Context& context, const Object& workload) {
  update_held(context, workload, [](const Workload& each, Json note) {
    if (!note.contains("strategy")) return Json();
    const Json strategy = note["strategy"];
    note.erase("strategy");
    note["heldAt"] = each.replicas();
    return with_note(note, rolling_from(strategy, note["heldAt"]));
  });
}

void stop_held(const Context& context, const Object& deployment) {
  const auto live = update_held(context, deployment, [](const Workload& each, Json note) {
    if (each.replicas() == 0) return Json();
    note["replicas"] = each.replicas();
    return with_note(note, {{"replicas", 0}});
  });
  if (live && is_held(*live)) await_stop(context, *live);
}

void start_held(const Context& context, const Object& workload) {
  update_held(context, workload, [](const Workload& each, Json note) {
    if (!note.contains("replicas")) return Json();
    const Json count = stopped_count(each);
    note.erase("replicas");
    return with_note(note, count.is_null() ? Json() : Json{{"replicas", count}});
  });
}

void end_hold(const Context& context, const Object& workload) {
  if (kube::is_stateful_set(workload)) end_hold_of_set(context, workload);
  if (kube::is_deployment(workload)) end_hold_of_deployment(context, workload);
  update_held(context, workload, [](const Workload& /*each*/, const Json& /*note*/) {
    auto patch = with_note(nullptr);
    patch["metadata"]["labels"][ending_label] = nullptr;
    return patch;
  });
}

}  // namespace storage
