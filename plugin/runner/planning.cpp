#include "plugin/runner/planning.hpp"

#include <algorithm>
#include <memory>

#include "checks/context/steps.hpp"
#include "lib/helm/render.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/steps.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "plugin/runner/on_failure.hpp"
#include "plugin/runner/recheck.hpp"
#include "plugin/runner/recording.hpp"
#include "plugin/runner/stored_hooks.hpp"
#include "plugin/stages/run.hpp"

// Builds the plan for a checked change. In order, a plan validates the change again, takes the storage steps,
// checks once more, runs Helm, and resumes paused rollouts, in stages or all at once. It also holds the steps
// for a failure, such as the automatic rollback.
namespace plugin {
namespace {

// Returns the flags without --wait if a pod of a paused StatefulSet is down. That pod restarts only after
// Helm has returned, so Helm would wait for it until its timeout.
helm::Flags without_hopeless_wait(const Scope& scope, const kube::Objects& paused, const helm::Flags& given) {
  if (!given.is_on("wait") || given.value("wait") == "hookOnly") return given;
  for (const auto& workload : paused) {
    const auto live = kube::is_stateful_set(workload) ? scope.context().read_again(workload) : std::nullopt;
    if (!live || !plan::is_paused(*live)) continue;
    if (const auto down = plan::other_pod_down(kube::StatefulSet(*live), kube::Object(),
                                               scope.client().list(kube::resources::pods, live->ns()))) {
      scope.say(fmt::format(
          "WARNING  Helm runs without --wait, because pod {} is down and restarts only after Helm.", *down));
      return given.without({"wait", "wait-for-jobs"});
    }
  }
  return given;
}

// Leaves a workload paused after a failure. A stopped Deployment is scaled back up, and no pod of a
// StatefulSet restarts.
void leave_paused(const Scope& scope, const checks::Change& change, const kube::Object& workload) {
  try {
    operations::scale_back_up(scope.context(), workload);
    if (!kube::is_stateful_set(workload)) return;
    if (const auto live = scope.context().read_again(workload); live && plan::is_paused(*live))
      scope.say(
          workload.title() +
          " is paused: no pod of it is updated until helm milvus upgrade or rollback resumes its rollout.");
  } catch (const util::Error& error) {
    scope.say(util::message("WARNING  {}\nRun {}", error.message(),
                            operations::recover_command(change.release, change.ns)));
  }
}

// Builds one plan. The steps outlive the planner, so none of them may capture `this`.
class Planner {
 public:
  Planner(const Scope& scope, const checks::Change& change, const checks::Selection& selection)
      : m_scope(scope),
        m_change(change),
        m_selection(selection),
        m_steps(storage_steps_of(change)),
        m_paused(paused_workloads(change)) {
    for (auto& step : m_steps) {
      auto* replacement = std::get_if<plan::ReplaceWorkload>(&step);
      if (replacement != nullptr && !change.by_helm())
        replacement->is_in_release = operations::is_in_a_release(scope, replacement->diff.live.value());
    }
  }

  Plan with_storage_steps() && {
    add_last_check(false);
    add_storage_steps();
    if (is_in_hook() && has_storage_steps()) add_recheck();
    add_leaving_paused();
    return std::move(m_plan);
  }

  Plan with_helm(const helm::Runner& helm, const std::string& command, const helm::Flags& flags,
                 const std::string& target, const std::shared_ptr<AutomaticRollback>& rollback) && {
    const bool rolls_back = rollback && rollback->is_ours();
    const auto staged = std::make_shared<StagedRun>(m_scope, decide_staging(m_change, m_paused));
    const bool is_staged = staged->staging().is_on();
    m_plan.summary = staged->staging().summary;
    add_last_check(true);
    if (!staged->staging().to_verify.empty())
      m_plan.before_helm.push_back(
          {"ask Milvus for its health and its collections", [staged] { staged->ask_milvus(); }});
    add_storage_steps();
    if (is_staged || has_storage_steps()) add_recheck();
    m_plan.helm = {command, [&scope = m_scope, &change = m_change, &helm, command, flags, target, staged,
                             paused = m_paused] {
                     if (staged->staging().is_on())
                       return staged->run_helm(change, helm.with_flags(flags), command, target);
                     return helm.pass_through(command, without_hopeless_wait(scope, paused, flags),
                                              {change.release, target});
                   }};
    add_causes();
    add_recording(is_staged);
    is_staged ? add_stages(staged) : add_resuming(!rolls_back);
    if (rolls_back) {
      m_plan.on_failure.push_back(
          {{Failure::helm, Failure::after_helm},
           "check a rollback to the last good revision, and run it unless it would lose data",
           [rollback, flags] { return rollback->after_helm(flags); }});
    }
    add_leaving_paused();
    add_failure_summary();
    if (is_staged) add_advice_on_stages(staged);
    return std::move(m_plan);
  }

