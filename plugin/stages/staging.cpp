#include "plugin/stages/staging.hpp"

#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "checks/context/rollouts.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/plan/chart_hooks.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "plugin/stages/order.hpp"

// A staged rollout has the workloads that get new pods, and all those of an earlier run that has not ended.
// A workload that cannot be paused still has a stage, in which it is waited for.
namespace plugin {
namespace {

using checks::Change;
using operations::StagedWorkload;
using operations::StagesJournal;

// Returns a Service that would no longer find the workload's running pods, and would find its new ones.
std::optional<kube::Object> service_that_moves_on(const Change& change,
                                                  const checks::PredictedWorkload& predicted) {
  constexpr const char* labels = "spec.template.metadata.labels";
  const plan::Diff* diff = change.recreation_of(predicted.manifest);
  const util::Json running = diff == nullptr
                                 ? predicted.live.value().at(labels)
                                 : plan::labels_after_replacement(diff->live.value(), diff->wanted);
  for (const auto& each : change.next.objects) {
    if (!each.is("", "Service") || each.ns() != predicted.manifest.ns() ||
        change.find_previous(each.key()) == nullptr)
      continue;
    const util::Json selector = {{"matchLabels", each.at("spec.selector")}};
    if (kube::selects(selector, predicted.manifest.at(labels)) && !kube::selects(selector, running))
      return each;
  }
  return std::nullopt;
}

// Returns why a running workload rolls as soon as Helm applies it, or "" if it can wait for its stage.
std::string why_it_cannot_wait(const Change& change, const checks::PredictedWorkload& predicted) {
  const auto& manifest = predicted.manifest;
  const plan::Diff* diff = change.recreation_of(manifest);
  if ((diff != nullptr && diff->stops_pods) || operations::must_stop_for_helm(predicted.live.value()))
    return "it is down until then";
  if (plan::keeps_old_pods(*predicted.live) && !plan::is_staged(*predicted.live) &&
      !plan::is_paused(*predicted.live))
    return "the chart ends its own pause, partition or OnDelete";
  if (checks::is_left_to_chart(change, manifest)) return "a hook of the chart deletes it";
  if (const auto field = plan::field_that_resumes(change.previous_manifest(manifest.key()), manifest,
                                                  change.helm.server_side);
      !field.empty())
    return fmt::format("the chart sets or drops its {}", field);
  if (const auto service = service_that_moves_on(change, predicted))
    return fmt::format("Service {} would not find its old pods", service->name());
  return "";
}

// Returns how a hook would find something else than it does without stages, or "".
std::string effect_on_hooks(const Change& change, const kube::Objects& paused) {
  const auto is_no_deployment = [](const kube::Object& each) { return !kube::is_deployment(each); };
  for (const auto& hook : change.next.hooks) {
    if (!kube::makes_pods(hook) || helm::is_prepare_hook(hook)) continue;
    if (!paused.empty() && plan::runs_rollout(hook, {"restart", "undo", "pause", "resume"}))
      return fmt::format("the hook {} runs kubectl rollout on workloads that would be paused", hook.title());
    if (!checks::runs_after(change, hook)) continue;
    if (checks::runs_before(change, hook))
      return fmt::format(
          "the hook {} runs both before and after Helm applies the release, and may wait for new pods",
          hook.title());
    if (change.helm.waits) {
      return fmt::format(
          "with --wait, the hook {} runs once all pods are new, and Helm does not wait for a paused workload",
          hook.title());
    }
    if (std::ranges::any_of(paused, is_no_deployment) &&
        plan::runs_rollout(hook, {"status"},
                           {"sts", "statefulset", "statefulsets", "statefulset.apps", "statefulsets.apps",
                            "ds", "daemonset", "daemonsets"}))
      return fmt::format("the hook {} waits for a rollout, and would take a paused one for finished",
                         hook.title());
  }
  return "";
}

class StagePlanner {
 public:
  StagePlanner(const Change& change, const kube::Objects& recreated)
      : m_change(change), m_recreated(recreated) {}

  Staging decide() && {
    const auto asked = m_change.settings.staged;
    const auto earlier = kube::Known<std::optional<StagesJournal>>::from(
        [&] { return operations::find_stages(m_change.cluster, m_change.ns, m_change.release); });
    m_earlier = earlier.value_or_empty();
    m_is_pending = m_earlier || std::ranges::any_of(m_change.next.objects, [&](const kube::Object& each) {
                     return kube::is_replaceable(each) &&
                            plan::is_staged(m_change.cluster.find_if_readable(each.key()).value_or(each));
                   });
    if (!m_is_pending && (asked == false || m_change.operation == checks::Operation::install)) return {};
    m_milvus = changing_milvus(m_change);
    if (!m_is_pending && !asked && !is_staged_by_default(m_milvus)) return {};
    try {
      earlier.require();
      return plan_stages();
    } catch (const kube::Unknown& unknown) {
      return impossible(unknown.what());
    }
  }

