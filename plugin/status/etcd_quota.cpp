#include "plugin/status/etcd_quota.hpp"

#include <algorithm>

#include "lib/milvus/chart_values.hpp"
#include "plugin/status/volumes.hpp"

// The advice is the next step from where etcd is, so that asking again after each step leads to the end.
namespace status {
namespace {

using checks::StoreHealth;

util::Command etcdctl_in(const StoreHealth& etcd, const kube::Object& pod, const util::Command& words) {
  constexpr std::int64_t usual_port = 2379;
  auto command = util::Command("kubectl exec {} -n {} -c {}", pod.name(), pod.ns(), etcd.container);
  auto inside = util::Command("etcdctl");
  if (etcd.client_port != usual_port && etcd.client_port != 0)
    inside = inside.with(util::Command("--endpoints localhost:{}", etcd.client_port));
  return command.running(inside.with(words));
}

// Returns the members that a rollout has still to give a larger quota, which another has already. It is empty
// unless their data outlasts their pods.
kube::Objects members_awaiting_quota(const StoreHealth& etcd) {
  kube::Objects pods;
  if (etcd.databases.empty() || kube::Workload(etcd.workload).templates().empty()) return pods;
  const auto largest = std::ranges::max(etcd.databases, {}, &checks::EtcdDatabase::quota);
  const auto is_updated = [&](const kube::Object& pod) {
    return pod.label("controller-revision-hash") == etcd.workload.text("status.updateRevision");
  };
  for (const auto& each : etcd.databases) {
    if (each.quota < largest.quota && is_updated(largest.pod) && !is_updated(each.pod))
      pods.push_back(each.pod);
  }
  return pods;
}

util::Message advice_for_quota(const Inspection& inspection, const StoreHealth& etcd) {
  const auto line = [&](const kube::Object& pod, const util::Command& words) {
    return "\n  " + util::Message(etcdctl_in(etcd, pod, words));
  };
  const auto disarm = etcd.is_out_of_space ? line(etcd.pod, util::Command("alarm disarm")) : "";
  if (!etcd.databases.empty() && !severity_of_fill(etcd.databases.front().percent()))
    return "It has room again, so disarm the alarm:" + disarm;
  if (const auto waiting = members_awaiting_quota(etcd); etcd.is_out_of_space && !waiting.empty()) {
    const std::string lead =
        "The rollout of the larger quota waits for a Ready pod, which the alarm prevents.";
    if (std::ssize(etcd.databases) < kube::wanted_pods(etcd.workload))
      return lead + " Ask again once every member runs.";
    return util::message(
        "{} So replace the next one, and ask again: {}", lead,
        util::Command("kubectl delete pod {}", waiting.front().name()).in(etcd.workload.ns()));
  }
  util::Message advice =
      "Drop its history, and shrink one member after the other. Add any TLS flags or user that etcdctl "
      "needs.";
  for (const auto& each : etcd.databases) {
    if (&each == &etcd.databases.front() && each.revision_to_compact)
      advice += line(each.pod,
                     util::Command("compact {} --physical --command-timeout 5m", *each.revision_to_compact));
    advice += line(each.pod, util::Command("defrag --command-timeout 5m"));
  }
  const bool is_of_chart = milvus::dependency_of(etcd.workload) == "etcd" &&
                           inspection.installation.milvus() == nullptr &&
                           std::ranges::any_of(inspection.installation.workloads, milvus::runs_milvus);
  return advice + disarm +
         fmt::format(
             "\nIf it stays full, raise ETCD_QUOTA_BACKEND_BYTES{}, to at most half of its volume. A larger "
             "volume alone does not help.",
             is_of_chart ? " in the Milvus chart's etcd.extraEnvVars" : "");
}

}  // namespace

void report_etcd_quota(const Inspection& inspection, const StoreHealth& etcd) {
  const checks::EtcdDatabase* fullest = etcd.databases.empty() ? nullptr : &etcd.databases.front();
  const auto severity = etcd.is_out_of_space ? checks::Severity::blocker
                                             : severity_of_fill(fullest == nullptr ? 0 : fullest->percent());
  if (!severity) return;
  std::string message = etcd.is_out_of_space ? "etcd has the alarm NOSPACE, and takes no writes."
                                             : "etcd takes no writes once it reaches its backend quota.";
  if (fullest != nullptr) {
    message +=
        fmt::format("\nThe database of {} has {}, which is {}% of its quota of {}.", fullest->pod.name(),
                    readable_bytes(fullest->size), fullest->percent(), readable_bytes(fullest->quota));
  }
  auto& problems = inspection.entry.problems;
  // The alarm is what fails the probes.
  std::erase_if(problems, [&](const checks::Finding& each) {
    return etcd.is_out_of_space && each.check == "pod-not-ready" && each.is_about(etcd.workload);
  });
  problems.push_back(
      finding_of("etcd-quota", *severity, {etcd.workload, message, advice_for_quota(inspection, etcd)}));
}

}  // namespace status
