#include "plugin/stages/run.hpp"

#include <algorithm>

#include "lib/milvus/last_run.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "plugin/stages/beside_helm.hpp"
#include "plugin/stages/rolling.hpp"
#include "plugin/stages/verification.hpp"

// Begins and ends a staged rollout: it writes the journal and pauses the workloads, and after the stages
// removes what the release drops, verifies Milvus and removes the journal.
namespace plugin {

void StagedRun::ask_milvus() {
  for (const auto& each : m_staging.to_verify) {
    // After an earlier run, Milvus may already have lost what it must be compared with.
    auto& known = m_staging.journal.collections;
    if (!known.contains(each.name)) known[each.name] = ask_before_stages(m_scope, each);
  }
}

void StagedRun::pause() {
  const auto context = m_scope.context();
  const auto cluster = m_scope.snapshot();
  auto& journal = m_staging.journal;
  auto owners = m_scope.releases().records_of(journal.release);
  if (!owners.empty()) owners = {owners.back()};
  for (auto& stage : journal.stages) {
    for (auto& each : stage) {
      const auto live = cluster.find(each.object.key());
      if (live) owners.push_back(*live);
      // A workload that is paused already has been changed, by a run that lost its journal or by --recreate.
      if (each.first_template.empty())
        each.first_template = live && (plan::is_staged(*live) || plan::is_paused(*live))
                                  ? "unknown"
                                  : live_template(cluster, each.object);
    }
  }
  for (const auto& each : m_staging.to_keep) operations::set_retiring(context, each, false);
  for (const auto& each : m_staging.to_remove) operations::retire(context, cluster, each);
  operations::begin_run(context, journal, owners);
  m_has_begun = true;
  for (const auto& each : journal.workloads()) {
    const auto manifest = std::ranges::find(m_staging.to_pause, each.key(), &kube::Object::key);
    if (manifest != m_staging.to_pause.end()) {
      operations::pause_for_stage(context, *manifest);
    } else if (journal.run > 1) {
      operations::restore_field_managers(context, kube::resource_of(each), each);
    }
  }
  for (const auto& each : journal.retiring) operations::set_retiring(context, each, true);
  if (m_staging.to_pause.empty()) return;
  m_scope.say(fmt::format("Paused {}. If this command is interrupted, run it again to end the pause.",
                          util::counted(m_staging.to_pause.size(), "workload")));
}

int StagedRun::run_helm(const checks::Change& change, const helm::Runner& helm, const std::string& command,
                        const std::string& target) {
  int exit_code = 0;
  noting_failure(
      [&] { exit_code = run_helm_and_stages(m_scope, change, m_staging.journal, helm, command, target); });
  return exit_code;
}

// Keeps the first line of an error in the journal, so that `status` can show it to whoever looks next.
void StagedRun::noting_failure(const std::function<void()>& work) {
  try {
    work();
  } catch (const util::Error& error) {
    const std::string text = error.what();
    m_staging.journal.failure = text.substr(0, text.find('\n'));
    try {
      operations::save_journal(m_scope.context(), m_staging.journal);
    } catch (const util::Error&) {  // NOLINT(bugprone-empty-catch): the first error matters more
    }
    throw;
  }
}

void StagedRun::check_in() const {
  operations::require_own_run(m_scope.context(), m_staging.journal);
}

std::string StagedRun::verify_milvus() {
  std::string faults;
  for (const auto& each : m_staging.to_verify) {
    if (each.running_roles.empty()) continue;
    const auto fault =
        verify_after_stages(m_scope, each, m_staging.journal.collections[each.name], [&] { check_in(); });
    if (fault) faults += *fault + "\n";
  }
  return faults;
}

void StagedRun::finish() {
  check_in();
  for (const auto& each : m_staging.journal.retiring)
    operations::retire(m_scope.context(), m_scope.snapshot(), each);
  noting_failure([&] {
    if (const auto faults = verify_milvus(); !faults.empty()) throw util::Error("{}", faults);
  });
  operations::remove_journal(m_scope.context(), m_staging.journal);
  m_scope.say("The staged rollout has ended.");
}

// Resuming a workload that still has its first template restarts no pod, unless a rollback has restored it.
bool StagedRun::end_if_untouched() {
  const auto& journal = m_staging.journal;
  const auto history = m_scope.releases().history(journal.release);
  const auto cluster = m_scope.snapshot();
  const auto is_untouched = [&](const kube::Object& each) {
    return journal.find(each.key())->first_template == live_template(cluster, each);
  };
  const bool is_uninstalled = history.empty() || history.back().status == "uninstalled";
  if (!is_uninstalled && (journal.run > 1 || history.back().is_pending() ||
                          !std::ranges::all_of(journal.workloads(), is_untouched)))
    return false;
  operations::end_staging(m_scope.context(), journal);
  m_scope.say(is_uninstalled ? "The release is uninstalled, so its staged rollout has been ended."
                             : "Helm has changed no pod template, so the staged rollout has been ended.");
  return true;
}

util::Message StagedRun::advice() const {
  const auto& journal = m_staging.journal;
  const auto cluster = m_scope.snapshot();
  auto paused = journal.workloads();
  std::erase_if(paused, [&](const kube::Object& each) {
    const auto live = cluster.find(each.key()).value_or(kube::Object());
    return !plan::is_staged(live) && !plan::is_paused(live);
  });
  util::Message text;
  if (!paused.empty())
    text += fmt::format("These stay paused, and keep their old pods: {}.\n",
                        util::listed(kube::names_of(paused), paused.size()));
  if (m_scope.releases().history(journal.release).back().status == "deployed") {
    text += util::message(
        "To go on, once the cause is fixed in the cluster: {}\nTo go on with other values, run helm milvus "
        "upgrade again.",
        journal.way_on(m_scope.timeout));
  } else {
    text += "Helm has not finished. To go on, fix the cause and run the upgrade or rollback again.";
  }
  const auto has_started = [&](const milvus::Milvus& each) {
    const auto activity =
        kube::Known<milvus::Activity>::from([&] { return milvus::activity_of(each, cluster); });
    const auto newest = milvus::Version::of_image(activity.value_or_empty().newest);
    return newest &&
           newest->series() == milvus::Version::of_image(each.image).value_or(milvus::Version()).series();
  };
  if (journal.is_one_way && m_staging.to_verify.size() == 1 && has_started(m_staging.to_verify.front()))
    return text + "\nA pod of the new minor version of Milvus has started, so only a backup leads back.";
  return text + journal.way_back(m_scope.timeout);
}

void StagedRun::after_failure() {
  try {
    if (m_has_begun && !end_if_untouched()) m_scope.say(advice());
  } catch (const util::Error& error) {
    m_scope.say(util::message("WARNING  {}\nWorkloads may still be paused. Run {}", error.message(),
                              m_staging.journal.way_on()));
  }
}

void StagedRun::recover(const Scope& command_scope, operations::StagesJournal journal) {
  const Scope scope{command_scope.session, journal.ns, command_scope.timeout};
  StagedRun run(scope, {std::move(journal)});
  if (run.end_if_untouched()) return;
  auto& own = run.m_staging.journal;
  const auto context = scope.context();
  const auto cluster = scope.snapshot();
  const auto last = scope.releases().history(own.release).back();
  const auto awaits_helm = [&](const kube::Object& each) {
    const auto live = cluster.find(each.key());
    return live && plan::is_paused(*live) && operations::awaits_helm(scope, *live);
  };
  if (last.status != "deployed" || std::ranges::any_of(own.workloads(), awaits_helm)) {
    for (const auto& each : own.workloads()) operations::scale_back_up(context, each);
    throw util::Error(
        "Helm has not finished this change of release {}, so its stages cannot go on. Run that upgrade or "
        "rollback again.{}",
        own.release, own.way_back());
  }
  const auto release = scope.releases().revision(own.release, last.number);
  util::remember_values(release.values);
  const auto objects = kube::with_namespaces(release.objects, own.ns, cluster);
  run.m_staging.to_verify = milvus::from_deployments(objects, cluster, false);
  operations::begin_run(context, own);
  try {
    run.noting_failure([&] { roll_stages(scope, own); });
  } catch (const operations::StagesTakenOver&) {
    throw;
  } catch (const util::Error& error) {
    scope.say(error.message().as_lines() + run.advice());
    throw util::Error("the staged rollout has failed");
  }
  for (const auto& each : own.retiring) {
    if (std::ranges::count(objects, each.key(), &kube::Object::key) == 0)
      operations::retire(context, scope.snapshot(), each);
  }
  // No later run could tell a loss from a collection that was dropped on purpose, so the rollout ends anyway.
  const auto faults = run.verify_milvus();
  operations::end_staging(context, own);
  if (!faults.empty()) throw util::Error("{}All stages have rolled, and no workload is paused.", faults);
  scope.say("The staged rollout has ended.");
}

}  // namespace plugin
