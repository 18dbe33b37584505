#include "plugin/runner/plan.hpp"
#include <algorithm>
#include "lib/operations/stages/journal.hpp"
#include "lib/util/signals.hpp"

// Runs a plan: the last check, the steps before Helm, Helm, and the steps after it. When one fails, the
// plan's steps for that kind of failure run. A dry run prints the description of each step instead.
namespace plugin {
namespace {

void take_all(const std::vector<Step>& steps) {
  for (const Step& step : steps) {
    util::end_if_abandoned();
    step.run();
  }
}

bool step_follows(const StepOnFailure& step, Failure failure) {
  return std::ranges::count(step.after, failure) > 0;
}

// Returns whether the release has been rolled back.
bool take_steps_after(Failure failure, const Plan& plan) {
  for (const StepOnFailure& step : plan.on_failure) {
    if (step_follows(step, failure) && step.run()) return true;
  }
  return false;
}

void list_plan(const Scope& scope, const Plan& plan) {
  util::Message steps;
  if (plan.last_check) steps += plan.last_check->description.indented();
  for (const Step& step : plan.before_helm) steps += step.description.indented();
  if (plan.helm)
    steps += util::Message("run helm " + plan.helm->command).indented() + plan.helm->meanwhile.indented();
  for (const Step& step : plan.after_helm) steps += step.description.indented();
  if (!plan.on_failure.empty()) steps += "After a failure, it would:\n";
  for (const StepOnFailure& step : plan.on_failure) steps += step.description.indented();
  scope.session.console.write("Without --dry-run, the plugin would:\n" + steps);
}

}  // namespace

Outcome run_plan(const Scope& scope, const Plan& plan) {
  if (plan.last_check) plan.last_check->run();
  try {
    take_all(plan.before_helm);
  } catch (const util::Error& error) {
    const bool has_declined = dynamic_cast<const util::Refused*>(&error) != nullptr ||
                              dynamic_cast<const Outdated*>(&error) != nullptr;
    take_steps_after(has_declined ? Failure::stopped : Failure::before_helm, plan);
    throw;
  }
  util::end_if_abandoned();
  auto outcome = Outcome::done();
  try {
    if (plan.helm) outcome = Outcome::of_helm(plan.helm->run());
    if (outcome.is_done()) take_all(plan.after_helm);
  } catch (const operations::StagesTakenOver&) {
    throw;  // what happens next is for the other command to decide
  } catch (const util::Error& error) {
    const auto reacts = [](const StepOnFailure& step) { return step_follows(step, Failure::after_helm); };
    if (std::ranges::none_of(plan.on_failure, reacts)) throw;
    scope.session.console.write(error.message().as_lines());
    throw util::Error("the {} failed{}", plan.helm ? plan.helm->command : "change",
                      take_steps_after(Failure::after_helm, plan) ? ", and was rolled back" : "");
  }
  if (!outcome.is_done()) take_steps_after(Failure::helm, plan);
  return outcome;
}

Outcome carry_out(const Scope& scope, const Plan& plan, const Controls& controls,
                  const util::Message& summary) {
  if (controls.dry_run) list_plan(scope, plan);
  scope.session.console.write(summary + plan.summary);
  if (controls.dry_run) return Outcome::done();
  scope.session.console.confirm();
  return run_plan(scope, plan);
}

}  // namespace plugin
