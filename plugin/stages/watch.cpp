#include "plugin/stages/watch.hpp"

#include <algorithm>
#include <ctime>

#include "lib/kube/queries.hpp"
#include "lib/operations/stages/pausing.hpp"
#include "lib/plan/recreation.hpp"
#include "lib/util/text.hpp"
#include "plugin/status/causes.hpp"
#include "plugin/status/workload_problems.hpp"
#include "plugin/status/workloads.hpp"

// A stage is judged by the pods that have their workload's present template, so a fault that an earlier
// attempt has left does not stop it. The number of replicas is read at each look, since an autoscaler may
// change it.
namespace plugin {
namespace {

// A program may stop once or twice while it waits for others, as Milvus's components do.
constexpr std::int64_t restarts_of_a_loop = 3;

std::int64_t restarts_in(const kube::Object& pod) {
  std::int64_t count = 0;
  for (const char* list : {"status.initContainerStatuses", "status.containerStatuses"}) {
    for (const util::Json& each : pod.at(list)) count += util::integer(util::at(each, "restartCount"));
  }
  return count;
}

// A container that has just been started again may still succeed, so this holds only between two starts.
bool is_in_crash_loop(const kube::Object& pod, const status::PodFault& fault) {
  bool has_stopped = false;
  for (const char* list : {"status.initContainerStatuses", "status.containerStatuses"}) {
    for (const util::Json& each : pod.at(list)) {
      has_stopped = has_stopped || util::text(each, "state.waiting.reason") == "CrashLoopBackOff" ||
                    (util::at(each, "ready") != true && !util::at(each, "state.terminated").is_null());
    }
  }
  return fault.check == "pod-crashing" && has_stopped && restarts_in(pod) >= restarts_of_a_loop;
}

// Returns the label, and its value, that the controller gives the pods of the workload's present template.
std::pair<std::string, std::string> label_of_new_pods(const kube::Snapshot& cluster,
                                                      const kube::Object& live) {
  if (kube::is_stateful_set(live)) return {"controller-revision-hash", live.text("status.updateRevision")};
  if (!kube::is_deployment(live))
    return {"pod-template-generation", live.annotation("deprecated.daemonset.template.generation")};
  const auto sets = kube::Known<kube::Objects>::from([&] { return kube::replica_sets_of(cluster, live); });
  if (!sets.is_known()) return {};  // every pod counts as new
  for (const auto& set : sets.value()) {
    const auto bare =
        set.with({{"spec", {{"template", {{"metadata", {{"labels", {{"pod-template-hash", nullptr}}}}}}}}}});
    if (util::pruned(kube::pod_template(bare)) == util::pruned(kube::pod_template(live)))
      return {"pod-template-hash", set.label("pod-template-hash")};
  }
  return {"pod-template-hash", "none"};
}

// This compares the node's clock with ours, so it allows for a minute between them.
bool has_long_been_ready(const kube::Object& pod, std::chrono::milliseconds min_ready) {
  const auto since = util::parse_timestamp(util::text(pod.condition("Ready"), "lastTransitionTime"));
  return since && std::chrono::seconds(std::time(nullptr) - *since) > min_ready + std::chrono::minutes(1);
}

}  // namespace

// One workload as it is now.
struct StageWatch::Sight {
  kube::Object live;
  status::Progress progress;
  kube::Objects new_pods;
  kube::Objects old_pods;
  bool has_terminating_pod = false;

  std::int64_t ready_new_pods() const { return std::ranges::count_if(new_pods, kube::is_ready_pod); }

  bool is_complete() const {
    if (!progress.is_observed) return false;
    // Where someone else keeps the old pods, it is enough that no pod is down.
    if (plan::keeps_old_pods(live))
      return std::ranges::all_of(new_pods, kube::is_ready_pod) &&
             std::ranges::all_of(old_pods, kube::is_ready_pod);
    const char* available =
        live.kind() == "DaemonSet" ? "status.numberAvailable" : "status.availableReplicas";
    return old_pods.empty() && progress.existing <= progress.updated &&
           std::min({progress.updated, ready_new_pods(), util::integer(live.at(available))}) >=
               progress.wanted;
  }

