#include "plugin/status/workload_problems.hpp"

#include <algorithm>

#include "checks/engine/catalogue.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/queries.hpp"
#include "lib/util/text.hpp"
#include "plugin/status/pod_faults.hpp"
#include "plugin/status/workloads.hpp"

// Explains why a workload lacks ready, up-to-date pods. It looks for a failed Job, then for a refusal by the
// API server to create pods, and then for faults of the pods themselves. Pods with the same fault share one
// finding.
namespace status {
namespace {

using checks::Severity;

// The API server's refusal to create a pod for a controller.
struct Refusal {
  std::string message;  // as the cluster wrote it
  std::string time;     // of the last attempt, if that is known

  // Returns the fix for this kind of refusal.
  util::Message remedy(const std::string& ns) const;
};

// Returns the controller's last FailedCreate Event for which `applies` is true, unless it has created a pod
// since.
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
  const auto sets =
      kube::Known<kube::Objects>::from([&] { return kube::replica_sets_of(cluster, deployment); });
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

// Returns the ordinal in "create Pod db-1 in StatefulSet db failed", or in the similar message about that
// pod's PVC.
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
             const auto own = set.ordinal_of(pod);
             return own == ordinal || (set.pod_management_policy() == "OrderedReady" && own < ordinal &&
                                       !kube::is_ready_pod(pod));
           });
  });
}

util::Message Refusal::remedy(const std::string& ns) const {
  const kube::Response answer{403, {{"message", message}}};
  util::Message advice = "Change the pod template, or the rule that refuses it.";
  if (answer.because(kube::Reason::pod_security)) {
    advice = fmt::format(
        "Change the pod template as the message says, or lower the label pod-security.kubernetes.io/enforce "
        "of namespace {}.",
        ns);
  } else if (answer.because(kube::Reason::quota_exceeded)) {
    advice = util::message("Ask for less, or raise the quota that {} shows.",
                           util::Command("kubectl describe quota").in(ns));
  } else if (answer.because(kube::Reason::outside_limit_range)) {
    advice = util::message("Keep within the limits that {} shows.",
                           util::Command("kubectl describe limitrange").in(ns));
  } else if (answer.because(kube::Reason::webhook_down)) {
    advice = "Bring the webhook's pods back, or remove its configuration if its program is gone for good.";
  } else if (answer.because(kube::Reason::reference_missing) &&
             !answer.because(kube::Reason::denied_by_policy)) {
    advice = "Create the object that the message names, or take it out of the pod template.";
  }
  return advice + " The controller tries again, at growing intervals.";
}

// Returns why the API server does not let this workload's controller create its missing pods. A refusal is
// ignored if a pod was created after it. `pods` are the workload's, if they could be read.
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

bool is_past_deadline(const kube::Object& workload) {
  return util::text(workload.condition("Progressing"), "reason") == "ProgressDeadlineExceeded";
}

// Collects the findings about one workload.
class Diagnosis {
 public:
  Diagnosis(const kube::Snapshot& cluster, milvus::Installation& installation, Events& events,
            const kube::Object& workload)
      : m_cluster(cluster),
        m_installation(installation),
        m_events(events),
        m_workload(workload),
        m_progress(Progress::of(workload)) {}

  std::vector<checks::Finding> run() {
    if (m_workload.is_terminating() || (!kube::is_job(m_workload) && is_complete())) return {};
    kube::remember_secrets_of(m_workload);
    m_pods = kube::Known<kube::Objects>::from([&] { return pods_of(m_cluster, m_workload); });
    m_installation.attempt([&] { m_pods.require(); });
    if (m_workload.has_condition("Failed")) {
      add_failed_job();
    } else {
      add_refusal();
      add_pod_faults();
      if (m_found.empty() && !m_waits_for_claim) add_shortfall();
    }
    return std::move(m_found);
  }

 private:
  bool is_complete() const {
    return m_progress.is_observed && m_progress.ready >= m_progress.wanted && !m_progress.is_rolling &&
           !is_past_deadline(m_workload) &&
           util::text(m_workload.condition("Progressing"), "reason") != "ReplicaSetCreateError";
  }

  // Returns the sentences that each finding begins with.
  std::string summary() const {
    if (kube::is_job(m_workload)) return "It has not finished.";
    auto text = fmt::format("Ready pods: {} of {}.", std::min(m_progress.ready, m_progress.wanted),
                            m_progress.wanted);
    if (m_progress.is_rolling) {
      text += fmt::format(" Its rollout is unfinished, with {} new and {} old.", m_progress.updated,
                          m_progress.existing - m_progress.updated);
    }
    if (is_past_deadline(m_workload)) text += " Its progress deadline has passed (ProgressDeadlineExceeded).";
    return text;
  }

  void add(const std::string& check, Severity severity, std::string message, plan::Remedy remedy) {
    if (is_past_deadline(m_workload)) severity = Severity::blocker;
    m_found.push_back({{m_workload, std::move(message), std::move(remedy)},
                       checks::find_check(check).id,
                       severity,
                       checks::Cause::will_not_start});
  }

  std::optional<kube::Object> last_failed_pod() const {
    std::optional<kube::Object> last;
    for (const auto& pod : m_pods.value_or_empty()) {
      if (pod.text("status.phase") == "Failed" &&
          (!last || pod.text("metadata.creationTimestamp") >= last->text("metadata.creationTimestamp")))
        last = pod;
    }
    return last;
  }

