// Checks that each ResourceQuota has room for the new pods. A dry run judges only one pod, and counts the
// old pods against it, so this is worked out here.
#include <algorithm>
#include <functional>

#include "checks/pods/admission.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/kube/model/scheduling.hpp"

namespace checks {
namespace {

using kube::Quantity;

// One limit of one quota.
struct Budget {
  kube::Object quota;
  std::string resource;
  Quantity hard;
  Quantity used;

  Quantity cost_of(const kube::Object& pod) const {
    return kube::quota_covers(quota, pod.at("spec")) ? kube::quota_usage(pod.at("spec"))[resource]
                                                     : Quantity();
  }
  Quantity cost_of(const kube::Objects& pods) const {
    Quantity sum;
    for (const auto& pod : pods) sum += cost_of(pod);
    return sum;
  }
  std::string shortage(const Quantity& need) const {
    return fmt::format("{} of {} in the namespace, and ResourceQuota \"{}\" allows {}", need.str(), resource,
                       quota.name(), hard.str());
  }
};

// A rollout's pods, before and after.
struct PodDemand {
  Rollout rollout;
  kube::Object pod;
  std::int64_t count = 0;
  kube::Objects old_pods;

  bool is_passing() const {
    return rollout.workload.key().group == "batch" || helm::is_hook(rollout.workload);
  }

  // What it will use in the end, less what its old pods give back.
  Quantity growth(const Budget& budget) const {
    if (rollout.live && !rollout.replaces_pods)
      return budget.cost_of(pod) * std::max<std::int64_t>(count - std::ssize(old_pods), 0);
    return budget.cost_of(pod) * count - budget.cost_of(old_pods);
  }

  // The most that it needs beyond today's use, while it rolls with this many pods above its replicas. That is
  // at its first step or at its last.
  Quantity peak(const Budget& budget, std::int64_t surge) const {
    if (!rollout.replaces_pods || surge == 0 || old_pods.empty() || rollout.is_down()) return growth(budget);
    const auto extra = std::min<std::int64_t>({surge, count, std::ssize(old_pods)});
    const auto old = budget.cost_of(old_pods.front());
    return std::max(
        budget.cost_of(pod) * extra - old * std::max<std::int64_t>(std::ssize(old_pods) - count, 0),
        growth(budget) + old * extra);
  }

