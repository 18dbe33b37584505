#pragma once

#include "storage/steps.hpp"

namespace storage {

// Steps, in the order in which they are taken.
using Plan = std::vector<Step>;

// What a plan is to bring about.
struct Goal {
  std::vector<Diff> diffs;               // one with a refusal is left out
  std::vector<EarlyClaim> early_claims;  // absent ones, with their ownership metadata
  std::optional<kube::Object> namespace_to_create;
  bool restart_pods = false;
  bool await_earlier_growth = false;  // also wait for PVCs that an earlier run has asked to grow
  std::vector<ClaimDiff> claim_diffs;
  std::vector<Move> moves;
};

// Orders the steps so that a failure costs least: no StatefulSet is touched before every PVC has accepted its
// size, and a StatefulSet gets its new volumeClaimTemplates only when its PVCs have moved.
Plan plan_steps(const Goal& goal);

// The one validation, which preflight, --dry-run and the real command all use. It tries every write as a dry
// run, and returns the first obstacle for each object that has one.
std::vector<Obstacle> validate(const Plan& plan, const kube::Snapshot& cluster);

// Takes the steps. The caller has found no obstacle to them.
void execute(const Plan& plan, const Context& context);

std::string describe(const Step& step);

}  // namespace storage
