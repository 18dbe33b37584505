#pragma once

#include "kube/snapshot.hpp"
#include "storage/context.hpp"

namespace storage {

// Who uses a PVC.
struct ClaimUse {
  kube::Objects pods;                    // those that mount it and have not finished, but for a move's own
  std::optional<kube::StatefulSet> set;  // if it comes from a volumeClaimTemplate
  std::string replica;                   // the name of its pod, if that StatefulSet runs its ordinal
  std::string volume;                    // its name among the volumes of `workload`
  kube::Object workload;                 // a pod that mounts it, or else a workload that would; or empty
};

ClaimUse find_use(const kube::Snapshot& cluster, const kube::Object& claim);

// The same, as it is now.
ClaimUse read_use(const Context& context, const kube::Object& claim);

// Why a replica cannot be taken down now: a pod of the PVC's workload that is missing or not Ready.
std::optional<std::string> unready_pod(const kube::Snapshot& cluster, const ClaimUse& use,
                                       bool may_be_down_itself);

// The pods and workloads of a namespace as they are now, which is all that the functions here need.
kube::Snapshot read_workloads(const Context& context, const std::string& ns);

}  // namespace storage
