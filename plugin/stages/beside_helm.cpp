#include "plugin/stages/beside_helm.hpp"

#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/kube/model/compare.hpp"
#include "lib/plan/recreation.hpp"
#include "plugin/stages/rolling.hpp"
#include "plugin/stages/watch.hpp"
#include "plugin/status/causes.hpp"

// If Helm waits for pods or for a hook, the stages begin as soon as it has applied the workloads, since what
// it waits for may need them. Otherwise they begin when it has succeeded.
namespace plugin {
namespace {

using Templates = std::map<kube::Key, std::string>;

// Ends the stages because Helm has failed.
struct HelmHasFailed {};

std::int64_t count_hooks(const checks::Change& change,
                         bool (*runs)(const checks::Change&, const kube::Object&)) {
  return std::ranges::count_if(change.next.hooks, [&](const kube::Object& hook) {
    return kube::makes_pods(hook) && runs(change, hook);
  });
}

bool may_wait_for_stages(const checks::Change& change) {
  return change.helm.waits || count_hooks(change, checks::runs_after) > 0;
}

helm::Flags flags_for_stages(const Scope& scope, const checks::Change& change,
                             const operations::StagesJournal& journal, helm::Flags flags) {
  // Helm's timeout is for all that it waits for, and the user's is for one stage.
  if (may_wait_for_stages(change)) {
    const auto whole = (scope.timeout + journal.min_ready) * (std::ssize(journal.stages) + 2);
    flags = flags.without({"timeout"}).with({{"timeout", util::duration_text(whole)}});
  }
  // Helm 4's own way to wait gives up at one crashed pod, even if that is the pod which a stage replaces.
  return change.helm.is_helm4 && change.helm.waits ? flags.without({"wait"}).with({{"wait", "legacy"}})
                                                   : flags;
}

// Helm applies what a pod refers to before the workloads, so their templates show how far it is.
bool has_applied_workloads(const Scope& scope, const checks::Change& change, const Templates& before) {
  const auto history = scope.releases().history(change.release);
  if (history.empty() || history.back().number < change.next_revision()) return false;
  const auto cluster = scope.snapshot();
  return std::ranges::all_of(before, [&](const auto& each) {
    const kube::Object* manifest = change.find_next(each.first);
    const auto live = cluster.find(each.first);
    if (manifest == nullptr || !live) return manifest == nullptr;
    if (operations::hash_of_pod_template(*live) != each.second) return true;
    // A replacement has already given the template some of its changes.
    if (plan::is_paused(*live))
      return !kube::first_difference(kube::pod_template(*live), nullptr, kube::pod_template(*manifest));
    return !change.predicted(*manifest).changes_template;
  });
}

void roll_beside_helm(const Scope& scope, const checks::Change& change, operations::StagesJournal& journal,
                      const Templates& before, const util::ExitCode& exit_code) {
  const auto has_ended = [&] {
    if (exit_code().value_or(0) != 0) throw HelmHasFailed();
    return exit_code() == 0;
  };
  // Helm has a longer timeout than the user gave, so the user's is applied here to each of its hooks.
  const auto await_helm = [&](const char* what, std::int64_t hooks,
                              const std::function<bool()>& is_far_enough) {
    const auto timeout = scope.timeout * std::max<std::int64_t>(hooks, 1) + stage_patience;
    if (!scope.context().within(timeout).wait_until([&] { return has_ended() || is_far_enough(); })) {
      throw util::Error("Helm has not {} within {}.\n{}", what, util::duration_text(timeout),
                        status::causes_of_failure(scope.snapshot(), change));
    }
  };
  if (may_wait_for_stages(change)) {
    await_helm("applied the release", count_hooks(change, checks::runs_before),
               [&] { return has_applied_workloads(scope, change, before); });
  } else {
    while (!has_ended()) scope.session.clock.sleep(std::chrono::milliseconds(10));
  }
  if (std::ranges::none_of(change.next.hooks,
                           [&](const kube::Object& each) { return checks::runs_after(change, each); })) {
    journal.applied_revision = change.next_revision();
    operations::save_journal(scope.context(), journal);
  }
  roll_stages(scope, journal, has_ended);
  await_helm("finished", count_hooks(change, checks::runs_after), [] { return false; });
}

}  // namespace

int run_helm_and_stages(const Scope& scope, const checks::Change& change, operations::StagesJournal& journal,
                        const helm::Runner& helm, const std::string& command, const std::string& target) {
  Templates before;
  const auto cluster = scope.snapshot();
  for (const auto& each : journal.workloads()) before[each.key()] = live_template(cluster, each);
  bool is_stopped = false;
  const auto meanwhile = [&](const util::ExitCode& exit_code) {
    try {
      roll_beside_helm(scope, change, journal, before, exit_code);
    } catch (const HelmHasFailed&) {  // NOLINT(bugprone-empty-catch): its exit code is returned
    } catch (const util::Error&) {
      is_stopped = !exit_code();
      if (is_stopped) scope.say("Stopping Helm, which is still waiting.");
      throw;
    }
  };
  try {
    return helm.pass_through(command, flags_for_stages(scope, change, journal, helm.flags()),
                             {change.release, target}, meanwhile);
  } catch (const util::Error&) {
    // A rollback that is stopped does not record that it has failed.
    const auto history = is_stopped ? scope.releases().history(change.release) : helm::History();
    if (!history.empty() && history.back().number == change.next_revision() && history.back().is_pending())
      scope.releases().mark_as_failed(change.release, history.back().number);
    throw;
  }
}

}  // namespace plugin
