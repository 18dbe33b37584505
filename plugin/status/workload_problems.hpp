#pragma once

#include "checks/engine/check.hpp"
#include "lib/milvus/installation.hpp"

// Finds the problems of an installation's workloads, for `status`.
namespace status {

// Returns a finding for each cause that keeps one of these workloads from having all its pods ready and up to
// date. An incomplete workload gets a warning even if no cause is known. Pods that wait for a missing PVC are
// left to the caller. Records in `installation` what could not be read.
std::vector<checks::Finding> workload_problems(const kube::Snapshot& cluster,
                                               milvus::Installation& installation,
                                               const kube::Objects& workloads);

}  // namespace status
