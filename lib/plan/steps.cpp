#include "lib/plan/steps.hpp"

#include <algorithm>
#include <set>

#include "lib/plan/claims.hpp"
#include "lib/plan/retained_claims.hpp"

// Turns diffs and moves into an ordered list of steps. Checks come first, then creating and growing PVCs,
// then moves and replacements, and then the waits.
namespace plan {
namespace {

std::optional<AwaitCapacity> wait_for_growth(const kube::Object& subject, std::span<const Volume> volumes,
                                             const Goal& goal) {
  AwaitCapacity wait{subject, {}, std::ranges::any_of(volumes, &Volume::must_resize), goal.restart_pods};
  bool grows = false;
  for (const Volume& volume : volumes) {
    grows = grows || !volume.to_resize.empty() ||
            (volume.must_resize && volume.to > *volume.from && volume.to_move.empty());
    for (const kube::Claim& claim : volume.claims) {
      if (is_growing(claim) && (goal.await_earlier_growth || goal.restart_pods))
        wait.already_growing.push_back(claim.name());
    }
  }
  wait.is_required = wait.is_required || goal.await_earlier_growth;
  return grows || !wait.already_growing.empty() ? std::optional(wait) : std::nullopt;
}

// Adds the steps that follow the replacement of one StatefulSet: restarting pods, and waiting for its volumes
// to grow.
void add_waiting_steps(Steps& steps, const Diff& diff, const Goal& goal) {
  // The pods of a recreated StatefulSet restart after Helm.
  if (goal.restart_pods && diff.live && !diff.left_to_chart && !diff.volumes.empty() && !diff.recreates())
    steps.emplace_back(
        RestartPods{kube::StatefulSet(with_templates_of(*diff.live, diff.wanted)), diff.adds_template()});
  if (auto wait = wait_for_growth(diff.live.value_or(diff.wanted), diff.volumes, goal))
    steps.emplace_back(std::move(*wait));
}

}  // namespace

Steps order_steps(const Goal& goal) {
  std::vector<Diff> diffs;
  std::ranges::copy_if(goal.diffs, std::back_inserter(diffs),
                       [](const Diff& diff) { return diff.refusals.empty(); });

  Steps steps;
  for (const Move& move : goal.moves) {
    if (!is_restore(move.claims.front())) steps.emplace_back(MeasureVolumes{move});
  }
  if (const auto first = std::ranges::find_if(diffs, &Diff::replaces); first != diffs.end())
    steps.emplace_back(CheckControllers{first->live.value()});
  if (goal.namespace_to_create && !goal.early_claims.empty())
    steps.emplace_back(CreateNamespace{*goal.namespace_to_create});
  for (const EarlyClaim& early : goal.early_claims) steps.emplace_back(CreateClaim{early});
  for (const Diff& diff : diffs) {
    for (const Volume& volume : diff.volumes) {
      if (!volume.to_resize.empty()) steps.emplace_back(GrowClaims{diff.wanted, volume});
    }
  }
  for (const ClaimDiff& diff : goal.claim_diffs) {
    if (!diff.volume.to_resize.empty()) steps.emplace_back(GrowClaims{diff.wanted, diff.volume});
  }
  for (const Move& move : goal.moves) {
    if (kube::is_claim(move.subject)) steps.emplace_back(MoveVolumes{move});
  }
  for (const Diff& diff : diffs) {
    const auto move = std::ranges::find_if(
        goal.moves, [&](const Move& each) { return each.subject.key() == diff.wanted.key(); });
    if (move != goal.moves.end()) steps.emplace_back(MoveVolumes{*move});
    if (diff.replaces() && !diff.stops_pods)
      steps.emplace_back(ReplaceWorkload{diff, goal.restart_pods, goal.is_in_release(diff.live.value())});
    if (move != goal.moves.end() && diff.replaces()) steps.emplace_back(CloseMove{diff.wanted});
  }
  for (const Diff& diff : diffs) add_waiting_steps(steps, diff, goal);
  for (const ClaimDiff& diff : goal.claim_diffs) {
    if (auto wait = wait_for_growth(diff.wanted, {&diff.volume, 1}, goal))
      steps.emplace_back(std::move(*wait));
  }
  // These Deployments are down until Helm has run, so they are replaced after every wait.
  for (const Diff& diff : diffs) {
    if (diff.replaces() && diff.stops_pods)
      steps.emplace_back(ReplaceWorkload{diff, false, goal.is_in_release(diff.live.value())});
  }
  return steps;
}

}  // namespace plan