 private:
  bool is_wanted() const { return m_change.settings.staged != false; }

  static Staging without_stages(const std::string& why) {
    return {.summary = fmt::format("WARNING  It is not staged, and all workloads roll at once: {}.\n", why)};
  }

  Staging impossible(const std::string& why) const {
    if (!m_is_pending && !m_change.settings.staged) return without_stages(why);
    throw util::Refused("It cannot be staged: {}.\nFix that{}. Nothing was changed.", why,
                        is_wanted() ? ", or give --staged=false to roll all workloads at once" : "");
  }

  Staging plan_stages() {
    if ((m_change.helm.force_replace || m_change.helm.recreate_pods) && is_wanted())
      return impossible("with --force, --force-replace or --recreate-pods, Helm would undo each pause");
    begin_journal();
    add_stages();
    if (!m_staging.is_on()) return {.summary = "No workload gets new pods, so there are no stages.\n"};
    if (const auto effect = effect_on_hooks(m_change, m_staging.to_pause); !effect.empty()) {
      if (!m_is_pending) return without_stages(effect);
      m_notes += fmt::format("WARNING  Since an earlier staged rollout has not ended, {}.\n", effect);
    }
    kube::Objects live;
    for (const auto& each : m_staging.to_pause) live.push_back(m_change.predicted(each).live.value());
    if (const auto obstacle = operations::obstacle_to_staging(m_change.cluster, m_staging.journal, live))
      return impossible(*obstacle);
    // This throws Unknown if the stages could not be watched.
    for (const auto& each : m_staging.journal.workloads()) m_change.cluster.list(kube::kinds::pod, each.ns());
    add_retiring();
    if (is_wanted())
      std::ranges::transform(m_milvus, std::back_inserter(m_staging.to_verify), &ChangingMilvus::next);
    m_staging.summary = describe_stages() + m_notes;
    return std::move(m_staging);
  }

  void begin_journal() {
    const auto good = helm::last_good_revision(m_change.baseline.history.value());
    auto& journal = m_staging.journal = m_earlier.value_or(StagesJournal{
        .ns = m_change.ns, .release = m_change.release, .good_revision = good ? good->number : 0});
    journal.min_ready = m_change.settings.stage_min_ready;
    for (const auto& each : m_milvus) journal.is_one_way = journal.is_one_way || each.step.is_one_way;
    journal.last_revision = m_change.next_revision();
    journal.recreates = journal.recreates || !m_recreated.empty();
    journal.stages.clear();
    journal.retiring.clear();
  }

  const StagedWorkload* earlier_entry(const kube::Object& workload) const {
    return m_earlier ? m_earlier->find(workload.key()) : nullptr;
  }

  bool is_recreated(const kube::Object& manifest) const {
    return std::ranges::count(m_recreated, manifest.key(), &kube::Object::key) > 0;
  }

  // Whether the chart or the user keeps the workload's old pods.
  bool is_held_by_others(const checks::PredictedWorkload& predicted) const {
    if (plan::keeps_old_pods(predicted.manifest)) return true;
    const auto& live = predicted.live;
    return live && !plan::is_staged(*live) && !is_recreated(*live) &&
           plan::keeps_old_pods(predicted.changes_template ? predicted.workload : *live);
  }

  // Returns whether the workload has a stage, and notes whether it is paused until then.
  bool take_part(const kube::Object& manifest) {
    const auto& predicted = m_change.predicted(manifest);
    const auto& live = predicted.live;
    const bool is_staged = live && plan::is_staged(*live);
    const bool is_ours = is_staged || is_recreated(manifest) || earlier_entry(manifest) != nullptr;
    const auto rollout = checks::rollout_of(m_change, manifest);
    const bool replaces_pods = live && rollout && rollout->replaces_pods;
    if (is_held_by_others(predicted)) {
      if (replaces_pods || is_ours)
        m_notes +=
            manifest.title() +
            " is left alone, since the chart or a user has paused or partitioned it, or set OnDelete.\n";
      return is_ours;
    }
    if (!is_ours && (!rollout || (live && !replaces_pods))) return false;
    if (!live || !(predicted.changes_template || is_staged) || (!is_staged && kube::wanted_pods(*live) == 0))
      return true;
    if (const auto why = why_it_cannot_wait(m_change, predicted); !why.empty()) {
      m_notes +=
          fmt::format("WARNING  {} rolls as soon as Helm applies it, because {}.\n", manifest.title(), why);
    } else if (!kube::is_stateful_set(manifest) || !is_recreated(manifest) || is_staged) {
      m_staging.to_pause.push_back(manifest);  // --recreate has a partition of its own
    }
    return true;
  }

