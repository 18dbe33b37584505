// The controllers of StatefulSets, Deployments and ReplicaSets in the fake cluster. A call makes one pass.
#pragma once

#include "lib/kube/model/workloads.hpp"
#include "tests/unit/support/fake_api.hpp"

namespace test {

// Adopts by selector, creates pods and their PVCs, and rolls pods by the partition or not at all under
// OnDelete. It creates pods as under the policy Parallel, and does not scale down.
void reconcile_stateful_set(FakeApi& api, const kube::StatefulSet& set);

// Adopts by selector, and replaces pods by the strategy Recreate, or else with a surge of all replicas.
void reconcile_deployments(FakeApi& api);

}  // namespace test
