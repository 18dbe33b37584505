#include "storage/plan.hpp"

#include <algorithm>
#include <set>

#include "storage/capacity.hpp"
#include "storage/move/kept.hpp"
#include "storage/templates.hpp"

namespace storage {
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

// The steps for one StatefulSet that follow its replacement.
void add_waiting_steps(Plan& plan, const Diff& diff, const Goal& goal) {
  // The pods of a recreated StatefulSet restart after Helm.
  if (goal.restart_pods && diff.live && !diff.left_to_chart && !diff.volumes.empty() && !diff.recreates())
    plan.emplace_back(RestartPods{with_templates_of(*diff.live, diff.wanted), diff.adds_template()});
  if (auto wait = wait_for_growth(diff.live.value_or(diff.wanted), diff.volumes, goal))
    plan.emplace_back(std::move(*wait));
}

}  // namespace

Plan plan_steps(const Goal& goal) {
  std::vector<Diff> diffs;
  std::ranges::copy_if(goal.diffs, std::back_inserter(diffs),
                       [](const Diff& diff) { return diff.refusals.empty(); });

  Plan plan;
  for (const Move& move : goal.moves) {
    if (!is_put_back(move.claims.front())) plan.emplace_back(MeasureVolumes{move});
  }
  if (const auto first = std::ranges::find_if(diffs, &Diff::replaces); first != diffs.end())
    plan.emplace_back(CheckControllers{first->live.value()});
  if (goal.namespace_to_create && !goal.early_claims.empty())
    plan.emplace_back(CreateNamespace{*goal.namespace_to_create});
  for (const EarlyClaim& early : goal.early_claims) plan.emplace_back(CreateClaim{early});
  for (const Diff& diff : diffs) {
    for (const Volume& volume : diff.volumes) {
      if (!volume.to_resize.empty()) plan.emplace_back(GrowClaims{diff.wanted, volume});
    }
  }
  for (const ClaimDiff& diff : goal.claim_diffs) {
    if (!diff.volume.to_resize.empty()) plan.emplace_back(GrowClaims{diff.wanted, diff.volume});
  }
  for (const Move& move : goal.moves) {
    if (kube::is_claim(move.subject)) plan.emplace_back(MoveVolumes{move});
  }
  for (const Diff& diff : diffs) {
    const auto move = std::ranges::find_if(
        goal.moves, [&](const Move& each) { return each.subject.key() == diff.wanted.key(); });
    if (move != goal.moves.end()) plan.emplace_back(MoveVolumes{*move});
    if (diff.replaces() && !diff.stops_pods) plan.emplace_back(ReplaceWorkload{diff, goal.restart_pods});
    if (move != goal.moves.end() && diff.replaces()) plan.emplace_back(CloseMove{diff.wanted});
  }
  for (const Diff& diff : diffs) add_waiting_steps(plan, diff, goal);
  for (const ClaimDiff& diff : goal.claim_diffs) {
    if (auto wait = wait_for_growth(diff.wanted, {&diff.volume, 1}, goal))
      plan.emplace_back(std::move(*wait));
  }
  // These are down until Helm has run, so they come after every wait.
  for (const Diff& diff : diffs) {
    if (diff.replaces() && diff.stops_pods) plan.emplace_back(ReplaceWorkload{diff});
  }
  return plan;
}

std::vector<Obstacle> validate(const Plan& plan, const kube::Snapshot& cluster) {
  std::vector<Obstacle> obstacles;
  std::set<kube::Key> obstructed;
  const auto try_step = [&](const auto& step) {
    if (obstructed.contains(step.subject().key())) return;
    if (auto obstacle = step.dry_run(cluster)) {
      obstructed.insert(step.subject().key());
      obstacles.push_back(std::move(*obstacle));
    }
  };
  for (const Step& step : plan) std::visit(try_step, step);
  return obstacles;
}

void execute(const Plan& plan, const Context& context) {
  Progress progress;
  for (const Step& step : plan) std::visit([&](const auto& each) { each.run(context, progress); }, step);
}

std::string describe(const Step& step) {
  return std::visit([](const auto& each) { return each.describe(); }, step);
}

}  // namespace storage
