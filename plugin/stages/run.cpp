#include "plugin/stages/run.hpp"

#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/operations/helm_records.hpp"
#include "lib/operations/recreate/pause.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/operations/updates.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "plugin/stages/verification.hpp"
#include "plugin/stages/watch.hpp"
#include "plugin/status/causes.hpp"

// Pauses the workloads, lets Helm apply the release, and resumes them stage by stage. If Helm waits for pods
// or for a hook, the stages run beside it, since what it waits for may need them.
namespace plugin {
namespace {

using operations::Stage;
using operations::StagedWorkload;

// Ends the stages because Helm has failed. No code but run_helm() catches it.
struct HelmHasFailed {};

// A clock that does some work after each sleep, so that a stage is watched while another operation waits.
class BusyClock : public util::Clock {
 public:
  BusyClock(util::Clock& inner, std::function<void()> work) : m_inner(inner), m_work(std::move(work)) {}

  Time now() const override { return m_inner.now(); }
  void sleep(std::chrono::milliseconds duration) override {
    m_inner.sleep(duration);
    m_work();
  }

 private:
  util::Clock& m_inner;
  std::function<void()> m_work;
};

std::int64_t count_hooks(const checks::Change& change,
                         bool (*runs)(const checks::Change&, const kube::Object&)) {
  return std::ranges::count_if(change.next.hooks, [&](const kube::Object& hook) {
    return kube::makes_pods(hook) && runs(change, hook);
  });
}

bool may_wait_for_stages(const checks::Change& change) {
  return change.helm.waits || count_hooks(change, checks::runs_after) > 0;
}

std::string live_template(const kube::Snapshot& cluster, const kube::Object& workload) {
  const auto live = cluster.find(workload.key());
  return live ? operations::hash_of_pod_template(*live) : "";
}

bool is_paused_by_recreate(const kube::Snapshot& cluster, const kube::Object& workload) {
  return plan::is_paused(cluster.find(workload.key()).value_or(kube::Object()));
}

}  // namespace

void StagedRun::ask_milvus() {
  for (const auto& each : m_staging.to_verify) {
    // After an earlier run, Milvus may already have lost what it must be compared with.
    auto& counts = m_staging.journal.collections[each.name];
    if (!counts.all) counts = ask_before_stages(m_scope, each);
  }
}

void StagedRun::pause() {
  const auto context = m_scope.context();
  const auto cluster = m_scope.snapshot();
  auto& journal = m_staging.journal;
  auto owners = m_scope.releases().records_of(journal.release);
  if (!owners.empty()) owners = {owners.back()};
  for (Stage& stage : journal.stages) {
    for (StagedWorkload& each : stage) {
      const auto hash = m_templates[each.object.key()] = live_template(cluster, each.object);
      const auto live = cluster.find(each.object.key());
      if (live) owners.push_back(*live);
      if (each.first_template.empty())
        each.first_template = !live ? "absent" : plan::is_staged(*live) ? "unknown" : hash;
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
}

int StagedRun::run_helm(const checks::Change& change, const helm::Runner& helm, const std::string& command,
                        const helm::Flags& flags, const std::string& target) {
  const auto& journal = m_staging.journal;
  auto longer = flags;
  // Helm's timeout is for all that it waits for, and the user's is for one stage.
  if (may_wait_for_stages(change)) {
    const auto whole = (m_scope.timeout + journal.min_ready) * (std::ssize(journal.stages) + 2);
    longer = flags.without({"timeout"}).with({{"timeout", util::duration_text(whole)}});
  }
  // Helm 4's own way to wait gives up at one crashed pod, even if that is the pod which a stage replaces.
  if (change.helm.is_helm4 && change.helm.waits) longer = longer.without({"wait"}).with({{"wait", "legacy"}});
  bool is_stopped = false;
  const auto meanwhile = [&](const util::ExitCode& exit_code) {
    try {
      beside_helm(change, exit_code);
    } catch (const HelmHasFailed&) {  // NOLINT(bugprone-empty-catch): its exit code is returned
    } catch (const util::Error&) {
      is_stopped = !exit_code();
      if (is_stopped) m_scope.say("Stopping Helm, which is still waiting.");
      throw;
    }
  };
  try {
    const int code = helm.pass_through(command, longer, {change.release, target}, meanwhile);
    m_helm_exit_code = [] { return 0; };
    return code;
  } catch (const util::Error&) {
    // A rollback that is stopped does not record that it has failed.
    const auto history = is_stopped ? m_scope.releases().history(change.release) : helm::History();
    if (!history.empty() && history.back().number == change.next_revision() && history.back().is_pending())
      m_scope.releases().mark_as_failed(change.release, history.back().number);
    throw;
  }
}

void StagedRun::beside_helm(const checks::Change& change, const util::ExitCode& exit_code) {
  m_helm_exit_code = exit_code;
  // If Helm has a longer timeout than the user gave, each of its hooks still gets only the user's.
  const auto await_helm = [&](const char* what, std::int64_t hooks,
                              const std::function<bool()>& is_far_enough) {
    const auto timeout =
        may_wait_for_stages(change) ? m_scope.timeout * (hooks + 1) + stage_patience : std::chrono::hours(24);
    const auto is_done = [&] {
      check_in();
      return exit_code() == 0 || is_far_enough();
    };
    if (!m_scope.context().within(timeout).wait_until(is_done))
      throw util::Error("Helm has not {} within {}.\n{}", what, util::duration_text(timeout),
                        status::causes_of_failure(m_scope.snapshot(), change));
  };
  await_helm("applied the release", count_hooks(change, checks::runs_before),
             [&] { return may_wait_for_stages(change) && is_applied(change); });
  roll_stages();
  await_helm("finished", count_hooks(change, checks::runs_after), [] { return false; });
}

// Helm applies what a pod refers to before the workloads, so their templates show how far it is.
bool StagedRun::is_applied(const checks::Change& change) const {
  const auto history = m_scope.releases().history(change.release);
  if (history.empty() || history.back().number < change.next_revision()) return false;
  const auto cluster = m_scope.snapshot();
  return std::ranges::all_of(m_staging.journal.workloads(), [&](const kube::Object& each) {
    const kube::Object* manifest = change.find_next(each.key());
    const auto live = cluster.find(each.key());
    if (manifest == nullptr || !live) return manifest == nullptr;
    if (operations::hash_of_pod_template(*live) != m_templates.at(each.key())) return true;
    // A replacement has already given the template some of its changes.
    if (plan::is_paused(*live))
      return !kube::first_difference(kube::pod_template(*live), nullptr, kube::pod_template(*manifest));
    return !change.predicted(*manifest).changes_template;
  });
}

void StagedRun::check_in() const {
  if (m_helm_exit_code().value_or(0) != 0) throw HelmHasFailed();
  operations::require_own_run(m_scope.context(), m_staging.journal);
}

void StagedRun::roll_stages() {
  auto& journal = m_staging.journal;
  const auto context = m_scope.context();
  // A Deployment that --recreate has stopped is down, and does not wait for its stage.
  for (const auto& each : journal.workloads()) {
    const auto live = kube::is_deployment(each) ? context.read_again(each) : std::nullopt;
    if (live && plan::is_paused(*live) && !plan::is_staged(*live)) operations::resume_rollout(context, each);
  }
  kube::Objects earlier;
  Stage put_off;
  for (std::size_t i = 0; i < journal.stages.size(); ++i) {
    const auto title = fmt::format("Stage {} of {}", i + 1, journal.stages.size());
    check_in();
    m_scope.say(fmt::format("{}: rolling {}", title, names_in(journal.stages[i])));
    for (const auto& each : journal.stages[i]) operations::resume_for_stage(context, each);
    await_stage(title, journal.stages[i], earlier, &put_off);
    const auto cluster = m_scope.snapshot();
    for (auto& each : journal.stages[i]) {
      if (std::ranges::count(earlier, each.object.key(), &kube::Object::key) > 0)
        each.passed_template = live_template(cluster, each.object);
    }
    operations::save_journal(context, journal);
    m_scope.say(title + ": done");
  }
  if (!put_off.empty()) await_stage("The wait for " + names_in(put_off), put_off, earlier, nullptr);
}

// Adds each workload to `earlier` once it has passed, or to `put_off` if it cannot pass yet.
void StagedRun::await_stage(const std::string& title, const Stage& stage, kube::Objects& earlier,
                            Stage* put_off) {
  const auto context = m_scope.context();
  const auto min_ready = m_staging.journal.min_ready;
  const auto is_observed = [&](const StagedWorkload& each) {
    const auto live = context.read_again(each.object);
    return !live || kube::is_observed(*live);
  };
  context.within(std::min<std::chrono::milliseconds>(context.timeout, stage_patience)).wait_until([&] {
    return std::ranges::all_of(stage, is_observed);
  });
  const auto cluster = m_scope.snapshot();
  kube::Objects awaited;
  for (const auto& each : stage) {
    if (put_off != nullptr && !is_paused_by_recreate(cluster, each.object) &&
        StageWatch::may_wait_for_later_stage(cluster, each)) {
      put_off->push_back(each);
    } else {
      awaited.push_back(each.object);
    }
  }

  StageWatch watch(m_scope, title, awaited, earlier, min_ready);
  const auto look = [&] {
    check_in();
    watch.owns_terminal = m_helm_exit_code().has_value();
    return watch.look();
  };
  BusyClock clock(context.clock, look);
  for (const auto& each : awaited) {
    if (is_paused_by_recreate(cluster, each))
      operations::resume_rollout({context.client, context.say, context.timeout, clock, context.cluster},
                                 each);
  }
  if (!context.within(context.timeout + min_ready).wait_until(look))
    watch.fail(fmt::format("it has not ended within {}.", util::duration_text(context.timeout)));
  earlier.insert(earlier.end(), awaited.begin(), awaited.end());
}

std::string StagedRun::verify_milvus() {
  std::string faults;
  for (const auto& each : m_staging.to_verify) {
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
  if (const auto faults = verify_milvus(); !faults.empty()) throw util::Error("{}", faults);
  operations::remove_journal(m_scope.context(), m_staging.journal);
}

// Resuming a workload that still has its first template restarts no pod, unless a rollback has restored it.
bool StagedRun::end_if_untouched() {
  const auto& journal = m_staging.journal;
  const auto history = m_scope.releases().history(journal.release);
  const auto cluster = m_scope.snapshot();
  const auto is_untouched = [&](const kube::Object& each) {
    const auto hash = live_template(cluster, each);
    return journal.find(each.key())->first_template == (hash.empty() ? "absent" : hash);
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

util::Message StagedRun::advice(bool recreates) const {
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
  text += util::message(
      "To go on, once the cause is fixed in the cluster: {}\nTo go on with other values, run helm milvus "
      "upgrade again.",
      operations::recover_command(journal.release, journal.ns));
  if (journal.good_revision == 0) return text;
  const auto back =
      util::Command("helm milvus rollback {} {}", journal.release, journal.good_revision).in(journal.ns);
  return text + "\nTo go back: " + (recreates ? back.with(util::Command("--recreate")) : back);
}

void StagedRun::after_failure(const checks::Change& change) {
  try {
    if (m_has_begun && !end_if_untouched())
      m_scope.say(advice(std::ranges::any_of(change.diffs(), &plan::Diff::recreates)));
  } catch (const util::Error& error) {
    m_scope.say(util::message("WARNING  {}\nWorkloads may still be paused. Run {}", error.message(),
                              operations::recover_command(change.release, change.ns)));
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
  if (last.is_pending()) {
    throw util::Refused("Revision {} of its release is {}. Run {}", last.number, last.status,
                        operations::recover_command(own.release, own.ns));
  }
  for (const auto& each : own.workloads()) {
    if (!is_paused_by_recreate(cluster, each) ||
        !operations::awaits_helm(scope, cluster.find(each.key()).value()))
      continue;
    for (const auto& stopped : own.workloads()) operations::scale_back_up(context, stopped);
    throw util::Error("Helm has not finished the change for which {} was replaced. Run that upgrade again.",
                      each.title());
  }
  const auto release = scope.releases().revision(own.release, last.number);
  util::remember_values(release.values);
  const auto objects = kube::with_namespaces(release.objects, own.ns, cluster);
  run.m_staging.to_verify = milvus::from_deployments(objects, cluster, false);
  operations::begin_run(context, own);
  try {
    run.roll_stages();
  } catch (const operations::StagesTakenOver&) {
    throw;
  } catch (const util::Error& error) {
    scope.say(error.message().as_lines() + run.advice(false));
    throw util::Error("the staged rollout has failed");
  }
  for (const auto& each : own.retiring) {
    if (last.status == "deployed" && std::ranges::count(objects, each.key(), &kube::Object::key) == 0)
      operations::retire(context, scope.snapshot(), each);
  }
  // No later run could tell a loss from a collection that was dropped on purpose, so the rollout ends anyway.
  const auto faults = run.verify_milvus();
  operations::end_staging(context, own);
  if (!faults.empty()) throw util::Error("{}All stages have rolled, and no workload is paused.", faults);
  if (last.status != "deployed")
    scope.say(
        fmt::format("WARNING  All stages have rolled, but Helm has not finished revision {}. Run that "
                    "upgrade or rollback again.",
                    last.number));
}

}  // namespace plugin
