#include <algorithm>

#include "checks/context/members.hpp"
#include "checks/engine/check.hpp"
#include "lib/util/text.hpp"

// The check disruption-budget, which reports a PodDisruptionBudget that would never let a pod be evicted. As
// a standing risk, it also reports the stores that have none.
namespace checks {
namespace {

constexpr const char* remedy_for_budget = "Add a replica, or set maxUnavailable: 1 in its place.";

// Returns how many pods of these objects the PodDisruptionBudget covers, if it lets none of them go, or else
// 0.
std::int64_t pods_never_evicted(const kube::Object& budget, const kube::Objects& objects) {
  std::int64_t pods = 0;
  for (const auto& each : objects) {
    if (!(kube::is_deployment(each) || kube::is_stateful_set(each)) || each.ns() != budget.ns() ||
        !kube::budget_covers(budget, util::at(kube::pod_template(each), "metadata.labels")))
      continue;
    if (each.at("spec.replicas").is_null()) return 0;  // an autoscaler decides
    pods += kube::wanted_pods(each);
  }
  return pods > 0 && kube::never_allows_eviction(budget, pods) ? pods : 0;
}

void disruption_budget(const Change& change, Findings& findings) {
  for (const auto& budget : change.next.objects) {
    const auto pods = kube::is_budget(budget) ? pods_never_evicted(budget, change.next.objects) : 0;
    const kube::Object* old = change.find_previous(budget.key());
    if (pods == 0 || (old != nullptr && pods_never_evicted(*old, change.baseline.objects) > 0)) continue;
    findings.add(
        budget,
        fmt::format(
            "With {} in all, it allows no eviction, so every drain of a node with such a pod would hang.",
            util::counted(static_cast<std::size_t>(pods), "replica")),
        remedy_for_budget);
  }
}

void standing_budgets(const Change& change, Findings& findings) {
  if (std::ranges::none_of(change.next.objects, kube::makes_pods)) return;
  const auto& budgets = change.cluster.list(kube::kinds::budget, change.ns);
  // A PodDisruptionBudget may also cover the pods of other installations.
  auto workloads = change.cluster.list(kube::kinds::deployment, change.ns);
  std::ranges::copy(change.cluster.list(kube::kinds::stateful_set, change.ns), std::back_inserter(workloads));
  for (const auto& budget : budgets) {
    if (pods_never_evicted(budget, change.next.objects) == 0 || pods_never_evicted(budget, workloads) == 0)
      continue;
    findings.add(
        budget,
        fmt::format("PodDisruptionBudget {} allows no eviction, so a node drain would hang.", budget.name()),
        remedy_for_budget);
  }
  kube::Objects bare;
  for (const Members& each : change.derived<Membership>().after) {
    const auto covers = [&](const kube::Object& budget) {
      return kube::budget_covers(budget, util::at(kube::pod_template(each.workload()), "metadata.labels"));
    };
    if (each.kind->owns_data && each.count > 1 && std::ranges::none_of(budgets, covers) &&
        std::ranges::count(bare, each.workload().key(), &kube::Object::key) == 0)
      bare.push_back(each.workload());
  }
  if (bare.empty()) return;
  const bool is_one = bare.size() == 1;
  findings.add(
      is_one ? bare.front() : change.as_object(),
      fmt::format(
          "{} no PodDisruptionBudget for a node drain.\nA drain may evict several pods of {} at once.",
          is_one ? bare.front().name() + " has" : fmt::format("{} stores have", bare.size()),
          util::listed(kube::names_of(bare), bare.size())),
      "Turn on the chart's PodDisruptionBudgets, or create one with maxUnavailable: 1 for each store. The "
      "Milvus chart has etcd.pdb.create and minio.podDisruptionBudget.enabled.");
}

}  // namespace

std::vector<Check> budget_checks() {
  return {{.id = "disruption-budget",
           .severity = Severity::warning,
           .cause = Cause::bad_input,
           .rule = "A PodDisruptionBudget would newly allow no eviction, even while all its pods are Ready.",
           .run = disruption_budget,
           .standing = standing_budgets,
           .needs = Check::manifests,
           .explanation = {
               "A PodDisruptionBudget demands as many Ready pods as there are replicas. No pod can then be "
               "evicted, so node drains and cluster upgrades hang. status also reports a store with several "
               "pods that has none.",
               "Add a replica, allow one pod to be unavailable, or turn the PodDisruptionBudget off. Give a "
               "store that has none one with maxUnavailable: 1.",
               "You turned on etcd.pdb.create for a single member. Turn it off again:",
               "helm milvus upgrade my zilliztech/milvus -f values.yaml --set etcd.pdb.create=false"}}};
}

}  // namespace checks