  void add_failed_job() {
    const util::Json& condition = m_workload.condition("Failed");
    auto message = fmt::format("It has failed ({}): {}", util::text(condition, "reason"),
                               relayed(util::text(condition, "message")));
    auto remedy = "See " + kube::describe_command(m_workload);
    if (const auto pod = last_failed_pod()) {
      const auto fault = diagnose_pod(*pod, m_events);
      message += fmt::format("\nPod {}: {}", pod->name(), fault.message);
      remedy = fault.remedy.text;
    }
    add("job-failed", Severity::blocker, message, remedy);
  }

  void add_refusal() {
    const auto refusal = find_refusal(m_cluster, m_installation, m_events, m_workload, m_pods);
    if (!refusal) return;
    add("pod-refused", Severity::blocker,
        fmt::format("{}\nIts controller cannot create a pod{}: {}", summary(),
                    refusal->time.empty() ? "" : ", and last tried at " + refusal->time,
                    relayed(refusal->message)),
        refusal->remedy(m_workload.ns()));
  }

  // Returns the pods that keep the workload from being complete. A finished or terminating pod counts only
  // while no other has taken its place.
  kube::Objects troubled_pods() const {
    const auto& all = m_pods.value_or_empty();
    const auto living = std::ranges::count_if(
        all, [](const kube::Object& pod) { return !pod.is_terminating() && !kube::is_finished_pod(pod); });
    const bool lacks_pods = living < m_progress.wanted && m_found.empty();
    kube::Objects pods;
    std::ranges::copy_if(all, std::back_inserter(pods), [&](const kube::Object& pod) {
      return pod.is_terminating() ? lacks_pods : !kube::is_finished_pod(pod) && !kube::is_ready_pod(pod);
    });
    if (const auto failed = last_failed_pod(); failed && lacks_pods && kube::is_job(m_workload))
      pods.push_back(*failed);
    return pods;
  }

  bool waits_for_claim(const kube::Object& pod) {
    bool waits = false;
    m_installation.attempt(
        [&] { waits = pod.text("status.phase") == "Pending" && !missing_claims(m_cluster, pod).empty(); });
    return waits;
  }

  // With OrderedReady, the controller waits for an unready pod even after the template has been corrected.
  bool blocks_rollout(const kube::Object& pod) const {
    const auto revision = pod.label("controller-revision-hash");
    return kube::is_stateful_set(m_workload) && m_progress.is_rolling && !pod.is_terminating() &&
           kube::StatefulSet(m_workload).pod_management_policy() == "OrderedReady" && !revision.empty() &&
           revision != m_workload.text("status.updateRevision");
  }

  void add_pod_faults() {
    struct Group {
      PodFault fault;
      kube::Objects pods;
    };
    std::vector<Group> groups;
    for (const auto& pod : troubled_pods()) {
      if (waits_for_claim(pod)) {
        m_waits_for_claim = true;
        continue;
      }
      auto fault = diagnose_pod(pod, m_events);
      if (kube::is_job(m_workload) && pod.text("status.phase") == "Running" && fault.check == "pod-not-ready")
        continue;
      auto group = std::ranges::find_if(groups, [&](const Group& each) {
        return each.fault.check == fault.check && each.fault.cause == fault.cause;
      });
      if (group == groups.end()) group = groups.insert(group, {std::move(fault), {}});
      group->pods.push_back(pod);
    }
    for (auto& [fault, pods] : groups) {
      if (blocks_rollout(pods.front())) {
        fault.remedy.text += util::message(
            "\nIt has an earlier template, and the rollout waits for it. If the current template is right, "
            "run {}",
            util::Command("kubectl delete pod {}", pods.front().name()).in(m_workload.ns()));
      }
      add(fault.check, fault.severity,
          fmt::format("{}\nPod {}: {}", summary(), util::listed(kube::names_of(pods), 1), fault.message),
          fault.remedy);
    }
  }

  // Reports a workload that is incomplete for no known cause. Its Events may have expired or be unreadable,
  // or it may only need more time.
  void add_shortfall() {
    const auto remedy = "If that lasts, see " + kube::describe_command(m_workload);
    if (!m_progress.is_observed) {
      add("rollout-unfinished", Severity::warning, "Its controller has not yet acted on its last change.",
          remedy);
    } else if (m_progress.existing < m_progress.wanted) {
      const auto missing = static_cast<std::size_t>(m_progress.wanted - m_progress.existing);
      add("pod-missing", Severity::warning,
          fmt::format("{}\nIt lacks {}, and no cause was found.", summary(), util::counted(missing, "pod")),
          remedy);
    } else if (!kube::is_job(m_workload)) {
      add(m_progress.is_rolling || is_past_deadline(m_workload) ? "rollout-unfinished" : "pod-not-ready",
          Severity::warning, summary(), remedy);
    }
  }

  const kube::Snapshot& m_cluster;
  milvus::Installation& m_installation;
  Events& m_events;
  const kube::Object& m_workload;
  Progress m_progress;
  kube::Known<kube::Objects> m_pods;
  bool m_waits_for_claim = false;
  std::vector<checks::Finding> m_found;
};

}  // namespace

std::vector<checks::Finding> workload_problems(const kube::Snapshot& cluster,
                                               milvus::Installation& installation,
                                               const kube::Objects& workloads) {
  std::ranges::for_each(installation.resources, kube::remember_secrets_of);
  Events events(cluster, installation);
  std::vector<checks::Finding> found;
  for (const auto& workload : workloads)
    std::ranges::move(Diagnosis(cluster, installation, events, workload).run(), std::back_inserter(found));
  return found;
}

}  // namespace status
