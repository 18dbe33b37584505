#include "storage/steps.hpp"

#include <algorithm>

#include "helm/hooks.hpp"
#include "storage/capacity.hpp"
#include "storage/controllers.hpp"
#include "storage/field_owners.hpp"
#include "storage/growth.hpp"
#include "storage/hold.hpp"
#include "storage/journal.hpp"
#include "storage/move/obstacles.hpp"
#include "storage/replace.hpp"
#include "storage/restart.hpp"
#include "util/text.hpp"

namespace storage {
namespace {

using Verb = kube::Trial::Verb;

constexpr const char* have_it_allowed =
    "Have that rule, right or quota changed, or leave the storage as it is.";

// Admission comes before the checks for a name in use and for a stale version, so a conflict is a pass.
// "Not found" is a namespace that is yet to be created, or an object that has gone and needs no change.
bool is_refusal(const kube::Response& answer) {
  return !answer.ok() && !answer.conflict() && !answer.not_found();
}

// The apply that creates an early PVC.
kube::Trial creation_of(const EarlyClaim& early) {
  // A PVC that the chart declares is applied under Helm's field manager, so that Helm meets no conflict
  // later. The stale resourceVersion makes the apply fail, and not overwrite, if the PVC has appeared
  // meanwhile.
  return {Verb::apply,
          early.claim.with({{"metadata", {{"resourceVersion", "1"}}}}),
          {},
          early.origin == EarlyClaim::Origin::declared ? "helm" : field_manager};
}

// Tries the new labels on one pod, and on one ReplicaSet of a Deployment.
std::optional<Obstacle> obstacle_to_labels(const kube::Snapshot& cluster, const kube::Workload& live,
                                           const Journal& journal) {
  if (journal.labels.empty()) return std::nullopt;
  for (const auto& kind : {kube::kinds::pod, kube::kinds::replica_set}) {
    const auto& all = cluster.list(kind, live.ns());
    const auto one = std::ranges::find_if(all, [&](const kube::Object& each) {
      return each.name().starts_with(live.name() + "-") &&
             kube::selects(journal.old_selector, each.at("metadata.labels"));
    });
    if (one == all.end()) continue;
    if (const auto& answer =
            cluster.attempt({Verb::patch, *one, {{"metadata", {{"labels", journal.labels}}}}});
        is_refusal(answer))
      return Obstacle{live,
                      fmt::format("It must be replaced, and {} cannot take its new labels: {}", one->title(),
                                  answer.message()),
                      have_it_allowed, answer};
  }
  return std::nullopt;
}

util::Json keeping_patch() {
  return {{"metadata", {{"annotations", {{helm::resource_policy_annotation, "keep"}}}}}};
}

}  // namespace

std::string CheckControllers::describe() const {
  return fmt::format("check that the {} controller and the garbage collector are running", set.kind());
}

void CheckControllers::run(const Context& context, Progress& /*progress*/) const {
  require_controllers(context, set);
}

std::string CreateNamespace::describe() const {
  return fmt::format("create {}, unless it exists", object.title());
}

void CreateNamespace::run(const Context& context, Progress& /*progress*/) const {
  // A refusal is ignored, because the namespace may exist. If it does not, creating the PVC fails and says
  // so.
  context.client.create(kube::resources::namespaces, object);
}

std::string CreateClaim::describe() const {
  return "create " + early.claim.title();
}

std::optional<Obstacle> CreateClaim::dry_run(const kube::Snapshot& cluster) const {
  const auto& answer = cluster.attempt(creation_of(early));
  if (!is_refusal(answer)) return std::nullopt;
  return Obstacle{early.claim, "It cannot be created: " + answer.message(), have_it_allowed, answer};
}

void CreateClaim::run(const Context& context, Progress& /*progress*/) const {
  const auto creation = creation_of(early);
  auto response =
      context.client.apply(kube::resources::claims, creation.object, kube::Write::real, creation.manager);
  if (response.conflict() &&
      context.client.get(kube::resources::claims, early.claim.ns(), early.claim.name()))
    return;
  kube::require(std::move(response), "create " + early.claim.title());
  context.say("PVC " + early.claim.name() + ": created");
}

std::string GrowClaims::describe() const {
  return fmt::format("grow {} to {}{}: {}", util::counted(volume.to_resize.size(), "PVC"), volume.to.str(),
                     volume.must_resize ? "" : " where the StorageClass allows it",
                     util::listed(kube::names_of(volume.to_resize)));
}

std::optional<Obstacle> GrowClaims::dry_run(const kube::Snapshot& cluster) const {
  if (!volume.must_resize) return std::nullopt;
  for (const kube::Claim& claim : volume.to_resize) {
    const auto& answer = cluster.attempt(
        {Verb::patch, claim, {{"spec", {{"resources", {{"requests", {{"storage", volume.to.str()}}}}}}}}});
    if (!is_refusal(answer)) continue;
    return Obstacle{object,
                    fmt::format("{}: PVC {} cannot go from {} to {}: {}", volume.name, claim.name(),
                                claim.requested_size().str(), volume.to.str(), answer.message()),
                    have_it_allowed, answer};
  }
  return std::nullopt;
}

void GrowClaims::run(const Context& context, Progress& progress) const {
  std::ranges::move(grow_claims(context, volume.to_resize, volume.to, volume.must_resize),
                    std::back_inserter(progress.growing[object.key()]));
  if (kube::is_claim(object))
    restore_field_owners(context, kube::resources::claims, volume.to_resize.front());
}

std::string ReplaceWorkload::describe() const {
  return fmt::format("replace {} {}, for {}", diff.wanted.title(),
                     diff.stops_pods ? "and stop its pods" : "while its pods keep running",
                     describe_edits(diff.edits));
}

std::optional<Obstacle> ReplaceWorkload::dry_run(const kube::Snapshot& cluster) const {
  const kube::StatefulSet& live = diff.live.value();
  const auto journal = Journal::begin(live, diff);
  const kube::Trial suspension{Verb::patch, live, suspending_patch(live), field_manager};
  const std::vector<std::pair<kube::Trial, const char*>> writes = {
      {{Verb::create, journal.replacement, {}, field_manager}, "would not let it be created again"},
      {{Verb::apply, journal.config_map(), {}, field_manager}, "refuses the ConfigMap of its journal"},
      {suspension, "refuses to set its retention policy to Retain"},
      {{Verb::orphan, live}, "refuses to delete it"},
      {{Verb::remove, journal.config_map()}, "would not let its journal be removed"}};
  std::optional<kube::StatefulSet> suspended;
  for (const auto& [trial, refusal] : writes) {
    const auto& answer = cluster.attempt(trial);
    if (is_refusal(answer)) {
      return Obstacle{diff.wanted,
                      fmt::format("It must be replaced, and the server {}: {}", refusal, answer.message()),
                      have_it_allowed, answer};
    }
    if (trial.verb == Verb::patch && answer.ok()) suspended.emplace(kube::Object(answer.body));
  }

  if (auto obstacle = obstacle_to_labels(cluster, live, journal)) return obstacle;
  const auto by_webhook = [&](const char* harm, const char* other_way) {
    return Obstacle{diff.wanted,
                    fmt::format("It must be replaced, and an admission webhook or policy would {}.", harm),
                    fmt::format("Exempt it from that webhook{}.", other_way)};
  };
  const auto admitted = as_admitted(journal.replacement, cluster).value_or(journal.replacement);
  const auto adds_delete = [&](const char* when) {
    return admitted.deletes_claims(when) && !live.deletes_claims(when);
  };
  if (!keeps_ordinals(journal.replacement, admitted) || !keeps_ordinals(live, suspended.value_or(live)))
    return by_webhook("change its number of replicas", "");
  if ((suspended && !is_suspended(*suspended)) || adds_delete("whenDeleted") || adds_delete("whenScaled"))
    return by_webhook("set its retention policy to Delete", "");
  if (may_restart_pods || diff.recreates() ||
      (keeps_pods(live, admitted) && keeps_pods(live, suspended.value_or(live))))
    return std::nullopt;
  return by_webhook("change its pod template, so all its pods would restart",
                    ", or allow the restart with helm milvus upgrade --restart-pods");
}

void ReplaceWorkload::run(const Context& context, Progress& progress) const {
  replace(context, diff, is_in_release);
  if (diff.stops_pods) stop_held(context, diff.wanted);
  for (const Volume& volume : diff.volumes) {
    if (!volume.must_resize || volume.to <= *volume.from) continue;
    std::ranges::move(grow_latecomers(context, diff.wanted, diff.wanted.find_template(volume.name).value()),
                      std::back_inserter(progress.growing[diff.wanted.key()]));
  }
}

std::string RestartPods::describe() const {
  return fmt::format("restart, one at a time, any pod of {} that lacks one of its volumes", set.title());
}

// An added volumeClaimTemplate cannot be removed again, and no rollout starts until the pods have restarted.
// So it is added only while the first eviction would work.
std::optional<Obstacle> RestartPods::dry_run(const kube::Snapshot& cluster) const {
  if (!follows_added_template) return std::nullopt;
  const auto& pods = cluster.list(kube::kinds::pod, set.ns());
  const auto lacking = pods_lacking_volumes(set, pods);
  if (lacking.empty()) return std::nullopt;
  const auto down = other_pod_down(set, lacking.front(), pods);
  const auto answer = down ? kube::Response() : cluster.attempt({Verb::evict, lacking.front()});
  if (!down && !is_refusal(answer)) return std::nullopt;
  return Obstacle{set,
                  "Its pods must restart, and cannot now: " +
                      (down ? "pod " + *down + " is not Ready" : answer.message()),
                  "Try again when all its pods are Ready and one may be evicted.", answer};
}

void RestartPods::run(const Context& context, Progress& /*progress*/) const {
  restart_pods(context, set, pods_lacking_volumes(set, context.list_sorted(kube::resources::pods, set.ns())));
}

std::string AwaitCapacity::describe() const {
  return fmt::format("wait until the volumes of {} have grown", object.title());
}

void AwaitCapacity::run(const Context& context, Progress& progress) const {
  auto names = progress.growing[object.key()];
  names.insert(names.end(), already_growing.begin(), already_growing.end());
  const auto problem = await_capacity(context, object, names, may_restart_pods);
  if (problem && is_required) throw util::Error("{}", *problem);
  if (problem) context.say("WARNING  " + *problem);
}

std::string MeasureVolumes::describe() const {
  return fmt::format("check in a pod of {} that the data of {} can be read, and fits", move.image,
                     move.subject.title());
}

void MeasureVolumes::run(const Context& context, Progress& progress) const {
  measure_move(context, move, progress.helpers);
}

std::string MoveVolumes::describe() const {
  return fmt::format("move {}{}: {}", util::counted(move.claims.size(), "PVC"),
                     move.claims.size() == 1 ? "" : ", one replica at a time",
                     util::listed(kube::names_of(move.claims)));
}

std::optional<Obstacle> MoveVolumes::dry_run(const kube::Snapshot& cluster) const {
  const auto obstacles = obstacles_to(move, cluster);
  return obstacles.empty() ? std::nullopt : std::optional(obstacles.front());
}

void MoveVolumes::run(const Context& context, Progress& progress) const {
  start_move(context, move, progress.helpers);
}

std::string CloseMove::describe() const {
  return "remove the journal of the move of " + set.title();
}

void CloseMove::run(const Context& context, Progress& /*progress*/) const {
  close_move(context, set);
}

std::string KeepObject::describe() const {
  return fmt::format("annotate {} with helm.sh/resource-policy=keep", object.title());
}

std::optional<Obstacle> KeepObject::dry_run(const kube::Snapshot& cluster) const {
  const auto& answer = cluster.attempt({Verb::patch, object, keeping_patch()});
  if (answer.ok()) return std::nullopt;
  return Obstacle{object, "It cannot be marked to be kept: " + answer.message(),
                  "Have that write allowed, or keep the object in the release.", answer};
}

void KeepObject::run(const Context& context, Progress& /*progress*/) const {
  kube::require(context.client.patch(resource, object, keeping_patch()), "keep " + object.title());
  context.say(object.title() + ": marked to be kept");
}

std::string ClearRollingUpdate::describe() const {
  return fmt::format("give {} the Recreate strategy", deployment.title());
}

std::optional<Obstacle> ClearRollingUpdate::dry_run(const kube::Snapshot& cluster) const {
  const auto& answer = cluster.attempt({Verb::patch, deployment, kube::recreate_strategy_patch()});
  if (answer.ok()) return std::nullopt;
  return Obstacle{deployment, "Its rollingUpdate cannot be cleared: " + answer.message(),
                  "Have that write allowed, or keep the RollingUpdate strategy.", answer};
}

void ClearRollingUpdate::run(const Context& context, Progress& /*progress*/) const {
  const auto patched = kube::require(
      context.client.patch(kube::resources::deployments, deployment, kube::recreate_strategy_patch()),
      "change the strategy of " + deployment.title());
  restore_field_owners(context, kube::resources::deployments, patched);
  context.say(deployment.title() + ": has the Recreate strategy");
}

}  // namespace storage
