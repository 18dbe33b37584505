#include "lib/milvus/health.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/last_run.hpp"
#include "lib/util/metrics.hpp"

// Each component of Milvus serves /healthz and /metrics on one port. The root coordinator counts the
// collections of each database, and the query coordinator those that are loaded. No answer of a pod is shown.
namespace milvus {
namespace {

using State = Health::State;

std::int64_t metrics_port(const kube::Object& pod) {
  constexpr std::int64_t by_default = 9091;
  const util::Json* container = milvus_container(pod);
  if (container == nullptr) return by_default;
  return kube::port_number({{"containers", util::Json::array({*container})}}, "metrics").value_or(by_default);
}

bool has_counts(const std::string& role) {
  return util::holds({"standalone", "mixcoord", "rootcoord", "querycoord"}, role);
}

// Returns the pods to ask, each with whether it may have counts.
std::vector<std::pair<kube::Object, bool>> pods_to_ask(const kube::Snapshot& cluster, const Milvus& milvus) {
  std::vector<std::pair<kube::Object, bool>> pods;
  for (const auto& deployment : live_deployments(milvus, cluster)) {
    const auto role = role_of(deployment);
    if (!has_counts(role) && role != "proxy") continue;
    for (const auto& pod : cluster.list(kube::kinds::pod, deployment.ns())) {
      if (!kube::is_ready_pod(pod) || pod.is_terminating() ||
          !kube::selects(deployment.at("spec.selector"), pod.at("metadata.labels")))
        continue;
      pods.emplace_back(pod, has_counts(role));
      if (!has_counts(role)) break;
    }
  }
  return pods;
}

// Adds one pod's answers. A pod that is not healthy outweighs one that cannot be reached.
void ask_one(const kube::Snapshot& cluster, const kube::Object& pod, bool may_have_counts, Health& health) {
  const auto answer = cluster.ask({pod, "/healthz", metrics_port(pod)});
  const auto said = fmt::format("/healthz of pod {} gives status {}", pod.name(), answer.status);
  // Milvus itself answers 500 if it is not healthy. Any other failure is that of the way to it.
  if (answer.status == 500) {
    health = {State::unhealthy, said, health.collections, pod};
  } else if (!answer.ok()) {
    if (health.state == State::healthy)
      health = {State::unreachable, said + " through the API server's proxy", health.collections};
    return;
  }
  if (!may_have_counts) return;
  const auto metrics = cluster.ask({pod, "/metrics", metrics_port(pod)});
  const auto counts = metrics.ok() ? collections_in(metrics.text) : operations::Collections();
  health.collections = {std::max(health.collections.all, counts.all),
                        std::max(health.collections.loaded, counts.loaded)};
}

}  // namespace

Health ask_health(const kube::Snapshot& cluster, const Milvus& milvus) {
  Health health;
  try {
    auto pods = pods_to_ask(cluster, milvus);
    if (pods.empty()) return {State::unreachable, "no proxy and no coordinator has a Ready pod"};
    // A request without an answer takes long, so none follows it, and the coordinators come first.
    std::stable_partition(pods.begin(), pods.end(), [](const auto& each) { return each.second; });
    for (const auto& [pod, may_have_counts] : pods) ask_one(cluster, pod, may_have_counts, health);
  } catch (const kube::Unreachable& unreachable) {
    if (health.state == State::healthy) health = {State::unreachable, unreachable.what(), health.collections};
  } catch (const kube::Unknown& unknown) {
    return {State::forbidden, unknown.what()};
  }
  // Milvus may count one collection as loaded twice, until its coordinator restarts.
  auto& [all, loaded] = health.collections;
  if (all && loaded) loaded = std::min(all, loaded);
  return health;
}

operations::Collections collections_in(std::string_view metrics) {
  return {util::metric_sum(metrics, "milvus_rootcoord_collection_num"),
          util::metric_sum(metrics, "milvus_querycoord_collection_num")};
}

}  // namespace milvus
