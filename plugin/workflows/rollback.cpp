#include "plugin/workflows/rollback.hpp"

#include "helm/render.hpp"
#include "plugin/workflows/aftermath.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/recheck.hpp"
#include "plugin/workflows/recording.hpp"
#include "plugin/workflows/review.hpp"

namespace plugin {

Outcome roll_back_release(const Session& session, const RollbackRequest& request) {
  const Scope scope{session, request.ns, request.flags.timeout()};
  const auto helm = scope.helm(request.flags);
  const auto gather = [&] {
    return propose_rollback(scope, helm, request.release, request.revision, request.controls.settings);
  };
  auto proposal = gather();
  helm::rehearse_rollback(scope.client(), helm, request.release, proposal.target_revision);
  if (!request.controls.dry_run && finish_journals(scope, proposal)) proposal = gather();

  const checks::Change change(std::move(proposal));
  if (!review(scope, change, request.controls)) {
    scope.say(
        "A rollback takes no values. Where a remedy asks for one, upgrade with the old values and that one.");
    return Outcome::blocked();
  }
  if (request.controls.dry_run) return Outcome::done();
  session.console.confirm();
  const auto outcome = carry_out_rollback(scope, helm, change, request.controls.selection);
  if (!outcome.is_done()) explain_aftermath(scope, change);
  return outcome;
}

Outcome carry_out_rollback(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                           const checks::Selection& selection) {
  take_steps_and_recheck(scope, change, selection);
  const auto outcome = with_record(scope, change, [&] {
    return helm.pass_through("rollback", flags_under_holds(scope, change, helm.flags()),
                             {change.release(), std::to_string(change.target_revision())});
  });
  if (outcome.is_done()) {
    end_holds(scope, change);
  } else {
    ease_holds(scope, change);
  }
  return outcome;
}

}  // namespace plugin
