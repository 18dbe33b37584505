#include "storage/outdated_pods.hpp"

#include <algorithm>
#include <map>

#include "kube/budgets.hpp"
#include "storage/hold.hpp"
#include "storage/restart.hpp"

namespace storage {
namespace {

constexpr const char* revision_label = "controller-revision-hash";

class Restarter {
 public:
  Restarter(const Context& context, const kube::Workload& held, const OwnStrategy& own)
      : m_context(context), m_held(held), m_own(own) {}

  // The timeout is for each pod.
  void run() {
    while (!m_is_over) {
      if (m_context.wait_until([&] { return advance(); })) continue;
      throw util::Error("the pods of {} stop restarting, because {}.", m_held.title(), m_obstacle);
    }
  }

 private:
  // Its controller replaces a pod of an older revision itself, unless the strategy is OnDelete.
  bool must_restart(const kube::Workload& set, const kube::Object& pod) const {
    const auto ordinal = kube::ordinal_after(set.name() + "-", pod.name());
    if (!ordinal || !set.runs_ordinal(*ordinal) || !pod.has_owner("uid", set.uid()) || pod.is_terminating() ||
        m_restarted.contains(pod.name()))
      return false;
    if (!pods_lacking_volumes(set, {&pod, 1}).empty()) return true;
    if (m_own.rolls && pod.label(revision_label) != set.text("status.updateRevision") &&
        *ordinal - set.first_ordinal() >= m_own.partition)
      return set.text("spec.updateStrategy.type") == "OnDelete";
    return pod.text("spec.subdomain") != set.text("spec.serviceName");
  }

  // A pod that is down goes first, since that costs nothing. The others go from the highest ordinal, as in a
  // rolling update, and only while all are Ready. The set is read anew each time, because it may be scaled.
  bool advance() {
    const auto set = m_context.read_again(m_held);
    if (!set || set->uid() != m_held.uid() || !is_held(*set)) return m_is_over = true;
    m_obstacle = "its controller has not acted on it";
    if (!kube::is_observed(*set)) return false;
    auto pods = m_context.client.list(kube::resources::pods, set->ns());
    std::erase_if(pods, [&](const kube::Object& pod) {
      return m_restarted.contains(pod.name()) && m_restarted.at(pod.name()) == pod.uid();
    });
    const auto down = other_pod_down(*set, kube::Object(), pods);
    std::erase_if(pods, [&](const kube::Object& pod) { return !must_restart(*set, pod); });
    if (pods.empty() && (!down || m_restarted.empty())) return m_is_over = true;
    if (down) {
      m_obstacle = fmt::format("pod {} is not Ready", *down);
      m_last_down = m_context.clock.now();
    }
    if (pods.empty()) return false;
    const auto pod = std::ranges::max(pods, {}, [&](const kube::Object& each) {
      const auto ordinal = kube::ordinal_after(set->name() + "-", each.name()).value_or(0);
      // The controller makes no pod above one that lacks a volume.
      const bool lacks_volume = !pods_lacking_volumes(*set, {&each, 1}).empty();
      return std::tuple(!kube::is_ready_pod(each), lacks_volume, lacks_volume ? -ordinal : ordinal);
    });
    if (kube::is_ready_pod(pod) && (down || !has_proved_itself(*set))) return false;
    if (!restart(*set, pod)) return false;
    m_restarted[pod.name()] = pod.uid();
    m_last_down = m_context.clock.now();
    return true;
  }

  // Whether the pod that came back last has been Ready for minReadySeconds.
  bool has_proved_itself(const kube::Workload& set) {
    m_obstacle = "its minReadySeconds are longer than the timeout";
    const std::chrono::seconds needed(util::integer(set.at("spec.minReadySeconds")));
    return !m_last_down || m_context.clock.now() - *m_last_down >= needed;
  }

  bool restart(const kube::Workload& set, const kube::Object& pod) {
    const auto response = m_context.client.evict(pod);
    if (response.status == 429 && m_own.rolls && m_own.partition == 0 && set.replicas() == 1 &&
        is_alone_in_its_budget(pod)) {
      leave_to_controller(pod);
      return true;
    }
    m_obstacle = fmt::format("pod {} cannot be evicted: {}", pod.name(), response.message());
    if (!is_evicted(m_context, pod, response)) return false;
    m_context.say(pod.title() + ": evicted");
    return true;
  }

  bool is_alone_in_its_budget(const kube::Object& pod) const {
    return std::ranges::any_of(
        m_context.client.list(kube::resources::budgets, pod.ns()), [&](const kube::Object& each) {
          return kube::budget_covers(each, pod.at("metadata.labels")) &&
                 each.at("status.expectedPods") == 1 && kube::never_allows_eviction(each, 1);
        });
  }

  // A new serviceName alone makes no new revision, so the pod is marked as outdated.
  void leave_to_controller(const kube::Object& pod) const {
    kube::require(m_context.client.patch(
                      kube::resources::pods, pod,
                      {{"metadata", {{"uid", pod.uid()}, {"labels", {{revision_label, "outdated"}}}}}}),
                  "label " + pod.title());
    m_own.restore_strategy();
    m_context.say(pod.title() +
                  ": its budget would never let it go, so Kubernetes restarts it, as in any upgrade");
  }

  const Context& m_context;
  const kube::Workload& m_held;
  const OwnStrategy& m_own;
  std::map<std::string, std::string> m_restarted;  // the old UIDs, by name
  std::optional<decltype(m_context.clock.now())> m_last_down;
  std::string m_obstacle;
  bool m_is_over = false;
};

}  // namespace

void restart_outdated(const Context& context, const kube::Workload& held, const OwnStrategy& own) {
  Restarter(context, held, own).run();
}

}  // namespace storage
