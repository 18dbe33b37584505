#include "plugin/status/causes.hpp"

#include <algorithm>

#include "plugin/status/pod_faults.hpp"
#include "plugin/status/workload_problems.hpp"
#include "plugin/status/workloads.hpp"

// Prints the findings of `status` on some workloads, and adds the log of each one's newest pod that is down
// if they do not name one.
namespace status {
namespace {

std::optional<kube::Object> newest_pod_down(const kube::Snapshot& cluster, const kube::Object& workload) {
  auto pods = kube::Known<kube::Objects>::from([&] { return pods_of(cluster, workload); }).value_or_empty();
  std::erase_if(pods, [&](const kube::Object& pod) {
    return (kube::is_ready_pod(pod) && !kube::is_job(workload)) || pod.is_terminating() ||
           pod.text("status.phase") == "Succeeded";
  });
  if (pods.empty()) return std::nullopt;
  return std::ranges::max(pods, {},
                          [](const kube::Object& each) { return each.text("metadata.creationTimestamp"); });
}

util::Message causes_of(const kube::Snapshot& cluster, const kube::Object& workload) {
  milvus::Installation installation{.ns = workload.ns()};
  util::Message causes;
  for (const auto& each : workload_problems(cluster, installation, {workload})) causes += each.paragraph();
  const auto pod = newest_pod_down(cluster, workload);
  if (!pod) return causes;
  installation.attempt([&] {
    for (const auto& claim : missing_claims(cluster, *pod))
      causes +=
          plan::Problem{*pod, fmt::format("It waits for PVC {}, which does not exist.", claim)}.paragraph();
  });
  if (causes.empty() && kube::is_job(workload))
    causes = plan::Problem{workload, "It has not finished."}.paragraph();
  const auto is_log_command = [](const util::Message::Part& part) {
    const auto* command = std::get_if<util::Command>(&part);
    return command != nullptr && command->str({}).starts_with("kubectl logs ");
  };
  if (causes.empty() || pod->text("spec.nodeName").empty() ||
      std::ranges::any_of(causes.parts(), is_log_command))
    return causes;
  const auto logs = util::Command("kubectl logs {} -n {} --all-containers", pod->name(), pod->ns());
  return causes + util::message("Its log: {}", logs).indented();
}

}  // namespace

util::Message causes_of_failure(const kube::Snapshot& cluster, const kube::Objects& workloads) {
  util::Message causes;
  for (const auto& each : workloads) {
    const auto live = cluster.find_if_readable(each.key());
    if (live && !live->has_condition("Complete")) causes += causes_of(cluster, *live);
  }
  return causes;
}

util::Message causes_of_failure(const kube::Snapshot& cluster, const checks::Change& change) {
  auto workloads = change.objects_and_hooks();
  std::erase_if(workloads,
                [](const kube::Object& each) { return !kube::is_replaceable(each) && !kube::is_job(each); });
  return causes_of_failure(cluster, workloads);
}

}  // namespace status
