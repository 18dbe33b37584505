// Checks that each ResourceQuota has room for the new pods. A dry run judges only one pod, and counts the
// old pods against it, so this is worked out here.
#include <algorithm>
#include <functional>

#include "checks/pods/admission.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/kube/model/scheduling.hpp"

// The check pod-quota, which verifies that each ResourceQuota has room for the new pods, both at the end of a
// rollout and during its surge. A dry run judges only one pod, and counts the old pods against it, so the
// sums are worked out here.
namespace checks {
namespace {

using kube::Quantity;

// One limit of one ResourceQuota.
struct QuotaLimit {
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
    const auto amounts = kube::readable_amounts(resource, {need, hard});
    return fmt::format("{} in all, and ResourceQuota \"{}\" allows {}", kube::amount_of(resource, amounts[0]),
                       quota.name(), amounts[1]);
  }

  // Returns the cause of the findings on workloads that lack room at the same step, which `what` words.
  CommonCause cause(const std::string& what, const Quantity& need) const {
    const auto amounts = kube::readable_amounts(resource, {need, hard});
    return {quota.title() + resource + what, quota,
            fmt::format("It allows {}. {}", kube::amount_of(resource, amounts[1]), what),
            amounts[0] + " in all"};
  }
};

// A rollout's pods, before and after.
struct PodDemand {
  Rollout rollout;
  kube::Object pod;
  std::int64_t count = 0;
  kube::Objects old_pods;

  bool is_temporary() const {
    return rollout.workload.key().group == "batch" || helm::is_hook(rollout.workload);
  }

  // Returns what the new pods will use, less what the old pods give back.
  Quantity growth(const QuotaLimit& limit) const {
    if (rollout.live && !rollout.replaces_pods)
      return limit.cost_of(pod) * std::max<std::int64_t>(count - std::ssize(old_pods), 0);
    return limit.cost_of(pod) * count - limit.cost_of(old_pods);
  }

  // Returns the most that the rollout needs beyond today's use, with `surge` pods above its replicas. The
  // peak is at its first step or at its last.
  Quantity peak(const QuotaLimit& limit, std::int64_t surge) const {
    if (!rollout.replaces_pods || surge == 0 || old_pods.empty() || rollout.is_down()) return growth(limit);
    const auto extra = std::min<std::int64_t>({surge, count, std::ssize(old_pods)});
    const auto old = limit.cost_of(old_pods.front());
    return std::max(
        limit.cost_of(pod) * extra - old * std::max<std::int64_t>(std::ssize(old_pods) - count, 0),
        growth(limit) + old * extra);
  }

