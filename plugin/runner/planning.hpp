#pragma once

#include "lib/plan/steps.hpp"
#include "plugin/runner/plan.hpp"

// Builds the plan for a change: the storage steps, Helm, and all that comes with them.
namespace plugin {

// Returns the plan of a change in which the plugin does not run Helm: resize, move and the binary hook.
Plan plan_storage_change(const Scope& scope, const checks::Change& change,
                         const checks::Selection& selection);

// These return the plan of an upgrade and of a rollback. A plan refers to the arguments, which must outlive
// it.
Plan plan_upgrade(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                  const std::string& chart, const Controls& controls);
Plan plan_rollback(const Scope& scope, const helm::Runner& helm, const checks::Change& change,
                   const checks::Selection& selection);

// Returns the typed steps on storage that any plan for this change begins with.
plan::Steps storage_steps_of(const checks::Change& change);

// Returns the workloads whose rollout is paused while Helm applies this change: those that it replaces for
// --recreate, and those that an earlier run has left. Deployments come first, because they may be down.
kube::Objects paused_workloads(const checks::Change& change);

}  // namespace plugin
