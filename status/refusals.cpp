#include "status/refusals.hpp"

#include <algorithm>

#include "kube/workloads.hpp"
#include "status/workloads.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace status {
namespace {

// The last FailedCreate Event of a controller that `applies`, unless that controller has made a pod since.
std::optional<Refusal> last_failure(Events& events, const kube::Object& owner, const kube::Objects& pods,
                                    const auto& applies) {
  const auto failure =
      events.last(owner, [&](const Event& each) { return each.reason == "FailedCreate" && applies(each); });
  if (!failure) return std::nullopt;
  const auto is_later_success = [&](const Event& each) {
    return each.reason == "SuccessfulCreate" && each.time > failure->time;
  };
  const auto is_later_pod = [&](const kube::Object& pod) {
    return pod.has_owner("uid", owner.uid()) && pod.text("metadata.creationTimestamp") > failure->time;
  };
  if (events.last(owner, is_later_success) || std::ranges::any_of(pods, is_later_pod)) return std::nullopt;
  return Refusal{failure->message, failure->time};
}

std::optional<Refusal> last_failure(Events& events, const kube::Object& owner, const kube::Objects& pods) {
  return last_failure(events, owner, pods, [](const Event& /*event*/) { return true; });
}

std::optional<Refusal> replica_failure(const kube::Object& object) {
  const util::Json& condition = object.condition("ReplicaFailure");
  if (!object.has_condition("ReplicaFailure") || util::text(condition, "reason") != "FailedCreate")
    return std::nullopt;
  return Refusal{util::text(condition, "message")};
}

std::optional<Refusal> deployment_refusal(const kube::Snapshot& cluster, milvus::Installation& installation,
                                          Events& events, const kube::Object& deployment,
                                          const kube::Objects& pods) {
  if (const util::Json& progress = deployment.condition("Progressing");
      util::text(progress, "reason") == "ReplicaSetCreateError")
    return Refusal{util::text(progress, "message")};
  const auto sets = kube::Known<kube::Objects>::from([&] { return replica_sets_of(cluster, deployment); });
  installation.attempt([&] { sets.require(); });
  if (!sets.is_known()) return replica_failure(deployment);
  for (const auto& set : sets.value()) {
    if (util::integer(set.at("status.replicas")) >= util::integer(set.at("spec.replicas"))) continue;
    // The condition outlives the Events, but it keeps its first message when the cause changes.
    if (auto refusal = last_failure(events, set, pods)) return refusal;
    if (auto refusal = replica_failure(set)) return refusal;
  }
  return std::nullopt;
}

// The ordinal in "create Pod db-1 in StatefulSet db failed", or in the like message about that pod's PVC.
std::optional<std::int64_t> ordinal_in(const Event& event, const kube::StatefulSet& set) {
  const auto words = util::split(event.message, ' ');
  const auto word =
      std::ranges::find_if(words, [](const std::string& each) { return util::lowercase(each) == "pod"; });
  if (word == words.end() || word + 1 == words.end()) return std::nullopt;
  return kube::ordinal_after(set.name() + "-", *(word + 1));
}

std::optional<Refusal> stateful_set_refusal(Events& events, const kube::StatefulSet& set,
                                            const kube::Objects& pods) {
  return last_failure(events, set, pods, [&](const Event& event) {
    const auto ordinal = ordinal_in(event, set);
    if (!ordinal) return true;
    // The controller is not trying to make that pod if it exists, or if it has to wait for an earlier one.
    return set.runs_ordinal(*ordinal) && std::ranges::none_of(pods, [&](const kube::Object& pod) {
             const auto own = kube::ordinal_after(set.name() + "-", pod.name());
             return own == ordinal || (set.pod_management_policy() == "OrderedReady" && own < ordinal &&
                                       !kube::is_ready_pod(pod));
           });
  });
}

}  // namespace

std::string Refusal::remedy(const std::string& ns) const {
  const kube::Response answer{403, {{"message", message}}};
  std::string advice = "Change the pod template, or the rule that refuses it.";
  if (answer.because(kube::Reason::pod_security)) {
    advice = fmt::format(
        "Change the pod template as the message says, or lower the label pod-security.kubernetes.io/enforce "
        "of "
        "namespace {}.",
        ns);
  } else if (answer.because(kube::Reason::quota_exceeded)) {
    advice = fmt::format("Ask for less, or raise the quota that kubectl describe quota {} shows.",
                         util::kubectl_flags(ns));
  } else if (answer.because(kube::Reason::outside_limit_range)) {
    advice = fmt::format("Keep within the limits that kubectl describe limitrange {} shows.",
                         util::kubectl_flags(ns));
  } else if (answer.because(kube::Reason::webhook_down)) {
    advice = "Bring the webhook's pods back, or remove its configuration if its program is gone for good.";
  } else if (answer.because(kube::Reason::reference_missing) &&
             !answer.because(kube::Reason::denied_by_policy)) {
    advice = "Create the object that the message names, or take it out of the pod template.";
  }
  return advice + " The controller tries again, at growing intervals.";
}

std::optional<Refusal> find_refusal(const kube::Snapshot& cluster, milvus::Installation& installation,
                                    Events& events, const kube::Object& workload,
                                    const kube::Known<kube::Objects>& pods) {
  const auto& known_pods = pods.value_or_empty();
  if (kube::is_deployment(workload))
    return deployment_refusal(cluster, installation, events, workload, known_pods);
  const auto progress = Progress::of(workload);
  // A DaemonSet with maxSurge makes the new pod before it deletes the old one.
  const bool may_surge = workload.kind() == "DaemonSet" && progress.is_rolling &&
                         std::ssize(known_pods) <= progress.wanted &&
                         std::ranges::all_of(known_pods, kube::is_ready_pod);
  if (progress.is_observed && progress.existing >= progress.wanted && !may_surge) return std::nullopt;
  if (kube::is_stateful_set(workload))
    return stateful_set_refusal(events, kube::StatefulSet(workload), known_pods);
  return last_failure(events, workload, known_pods);
}

}  // namespace status