  // The same, if it takes no more than it must in order to go on.
  Quantity least_peak(const Budget& budget) const {
    return peak(budget, kube::rolling_bounds(rollout.workload).unavailable == 0 ? 1 : 0);
  }
};

PodDemand demand_of(const Change& change, const Rollout& rollout) {
  const auto& workload = rollout.workload;
  PodDemand demand{rollout, expected_pod(change, ClusterAtPodStart(change, workload), workload),
                   kube::wanted_pods(workload)};
  if (demand.is_passing()) return demand;
  demand.old_pods = pods_of(change, rollout.live.value_or(workload));
  if (workload.kind() == "DaemonSet") {
    demand.count = std::ranges::count_if(
        change.cluster.list(kube::kinds::node, ""),
        [&](const kube::Object& node) { return !kube::why_node_unfit(node, demand.pod); });
  }
  return demand;
}

std::vector<Budget> budgets_in(const Change& change, const ClusterAtPodStart& at_start,
                               const std::string& ns) {
  std::vector<Budget> budgets;
  for (const auto& quota : at_start.list(kube::kinds::quota, ns)) {
    for (const auto& limit : quota.at("spec.hard").items()) {
      const auto hard = Quantity::parse(util::text(limit.value()));
      if (!hard) continue;
      Budget budget{quota, limit.key(), *hard};
      if (const auto used = Quantity::parse(util::text(util::member(quota.at("status.used"), limit.key())))) {
        budget.used = *used;
      } else {  // the limit is new
        for (const auto& pod : change.cluster.list(kube::kinds::pod, ns))
          budget.used += kube::is_finished_pod(pod) ? Quantity() : budget.cost_of(pod);
      }
      budgets.push_back(std::move(budget));
    }
  }
  return budgets;
}

// The pods that go because their workload is dropped or has fewer replicas.
kube::Objects departing_pods(const Change& change, const std::string& ns) {
  kube::Objects departing;
  for (const auto& old : change.baseline.objects) {
    if (old.ns() != ns || !kube::makes_pods(old) || old.key().group == "batch") continue;
    const kube::Object* next = change.find_next(old.key());
    if (next == nullptr ? !ClusterAtPodStart(change, old).removes(old.key())
                        : rollout_of(change, *next).has_value())
      continue;
    const auto pods = pods_of(change, old);
    const auto staying = next == nullptr ? 0 : kube::wanted_pods(change.predicted(*next).workload);
    departing.insert(departing.end(), pods.begin() + std::clamp<std::int64_t>(staying, 0, std::ssize(pods)),
                     pods.end());
  }
  return departing;
}

constexpr const char* more_quota = "Have the quota raised, or ask for less or for fewer replicas.";

// `base` is what the pods that no rollout touches will use.
void judge_end_state(const Budget& budget, const Quantity& base, const Quantity& end,
                     const std::vector<PodDemand>& demands, const std::vector<PodDemand>& all,
                     Findings& findings) {
  // Where the quota holds pods back already, only asking for more makes matters worse.
  Quantity asked_now = base;
  for (const PodDemand& each : demands) {
    if (!each.rollout.live) continue;
    const auto lacking = kube::wanted_pods(*each.rollout.live) - std::ssize(each.old_pods);
    asked_now += budget.cost_of(each.old_pods.empty() ? each.pod : each.old_pods.front()) *
                 std::max<std::int64_t>(lacking, 0);
  }
  const bool is_not_new = asked_now > base && end <= asked_now;
  const PodDemand& largest = *std::ranges::max_element(demands, {}, [&](const PodDemand& each) {
    return std::pair(budget.cost_of(each.pod) > Quantity(), each.growth(budget));
  });
  const auto report = [&](const PodDemand& each) {
    Finding& finding = findings.add(
        each.rollout.workload,
        fmt::format("With all new pods, and without the old ones, it takes {}.{}", budget.shortage(end),
                    is_not_new ? " The quota holds pods back already." : ""),
        more_quota);
    finding.severity = is_not_new ? Severity::warning : Severity::blocker;
    finding.group =
        kube::Key{budget.shortage(end), budget.quota.kind(), budget.quota.ns(), budget.quota.name()};
  };
  report(largest);
  // The others would lack room as well, which shows if the largest is skipped.
  for (const PodDemand& each : all) {
    if (!is_not_new && each.rollout.workload.key() != largest.rollout.workload.key() &&
        budget.cost_of(each.pod) > Quantity())
      report(each);
  }
}

// A rollout that frees room lets the others go on, so those that can finish are taken first. Pods that
// replace none take their room at once, in the order of the manifests.
void judge_surges(const Budget& budget, Quantity used, std::vector<PodDemand> demands, Findings& findings) {
  const auto fits = [&](const PodDemand& each) {
    return used + each.least_peak(budget) <= budget.hard || each.least_peak(budget) <= each.growth(budget);
  };
  std::vector<PodDemand> finished;
  Quantity later_growth;
  for (auto next = std::ranges::find_if(demands, fits); next != demands.end();
       next = std::ranges::find_if(demands, fits)) {
    (next->growth(budget) < Quantity() || !next->rollout.replaces_pods ? used : later_growth) +=
        next->growth(budget);
    finished.push_back(*next);
    demands.erase(next);
  }
  for (const PodDemand& stuck : demands) {
    findings.add(
        stuck.rollout.workload,
        fmt::format("Its rollout would hang. A new pod must start before an old one stops, which takes {}.",
                    budget.shortage(used + stuck.least_peak(budget))),
        "Have the quota raised, or allow one pod to be unavailable.");
  }
  for (const PodDemand& each : finished) {
    const auto above_end =
        each.peak(budget, kube::rolling_bounds(each.rollout.workload).surge) - each.growth(budget);
    const auto most = used + later_growth + above_end;
    if (above_end <= Quantity() || most <= budget.hard || !demands.empty() ||
        findings.has(each.rollout.workload))
      continue;
    findings
        .add(each.rollout.workload,
             fmt::format("Its full surge takes {}. The rollout will be held back.", budget.shortage(most)),
             "Have the quota raised, or lower maxSurge.")
        .severity = Severity::warning;
  }
}

void judge_budget(const Change& change, const Budget& budget, const std::vector<PodDemand>& all,
                  Findings& findings) {
  if (std::ranges::none_of(all, [&](const PodDemand& each) { return budget.cost_of(each.pod) > Quantity(); }))
    return;
  std::vector<PodDemand> lasting;
  std::ranges::copy_if(all, std::back_inserter(lasting), std::not_fn(&PodDemand::is_passing));
  const auto base = budget.used - budget.cost_of(departing_pods(change, budget.quota.ns()));
  auto end = base;
  for (const PodDemand& each : lasting) end += each.growth(budget);
  if (std::ranges::any_of(lasting,
                          [&](const PodDemand& each) { return budget.cost_of(each.pod) > Quantity(); })) {
    if (end > budget.hard) return judge_end_state(budget, base, end, lasting, all, findings);
    judge_surges(budget, base, lasting, findings);
  }
  for (const PodDemand& each : all) {
    const auto cost = budget.cost_of(each.pod);
    if (!each.is_passing() || cost == Quantity() || end + cost <= budget.hard) continue;
    // A hook holds up Helm. Any other Job only waits for room.
    const bool is_certain =
        helm::is_hook(each.rollout.workload) || (!each.rollout.live && base + cost > budget.hard);
    findings
        .add(each.rollout.workload, fmt::format("With its pod, it takes {}.", budget.shortage(end + cost)),
             more_quota)
        .severity = is_certain ? Severity::blocker : Severity::warning;
  }
}

void judge_first_hook(const Change& change, const Rollout& hook, Findings& findings) {
  const ClusterAtPodStart at_start(change, hook.workload);
  for (const Budget& budget : budgets_in(change, at_start, hook.workload.ns())) {
    const auto cost = budget.cost_of(expected_pod(change, at_start, hook.workload));
    if (cost == Quantity() || budget.used + cost <= budget.hard) continue;
    findings.add(hook.workload,
                 fmt::format("This hook runs while all old pods are there, which takes {}.",
                             budget.shortage(budget.used + cost)),
                 "Have the quota raised, or have the hook ask for less.");
    return;
  }
}

void pod_quota(const Change& change, Findings& findings) {
  std::map<std::string, std::vector<Rollout>> by_namespace;
  findings.for_each(rollouts_of(change, findings), [&](const Rollout& rollout) {
    if (helm::is_prepare_hook(rollout.workload)) return;  // see hook-prerequisites
    if (runs_first(change, rollout.workload)) return judge_first_hook(change, rollout, findings);
    by_namespace[rollout.workload.ns()].push_back(rollout);
  });
  findings.for_each(by_namespace, [&](const auto& entry) {
    const auto budgets =
        budgets_in(change, ClusterAtPodStart(change, entry.second.front().workload), entry.first);
    if (budgets.empty()) return;
    std::vector<PodDemand> demands;
    for (const Rollout& rollout : entry.second) demands.push_back(demand_of(change, rollout));
    for (const Budget& budget : budgets) judge_budget(change, budget, demands, findings);
  });
}

}  // namespace

std::vector<Check> pod_quota_checks() {
  return {
      {.id = "pod-quota",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "A ResourceQuota has no room for a hook, for all replicas less what the old pods give back, "
               "or for the one extra pod that a rollout needs. Warns if only the full surge does not fit.",
       .run = pod_quota,
       .explanation = {"A ResourceQuota has no room for a hook's pod, for all the new replicas, or for the "
                       "one extra pod that a rollout must start before it stops an old one. The rollout "
                       "would hang. It only warns if just the full surge does not fit.",
                       "Have the quota raised, or ask for less or for fewer replicas. Where only the extra "
                       "pod lacks room, allow one pod to be unavailable.",
                       "You went to 4 query nodes of 1 CPU each, and the quota has room for 3. See what is "
                       "free, and ask for what fits:",
                       "kubectl describe quota\nhelm milvus upgrade my zilliztech/milvus -f values.yaml "
                       "--set queryNode.replicas=3"}}};
}

}  // namespace checks
