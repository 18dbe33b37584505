#include "plugin/workflows/upgrade.hpp"

#include <algorithm>

#include "helm/render.hpp"
#include "plugin/workflows/aftermath.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/recording.hpp"
#include "plugin/workflows/review.hpp"
#include "plugin/workflows/rollback.hpp"
#include "storage/templates.hpp"

namespace plugin {
namespace {

// Helm's automatic rollback cannot take a StatefulSet back to other volumeClaimTemplates, so the plugin must
// do it.
bool changes_templates(const checks::Change& change) {
  return std::ranges::any_of(change.diffs(), [&](const storage::Diff& diff) {
    const kube::Object* old = change.find_previous(diff.wanted.key());
    return old != nullptr && !storage::same_storage(kube::StatefulSet(*old), diff.wanted);
  });
}

// Nor does Helm know that it must not go back once the new version of Milvus has started.
bool is_one_way(const checks::Change& change) {
  return change.operation() == checks::Operation::upgrade &&
         !checks::run_checks(change, {.only = {"milvus-one-way"}}).findings.empty();
}

// Takes out the flags that ask Helm for a rollback, and keeps the --wait that they imply.
helm::Flags without_helms_rollback(const helm::Flags& given) {
  const auto flags = given.without({"atomic", "rollback-on-failure"});
  return flags.is_on("wait") && flags.value("wait") != "hookOnly" ? flags : flags.with({{"wait"}});
}

// Returns whether the release is back at a good revision.
bool roll_back_failure(const Scope& scope, const helm::Runner& helm, const helm::Flags& flags,
                       const checks::Change& failed, const checks::Selection& selection) {
  const auto history = scope.releases().history(failed.release());
  const auto good = helm::last_good_revision(failed.history().value());
  // Any other last revision is another operation's, or shows that Helm stopped before it began. Ours is
  // deployed if it was a restart after Helm that failed.
  const bool is_our_failure = !history.empty() && history.back().number == failed.next_revision() &&
                              util::holds({"failed", "deployed"}, history.back().status);
  if (!is_our_failure || !good) {
    scope.say("There is nothing to roll back, or no good revision to roll back to.");
    return false;
  }
  auto settings = failed.settings();
  settings.storage.move_volumes = false;  // data moves only when the user has seen the plan for that
  const checks::Change change(propose_rollback(scope, helm, failed.release(), good->number, settings));
  const auto report = checks::run_checks(change, {.skip = selection.skip, .only = {"milvus-version-path"}});
  if (report.verdict == checks::Verdict::blocked) {
    scope.say("The upgrade failed, and is not rolled back: " + report.findings.front().message);
    scope.say("Fix what failed and upgrade again, or restore the backup into a new installation.");
    return false;
  }
  scope.say(fmt::format("The upgrade failed. Rolling back to revision {}; PVCs keep their new size.",
                        good->number));
  const auto kept = flags.only({"wait", "wait-for-jobs", "timeout", "no-hooks", "force", "force-replace",
                                "force-conflicts", "server-side", "history-max", "recreate-pods"});
  const bool is_back = carry_out_rollback(scope, helm, kept, change).is_done();
  scope.say(is_back ? "The release has been rolled back." : "The rollback failed too.");
  return is_back;
}

// After a failure of the storage steps. Helm has not run, so only the StatefulSets must go back.
void restore_templates(const Scope& scope, const helm::Runner& helm, const checks::Change& failed) {
  scope.say("The storage steps failed. Putting the volumeClaimTemplates back; PVCs keep their new size.");
  try {
    auto settings = failed.settings();
    settings.storage.restart_pods = settings.storage.move_volumes = settings.keep_in_use = false;
    const auto gather = [&] {
      return propose_rollback(scope, helm, failed.release(), failed.history().value().back().number,
                              settings);
    };
    auto proposal = gather();
    if (finish_journals(scope, proposal)) proposal = gather();
    const checks::Change back(std::move(proposal));
    take_steps(scope, back);
    end_holds(scope, back);
  } catch (const util::Error& error) {
    scope.say(std::string("That failed too: ") + error.what());
  }
}

checks::Change prepare_change(const Scope& scope, const helm::Runner& helm, const UpgradeRequest& request) {
  const auto gather = [&] {
    return propose_upgrade(scope, helm, request.release, request.chart, request.controls.settings);
  };
  auto proposal = gather();
  if (!proposal.history.is_known()) throw util::Error("{}, which an upgrade must", unreadable_releases);
  if (proposal.operation == checks::Operation::install && !request.flags.is_on("install"))
    throw util::Error("there is no release {} in namespace {}; give --install to create it", request.release,
                      scope.ns);
  if (!request.controls.dry_run && !proposal.render_failure && finish_journals(scope, proposal))
    proposal = gather();
  return checks::Change(std::move(proposal));
}

Outcome carry_out_upgrade(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                          const UpgradeRequest& request) {
  const auto& chart = request.chart;
  auto flags = helm::with_checked_version(helm, change.release(), chart, change.next().chart_version,
                                          change.chart_digest());
  const bool rollback_is_ours = change.helm().rollback_on_failure &&
                                (changes_templates(change) || has_holds(change) || is_one_way(change));
  if (rollback_is_ours) flags = without_helms_rollback(flags);
  try {
    take_steps(scope, change);
  } catch (const util::Refused&) {
    throw;  // nothing was changed
  } catch (const util::Error&) {
    if (rollback_is_ours) restore_templates(scope, helm, change);
    throw;
  }

  const auto outcome = with_record(scope, change, [&] {
    return helm.pass_through("upgrade", flags_under_holds(scope, change, flags), {change.release(), chart});
  });
  const auto has_rolled_back = [&] {
    try {
      return rollback_is_ours && roll_back_failure(scope, helm, flags, change, request.controls.selection);
    } catch (const util::Error& error) {
      scope.say(std::string("The rollback failed too: ") + error.what());
      return false;
    }
  };
  if (!outcome.is_done()) {
    if (has_rolled_back()) return outcome;
    ease_holds(scope, change);
    explain_aftermath(scope, change);
    return outcome;
  }
  try {
    end_holds(scope, change, !rollback_is_ours);
  } catch (const util::Error& error) {
    if (!rollback_is_ours) throw;
    scope.say(error.what());
    throw util::Error("{}",
                      has_rolled_back() ? "the upgrade failed, and was rolled back" : "the upgrade failed");
  }
  return outcome;
}

}  // namespace

Outcome upgrade_release(const Session& session, const UpgradeRequest& request) {
  const bool dry_run = request.controls.dry_run;
  const Scope scope{session, request.ns, request.flags.timeout()};
  const auto helm = scope.helm(dry_run ? request.flags.without({"hide-secret"}) : request.flags);
  const auto change = prepare_change(scope, helm, request);
  if (!review(scope, change, request.controls, renderer_of(scope, helm, change.proposal(), request.chart)))
    return Outcome::blocked();
  if (dry_run) return Outcome::done();
  session.console.confirm();
  return carry_out_upgrade(scope, helm, change, request);
}

}  // namespace plugin
