#include "plugin/workflows/upgrade.hpp"

#include "helm/render.hpp"
#include "plugin/workflows/aftermath.hpp"
#include "plugin/workflows/automatic_rollback.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/recheck.hpp"
#include "plugin/workflows/recording.hpp"
#include "plugin/workflows/review.hpp"

namespace plugin {
namespace {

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
  const AutomaticRollback rollback(scope, helm, change, request.controls.selection);
  const auto flags = rollback.flags_for_helm(helm::with_checked_version(
      helm, change.release(), chart, change.next().chart_version, change.chart_digest()));
  try {
    take_steps_and_recheck(scope, change, request.controls.selection);
  } catch (const util::Refused&) {
    throw;  // no step was taken
  } catch (const Outdated&) {
    throw;  // the workloads may be another command's by now
  } catch (const util::Error&) {
    rollback.after_storage_steps();
    throw;
  }

  const auto outcome = with_record(scope, change, [&] {
    return helm.pass_through("upgrade", flags_under_holds(scope, change, flags), {change.release(), chart});
  });
  if (!outcome.is_done()) {
    if (rollback.after_helm(flags)) return outcome;
    ease_holds(scope, change);
    explain_aftermath(scope, change);
    return outcome;
  }
  try {
    end_holds(scope, change, !rollback.is_ours());
  } catch (const util::Error& error) {
    if (!rollback.is_ours()) throw;
    scope.say(error.what());
    throw util::Error(
        "{}", rollback.after_helm(flags) ? "the upgrade failed, and was rolled back" : "the upgrade failed");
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