 private:
  bool is_in_hook() const { return m_change.settings.executor == checks::Executor::binary_hook; }

  bool has_storage_steps() const { return !checks::plan_storage(m_change).empty(); }

  // The user may have taken long to answer, so the steps are validated again on a new snapshot.
  void add_last_check(bool starts_helm) {
    m_plan.last_check = {
        starts_helm ? "check that the release and its workloads are still as they were checked"
                    : "check that the server still accepts these steps",
        [&scope = m_scope, &change = m_change, selection = m_selection, steps = m_steps, starts_helm] {
          const auto cluster = scope.snapshot();
          if (const auto reason =
                  starts_helm ? why_outdated(scope, change, cluster, selection) : std::nullopt) {
            throw util::Refused(
                "The cluster changed while this command was checking it, or waiting for your answer. {}\nRun "
                "it again, to check the change anew. {}",
                *reason, kube::nothing_changed(scope.client()));
          }
          operations::require_no_obstacle(scope.context(), steps, cluster);
        }};
  }

  void add_storage_steps() {
    const auto progress = std::make_shared<operations::Progress>();
    for (const auto& step : m_steps) {
      m_plan.before_helm.push_back({operations::describe(step), [&scope = m_scope, step, progress] {
                                      operations::take_step(step, scope.context(), *progress);
                                    }});
    }
    // This comes after the steps above, which may still refuse before they write, and before pods stop.
    if (has_stored_revisions(m_scope, m_change)) {
      m_plan.before_helm.push_back(
          {"remove any unsafe prepare hook from the release's stored revisions",
           [&scope = m_scope, &change = m_change] { remove_unsafe_hooks(scope, change); }});
    }
    for (const auto& each : m_paused) {
      if (!checks::is_stopped_again(m_change, each)) continue;
      m_plan.before_helm.push_back(
          {fmt::format("scale {} to 0 until Helm has run", each.title()),
           [&scope = m_scope, each] { operations::stop_paused(scope.context(), each); }});
    }
  }

  void add_recheck() {
    m_plan.before_helm.push_back(
        {"check again that nothing else has changed, and that no PVC would be deleted",
         [&scope = m_scope, &change = m_change, selection = m_selection] {
           if (const auto reason = why_outdated(scope, change, scope.snapshot(), selection)) {
             throw Outdated(
                 "The cluster changed while the storage steps were running, so the manifests were not "
                 "applied. {}\nWhat those steps have done remains. Run the same command again, to check the "
                 "change anew.",
                 *reason);
           }
         }});
  }

  void add_recording(bool is_staged) {
    const auto recorder = std::make_shared<MilvusRecorder>(m_scope, m_change);
    if (!recorder->has_milvus()) return;
    const char* after = "record on the PVCs which version of Milvus now uses them";
    m_plan.before_helm.push_back({"record on the PVCs that the new version of Milvus may run",
                                  [recorder] { recorder->before_helm(); }});
    m_plan.after_helm.push_back({after, [recorder] { recorder->after_helm(true); }});
    const auto failures =
        is_staged ? std::vector{Failure::helm, Failure::after_helm} : std::vector{Failure::helm};
    m_plan.on_failure.push_back({failures, after, [recorder] {
                                   recorder->after_helm(false);
                                   return false;
                                 }});
  }

  // Helm says only that its wait has timed out.
  void add_causes() {
    if (!m_change.helm.waits && std::ranges::none_of(m_change.next.hooks, kube::is_job)) return;
    m_plan.on_failure.push_back(
        {{Failure::helm}, "say which pods are not Ready, and why", [&scope = m_scope, &change = m_change] {
           name_causes(scope, change);
           return false;
         }});
  }

  void add_stages(const std::shared_ptr<StagedRun>& staged) {
    const Staging& staging = staged->staging();
    const auto names = [](const kube::Objects& all) { return util::listed(kube::names_of(all)); };
    util::Message before = "record the stages in a ConfigMap";
    if (!staging.to_pause.empty()) before += ", and pause " + names(staging.to_pause);
    if (!staging.to_remove.empty())
      before += "; delete " + names(staging.to_remove) + ", which Helm creates again";
    m_plan.before_helm.push_back({before, [staged] { staged->pause(); }});
    m_plan.helm.value().meanwhile = fmt::format(
        "resume each stage in turn, and wait up to {} for its new pods, which must stay Ready for {}",
        util::duration_text(m_scope.timeout), util::duration_text(staging.journal.min_ready));
    util::Message after;
    if (!staging.journal.retiring.empty()) after += "delete " + names(staging.journal.retiring) + "\n";
    if (!staging.to_verify.empty()) after += "wait until Milvus is healthy, and has its collections again\n";
    // This comes before the record of what has run, in which the old index nodes must not count.
    m_plan.after_helm.insert(m_plan.after_helm.begin(),
                             {after + "remove that ConfigMap", [staged] { staged->finish(); }});
  }