  // Whether a workload that has passed its stage still works. A pod that an autoscaler has added may be
  // Pending.
  bool is_up() const {
    const auto is_down = [](const kube::Object& pod) {
      return !kube::is_ready_pod(pod) && pod.text("status.phase") != "Pending";
    };
    return progress.is_observed && (progress.ready > 0 || progress.wanted == 0) &&
           std::ranges::none_of(new_pods, is_down);
  }
};

StageWatch::StageWatch(const Scope& scope, std::string title, kube::Objects awaited, kube::Objects earlier,
                       std::chrono::milliseconds min_ready)
    : m_scope(scope),
      m_title(std::move(title)),
      m_awaited(std::move(awaited)),
      m_earlier(std::move(earlier)),
      m_min_ready(min_ready) {}

StageWatch::Sight StageWatch::sight_of(const kube::Snapshot& cluster, const kube::Object& live) {
  Sight sight{live, status::Progress::of(live)};
  if (!sight.progress.is_observed) return sight;
  const auto [label, value] = label_of_new_pods(cluster, live);
  for (const auto& pod : status::pods_of(cluster, live)) {
    if (pod.is_terminating()) {
      sight.has_terminating_pod = true;
    } else if (!kube::is_finished_pod(pod)) {
      (pod.label(label) == value ? sight.new_pods : sight.old_pods).push_back(pod);
    }
  }
  return sight;
}

bool StageWatch::has_lasted(const std::string& fault) {
  const auto now = m_scope.session.clock.now();
  const auto known = m_last_faults.find(fault);
  return now - (m_faults[fault] = known == m_last_faults.end() ? now : known->second) >= stage_patience;
}

std::string StageWatch::hopeless_fault(const Sight& sight, status::Events& events, bool is_earlier) {
  for (const auto& pod : sight.new_pods) {
    const auto restarts = restarts_in(pod);
    // Only a restart during this stage shows that the cause is still there.
    const auto fresh = restarts - m_first_restarts.try_emplace(pod.uid(), restarts).first->second;
    if (kube::is_ready_pod(pod)) continue;
    const auto fault = status::diagnose_pod(pod, events);
    if (fault.lacks_image && !is_earlier && has_lasted(pod.uid())) return "a new pod cannot get its image";
    if (is_in_crash_loop(pod, fault) && fresh >= (is_earlier ? restarts_of_a_loop : 1))
      return is_earlier ? "a pod of an earlier stage keeps stopping" : "a new pod keeps stopping";
  }
  return "";
}

// A quota may refuse a pod only until another has gone, or has become Ready and so lets an old one go.
bool StageWatch::is_refused(const kube::Snapshot& cluster, const Sight& sight) {
  if (sight.is_complete() || sight.has_terminating_pod || sight.ready_new_pods() < std::ssize(sight.new_pods))
    return false;
  milvus::Installation installation{.ns = sight.live.ns()};
  const auto problems = status::workload_problems(cluster, installation, {sight.live});
  return std::ranges::count(problems, "pod-refused", &checks::Finding::check) > 0 &&
         has_lasted(fmt::format("{} {}", sight.live.uid(), sight.new_pods.size()));
}

// A pod of the current revision may be down only for the moment, so it is evicted only for a lasting fault.
void StageWatch::evict_stuck_pods(const Sight& sight, status::Events& events) const {
  if (!kube::is_stateful_set(sight.live) || plan::keeps_old_pods(sight.live) ||
      sight.ready_new_pods() < std::ssize(sight.new_pods))
    return;
  for (const auto& pod : sight.old_pods) {
    if (kube::is_ready_pod(pod)) continue;
    const auto fault = status::diagnose_pod(pod, events);
    if (pod.label("controller-revision-hash") != sight.live.text("status.currentRevision") ||
        fault.lacks_image || is_in_crash_loop(pod, fault))
      operations::evict_stuck_pod(m_scope.context(), pod);
  }
}

// Only the pods that were there when all became Ready must stay so. One that an autoscaler adds or removes
// meanwhile does not start the time again.
bool StageWatch::has_stayed_ready(const std::vector<Sight>& sights) {
  kube::Objects pods;
  for (const Sight& sight : sights) {
    if (!plan::keeps_old_pods(sight.live)) std::ranges::copy(sight.new_pods, std::back_inserter(pods));
  }
  const auto has_failed_since = [&](const kube::Object& pod) {
    const auto known = m_ready_pods.find(pod.uid());
    return known != m_ready_pods.end() && (!kube::is_ready_pod(pod) || restarts_in(pod) > known->second);
  };
  const auto is_without_them = [&](const Sight& sight) {
    return !sight.is_complete() && std::ranges::none_of(sight.new_pods, [&](const kube::Object& pod) {
      return m_ready_pods.contains(pod.uid());
    });
  };
  if (std::ranges::any_of(pods, has_failed_since) || std::ranges::any_of(sights, is_without_them))
    m_ready_since.reset();
  const auto now = m_scope.session.clock.now();
  if (!m_ready_since) {
    m_ready_pods.clear();
    if (!std::ranges::all_of(sights, &Sight::is_complete)) return false;
    if (std::ranges::all_of(pods,
                            [&](const kube::Object& pod) { return has_long_been_ready(pod, m_min_ready); }))
      return true;
    m_ready_since = now;
    for (const auto& pod : pods) m_ready_pods[pod.uid()] = restarts_in(pod);
  }
  return now - *m_ready_since >= m_min_ready;
}

std::string StageWatch::progress_of(const std::vector<Sight>& sights) const {
  std::int64_t ready = 0;
  std::int64_t wanted = 0;
  for (const Sight& sight : sights) {
    if (!sight.progress.is_observed) return "";
    ready += std::min(sight.ready_new_pods(), sight.progress.wanted);
    wanted += sight.progress.wanted;
  }
  return fmt::format("{} of {} Ready{}", ready, util::counted(static_cast<std::size_t>(wanted), "new pod"),
                     m_ready_since ? ", and must stay so for " + util::duration_text(m_min_ready) : "");
}

void StageWatch::show(const std::string& progress) {
  if (progress.empty()) return;
  const auto line = m_title + ": " + progress;
  const auto& console = m_scope.session.console;
  if (console.show_progress && owns_terminal) return console.show_progress(line);
  if (line != std::exchange(m_shown, line)) m_scope.say(line);
}

bool StageWatch::look() {
  const auto cluster = m_scope.snapshot();
  m_last_faults = std::exchange(m_faults, {});
  std::vector<Sight> sights;
  std::vector<std::string> down;
  for (const auto* workloads : {&m_awaited, &m_earlier}) {
    for (const auto& each : *workloads) {
      const auto live = cluster.find(each.key());
      if (!live) continue;
      milvus::Installation installation{.ns = each.ns()};
      status::Events events(cluster, installation);
      const Sight sight = sight_of(cluster, *live);
      if (const auto fault = hopeless_fault(sight, events, workloads == &m_earlier); !fault.empty())
        fail(fault + ".");
      if (workloads == &m_earlier) {
        if (!sight.is_up()) down.push_back(each.name());
        continue;
      }
      if (is_refused(cluster, sight)) fail("the API server refuses a new pod.");
      evict_stuck_pods(sight, events);
      sights.push_back(sight);
    }
  }
  const bool is_ready = has_stayed_ready(sights);
  if (is_ready && down.empty()) return true;
  show(is_ready ? fmt::format("waiting for {} of an earlier stage to be Ready again", util::listed(down))
                : progress_of(sights));
  return false;
}

void StageWatch::fail(const util::Message& reason) const {
  auto workloads = m_awaited;
  workloads.insert(workloads.end(), m_earlier.begin(), m_earlier.end());
  throw util::Error("{} has failed: {}\n{}", m_title, reason,
                    status::causes_of_failure(m_scope.snapshot(), workloads));
}

bool StageWatch::may_wait_for_later_stage(const kube::Snapshot& cluster,
                                          const operations::StagedWorkload& workload) {
  const auto live = cluster.find(workload.object.key());
  if (!live || plan::is_paused(*live) || plan::keeps_old_pods(*live)) return false;
  const Sight sight = sight_of(cluster, *live);
  if (!sight.progress.is_observed || !sight.old_pods.empty() || sight.is_complete()) return false;
  const auto hash = operations::hash_of_pod_template(*live);
  const auto has_stopped = [](const kube::Object& pod) {
    return !kube::is_ready_pod(pod) && restarts_in(pod) > 0;
  };
  return hash == workload.first_template ||
         (hash == workload.passed_template && std::ranges::none_of(sight.new_pods, has_stopped));
}

}  // namespace plugin
