#pragma once

#include <functional>
#include <optional>

#include "lib/operations/context.hpp"

// Evicts pods, and restarts a StatefulSet's pods one at a time. Both go through the Eviction API, so
// PodDisruptionBudgets are respected.
namespace operations {

// Asks once for the pod's eviction. Returns nothing if the pod is gone or terminating, or if a dry run shows
// that it may be evicted. Otherwise returns the refusal, which may be temporary. Throws an ApiError for a
// refusal that waiting cannot change, such as a missing RBAC permission.
std::optional<kube::Response> try_to_evict(const Context& context, const kube::Object& pod,
                                           kube::Write write = kube::Write::real);

// Says which pods of a StatefulSet restart, and in what order.
struct RollingRestart {
  std::function<bool(const kube::StatefulSet&, const kube::Object& pod)> selects;

  // If this is false, the lowest ordinal restarts first, and no pod restarts while another is down. If it is
  // true, pods that are not Ready restart first, since that costs nothing, and the rest follow in the order
  // of a rolling update.
  bool like_rolling_update = false;

  // Optional. The restart ends early if this returns false.
  std::function<bool(const kube::StatefulSet&)> is_still_wanted;

  // Optional. This is called if a PodDisruptionBudget refuses the eviction, and returns whether it has
  // restarted the pod in another way.
  std::function<bool(const kube::StatefulSet&, const kube::Object& pod)> restart_otherwise;
};

// Evicts the selected pods one at a time, and waits for each to be Ready again. The timeout is for each wait.
// Throws an Error if a pod cannot be evicted, or does not come back Ready.
void restart_one_at_a_time(const Context& context, const kube::Object& set, const RollingRestart& restart);

// Calls restart_one_at_a_time() for exactly these pods.
void restart_pods(const Context& context, const kube::Object& set, const kube::Objects& pods);

}  // namespace operations
