#include "plugin/runner/review.hpp"
#include "checks/context/steps.hpp"
#include "lib/operations/steps.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/runner/planning.hpp"
#include "plugin/runner/stored_hooks.hpp"

// The stages of a command that writes, up to the user's confirmation. Interrupted operations are recovered
// first. Then the checks run, and the report is printed with a summary of the restarts, moves and downtime to
// expect.
namespace plugin {

bool recover_first(const Scope& scope, const kube::Snapshot& cluster, const operations::Owner& owner,
                   const Controls& controls, Then then) {
  const auto recover = [&](const operations::Pending& pending) {
    if (pending.unread && owner.has_stateful_set() && !controls.dry_run) throw kube::Unknown(*pending.unread);
    for (const auto& each : pending.operations) {
      // The check move-in-progress stops a command that may not move volumes.
      if (each.moves_volumes && !controls.settings.storage.move_volumes) continue;
      if (each.leave_to_helm) {
        if (then == Then::helm && !controls.dry_run) each.leave_to_helm(scope);
      } else if (controls.dry_run) {
        scope.say(fmt::format("{}: {} Without --dry-run, the plugin would finish that first.",
                              each.object.title(), each.message));
      } else {
        if (then == Then::storage_steps || each.moves_volumes) {
          scope.say(fmt::format("{}: {} It will be finished first.", each.object.title(), each.message));
          scope.session.console.confirm();
        }
        each.resume(scope);
      }
    }
  };
  return operations::for_all_pending(scope, cluster, owner, recover) && !controls.dry_run;
}

std::optional<util::Message> review(const Scope& scope, const checks::Change& change,
                                    const Controls& controls, const checks::Render& render) {
  auto report = checks::run_checks(change, controls.selection);
  if (render) checks::suggest_values(change, report, render, controls.selection);

  const Presentation presentation{
      change,
      report,
      scope.client().description(),
      controls.selection.strict,
      scope.session.console.cluster,
      kube::nothing_changed(scope.client()),
      controls.detail,
      change.by_helm() ? changes::summary_of(change, report, controls.detail.diff) : std::nullopt};
  scope.session.console.write(text_report(presentation));
  if (report.verdict == checks::Verdict::blocked) return std::nullopt;

  operations::require_no_obstacle(scope.context(), storage_steps_of(change), change.cluster);
  if (controls.dry_run) list_unsafe_hooks(scope, change);
  util::Message summary;
  const auto add = [&](const std::string& line) { summary += line + '\n'; };
  if (const auto restarts = restart_summary(presentation); !restarts.empty()) add(restarts);
  for (const auto& move : checks::moves_of(change)) {
    add(fmt::format("It moves {}{}, {}.",
                    kube::is_claim(move.subject) ? "" : util::counted(move.claims.size(), "volume") + " of ",
                    move.subject.title(),
                    plan::means_downtime(move, change.cluster) ? "whose only pod is DOWN until that is done"
                                                               : "stopping at most one pod at a time"));
  }
  for (const auto& diff : report.diffs) {
    if (diff.stops_pods) add(diff.wanted.title() + " is DOWN until Helm has applied the release.");
  }
  return summary;
}

}  // namespace plugin
