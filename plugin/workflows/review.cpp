#include "plugin/workflows/review.hpp"

#include <algorithm>

#include "checks/planning.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/restart_plan.hpp"
#include "plugin/workflows/holds.hpp"
#include "plugin/workflows/journals.hpp"
#include "plugin/workflows/stored_hooks.hpp"
#include "util/signals.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

storage::Plan whole_plan(const checks::Change& change) {
  auto plan = checks::plan_storage(change);
  std::ranges::move(checks::plan_patches(change), std::back_inserter(plan));
  return plan;
}

void refuse_obstacles(const Scope& scope, const storage::Plan& plan, const kube::Snapshot& cluster) {
  for (const auto& obstacle : storage::validate(plan, cluster))
    throw util::Refused("{}\n  {}\n  {}\n{}", obstacle.object.title(), obstacle.message, obstacle.remedy,
                        kube::nothing_changed(scope.client()));
}

}  // namespace

bool review(const Scope& scope, const checks::Change& change, const Controls& controls,
            const checks::Render& render) {
  auto report = checks::run_checks(change, controls.selection);
  if (render) checks::find_mend(change, report, render, controls.selection);
  const Console& console = scope.session.console;
  const Presentation presentation{change,
                                  report,
                                  scope.client().description(),
                                  controls.selection.strict,
                                  console.colour,
                                  kube::nothing_changed(scope.client())};
  console.write(text_report(presentation));
  if (report.verdict == checks::Verdict::blocked) return false;

  const auto plan = whole_plan(change);
  refuse_obstacles(scope, plan, change.cluster());
  if (controls.dry_run && !plan.empty()) {
    scope.say("Without --dry-run, the plugin would:");
    for (const auto& step : plan) scope.say("  " + storage::describe(step));
  }
  if (controls.dry_run) list_unsafe_hooks(scope, change);
  if (const auto summary = restart_summary(presentation); !summary.empty()) scope.say(summary);
  for (const auto& move : checks::moves_of(change)) {
    scope.say(fmt::format(
        "It moves {}{}, {}.",
        kube::is_claim(move.subject) ? "" : util::counted(move.claims.size(), "volume") + " of ",
        move.subject.title(),
        storage::means_downtime(move, change.cluster()) ? "whose only pod is DOWN until that is done"
                                                        : "stopping at most one pod at a time"));
  }
  for (const auto& diff : report.diffs) {
    if (diff.stops_pods) scope.say(diff.wanted.title() + " is DOWN until Helm has applied the release.");
  }
  if (std::ranges::count(report.findings, checks::Cause::one_way, &checks::Finding::cause) > 0)
    scope.say("This step is one-way: only a backup leads back. Take one with milvus-backup first.");
  return true;
}

void take_steps(const Scope& scope, const checks::Change& change) {
  auto plan = whole_plan(change);
  for (auto& step : plan) {
    auto* replacement = std::get_if<storage::ReplaceWorkload>(&step);
    if (replacement == nullptr) continue;
    const auto& live = replacement->diff.live.value();
    replacement->is_in_release =
        change.by_helm() ? change.find_previous(live.key()) != nullptr : is_in_a_release(scope, live);
  }
  refuse_obstacles(scope, plan, scope.snapshot());
  util::end_if_abandoned();
  try {
    storage::execute(plan, scope.storage());
    // A step may still refuse before it writes, and pods that stop next should not wait for this.
    remove_unsafe_hooks(scope, change);
    stop_holds(scope, change);
  } catch (const util::Error&) {
    ease_holds(scope, change);
    throw;
  }
  util::end_if_abandoned();
}

}  // namespace plugin
