#pragma once

#include "checks/engine/check.hpp"
#include "lib/milvus/installation.hpp"

namespace status {

// A finding for each cause that keeps one of these workloads from having all its pods ready and up to date. A
// workload that falls short has a finding even if no cause is known, and that finding is a warning. Pods that
// wait for a PVC that does not exist are left to the caller. Notes in `installation` what it cannot read.
std::vector<checks::Finding> workload_problems(const kube::Snapshot& cluster,
                                               milvus::Installation& installation,
                                               const kube::Objects& workloads);

}  // namespace status
