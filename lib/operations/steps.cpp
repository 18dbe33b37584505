#include "lib/operations/steps.hpp"

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"
#include "lib/operations/eviction.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/move/obstacles.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/replace/garbage_collector.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/operations/replace/replace.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"

// Implements each kind of plan::Step with up to three overloads: describe_step() words it, dry_run() tries
// its writes without changing anything, and run_step() carries it out.
namespace operations {
namespace {

using Verb = kube::DryRunRequest::Verb;

constexpr const char* remedy_for_refusal =
    "Have that admission policy, RBAC permission or quota changed, or leave the storage as it is.";

// Admission comes before the checks for a name in use and for a stale version, so a conflict is a pass.
// "Not found" is a namespace that is yet to be created, or an object that has gone and needs no change.
bool is_refusal(const kube::Response& answer) {
  return !answer.ok() && !answer.conflict() && !answer.not_found();
}

// Returns the request that creates a PVC which a Job needs before the rest of the release.
kube::DryRunRequest creation_of(const plan::EarlyClaim& early) {
  // A PVC that the chart declares is applied under Helm's field manager, so that Helm meets no conflict
  // later. The stale resourceVersion makes the apply fail, and not overwrite, if the PVC has appeared
  // meanwhile.
  return {Verb::apply,
          early.claim.with({{"metadata", {{"resourceVersion", "1"}}}}),
          {},
          early.origin == plan::EarlyClaim::Origin::declared ? "helm" : field_manager};
}

// Tries the new labels on one pod, and on one ReplicaSet of a Deployment.
std::optional<plan::Problem> obstacle_to_labels(const kube::Snapshot& cluster, const kube::Workload& live,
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
      return plan::Problem{live,
                           fmt::format("It must be replaced, and {} cannot take its new labels: {}",
                                       one->title(), answer.message()),
                           remedy_for_refusal, answer};
  }
  return std::nullopt;
}

util::Json keeping_patch() {
  return {{"metadata", {{"annotations", {{helm::resource_policy_annotation, "keep"}}}}}};
}

// A step without an overload of its own has nothing to try beforehand.
std::optional<plan::Problem> dry_run(const auto& /*step*/, const kube::Snapshot& /*cluster*/) {
  return std::nullopt;
}

std::string describe_step(const plan::CheckControllers& step) {
  return fmt::format("check that the {} controller and the garbage collector are running", step.set.kind());
}

void run_step(const plan::CheckControllers& step, const Context& context, Progress& /*progress*/) {
  require_controllers(context, step.set);
}

std::string describe_step(const plan::CreateNamespace& step) {
  return fmt::format("create {}, unless it exists", step.object.title());
}

void run_step(const plan::CreateNamespace& step, const Context& context, Progress& /*progress*/) {
  // A refusal is ignored, because the namespace may exist. If it does not, creating the PVC fails and says
  // so.
  context.client.create(kube::resources::namespaces, step.object);
}

std::string describe_step(const plan::CreateClaim& step) {
  return "create " + step.early.claim.title();
}

std::optional<plan::Problem> dry_run(const plan::CreateClaim& step, const kube::Snapshot& cluster) {
  const auto& answer = cluster.attempt(creation_of(step.early));
  if (!is_refusal(answer)) return std::nullopt;
  return plan::Problem{step.early.claim, "It cannot be created: " + answer.message(), remedy_for_refusal,
                       answer};
}

void run_step(const plan::CreateClaim& step, const Context& context, Progress& /*progress*/) {
  const auto creation = creation_of(step.early);
  auto response =
      context.client.apply(kube::resources::claims, creation.object, kube::Write::real, creation.manager);
  if (response.conflict() &&
      context.client.get(kube::resources::claims, step.early.claim.ns(), step.early.claim.name()))
    return;
  kube::require(std::move(response), "create " + step.early.claim.title());
  context.say("PVC " + step.early.claim.name() + ": created");
}

std::string describe_step(const plan::GrowClaims& step) {
  return fmt::format("grow {} to {}{}: {}", util::counted(step.volume.to_resize.size(), "PVC"),
                     step.volume.to.str(), step.volume.must_resize ? "" : " where the StorageClass allows it",
                     util::listed(kube::names_of(step.volume.to_resize)));
}

std::optional<plan::Problem> dry_run(const plan::GrowClaims& step, const kube::Snapshot& cluster) {
  if (!step.volume.must_resize) return std::nullopt;
  for (const kube::Claim& claim : step.volume.to_resize) {
    const auto& answer =
        cluster.attempt({Verb::patch,
                         claim,
                         {{"spec", {{"resources", {{"requests", {{"storage", step.volume.to.str()}}}}}}}}});
    if (!is_refusal(answer)) continue;
    return plan::Problem{step.object,
                         fmt::format("{}: PVC {} cannot go from {} to {}: {}", step.volume.name, claim.name(),
                                     claim.requested_size().str(), step.volume.to.str(), answer.message()),
                         remedy_for_refusal, answer};
  }
  return std::nullopt;
}

void run_step(const plan::GrowClaims& step, const Context& context, Progress& progress) {
  std::ranges::move(grow_claims(context, step.volume.to_resize, step.volume.to, step.volume.must_resize),
                    std::back_inserter(progress.growing[step.object.key()]));
  if (kube::is_claim(step.object))
    restore_field_managers(context, kube::resources::claims, step.object,
                           step.volume.to_resize.front().at("metadata.managedFields"));
}

std::string describe_step(const plan::ReplaceWorkload& step) {
  return fmt::format("replace {} {}, for {}", step.diff.wanted.title(),
                     step.diff.stops_pods ? "and stop its pods" : "while its pods keep running",
                     plan::describe_edits(step.diff.edits));
}

std::optional<plan::Problem> dry_run(const plan::ReplaceWorkload& step, const kube::Snapshot& cluster) {
  const kube::Workload& live = step.diff.live.value();
  const auto journal = Journal::begin(live, step.diff);
  const kube::DryRunRequest suspension{Verb::patch, live, suspending_patch(live), field_manager};
  const std::vector<std::pair<kube::DryRunRequest, const char*>> writes = {
      {{Verb::create, journal.replacement, {}, field_manager}, "would not let it be created again"},
      {{Verb::apply, journal.config_map(), {}, field_manager}, "refuses the ConfigMap of its journal"},
      {suspension, "refuses to set its retention policy to Retain"},
      {{Verb::orphan, live}, "refuses to delete it"},
      {{Verb::remove, journal.config_map()}, "would not let its journal be removed"}};
  std::optional<kube::Workload> suspended;
  for (const auto& [request, refusal] : writes) {
    const auto& answer = cluster.attempt(request);
    if (is_refusal(answer)) {
      return plan::Problem{
          step.diff.wanted,
          fmt::format("It must be replaced, and the server {}: {}", refusal, answer.message()),
          remedy_for_refusal, answer};
    }
    if (request.verb == Verb::patch && answer.ok()) suspended.emplace(kube::Object(answer.body));
  }

  if (auto obstacle = obstacle_to_labels(cluster, live, journal)) return obstacle;
  const auto by_webhook = [&](const char* harm, const char* other_way) {
    return plan::Problem{
        step.diff.wanted,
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
  if (step.may_restart_pods || step.diff.recreates() ||
      (keeps_pods(live, admitted) && keeps_pods(live, suspended.value_or(live))))
    return std::nullopt;
  return by_webhook("change its pod template, so all its pods would restart",
                    ", or allow the restart with helm milvus upgrade --restart-pods");
}

void run_step(const plan::ReplaceWorkload& step, const Context& context, Progress& progress) {
  replace(context, step.diff, step.is_in_release);
  if (step.diff.stops_pods) stop_paused(context, step.diff.wanted);
  for (const plan::Volume& volume : step.diff.volumes) {
    if (!volume.must_resize || volume.to <= *volume.from) continue;
    std::ranges::move(grow_latecomers(context, kube::StatefulSet(step.diff.wanted),
                                      step.diff.wanted.find_template(volume.name).value()),
                      std::back_inserter(progress.growing[step.diff.wanted.key()]));
  }
}

std::string describe_step(const plan::RestartPods& step) {
  return fmt::format("restart, one at a time, any pod of {} that lacks one of its volumes", step.set.title());
}

// An added volumeClaimTemplate cannot be removed again, and no rollout starts until the pods have restarted.
// So it is added only while the first eviction would work.
std::optional<plan::Problem> dry_run(const plan::RestartPods& step, const kube::Snapshot& cluster) {
  if (!step.follows_added_template) return std::nullopt;
  const auto& pods = cluster.list(kube::kinds::pod, step.set.ns());
  const auto lacking = plan::pods_lacking_volumes(step.set, pods);
  if (lacking.empty()) return std::nullopt;
  const auto down = plan::other_pod_down(step.set, lacking.front(), pods);
  const auto answer = down ? kube::Response() : cluster.attempt({Verb::evict, lacking.front()});
  if (!down && !is_refusal(answer)) return std::nullopt;
  return plan::Problem{step.set,
                       "Its pods must restart, and cannot now: " +
                           (down ? "pod " + *down + " is not Ready" : answer.message()),
                       "Try again when all its pods are Ready and one may be evicted.", answer};
}

void run_step(const plan::RestartPods& step, const Context& context, Progress& /*progress*/) {
  restart_pods(
      context, step.set,
      plan::pods_lacking_volumes(step.set, context.list_sorted(kube::resources::pods, step.set.ns())));
}

std::string describe_step(const plan::AwaitCapacity& step) {
  return fmt::format("wait until the volumes of {} have grown", step.object.title());
}

void run_step(const plan::AwaitCapacity& step, const Context& context, Progress& progress) {
  auto names = progress.growing[step.object.key()];
  names.insert(names.end(), step.already_growing.begin(), step.already_growing.end());
  const auto problem = await_capacity(context, step.object, names, step.may_restart_pods);
  if (problem && step.is_required) throw util::Error("{}", *problem);
  if (problem) context.say("WARNING  " + *problem);
}

std::string describe_step(const plan::MeasureVolumes& step) {
  return fmt::format("check in a pod of {} that the data of {} can be read, and fits", step.move.image,
                     step.move.subject.title());
}

void run_step(const plan::MeasureVolumes& step, const Context& context, Progress& progress) {
  measure_move(context, step.move, progress.helpers);
}

std::string describe_step(const plan::MoveVolumes& step) {
  return fmt::format("move {}{}: {}", util::counted(step.move.claims.size(), "PVC"),
                     step.move.claims.size() == 1 ? "" : ", one replica at a time",
                     util::listed(kube::names_of(step.move.claims)));
}

std::optional<plan::Problem> dry_run(const plan::MoveVolumes& step, const kube::Snapshot& cluster) {
  if (auto missing = missing_permission(step.move, cluster)) return missing;
  const auto obstacles = obstacles_to(step.move, cluster);
  return obstacles.empty() ? std::nullopt : std::optional(obstacles.front());
}

void run_step(const plan::MoveVolumes& step, const Context& context, Progress& progress) {
  start_move(context, step.move, progress.helpers);
}

std::string describe_step(const plan::CloseMove& step) {
  return "remove the journal of the move of " + step.set.title();
}

void run_step(const plan::CloseMove& step, const Context& context, Progress& /*progress*/) {
  close_move(context, step.set);
}

std::string describe_step(const plan::KeepObject& step) {
  return fmt::format("annotate {} with helm.sh/resource-policy=keep", step.object.title());
}

std::optional<plan::Problem> dry_run(const plan::KeepObject& step, const kube::Snapshot& cluster) {
  const auto& answer = cluster.attempt({Verb::patch, step.object, keeping_patch()});
  if (answer.ok()) return std::nullopt;
  return plan::Problem{step.object, "It cannot be marked to be kept: " + answer.message(),
                       "Have that write allowed, or keep the object in the release.", answer};
}

void run_step(const plan::KeepObject& step, const Context& context, Progress& /*progress*/) {
  kube::require(context.client.patch(step.resource, step.object, keeping_patch()),
                "keep " + step.object.title());
  context.say(step.object.title() + ": marked to be kept");
}

std::string describe_step(const plan::ClearRollingUpdate& step) {
  return fmt::format("give {} the Recreate strategy", step.deployment.title());
}

std::optional<plan::Problem> dry_run(const plan::ClearRollingUpdate& step, const kube::Snapshot& cluster) {
  const auto& answer = cluster.attempt({Verb::patch, step.deployment, kube::recreate_strategy_patch()});
  if (answer.ok()) return std::nullopt;
  return plan::Problem{step.deployment, "Its rollingUpdate cannot be cleared: " + answer.message(),
                       "Have that write allowed, or keep the RollingUpdate strategy.", answer};
}

void run_step(const plan::ClearRollingUpdate& step, const Context& context, Progress& /*progress*/) {
  const auto patched = kube::require(
      context.client.patch(kube::resources::deployments, step.deployment, kube::recreate_strategy_patch()),
      "change the strategy of " + step.deployment.title());
  restore_field_managers(context, kube::resources::deployments, patched);
  context.say(step.deployment.title() + ": has the Recreate strategy");
}

}  // namespace

std::string describe(const plan::Step& step) {
  return std::visit([](const auto& each) { return describe_step(each); }, step);
}

std::vector<plan::Problem> validate(const plan::Steps& steps, const kube::Snapshot& cluster) {
  std::vector<plan::Problem> obstacles;
  std::set<kube::Key> obstructed;
  std::set<kube::Key> denied;
  const auto try_step = [&](const auto& step) {
    if (obstructed.contains(step.subject().key())) return;
    auto obstacle = dry_run(step, cluster);
    if (!obstacle) return;
    // A missing RBAC permission says nothing about the object, so its later steps are still tried.
    auto& reported = obstacle->answer.denied() ? denied : obstructed;
    if (reported.insert(step.subject().key()).second) obstacles.push_back(std::move(*obstacle));
  };
  for (const plan::Step& step : steps) std::visit(try_step, step);
  return obstacles;
}

void require_no_obstacle(const Context& context, const plan::Steps& steps, const kube::Snapshot& cluster) {
  for (const auto& obstacle : validate(steps, cluster))
    throw util::Refused("{}{}", obstacle.paragraph(), kube::nothing_changed(context.client));
}

void take_step(const plan::Step& step, const Context& context, Progress& progress) {
  std::visit([&](const auto& each) { run_step(each, context, progress); }, step);
}

}  // namespace operations