  // Returns the peak with the smallest surge that lets the rollout proceed.
  Quantity least_peak(const QuotaLimit& limit) const {
    return peak(limit, kube::rolling_bounds(rollout.workload).unavailable == 0 ? 1 : 0);
  }
};

PodDemand demand_of(const Change& change, const Rollout& rollout) {
  const auto& workload = rollout.workload;
  PodDemand demand{rollout, expected_pod(change, ClusterAtPodStart(change, workload), workload),
                   kube::wanted_pods(workload)};
  if (demand.is_temporary()) return demand;
  demand.old_pods = pods_of(change, rollout.live.value_or(workload));
  if (workload.kind() == "DaemonSet") {
    demand.count = std::ranges::count_if(
        change.cluster.list(kube::kinds::node, ""),
        [&](const kube::Object& node) { return !kube::why_node_unfit(node, demand.pod); });
  }
  return demand;
}

std::vector<QuotaLimit> quota_limits_in(const Change& change, const ClusterAtPodStart& at_start,
                                        const std::string& ns) {
  std::vector<QuotaLimit> limits;
  for (const auto& quota : at_start.list(kube::kinds::quota, ns)) {
    for (const auto& entry : quota.at("spec.hard").items()) {
      const auto hard = Quantity::parse(util::text(entry.value()));
      if (!hard) continue;
      QuotaLimit limit{quota, entry.key(), *hard};
      if (const auto used = Quantity::parse(util::text(util::member(quota.at("status.used"), entry.key())))) {
        limit.used = *used;
      } else {  // the limit is new
        for (const auto& pod : change.cluster.list(kube::kinds::pod, ns))
          limit.used += kube::is_finished_pod(pod) ? Quantity() : limit.cost_of(pod);
      }
      limits.push_back(std::move(limit));
    }
  }
  return limits;
}

// Returns the pods that are deleted because their workload is dropped or has fewer replicas.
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

constexpr const char* more_quota_remedy = "Have the quota raised, or ask for less or for fewer replicas.";

// Reports that the pods exceed the quota once all rollouts have ended. `base` is today's use less the
// departing pods, and `end` is the use afterwards.
void judge_end_state(const QuotaLimit& limit, const Quantity& base, const Quantity& end,
                     const std::vector<PodDemand>& demands, const std::vector<PodDemand>& all,
                     Findings& findings) {
  // Where the quota holds pods back already, only asking for more makes matters worse.
  Quantity asked_now = base;
  for (const PodDemand& each : demands) {
    if (!each.rollout.live) continue;
    const auto lacking = kube::wanted_pods(*each.rollout.live) - std::ssize(each.old_pods);
    asked_now += limit.cost_of(each.old_pods.empty() ? each.pod : each.old_pods.front()) *
                 std::max<std::int64_t>(lacking, 0);
  }
  const bool is_not_new = asked_now > base && end <= asked_now;
  const PodDemand& largest = *std::ranges::max_element(demands, {}, [&](const PodDemand& each) {
    return std::pair(limit.cost_of(each.pod) > Quantity(), each.growth(limit));
  });
  const auto report = [&](const PodDemand& each) {
    Finding& finding =
        findings.add(each.rollout.workload,
                     fmt::format("The namespace would need {}.{}", limit.shortage(end),
                                 is_not_new ? " The quota already keeps some pods from being created." : ""),
                     more_quota_remedy);
    finding.severity = is_not_new ? Severity::warning : Severity::blocker;
    finding.subject = limit.quota;
    const auto count = each.is_temporary() ? 1 : each.count;
    finding.common = CommonCause{
        limit.quota.title() + limit.resource, limit.quota, finding.message,
        "asks for " +
            kube::readable_amounts(limit.resource, {limit.cost_of(each.pod) * count, limit.hard}).front()};
  };
  report(largest);
  // The others would lack room as well.
  for (const PodDemand& each : all) {
    if (!is_not_new && each.rollout.workload.key() != largest.rollout.workload.key() &&
        limit.cost_of(each.pod) > Quantity())
      report(each);
  }
}

// A rollout that frees room lets the others go on, so those that can finish are taken first. Pods that
// replace none take their room at once, in the order of the manifests.
void judge_surges(const QuotaLimit& limit, Quantity used, std::vector<PodDemand> demands,
                  Findings& findings) {
  const auto fits = [&](const PodDemand& each) {
    return used + each.least_peak(limit) <= limit.hard || each.least_peak(limit) <= each.growth(limit);
  };
  std::vector<PodDemand> finished;
  Quantity later_growth;
  for (auto next = std::ranges::find_if(demands, fits); next != demands.end();
       next = std::ranges::find_if(demands, fits)) {
    (next->growth(limit) < Quantity() || !next->rollout.replaces_pods ? used : later_growth) +=
        next->growth(limit);
    finished.push_back(*next);
    demands.erase(next);
  }
  for (const PodDemand& stuck : demands) {
    findings
        .add(stuck.rollout.workload,
             fmt::format(
                 "Its rollout would hang. A new pod must start before an old one stops, which takes {}.",
                 limit.shortage(used + stuck.least_peak(limit))),
             "Have the quota raised, or allow one pod to be unavailable.")
        .common = limit.cause(
        "Rollouts would hang, since a new pod must start before an old one stops, which takes more.",
        used + stuck.least_peak(limit));
  }
  for (const PodDemand& each : finished) {
    const auto above_end =
        each.peak(limit, kube::rolling_bounds(each.rollout.workload).surge) - each.growth(limit);
    const auto most = used + later_growth + above_end;
    if (above_end <= Quantity() || most <= limit.hard || !demands.empty() ||
        findings.has(each.rollout.workload))
      continue;
    Finding& finding = findings.add(
        each.rollout.workload,
        fmt::format("Its full surge takes {}. The rollout will be slower.", limit.shortage(most)),
        "Have the quota raised, or lower maxSurge.");
    finding.severity = Severity::warning;
    finding.common = limit.cause("Rollouts will be slower, since their full surge takes more.", most);
  }
}

void judge_quota_limit(const Change& change, const QuotaLimit& limit, const std::vector<PodDemand>& all,
                       Findings& findings) {
  if (std::ranges::none_of(all, [&](const PodDemand& each) { return limit.cost_of(each.pod) > Quantity(); }))
    return;
  std::vector<PodDemand> lasting;
  std::ranges::copy_if(all, std::back_inserter(lasting), std::not_fn(&PodDemand::is_temporary));
  const auto base = limit.used - limit.cost_of(departing_pods(change, limit.quota.ns()));
  auto end = base;
  for (const PodDemand& each : lasting) end += each.growth(limit);
  if (std::ranges::any_of(lasting,
                          [&](const PodDemand& each) { return limit.cost_of(each.pod) > Quantity(); })) {
    if (end > limit.hard) return judge_end_state(limit, base, end, lasting, all, findings);
    judge_surges(limit, base, lasting, findings);
  }
  for (const PodDemand& each : all) {
    const auto cost = limit.cost_of(each.pod);
    if (!each.is_temporary() || cost == Quantity() || end + cost <= limit.hard) continue;
    // A hook holds up Helm. Any other Job only waits for room.
    const bool is_certain =
        helm::is_hook(each.rollout.workload) || (!each.rollout.live && base + cost > limit.hard);
    Finding& finding = findings.add(each.rollout.workload,
                                    fmt::format("With its pod, it takes {}.", limit.shortage(end + cost)),
                                    more_quota_remedy);
    finding.severity = is_certain ? Severity::blocker : Severity::warning;
    finding.common = limit.cause("With the pod of a Job or a hook, it takes more.", end + cost);
  }
}

void judge_first_hook(const Change& change, const Rollout& hook, Findings& findings) {
  const ClusterAtPodStart at_start(change, hook.workload);
  for (const QuotaLimit& limit : quota_limits_in(change, at_start, hook.workload.ns())) {
    const auto cost = limit.cost_of(expected_pod(change, at_start, hook.workload));
    if (cost == Quantity() || limit.used + cost <= limit.hard) continue;
    findings
        .add(hook.workload,
             fmt::format("This hook runs while all old pods are there, which takes {}.",
                         limit.shortage(limit.used + cost)),
             "Have the quota raised, or have the hook ask for less.")
        .common = limit.cause("Hooks run while all old pods are there, which takes more.", limit.used + cost);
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
    const auto limits =
        quota_limits_in(change, ClusterAtPodStart(change, entry.second.front().workload), entry.first);
    if (limits.empty()) return;
    std::vector<PodDemand> demands;
    for (const Rollout& rollout : entry.second) demands.push_back(demand_of(change, rollout));
    for (const QuotaLimit& limit : limits) judge_quota_limit(change, limit, demands, findings);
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
