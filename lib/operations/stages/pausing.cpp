#include "lib/operations/stages/pausing.hpp"

#include "lib/helm/hooks.hpp"
#include "lib/operations/eviction.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/deletion_model.hpp"

// Pauses and resumes workloads with the patches of lib/plan/stages.hpp, and keeps a dropped Deployment until
// the last stage has ended.
namespace operations {
namespace {

void update_as_nobody(const Context& context, const kube::Object& workload, const MakePatch& make_patch) {
  const auto& resource = kube::resource_of(workload);
  const auto live = update(context, resource, workload, make_patch);
  if (live) restore_field_managers(context, resource, workload);
}

}  // namespace

std::optional<std::string> obstacle_to_staging(const kube::Snapshot& cluster, const StagesJournal& journal,
                                               const kube::Objects& workloads) {
  using Verb = kube::DryRunRequest::Verb;
  const auto config_map = journal.config_map();
  std::vector<std::pair<kube::DryRunRequest, const char*>> writes = {
      {{Verb::create, config_map, {}, field_manager}, "be written"},
      {{Verb::remove, config_map}, "be removed afterwards"}};
  for (const auto& each : workloads)
    writes.push_back({{Verb::patch, each, plan::staging_patch(each, 0), field_manager}, "be paused"});
  for (const auto& [request, action] : writes) {
    const auto& answer = cluster.attempt(request);
    if (answer.ok() || answer.conflict() || answer.not_found()) continue;
    return fmt::format("{} cannot {}: {}", request.object.title(), action, answer.message());
  }
  return std::nullopt;
}

void pause_for_stage(const Context& context, const kube::Object& manifest) {
  update_as_nobody(context, manifest, [&](const kube::Object& live) {
    if (plan::keeps_old_pods(live) && !plan::is_staged(live)) return util::Json();
    const auto patch = plan::staging_patch(live, util::integer(manifest.at("spec.replicas")));
    return live.with(patch).json() == live.json() ? util::Json() : patch;
  });
}

void resume_for_stage(const Context& context, const StagedWorkload& workload) {
  update_as_nobody(context, workload.object,
                   [&](const kube::Object& live) { return plan::resuming_patch(live, workload.resumption); });
}

void evict_stuck_pod(const Context& context, const kube::Object& pod) {
  try {
    if (!try_to_evict(context, pod))
      context.say(pod.title() + ": evicted, since it has an earlier template and is down");
  } catch (const kube::ApiError& error) {
    if (!error.response.denied()) throw;
  }
}

void set_retiring(const Context& context, const kube::Object& deployment, bool is_retiring) {
  bool is_ours = false;
  update_as_nobody(context, deployment, [&](const kube::Object& live) -> util::Json {
    is_ours = live.uid() == deployment.uid();
    if (!is_ours || helm::is_kept(live) == is_retiring) return nullptr;
    const auto policy = is_retiring ? util::Json("keep") : util::Json();
    return {{"metadata", {{"annotations", {{helm::resource_policy_annotation, policy}}}}}};
  });
  if (is_ours && !is_retiring)
    remove_from_replica_sets(context, deployment, {helm::resource_policy_annotation});
}

void retire(const Context& context, const kube::Snapshot& cluster, const kube::Object& deployment) {
  const auto live = context.read_again(deployment);
  if (!live || live->uid() != deployment.uid()) return;
  plan::ClaimFates fates(cluster, {live->ns()}, true);
  fates.remove(live->key(), {plan::Trigger::Kind::dropped, *live});
  if (!fates.losses().empty() || !fates.unread_claims().empty()) {
    return context.say(util::message(
        "WARNING  {} was not deleted, because a PVC may go with it. If none does: {}", live->title(),
        util::Command("kubectl delete deployment {}", live->name()).in(live->ns())));
  }
  if (auto answer = context.client.remove_deployment(*live); !answer.not_found())
    kube::require(std::move(answer), "delete " + live->title());
  context.say(live->title() + ": deleted");
}

void end_staging(const Context& context, const StagesJournal& journal) {
  require_own_run(context, journal);
  for (const Stage& stage : journal.stages) {
    for (const StagedWorkload& each : stage) resume_for_stage(context, each);
  }
  for (const auto& each : journal.retiring) set_retiring(context, each, false);
  remove_journal(context, journal);
}

}  // namespace operations