  void add_advice_on_stages(const std::shared_ptr<StagedRun>& staged) {
    m_plan.on_failure.push_back({{Failure::stopped, Failure::before_helm, Failure::helm, Failure::after_helm},
                                 "leave the later stages paused, and say how to go on or back",
                                 [staged] {
                                   staged->after_failure();
                                   return false;
                                 }});
  }

  void add_resuming(bool gives_advice) {
    for (const auto& each : m_paused) {
      const char* how = kube::is_stateful_set(each) ? ", and restart its outdated pods one at a time" : "";
      m_plan.after_helm.push_back({fmt::format("resume the rollout of {}{}", each.title(), how),
                                   [&scope = m_scope, release = m_change.release, each, gives_advice] {
                                     try {
                                       operations::resume_rollout(scope.context(), each);
                                     } catch (const util::Error& error) {
                                       if (!gives_advice) throw;
                                       throw operations::with_advice_to_resume(scope, release, error);
                                     }
                                   }});
    }
  }

  void add_leaving_paused() {
    for (const auto& each : m_paused) {
      m_plan.on_failure.push_back(
          {{Failure::stopped, Failure::before_helm, Failure::helm},
           fmt::format("leave the rollout of {} paused, with its pods running", each.title()),
           [&scope = m_scope, &change = m_change, each] {
             leave_paused(scope, change, each);
             return false;
           }});
    }
  }

  // An automatic rollback has no summary of its own, because that of the failed upgrade follows.
  void add_failure_summary() {
    if (m_steps.empty() || m_change.settings.executor == checks::Executor::automatic_rollback) return;
    m_plan.on_failure.push_back({{Failure::helm},
                                 "say which changes remain, and how to finish or undo them",
                                 [&scope = m_scope, &change = m_change] {
                                   summarise_failure(scope, change);
                                   return false;
                                 }});
  }

  const Scope& m_scope;
  const checks::Change& m_change;
  const checks::Selection& m_selection;
  plan::Steps m_steps;
  kube::Objects m_paused;
  Plan m_plan;
};

}  // namespace

plan::Steps storage_steps_of(const checks::Change& change) {
  auto steps = checks::plan_storage(change);
  std::ranges::move(checks::plan_patches(change), std::back_inserter(steps));
  return steps;
}

kube::Objects paused_workloads(const checks::Change& change) {
  kube::Objects paused;
  for (const auto& each : change.next.objects) {
    if (!kube::is_replaceable(each)) continue;
    const auto live = change.cluster.find_if_readable(each.key());
    if (change.recreation_of(each) != nullptr || (live && plan::is_paused(*live))) paused.push_back(each);
  }
  std::ranges::stable_sort(paused, {}, kube::is_stateful_set);
  return paused;
}

Plan plan_storage_change(const Scope& scope, const checks::Change& change,
                         const checks::Selection& selection) {
  return Planner(scope, change, selection).with_storage_steps();
}

Plan plan_upgrade(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                  const std::string& chart, const Controls& controls) {
  const auto rollback = std::make_shared<AutomaticRollback>(scope, helm, change, controls.selection);
  const auto flags = rollback->flags_for_helm(
      controls.dry_run ? helm.flags()
                       : helm::with_checked_version(helm, change.release, chart, change.next.chart_version,
                                                    change.rendering.chart_digest));
  auto plan = Planner(scope, change, controls.selection).with_helm(helm, "upgrade", flags, chart, rollback);
  if (change.helm.rollback_on_failure && std::ranges::any_of(change.diffs(), &plan::Diff::replaces)) {
    plan.on_failure.push_back(
        {{Failure::before_helm},
         "restore the replaced workloads, if Helm has not started; PVCs keep their new size",
         [rollback] {
           rollback->after_storage_steps();
           return false;
         }});
  }
  return plan;
}

Plan plan_rollback(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                   const checks::Selection& selection) {
  return Planner(scope, change, selection)
      .with_helm(helm, "rollback", helm.flags(), std::to_string(change.target_revision), nullptr);
}

}  // namespace plugin
