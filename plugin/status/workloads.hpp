#pragma once

#include "lib/milvus/installation.hpp"

// Lets `status` treat Deployments, StatefulSets, DaemonSets and Jobs alike.
namespace status {

// What a workload's controller says about its pods.
struct Progress {
  std::int64_t wanted = 0;
  std::int64_t existing = 0;
  std::int64_t ready = 0;
  std::int64_t updated = 0;  // the pods that have the current template
  bool is_rolling =
      false;  // old pods are still to be replaced, and no pause, partition or OnDelete keeps them
  bool is_observed = true;  // the counts are about the current spec

  static Progress of(const kube::Object& workload);
};

// Returns the installation's Deployments, StatefulSets and DaemonSets, and its running or failed Jobs that
// still matter. Records in `installation` what could not be read.
kube::Objects all_workloads(const kube::Snapshot& cluster, milvus::Installation& installation);

// Returns how many pods with the current template are Ready. Throws Unknown if that cannot be told.
std::int64_t ready_updated_pods(const kube::Snapshot& cluster, const kube::Object& workload);

bool selects_pod(const kube::Object& workload, const kube::Object& pod);

// Returns the workload's pods, including finished and terminating ones. Throws Unknown if pods cannot be
// read.
kube::Objects pods_of(const kube::Snapshot& cluster, const kube::Object& workload);

}  // namespace status
