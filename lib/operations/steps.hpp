#pragma once

#include <map>
#include <string>
#include <vector>

#include "lib/operations/move/move.hpp"
#include "lib/plan/steps.hpp"

// Describes, validates and runs the steps of lib/plan/steps.hpp. Any step may be killed at any point, and the
// same command then be run again.
namespace operations {

// What earlier steps of a run leave for later ones.
struct Progress {
  // The PVCs that have accepted a new size, by the subject of their step.
  std::map<kube::Key, std::vector<std::string>> growing;
  Helpers helpers;
};

// Returns what the step does, such as "grow 3 PVCs to 20Gi: ...".
std::string describe(const plan::Step& step);

// This is the one validation, which preflight, --dry-run and the real command all use. It tries every write
// as a dry run, and returns the first obstacle for each object that has one.
std::vector<plan::Problem> validate(const plan::Steps& steps, const kube::Snapshot& cluster);

// Throws Refused for the first of those obstacles.
void require_no_obstacle(const Context& context, const plan::Steps& steps, const kube::Snapshot& cluster);

// Takes the step, or throws an Error. The caller has found no obstacle to it.
void take_step(const plan::Step& step, const Context& context, Progress& progress);

}  // namespace operations
