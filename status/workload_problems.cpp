#include "status/workload_problems.hpp"

#include <algorithm>

#include "kube/manifests.hpp"
#include "kube/workloads.hpp"
#include "status/pod_faults.hpp"
#include "status/refusals.hpp"
#include "status/workloads.hpp"
#include "util/cluster_flags.hpp"
#include "util/text.hpp"

namespace status {
namespace {

using checks::Severity;

bool is_past_deadline(const kube::Object& workload) {
  return util::text(workload.condition("Progressing"), "reason") == "ProgressDeadlineExceeded";
}

// The findings about one workload.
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

  // The sentences that each finding begins with.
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

  void add(std::string check, Severity severity, std::string message, std::string remedy) {
    if (is_past_deadline(m_workload)) severity = Severity::blocker;
    m_found.push_back({std::move(check), severity, checks::Cause::will_not_start, m_workload,
                       std::move(message), std::move(remedy)});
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
    auto remedy = "See " + describe_command(m_workload);
    if (const auto pod = last_failed_pod()) {
      const auto fault = diagnose_pod(*pod, m_events);
      message += fmt::format("\nPod {}: {}", pod->name(), fault.text);
      remedy = fault.remedy;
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

  // The pods that keep the workload from being complete. Those that have finished or are on their way out
  // count only while nothing has taken their place.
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
  bool holds_up_rollout(const kube::Object& pod) const {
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
      if (holds_up_rollout(pods.front())) {
        fault.remedy += fmt::format(
            "\nIt has an earlier template, and the rollout waits for it. If the current template is right, "
            "run kubectl delete pod {} {}",
            pods.front().name(), util::kubectl_flags(m_workload.ns()));
      }
      add(fault.check, fault.severity,
          fmt::format("{}\nPod {}: {}", summary(), util::listed(kube::names_of(pods), 1), fault.text),
          fault.remedy);
    }
  }

  // No cause is known, because its Events have expired or cannot be read, or because it only needs more time.
  void add_shortfall() {
    const auto remedy = "If that lasts, see " + describe_command(m_workload);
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
