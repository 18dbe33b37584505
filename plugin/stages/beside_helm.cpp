#include "plugin/stages/beside_helm.hpp"

#include <algorithm>

#include "checks/context/dry_run.hpp"
#include "lib/util/text.hpp"
#include "plugin/stages/rolling.hpp"
#include "plugin/stages/watch.hpp"
#include "plugin/status/causes.hpp"
#include "plugin/status/workloads.hpp"

// The stages begin when Helm has applied the release: when it has succeeded, or has started a hook that may
// wait for them. Helm runs without --wait, which passes over a paused workload, and would wait for a new one
// that needs a later stage. The plugin waits in its place, after the stages.
namespace plugin {
namespace {

// Ends the stages because Helm has failed.
struct HelmHasFailed {};

kube::Objects hooks_with_pods(const checks::Change& change,
                              bool (*runs)(const checks::Change&, const kube::Object&)) {
  kube::Objects hooks;
  std::ranges::copy_if(change.next.hooks, std::back_inserter(hooks), [&](const kube::Object& hook) {
    return kube::makes_pods(hook) && runs(change, hook);
  });
  return hooks;
}

class StagedHelm {
 public:
  StagedHelm(const Scope& scope, const checks::Change& change, operations::StagesJournal& journal)
      : m_scope(scope),
        m_change(change),
        m_journal(journal),
        m_later_hooks(hooks_with_pods(change, checks::runs_after)) {}

  helm::Flags flags_from(const helm::Flags& given) const {
    auto flags = given.without({"wait", "wait-for-jobs"});
    // Helm gives a hook one timeout, and the hook may wait for all stages.
    if (!m_later_hooks.empty()) {
      const auto whole = (m_scope.timeout + m_journal.min_ready) * (std::ssize(m_journal.stages) + 2);
      flags = flags.without({"timeout"}).with({{"timeout", util::duration_text(whole)}});
    }
    // Helm takes a revision for good whose stages have failed, and would prune the one to go back to.
    const auto needed = m_change.next_revision() - m_journal.good_revision + 1;
    if (m_journal.good_revision > 0 && m_change.helm.history_max > 0 && m_change.helm.history_max < needed)
      flags = flags.without({"history-max"}).with({{"history-max", std::to_string(needed)}});
    return flags;
  }

  // Returns the UIDs of the live hooks that run only after Helm has applied the release.
  std::set<std::string> later_hook_uids() const {
    std::set<std::string> uids;
    const auto cluster = m_scope.snapshot();
    for (const auto& hook : m_later_hooks) {
      const auto live =
          checks::runs_before(m_change, hook) ? std::nullopt : cluster.find_if_readable(hook.key());
      if (live) uids.insert(live->uid());
    }
    return uids;
  }

  void roll(const util::ExitCode& exit_code, const std::set<std::string>& old_hooks) const {
    const auto has_ended = [&] {
      if (exit_code().value_or(0) != 0) throw HelmHasFailed();
      return exit_code() == 0;
    };
    if (m_later_hooks.empty()) {
      while (!has_ended()) m_scope.session.clock.sleep(std::chrono::milliseconds(10));
    } else {
      await_helm("applied the release", hooks_with_pods(m_change, checks::runs_before),
                 [&] { return has_ended() || !std::ranges::includes(old_hooks, later_hook_uids()); });
    }
    roll_stages(m_scope, m_journal, has_ended);
    await_helm("finished", m_later_hooks, has_ended);
  }

 private:
  // Helm has a longer timeout than the user gave, so the user's is applied here to each of these hooks.
  void await_helm(const char* what, const kube::Objects& hooks, const std::function<bool()>& is_done) const {
    const auto timeout = m_scope.timeout * std::max<std::int64_t>(std::ssize(hooks), 1) + stage_patience;
    if (m_scope.context().within(timeout).wait_until(is_done)) return;
    throw util::Error("Helm has not {} within {}.\n{}", what, util::duration_text(timeout),
                      status::causes_of_failure(m_scope.snapshot(), hooks));
  }

  const Scope& m_scope;
  const checks::Change& m_change;
  operations::StagesJournal& m_journal;
  kube::Objects m_later_hooks;
};

// Whether Helm's --wait would still wait for the object with this manifest.
bool is_awaited(const kube::Snapshot& cluster, const kube::Object& manifest, bool waits_for_jobs) {
  const auto live = [&] { return cluster.find(manifest.key()).value_or(manifest); };
  if (kube::is_claim(manifest)) return !kube::Claim(live()).is_bound();
  if (kube::is_pod(manifest))
    return !kube::is_ready_pod(live()) && live().text("status.phase") != "Succeeded";
  if (kube::is_job(manifest))
    return waits_for_jobs && !live().uid().empty() && !live().has_condition("Complete");
  if (manifest.is("", "Service")) {
    return manifest.text("spec.type") == "LoadBalancer" && manifest.at("spec.externalIPs").empty() &&
           live().at("status.loadBalancer.ingress").empty();
  }
  if (!kube::is_replaceable(manifest) || live().at("spec.paused") == true) return false;
  const auto progress = status::Progress::of(live());
  return !progress.is_observed || progress.is_rolling || progress.ready < progress.wanted;
}

void wait_in_place_of_helm(const Scope& scope, const checks::Change& change, bool waits_for_jobs) {
  kube::Objects awaited;
  const auto is_done = [&] {
    const auto cluster = scope.snapshot();
    awaited = change.next.objects;
    std::erase_if(awaited,
                  [&](const kube::Object& each) { return !is_awaited(cluster, each, waits_for_jobs); });
    return awaited.empty();
  };
  if (is_done()) return;
  scope.say("Waiting for " + util::listed(kube::titles_of(awaited)));
  if (scope.context().wait_until(is_done)) return;
  throw util::Error("These are not ready after {}: {}.\n{}", util::duration_text(scope.timeout),
                    util::listed(kube::titles_of(awaited)),
                    status::causes_of_failure(scope.snapshot(), change));
}

}  // namespace

int run_helm_and_stages(const Scope& scope, const checks::Change& change, operations::StagesJournal& journal,
                        const helm::Runner& helm, const std::string& command, const std::string& target) {
  const StagedHelm staged(scope, change, journal);
  const auto old_hooks = staged.later_hook_uids();
  bool is_stopped = false;
  const auto meanwhile = [&](const util::ExitCode& exit_code) {
    try {
      staged.roll(exit_code, old_hooks);
    } catch (const HelmHasFailed&) {  // NOLINT(bugprone-empty-catch): its exit code is returned
    } catch (const util::Error&) {
      is_stopped = !exit_code();
      if (is_stopped) scope.say("Stopping Helm, which still waits for a hook.");
      throw;
    }
  };
  int exit_code = 0;
  try {
    exit_code =
        helm.pass_through(command, staged.flags_from(helm.flags()), {change.release, target}, meanwhile);
  } catch (const util::Error&) {
    // A rollback that is stopped does not record that it has failed.
    const auto history = is_stopped ? scope.releases().history(change.release) : helm::History();
    if (!history.empty() && history.back().number == change.next_revision() && history.back().is_pending())
      scope.releases().mark_as_failed(change.release, history.back().number);
    throw;
  }
  if (exit_code == 0 && change.helm.waits)
    wait_in_place_of_helm(scope, change, helm.flags().is_on("wait-for-jobs"));
  return exit_code;
}

}  // namespace plugin
