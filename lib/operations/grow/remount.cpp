#include "lib/operations/grow/remount.hpp"

#include <algorithm>
#include <map>

#include "lib/operations/eviction.hpp"
#include "lib/operations/updates.hpp"
#include "lib/util/signals.hpp"

// Restarts pods so that a driver can grow their volumes offline. A StatefulSet's pods are evicted. A
// Deployment is scaled to 0 and back, with its number of replicas saved in an annotation so that a later run
// can finish the restart.
namespace operations {
namespace {

// The value is JSON with the keys version, replicas and managedFields.
constexpr const char* restarting_annotation = "helm-milvus/restarting";

// The kubelet releases a device only after it has reported the pod gone, and does not say when.
constexpr std::chrono::seconds time_to_unmount{3};

std::optional<kube::Object> owner_of(const Context& context, const kube::Object& object,
                                     const kube::Resource& resource) {
  for (const util::Json& owner : object.at("metadata.ownerReferences")) {
    if (util::text(owner, "kind") == resource.kind)
      return context.client.get(resource, object.ns(), util::text(owner, "name"));
  }
  return std::nullopt;
}

void scale_down_and_up(const Context& context, const kube::Object& deployment) {
  const util::SignalsDeferred uninterrupted;
  context.say(deployment.title() + ": scaled to 0, until its volumes are unmounted");
  scale_to_zero(context, deployment, [](const kube::Object& live) {
    if (is_in_mid_restart(live)) return util::Json();  // the answer to an earlier try was lost
    const util::Json note = {{"version", 1},
                             {"replicas", kube::wanted_pods(live)},
                             {"managedFields", live.at("metadata.managedFields")}};
    return util::Json{{"metadata", {{"annotations", {{restarting_annotation, note.dump()}}}}}};
  });
  context.clock.sleep(time_to_unmount);
  finish_restart(context, deployment);
}

// Returns why these pods may not be stopped, if there is a reason. Scaling ignores PodDisruptionBudgets, so
// the server must accept a dry-run eviction of every pod that would stop.
std::optional<std::string> obstacle_to_stopping(const Context& context, const kube::Objects& pods) {
  // Each dry run is judged alone, so two that pass do not show that both pods may go.
  if (std::ranges::count_if(pods, kube::is_ready_pod) > 1) return "several of its pods are Ready";
  for (const auto& pod : pods) {
    if (kube::is_finished_pod(pod)) continue;
    if (const auto refusal = try_to_evict(context, pod, kube::Write::dry_run))
      return fmt::format("{} cannot be evicted: {}", pod.title(), refusal->message());
  }
  return std::nullopt;
}

// Scales to 0 and back, because the replacement of an evicted pod would mount the volume before the old pod
// had released it. The Deployment and its pods are read for each try, because it may be scaled, or its pod
// replaced, during the wait.
void restart_deployment(const Context& context, kube::Object deployment) {
  std::optional<std::string> obstacle;
  const auto may_stop = [&] {
    const auto live = context.client.get(kube::resources::deployments, deployment.ns(), deployment.name());
    if (!live) throw util::Error("{} was deleted before it could be restarted.", deployment.title());
    deployment = *live;
    if (kube::wanted_pods(deployment) > 1)
      throw util::Error("All pods of {} would have to stop at once. Scale it to 0 and back yourself.",
                        deployment.title());
    obstacle = obstacle_to_stopping(context, pods_owned_by(context, deployment));
    return !obstacle;
  };
  if (!context.wait_until(may_stop))
    throw util::Error("{} was not restarted: {}\nRun the same command again to go on.", deployment.title(),
                      obstacle.value_or(""));
  scale_down_and_up(context, deployment);
  const bool is_back = context.wait_until([&] {
    const auto now = context.client.get(kube::resources::deployments, deployment.ns(), deployment.name());
    return now && !kube::is_rolling_deployment(*now) && kube::ready_pods(*now) >= kube::wanted_pods(*now);
  });
  if (!is_back)
    throw util::Error("{} did not come back Ready. See {}", deployment.title(),
                      util::Command("helm milvus status").in(deployment.ns()));
  context.say(deployment.title() + ": Ready");
}

}  // namespace

void restart_to_remount(const Context& context, const kube::Objects& pods) {
  std::map<kube::Key, std::pair<kube::Object, kube::Objects>> by_workload;
  for (const auto& pod : pods) {
    const auto replica_set = owner_of(context, pod, kube::resources::replica_sets);
    const auto workload = replica_set ? owner_of(context, *replica_set, kube::resources::deployments)
                                      : owner_of(context, pod, kube::resources::stateful_sets);
    if (!workload)
      throw util::Error("{} belongs to no StatefulSet or Deployment. Restart it yourself.", pod.title());
    by_workload[workload->key()].first = *workload;
    by_workload[workload->key()].second.push_back(pod);
  }
  for (const auto& [key, entry] : by_workload) {
    if (kube::is_stateful_set(entry.first)) {
      restart_pods(context, entry.first, entry.second);
    } else {
      restart_deployment(context, entry.first);
    }
  }
}

bool is_in_mid_restart(const kube::Object& object) {
  return kube::is_deployment(object) && !object.annotation(restarting_annotation).empty();
}

void finish_restart(const Context& context, const kube::Object& deployment) {
  const auto live = context.client.get(kube::resources::deployments, deployment.ns(), deployment.name());
  if (!live || !is_in_mid_restart(*live)) return;
  const auto note = util::Json::parse(live->annotation(restarting_annotation), nullptr, false);
  if (util::at(note, "version") != 1)
    throw util::Error("the annotation {} of {} is damaged, or needs a later helm-milvus",
                      restarting_annotation, live->title());
  const auto patch = [&](const util::Json& change) {
    kube::require(context.client.patch(kube::resources::deployments, *live, change),
                  "scale up " + live->title());
  };
  if (kube::wanted_pods(*live) == 0) {
    patch({{"spec", {{"replicas", util::at(note, "replicas")}}}});
    restore_field_managers(context, kube::resources::deployments, *live, util::at(note, "managedFields"));
    context.say(live->title() + ": scaled up again");
  }
  patch({{"metadata", {{"annotations", {{restarting_annotation, nullptr}}}}}});
  remove_from_replica_sets(context, *live, {restarting_annotation});
}

}  // namespace operations
