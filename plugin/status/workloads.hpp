#pragma once

#include "lib/milvus/installation.hpp"

// Deployments, StatefulSets, DaemonSets and Jobs, in the terms that they have in common.
namespace status {

// What a workload's controller says about its pods.
struct Progress {
  std::int64_t wanted = 0;
  std::int64_t existing = 0;
  std::int64_t ready = 0;
  std::int64_t updated = 0;  // the pods that have the current template
  bool is_rolling =
      false;  // old pods are still to be replaced; a pause, a partition or OnDelete may keep them
  bool is_observed = true;  // the counts are about the current spec

  static Progress of(const kube::Object& workload);
};

// The installation's Deployments and StatefulSets, its DaemonSets, and those of its Jobs that still matter.
// Notes in `installation` what it cannot read.
kube::Objects all_workloads(const kube::Snapshot& cluster, milvus::Installation& installation);

bool selects_pod(const kube::Object& workload, const kube::Object& pod);

// Those that have finished or are being deleted too. Throws Unknown if pods cannot be read.
kube::Objects pods_of(const kube::Snapshot& cluster, const kube::Object& workload);

}  // namespace status
