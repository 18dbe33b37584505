// The storage controllers of the fake cluster: binding, provisioning, expansion, reclaiming and PVC
// protection.
#pragma once

#include "tests/unit/support/fake_api.hpp"

namespace test {

// The scheduler puts this on a PVC that waits for its first consumer.
inline constexpr const char* selected_node_annotation = "volume.kubernetes.io/selected-node";

// Makes one pass over all PVCs and PersistentVolumes.
void reconcile_volumes(FakeApi& api);

}  // namespace test
