#include "storage/plan.hpp"

#include <algorithm>
#include <set>

#include "storage/capacity.hpp"
#include "storage/templates.hpp"

namespace storage {
namespace {

// The steps for one StatefulSet that follow its replacement.
void add_waiting_steps(Plan& plan, const Diff& diff, const Goal& goal) {
  if (goal.restart_pods && diff.live && !diff.left_to_chart && !diff.volumes.empty())
    plan.emplace_back(RestartPods{with_templates_of(*diff.live, diff.wanted), diff.adds_template()});

  AwaitCapacity wait{diff.live.value_or(diff.wanted),
                     {},
                     std::ranges::any_of(diff.volumes, &Volume::must_resize),
                     goal.restart_pods};
  bool grows = false;
  for (const Volume& volume : diff.volumes) {
    grows = grows || !volume.to_resize.empty() || (volume.from && volume.to > *volume.from);
    for (const kube::Claim& claim : volume.claims) {
      if (is_growing(claim) && (goal.await_earlier_growth || goal.restart_pods))
        wait.already_growing.push_back(claim.name());
    }
  }
  if (grows || !wait.already_growing.empty()) plan.emplace_back(std::move(wait));
}

}  // namespace

Plan plan_steps(const Goal& goal) {
  std::vector<Diff> diffs;
  std::ranges::copy_if(goal.diffs, std::back_inserter(diffs),
                       [](const Diff& diff) { return diff.refusals.empty(); });

  Plan plan;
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
  for (const Diff& diff : diffs) {
    if (diff.replaces()) plan.emplace_back(ReplaceStatefulSet{diff, goal.restart_pods});
  }
  for (const Diff& diff : diffs) add_waiting_steps(plan, diff, goal);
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
