#include "lib/operations/eviction.hpp"

#include <algorithm>
#include <map>

#include "lib/plan/claims.hpp"

// Restarts a StatefulSet's pods through the Eviction API. A loop reads the live state again on each poll, and
// evicts the next pod only when the previous one is Ready.
namespace operations {
namespace {

class Restarter {
 public:
  Restarter(const Context& context, const kube::Object& set, const RollingRestart& restart)
      : m_context(context), m_set(set), m_restart(restart) {}

  void run() {
    while (!m_is_over) {
      if (m_context.wait_until([&] { return advance(); })) continue;
      if (m_awaited) {
        throw util::Error("{} did not come back Ready, so no other pod was restarted. See {}",
                          m_awaited->title(), kube::describe_command(*m_awaited));
      }
      throw util::Error(
          "the restart of the pods of {} has stopped, because {}.\nRun the same command again to go on.",
          m_set.title(), m_obstacle);
    }
  }

 private:
  // Returns whether there was progress. The StatefulSet is read each time, because it may be scaled
  // meanwhile.
  bool advance() {
    const auto live = m_context.read_again(m_set);
    const kube::StatefulSet set(live.value_or(kube::Workload(m_set)));
    if (!live || (m_restart.is_still_wanted && !m_restart.is_still_wanted(set))) return m_is_over = true;
    m_obstacle = "its controller has not acted on it";
    if (!kube::is_observed(set)) return false;

    auto pods = m_context.client.list(kube::resources::pods, set.ns());
    std::erase_if(pods, [&](const kube::Object& pod) {
      return m_evicted.contains(pod.name()) && m_evicted.at(pod.name()) == pod.uid();
    });
    if (has_come_back(set, pods)) return true;
    const auto pod = next_pod(set, pods);
    const auto down = plan::other_pod_down(set, pod.value_or(kube::Object()), pods);
    if (!pod && (!down || m_evicted.empty())) return m_is_over = true;
    if (down) {
      m_obstacle = fmt::format("pod {} is not Ready", *down);
      m_last_down = m_context.clock.now();
    }
    if (!pod) return false;
    const bool need_not_wait = m_restart.like_rolling_update && !kube::is_ready_pod(*pod);
    return (need_not_wait || (!down && (!m_restart.like_rolling_update || have_proved_ready(set)))) &&
           evict(set, *pod);
  }

  // Whether the pod that was evicted last is Ready again, or has been scaled away.
  bool has_come_back(const kube::StatefulSet& set, const kube::Objects& pods) {
    if (!m_awaited) return false;
    const auto found = std::ranges::find(pods, m_awaited->name(), &kube::Object::name);
    const bool is_ready = found != pods.end() && kube::is_ready_pod(*found);
    if (!is_ready && set.runs_ordinal(set.ordinal_of(*m_awaited).value())) return false;
    if (is_ready) m_context.say(m_awaited->title() + ": Ready");
    m_awaited.reset();
    m_last_down = m_context.clock.now();
    return true;
  }

  std::optional<kube::Object> next_pod(const kube::StatefulSet& set, kube::Objects pods) const {
    std::erase_if(pods, [&](const kube::Object& pod) {
      const auto ordinal = set.ordinal_of(pod);
      return !ordinal || !set.runs_ordinal(*ordinal) || m_evicted.contains(pod.name()) ||
             !m_restart.selects(set, pod);
    });
    if (pods.empty()) return std::nullopt;
    return std::ranges::max(pods, {}, [&](const kube::Object& pod) {
      const auto ordinal = set.ordinal_of(pod).value();
      if (!m_restart.like_rolling_update) return std::tuple(false, false, -ordinal);
      // The controller creates no pod above one that lacks a volume, so those go first, from the lowest.
      const bool lacks_volume = !plan::pods_lacking_volumes(set, {&pod, 1}).empty();
      return std::tuple(!kube::is_ready_pod(pod), lacks_volume, lacks_volume ? -ordinal : ordinal);
    });
  }

  // Whether all pods have been Ready for minReadySeconds.
  bool have_proved_ready(const kube::StatefulSet& set) {
    m_obstacle = "its minReadySeconds are longer than the timeout";
    const std::chrono::seconds needed(util::integer(set.at("spec.minReadySeconds")));
    return !m_last_down || m_context.clock.now() - *m_last_down >= needed;
  }

  bool evict(const kube::StatefulSet& set, const kube::Object& pod) {
    const auto refusal = try_to_evict(m_context, pod);
    if (!refusal) {
      m_context.say(pod.title() + ": evicted");
    } else if (refusal->status != 429 || !m_restart.restart_otherwise ||
               !m_restart.restart_otherwise(set, pod)) {
      m_obstacle = fmt::format("pod {} cannot be evicted: {}", pod.name(), refusal->message());
      return false;
    }
    m_evicted[pod.name()] = pod.uid();
    m_awaited = pod;
    return true;
  }

  const Context& m_context;
  const kube::Object& m_set;
  const RollingRestart& m_restart;
  std::map<std::string, std::string> m_evicted;  // the old UID of each pod, by its name
  std::optional<kube::Object> m_awaited;         // the pod evicted last, until it is Ready again
  std::optional<util::Clock::Time> m_last_down;
  std::string m_obstacle;
  bool m_is_over = false;
};

}  // namespace

std::optional<kube::Response> try_to_evict(const Context& context, const kube::Object& pod,
                                           kube::Write write) {
  if (pod.is_terminating()) return std::nullopt;
  auto answer = context.client.evict(pod, write);
  if (answer.ok()) return std::nullopt;
  if (answer.status == 429 || answer.status >= 500) return answer;
  if (!answer.not_found() && !answer.conflict()) throw kube::ApiError("evict " + pod.title(), answer);
  if (write == kube::Write::dry_run)
    return answer;  // the caller must ask again about the pod that is there now
  // The server also reports a conflict if it could not update the PodDisruptionBudget, and the pod then
  // stays.
  const auto now = context.client.get(kube::resources::pods, pod.ns(), pod.name());
  if (!now || now->uid() != pod.uid() || now->is_terminating()) return std::nullopt;
  return answer;
}

void restart_one_at_a_time(const Context& context, const kube::Object& set, const RollingRestart& restart) {
  Restarter(context, set, restart).run();
}

void restart_pods(const Context& context, const kube::Object& set, const kube::Objects& pods) {
  if (pods.empty()) return;
  restart_one_at_a_time(context, set,
                        {.selects = [&](const kube::StatefulSet& /*set*/, const kube::Object& pod) {
                          return std::ranges::count(pods, pod.uid(), &kube::Object::uid) > 0;
                        }});
}

}  // namespace operations
