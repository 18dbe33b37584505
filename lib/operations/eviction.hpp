#pragma once

#include <functional>
#include <optional>

#include "lib/operations/context.hpp"

// The one way in which the plugin evicts a pod, and the one loop that restarts a StatefulSet's pods. Both go
// through the Eviction API, so PodDisruptionBudgets are respected.
namespace operations {

// Asks once for the pod's eviction. Returns nothing if the pod is gone or terminating, or if a dry run shows
// that it may be evicted. Otherwise returns the refusal, which may pass with time. Throws an ApiError for a
// refusal that waiting cannot change, such as a missing RBAC permission.
std::optional<kube::Response> try_to_evict(const Context& context, const kube::Object& pod,
                                           kube::Write write = kube::Write::real);

// Says which pods of a StatefulSet restart, and in what order.
struct RollingRestart {
  std::function<bool(const kube::StatefulSet&, const kube::Object& pod)> selects;

  // If this is false, the lowest ordinal goes first, and no pod goes while another is down. If it is true,
  // the order is that of a rolling update, after any pod that is not Ready, since restarting that costs
  // nothing.
  bool like_rolling_update = false;

  // Optional. The restart ends early if this returns false.
  std::function<bool(const kube::StatefulSet&)> is_still_wanted;

  // Optional. It is called if a PodDisruptionBudget refuses, and returns whether the pod restarts all the
  // same.
  std::function<bool(const kube::StatefulSet&, const kube::Object& pod)> restart_otherwise;
};

// Evicts the selected pods one at a time, and waits for each to be Ready again. The timeout is for each wait.
// Throws an Error if a pod cannot be evicted, or does not come back Ready.
void restart_one_at_a_time(const Context& context, const kube::Object& set, const RollingRestart& restart);

// Does that for exactly these pods.
void restart_pods(const Context& context, const kube::Object& set, const kube::Objects& pods);

}  // namespace operations
