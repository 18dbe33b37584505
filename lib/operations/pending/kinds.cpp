#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/operations/grow/remount.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/pending/pending.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/operations/steps.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"

// Finds, describes and finishes each kind of operation that a killed command can leave behind: the
// replacement of a workload, the restart of a Deployment, a move of volumes, a paused rollout and a
// staged one.
namespace operations {
namespace {

std::string release_of(const kube::Object& object) {
  const auto ns = object.annotation(helm::release_namespace_annotation);
  return ns.empty() || ns == object.ns() ? object.annotation(helm::release_name_annotation) : "";
}

// Deployments come first, because one that is scaled to 0 is down.
kube::Objects readable_workloads(const kube::Snapshot& cluster, const std::string& ns,
                                 const std::set<kube::Key>& known) {
  kube::Objects workloads;
  for (const char* kind : {"Deployment", "DaemonSet", "StatefulSet"}) {
    const auto all = kube::Known<kube::Objects>::from([&] { return cluster.list({"apps", kind}, ns); });
    std::ranges::copy(all.value_or_empty(), std::back_inserter(workloads));
    for (const kube::Key& key : known) {
      if (all.is_known() || key.kind != kind || key.ns != ns) continue;
      if (const auto live = cluster.find_if_readable(key)) workloads.push_back(*live);
    }
  }
  return workloads;
}

void finish_replacement(const Scope& scope, const kube::Object& journal) {
  recover_journal(scope.context(), journal, release_state_for(scope, journal));
}

PendingOperation pending_replacement(const kube::Snapshot& cluster, const kube::Object& journal) {
  const kube::Workload workload = workload_in_journal(journal);
  util::Message remedy = recover_command(workload);
  const auto live = kube::is_stateful_set(workload) ? cluster.find_if_readable(workload.key()) : std::nullopt;
  if (live && live->uid() != journal.text("data.uid") && kube::wanted_pods(*live) < workload.replicas()) {
    remedy = util::message("It had {} replicas before. Unless fewer are meant, run {}, and then {}",
                           workload.replicas(),
                           util::Command("kubectl scale statefulset {} -n {} --replicas {}", workload.name(),
                                         workload.ns(), workload.replicas()),
                           remedy);
  }
  PendingOperation replacement{
      {workload, "A change of its storage is under way, or was interrupted.", remedy},
      "storage-resize",
      release_of(workload)};
  try {
    Journal::parse(journal);
  } catch (const util::Error& error) {
    replacement.unreadable = error;
  }
  replacement.outcome = [](const Scope& /*scope*/) {
    return "If it is absent, it will be created again, unless you have removed the application. Otherwise "
           "its PVC retention policy will be restored.";
  };
  replacement.resume = [journal](const Scope& scope) { finish_replacement(scope, journal); };
  return replacement;
}

PendingOperation pending_restart(const kube::Object& deployment) {
  const auto claims = kube::mounted_claims(deployment);
  PendingOperation restart{
      {deployment, "It is scaled to 0 for a restart that is under way, or was interrupted.",
       util::Message(
           recover_command(claims.empty() ? deployment.name() : "pvc/" + claims.front(), deployment.ns()))},
      "storage-resize",
      release_of(deployment),
      claims};
  restart.outcome = [](const Scope& /*scope*/) { return "It will be scaled up again."; };
  restart.resume = [deployment](const Scope& scope) { finish_restart(scope.context(), deployment); };
  return restart;
}

// Gives a StatefulSet whose PVCs have moved the volumeClaimTemplates from the move's journal.
void replace_after_move(const Scope& scope, const kube::Workload& live, const util::Json& templates) {
  // The number of replicas is left out, because no manifest is available to say whether the chart sets it.
  const kube::Workload wanted(
      live.with({{"spec", {{"replicas", nullptr}, {"volumeClaimTemplates", templates}}}}));
  const auto cluster = scope.snapshot();
  const auto default_name =
      kube::Known<std::optional<std::string>>::from([&] { return plan::default_class(cluster, {}); });
  std::vector diffs = {plan::diff_storage(
      wanted, live, cluster.list(kube::kinds::claim, live.ns()),
      {.keep_larger = true, .default_class = default_name.value_or_empty(), .by_helm = false})};
  plan::keep_from_adoption(cluster, diffs);
  for (const auto& refusal : diffs.front().refusals)
    scope.say(
        fmt::format("WARNING  {} keeps its old volumeClaimTemplates: {}", live.title(), refusal.message));
  const auto steps = plan::order_steps({.diffs = diffs, .is_in_release = [&](const kube::Object& set) {
                                          return is_in_a_release(scope, set);
                                        }});
  require_no_obstacle(scope.context(), steps, cluster);
  Progress progress;
  for (const auto& step : steps) take_step(step, scope.context(), progress);
}

void finish_move(const Scope& scope, const kube::Object& journal) {
  const auto move = MoveJournal::parse(journal).move;
  resume_move(scope.context(), journal);
  if (!move.templates.is_null()) {
    if (const auto replacement =
            scope.client().get(kube::resources::config_maps, journal.ns(), journal_name(move.subject.name())))
      finish_replacement(scope, *replacement);
    if (const auto live = scope.context().read_again(move.subject))
      replace_after_move(scope, *live, move.templates);
    close_move(scope.context(), move.subject);
  }
  scope.say(
      "That move has ended. If the release's values do not match the storage that its PVCs have now, upgrade "
      "it with values that do.");
}

// A rollout stays paused until Helm has applied the change that its workload was replaced for.
void resume_if_applied(const Scope& scope, const kube::Object& workload) {
  const auto release = workload.annotation(helm::release_name_annotation);
  if (!awaits_helm(scope, workload)) {
    try {
      return resume_rollout(scope.context(), workload);
    } catch (const util::Error& error) {
      throw with_advice_to_resume(scope, release, error);
    }
  }
  scale_back_up(scope.context(), workload);
  scope.say(
      util::message("WARNING  {} is running, but its rollout is paused because the Helm upgrade did not "
                    "finish.\nRun that upgrade again.{}",
                    workload.title(), advice_to_roll_back(scope, release, 0)));
}

PendingOperation paused_rollout(const kube::Object& workload) {
  PendingOperation rollout{{workload,
                            "It was replaced by --recreate, and its rollout is paused. That command is "
                            "running, or was interrupted.",
                            util::message("If no command is running: {}", recover_command(workload))},
                           "workload-recreate",
                           release_of(workload)};
  rollout.outcome = [workload](const Scope& scope) {
    if (awaits_helm(scope, workload)) return "It stays paused until Helm has applied that change.";
    return kube::is_stateful_set(workload) ? "Its outdated pods will restart, one at a time."
                                           : "It will be resumed.";
  };
  rollout.resume = [workload](const Scope& scope) { resume_if_applied(scope, workload); };
  rollout.leave_to_helm = [workload](const Scope& scope) { pause_again(scope.context(), workload); };
  return rollout;
}

PendingOperation staged_rollout(const kube::Snapshot& cluster, const kube::Object& config_map,
                                const kube::Objects& workloads) {
  const auto release = config_map.text("data.release");
  PendingOperation rollout{
      {kube::Object::named("helm.sh/v3", "Release", config_map.ns(), release),
       "A staged rollout is under way, or was interrupted.", remedy_to_go_on(release, config_map.ns())},
      "staged-rollout",
      release};
  rollout.outcome = [](const Scope& /*scope*/) {
    return "It will check the stages that have passed, roll the others, and stop at one that fails.";
  };
  rollout.leave_to_helm = [](const Scope& /*scope*/) {};
  try {
    rollout.stages = StagesJournal::parse(config_map);
  } catch (const util::Error& error) {
    rollout.unreadable = error;
    return rollout;
  }
  rollout.stages->catch_up(cluster);
  if (!rollout.stages->failure.empty())
    rollout.message = "A staged rollout has failed. " + rollout.stages->failure;
  kube::Objects paused;
  std::ranges::copy_if(workloads, std::back_inserter(paused), [&](const kube::Object& each) {
    return ((plan::is_staged(each) && plan::keeps_old_pods(each)) || plan::is_paused(each)) &&
           rollout.stages->find(each.key()) != nullptr;
  });
  if (!paused.empty())
    rollout.message +=
        fmt::format(" These are paused, and keep their old pods: {}.", util::listed(kube::names_of(paused)));
  rollout.remedy.text += rollout.stages->way_back();
  rollout.leave_to_helm = [paused](const Scope& scope) {
    for (const auto& each : paused) {
      if (plan::is_paused(each)) pause_again(scope.context(), each);
    }
  };
  return rollout;
}

PendingOperation stage_without_journal(const kube::Object& workload) {
  PendingOperation stage{
      {workload, "A staged rollout has paused it, and the journal of that rollout is gone.",
       util::message("Run helm milvus upgrade again. Or resume it at once: {}", recover_command(workload))},
      "staged-rollout",
      release_of(workload)};
  stage.outcome = [](const Scope& /*scope*/) {
    return "It will be resumed at once, and its pods may restart.";
  };
  stage.resume = [workload](const Scope& scope) { resume_for_stage(scope.context(), {workload}); };
  stage.leave_to_helm = [](const Scope& /*scope*/) {};
  return stage;
}

// Whether one of these operations is a staged rollout that decides when the workload rolls.
bool has_stage_in(const std::vector<PendingOperation>& operations, const kube::Object& workload) {
  return std::ranges::any_of(operations, [&](const PendingOperation& each) {
    return each.stages ? each.stages->find(workload.key()) != nullptr
                       : each.unreadable && each.release == release_of(workload);
  });
}

}  // namespace

util::Message remedy_to_go_on(const std::string& release, const std::string& ns) {
  return util::message("If no command is running, go on: {}\nOr run helm milvus upgrade again.",
                       recover_command(release, ns));
}

std::vector<PendingOperation> pending_stages(const kube::Snapshot& cluster, const kube::Objects& journals,
                                             const kube::Objects& workloads) {
  std::vector<PendingOperation> found;
  for (const auto& journal : journals) found.push_back(staged_rollout(cluster, journal, workloads));
  for (const auto& workload : workloads) {
    // The journal is in the release's namespace, which need not be the workload's.
    if (plan::is_staged(workload) && !release_of(workload).empty() && !has_stage_in(found, workload))
      found.push_back(stage_without_journal(workload));
  }
  return found;
}

PendingOperation pending_move(const kube::Object& journal) {
  PendingOperation move{describe_unfinished_move(journal), "move-in-progress", journal.text("data.release"),
                        claims_being_moved(journal), true};
  move.outcome = [](const Scope& /*scope*/) { return "It will be finished."; };
  move.resume = [journal](const Scope& scope) { finish_move(scope, journal); };
  return move;
}

Pending pending_in(const kube::Snapshot& cluster, const std::string& ns, const std::set<kube::Key>& known) {
  Pending pending;
  auto& found = pending.operations;
  const auto journals = [&](const kube::Kind& kind) {
    try {
      return cluster.list(kind, ns);
    } catch (const kube::Unknown& unknown) {
      pending.unread = unknown;
      return kube::Objects();
    }
  };
  const auto workloads = readable_workloads(cluster, ns, known);
  for (const auto& journal : journals(journal_kind)) found.push_back(pending_replacement(cluster, journal));
  for (const auto& workload : workloads) {
    if (is_in_mid_restart(workload)) found.push_back(pending_restart(workload));
  }
  for (const auto& journal : journals(move_kind)) found.push_back(pending_move(journal));
  const auto staged = pending_stages(cluster, journals(stages_kind), workloads);
  for (const auto& workload : workloads) {
    if (plan::is_paused(workload) && !has_stage_in(staged, workload))
      found.push_back(paused_rollout(workload));
  }
  found.insert(found.end(), staged.begin(), staged.end());
  return pending;
}

}  // namespace operations