  StagedWorkload entry_for(const kube::Object& manifest) const {
    constexpr const char* rolling_update = "spec.updateStrategy.rollingUpdate";
    const auto live = m_change.cluster.find(manifest.key());
    const StagedWorkload* earlier = earlier_entry(manifest);
    StagedWorkload entry = earlier == nullptr ? StagedWorkload{manifest} : *earlier;
    auto& [stays_paused, lacks_rolling_update] = entry.resumption;
    stays_paused = plan::keeps_old_pods(manifest);
    if (live && !plan::is_staged(*live)) lacks_rolling_update = live->at(rolling_update).is_null();
    lacks_rolling_update =
        lacks_rolling_update && kube::is_stateful_set(manifest) && manifest.at(rolling_update).is_null();
    return entry;
  }

  void add_stages() {
    kube::Objects rolling;
    for (const auto& each : m_change.next.objects) {
      if (kube::is_replaceable(each) && take_part(each)) rolling.push_back(each);
    }
    auto& stages = m_staging.journal.stages;
    for (const auto& workloads :
         is_wanted() ? in_stages(m_change, m_milvus, rolling) : std::vector<kube::Objects>{rolling}) {
      std::ranges::transform(workloads, std::back_inserter(stages.emplace_back()),
                             [&](const kube::Object& each) { return entry_for(each); });
    }
    if (m_earlier && stages.empty()) stages.emplace_back();
    // A workload that the release drops may outlive that, by a keep policy.
    for (const auto& each : m_earlier ? m_earlier->workloads() : kube::Objects()) {
      const auto live =
          m_change.find_next(each.key()) == nullptr ? m_change.cluster.find(each.key()) : std::nullopt;
      if (live && plan::is_staged(*live)) stages.back().push_back(*earlier_entry(each));
    }
  }

  void add_retiring() {
    auto& retiring = m_staging.journal.retiring;
    for (const auto& each : m_earlier ? m_earlier->retiring : kube::Objects()) {
      const bool cannot_be_adopted = m_change.operation == checks::Operation::rollback &&
                                     !m_change.helm.is_helm4 && m_change.find_previous(each.key()) == nullptr;
      if (m_change.find_next(each.key()) == nullptr) {
        retiring.push_back(each);
      } else {
        (cannot_be_adopted ? m_staging.to_remove : m_staging.to_keep).push_back(each);
      }
    }
    for (const auto& live : is_wanted() ? m_change.dropped() : kube::Objects()) {
      const auto goes_last = [&](const ChangingMilvus& each) {
        return each.next.name == milvus::config_map_of(live) &&
               milvus::retires_last(milvus::role_of(live), each.next);
      };
      if (milvus::runs_milvus(live) && std::ranges::any_of(m_milvus, goes_last) &&
          std::ranges::count(retiring, live.key(), &kube::Object::key) == 0)
        retiring.push_back(live);
    }
  }

  util::Message describe_stages() const {
    const auto& journal = m_staging.journal;
    if (!is_wanted()) return "It ends the earlier staged rollout, and rolls all its workloads at once.\n";
    util::Table table{.has_heading = false};
    for (const auto& stage : journal.stages)
      table.rows.push_back({fmt::format("  Stage {}", table.rows.size() + 1), names_in(stage)});
    if (!journal.retiring.empty())
      table.rows.push_back({"  Then", "delete " + util::listed(kube::names_of(journal.retiring))});
    return fmt::format("It rolls in {}, and stops at the first that fails:\n",
                       util::counted(journal.stages.size(), "stage")) +
           util::Message(table);
  }

  const Change& m_change;
  const kube::Objects& m_recreated;
  std::optional<StagesJournal> m_earlier;
  bool m_is_pending = false;
  std::vector<ChangingMilvus> m_milvus;
  Staging m_staging;
  util::Message m_notes;
};

}  // namespace

Staging decide_staging(const Change& change, const kube::Objects& recreated) {
  return StagePlanner(change, recreated).decide();
}

std::string names_in(const operations::Stage& stage) {
  std::vector<std::string> names;
  for (const auto& each : stage) names.push_back(each.object.name());
  return names.empty() ? "no workload" : util::listed(names, names.size());
}

}  // namespace plugin
