#pragma once

#include <map>
#include <string>
#include <vector>

#include "lib/operations/move/move.hpp"
#include "lib/plan/steps.hpp"

// Describes, validates and runs the steps of lib/plan/steps.hpp. Any step may be killed at any point, and the
// same command then be run again.
namespace operations {

// The state that earlier steps of a run pass to later ones.
struct Progress {
  // The PVCs that have accepted a new size, by the subject of their step.
  std::map<kube::Key, std::vector<std::string>> growing;
  Helpers helpers;
};

// Returns what the step does, such as "grow 3 PVCs to 20Gi: ...".
std::string describe(const plan::Step& step);

// Tries every write as a dry run, and returns the first obstacle for each object that has one, and its
// first missing RBAC permission. Preflight, --dry-run and the real command all use this validation.
std::vector<plan::Problem> validate(const plan::Steps& steps, const kube::Snapshot& cluster);

// Throws Refused for the first obstacle that validate() finds.
void require_no_obstacle(const Context& context, const plan::Steps& steps, const kube::Snapshot& cluster);

// Runs the step, or throws an Error. The caller must have validated it.
void take_step(const plan::Step& step, const Context& context, Progress& progress);

}  // namespace operations
