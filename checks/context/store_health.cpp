#include "checks/context/store_health.hpp"

#include <algorithm>

#include "checks/context/listeners.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/context/stores.hpp"
#include "lib/util/metrics.hpp"
#include "lib/util/text.hpp"

// Only GETs are sent, to paths that need no login. Pods that are not Ready are asked too, since an alarm of
// etcd fails their probes. No text of an answer is shown.
namespace checks {
namespace {

using StoreState = StoreHealth::State;

// The port on which a store's pods answer.
class StorePort {
 public:
  StorePort(const kube::Snapshot& cluster, std::int64_t port, bool uses_tls)
      : m_cluster(cluster), m_port(port), m_uses_tls(uses_tls) {}

  kube::Response get(const kube::Object& pod, const std::string& path) {
    auto answer = m_cluster.ask({pod, path, m_port, m_uses_tls});
    // A certificate may be in a Secret that was not read. A Go server answers plain HTTP on its TLS port so.
    if (answer.status == 400 && !std::exchange(m_uses_tls, true))
      return m_cluster.ask({pod, path, m_port, true});
    return answer;
  }

 private:
  const kube::Snapshot& m_cluster;
  std::int64_t m_port;
  bool m_uses_tls;
};

kube::Unreachable unexpected_answer(const kube::Object& pod, const kube::Response& answer) {
  return kube::Unreachable("pod {} gives an unknown answer, with status {}", pod.name(), answer.status);
}

void note_fault(StoreHealth& health, const kube::Object& pod, std::string fault) {
  if (!health.fault.empty()) return;
  health.fault = std::move(fault);
  health.pod = pod;
}

std::optional<EtcdDatabase> database_in(const kube::Object& pod, std::string_view metrics) {
  const auto size = util::metric_sum(metrics, "etcd_mvcc_db_total_size_in_bytes");
  const auto quota = util::metric_sum(metrics, "etcd_server_quota_backend_bytes");
  if (!size || !quota) return std::nullopt;
  // etcd refuses to compact up to the same revision twice.
  const auto revision = util::metric_sum(metrics, "etcd_debugging_mvcc_current_revision");
  const bool is_compacted = revision <= util::metric_sum(metrics, "etcd_debugging_mvcc_compact_revision");
  return EtcdDatabase{pod, *size, std::max<std::int64_t>(*quota, 0), is_compacted ? std::nullopt : revision};
}

// Returns whether the member is healthy.
bool ask_etcd_member(StorePort& port, const kube::Object& pod, StoreHealth& health) {
  const auto is_healthy = [](const kube::Response& each) {
    return util::text(each.body, "health") == "true";
  };
  const auto answer = port.get(pod, "/health");
  if (util::text(answer.body, "health").empty()) throw unexpected_answer(pod, answer);
  const auto metrics = port.get(pod, "/metrics");
  auto database = database_in(pod, metrics.text);
  const bool is_full = database && database->percent() >= 95;
  if (database) {
    health.databases.push_back(std::move(*database));
  } else {
    health.unasked = fmt::format("the metrics of pod {} lack the size of its database", pod.name());
  }
  if (is_healthy(answer)) return true;

  // Before 3.5 the answer has no reason, but it can be asked to overlook an alarm. It overlooks only one,
  // and each member may have raised its own, so a full database counts as NOSPACE too.
  const auto reason = util::text(answer.body, "reason");
  const auto has_alarm = [&](const std::string& name) {
    return reason.empty() ? is_healthy(port.get(pod, "/health?exclude=" + name)) : reason == "ALARM " + name;
  };
  if (util::metric_sum(metrics.text, "etcd_server_has_leader") == 0) {
    note_fault(health, pod, fmt::format("Member {} of etcd has no leader.", pod.name()));
  } else if ((reason.empty() && is_full) || has_alarm("NOSPACE")) {
    health.is_out_of_space = true;
    note_fault(health, pod, "etcd has the alarm NOSPACE, and takes no writes.");
  } else if (has_alarm("CORRUPT")) {
    note_fault(health, pod, "etcd has the alarm CORRUPT, since the data of its members differs.");
  } else {
    note_fault(health, pod, fmt::format("Member {} of etcd fails its health check.", pod.name()));
  }
  return false;
}

// The servers of MinIO that have said whether the others would keep a write quorum without them.
struct MinioSpares {
  kube::Objects needed;
  std::size_t spare = 0;
};

// Returns whether the server sees a write quorum. With `spares`, it is also asked whether it can be spared.
bool ask_minio_server(StorePort& port, const kube::Object& pod, MinioSpares* spares, StoreHealth& health) {
  const std::string path = "/minio/health/cluster";
  auto answer = port.get(pod, path + (spares != nullptr ? "?maintenance=true" : ""));
  if (spares != nullptr && answer.ok()) ++spares->spare;
  if (spares != nullptr && answer.status == 412) {
    spares->needed.push_back(pod);
    answer = port.get(pod, path);
  }
  if (answer.status == 503 && answer.text.empty()) {
    note_fault(health, pod, fmt::format("Server {} of MinIO has no write quorum.", pod.name()));
    return false;
  }
  if (!answer.ok()) throw unexpected_answer(pod, answer);
  return true;
}

// `ask` returns whether the pod is healthy. Two are asked at least, and more while `wants_more` says so.
void ask_pods(const kube::Objects& pods, const auto& ask, const auto& wants_more, StoreHealth& health) {
  std::size_t answers = 0;
  std::size_t healthy = 0;
  for (const auto& pod : pods) {
    if (answers >= 2 && !wants_more()) break;
    try {
      healthy += ask(pod) ? 1 : 0;
      ++answers;
    } catch (const kube::Unknown& unknown) {
      if (kube::is_ready_pod(pod) || answers == 0) health.unasked = unknown.what();
      if (kube::is_ready_pod(pod)) break;  // the others would take as long to fail
    }
  }
  if (!health.fault.empty()) {
    health.state = healthy == 0 ? StoreState::down : StoreState::degraded;
  } else if (answers > 0 && health.unasked.empty()) {
    health.state = StoreState::healthy;
  }
}

// A whole MinIO of four servers can spare any one, unless its parity is lower than the default. Then it can
// spare none. If it can spare only some, those are the ones whose drives have failed.
void ask_minio(StorePort& port, const kube::Objects& pods, const ProgramSettings& settings,
               StoreHealth& health) {
  MinioSpares spares;
  MinioSpares* const wanted =
      kube::is_stateful_set(health.workload) && kube::wanted_pods(health.workload) >= 4 ? &spares : nullptr;
  ask_pods(
      pods, [&](const kube::Object& pod) { return ask_minio_server(port, pod, wanted, health); },
      [&] { return spares.spare == 0 && !spares.needed.empty() && health.fault.empty(); }, health);
  if (health.has_fault() || spares.needed.empty()) return;
  if (spares.spare == 0 &&
      settings.find({"MINIO_STORAGE_CLASS_STANDARD", "MINIO_CONFIG_ENV_FILE"}) != nullptr) {
    health.state = StoreState::unknown;
    health.unasked = "it can spare no server, which may be due to its parity or to failed drives";
    return;
  }
  health.state = StoreState::degraded;
  note_fault(health, spares.needed.front(),
             fmt::format("MinIO has drives that are offline or healing, and cannot spare server {}.",
                         spares.needed.front().name()));
}

// Returns the running pods, those that are Ready first.
kube::Objects pods_that_may_answer(const Change& change, const kube::Object& workload) {
  auto pods = pods_of(change, workload);
  std::erase_if(pods, [](const kube::Object& pod) {
    return pod.is_terminating() || pod.text("status.phase") != "Running";
  });
  std::stable_partition(pods.begin(), pods.end(), kube::is_ready_pod);
  return pods;
}

StoreHealth ask_container(const Change& change, const Container& container, const std::string& store) {
  StoreHealth health{store, container.workload(), container.name()};
  const auto pods = pods_that_may_answer(change, container.workload());
  if (pods.empty()) return health;
  const ProgramSettings settings(container);
  auto listeners = listeners_of(container, settings, {});
  std::erase_if(listeners, [&](const Listener& each) { return each.id != store || each.port == 0; });
  if (!listeners.empty()) health.client_port = listeners.front().port;
  // A separate port for etcd's metrics usually needs no client certificate.
  for (const Address& each :
       addresses_in(settings.value({"listen-metrics-urls", "ETCD_LISTEN_METRICS_URLS"})))
    listeners.insert(listeners.begin(),
                     {.port = each.port, .is_loopback = each.is_loopback(), .tls = each.scheme == "https"});
  const auto listener = std::ranges::find(listeners, false, &Listener::is_loopback);
  if (listener == listeners.end()) {
    health.unasked = "its settings name no port that the API server could reach";
    return health;
  }

  StorePort port(change.cluster, listener->port, listener->tls.value_or(false));
  if (store == "etcd") {
    ask_pods(
        pods, [&](const kube::Object& pod) { return ask_etcd_member(port, pod, health); },
        [] { return true; }, health);
    std::ranges::stable_sort(health.databases, std::greater(), &EtcdDatabase::percent);
  } else {
    ask_minio(port, pods, settings, health);
  }
  return health;
}

}  // namespace

std::optional<StoreHealth> ask_store(const Change& change, const kube::Object& workload) {
  for (const Container& container : containers_of(ClusterAtPodStart(change), workload)) {
    const Store* store = store_of(container.image());
    if (store != nullptr && util::holds({"etcd", "MinIO"}, store->name) && store_of(container) != nullptr)
      return ask_container(change, container, store->name);
  }
  return std::nullopt;
}

}  // namespace checks
