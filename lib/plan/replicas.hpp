#pragma once

#include "lib/kube/snapshot.hpp"
#include "lib/plan/move.hpp"

// Finds the pods that use a PVC, and groups PVCs by replica. The PVCs of one pod hold the state of one
// moment, so they must change volumes together, while that pod is stopped once.
namespace plan {

// The pods and the workload that use a PVC.
struct ClaimUse {
  kube::Objects pods;                    // the unfinished pods that mount it, except a move's helpers
  std::optional<kube::StatefulSet> set;  // if it comes from a volumeClaimTemplate
  std::string replica;                   // the name of its pod, if that StatefulSet runs its ordinal
  std::string volume;                    // its name among the volumes of `workload`
  kube::Object workload;                 // a pod that mounts it, or else a workload that would; or empty
};

ClaimUse find_use(const kube::Snapshot& cluster, const kube::Object& claim);

// Returns the name of a pod of the PVC's workload that is missing or not Ready, so that no replica may be
// stopped now. With `may_be_down_itself`, the PVC's own pod does not count.
std::optional<std::string> unready_pod(const kube::Snapshot& cluster, const ClaimUse& use,
                                       bool may_be_down_itself);

// Returns a key that is equal for the PVCs of one replica of a StatefulSet, or of one Deployment, whether or
// not its pod exists. A PVC that several replicas or workloads share has a key of its own.
std::string replica_key(const kube::Snapshot& cluster, const kube::Object& claim);

// Returns the other bound PVCs of this PVC's replica.
std::vector<kube::Claim> other_claims_of_replica(const kube::Snapshot& cluster, const kube::Object& claim);

// Groups the live PVCs of a move by replica.
std::vector<std::vector<kube::Claim>> claims_by_replica(const Move& move, const kube::Snapshot& cluster);

// While a replica moves, a ResourceQuota counts each of its PVCs twice: under its own name, and as the
// retained PVC. Returns the PVCs of each namespace's largest replica, with the subject of their move.
std::vector<std::pair<kube::Object, kube::Claim>> claims_counted_twice(const std::vector<Move>& moves,
                                                                       const kube::Snapshot& cluster);

// Merges the moves that would stop the same pod. The move of a StatefulSet absorbs those of standalone PVCs.
std::vector<Move> joined_by_replica(std::vector<Move> moves, const kube::Snapshot& cluster);

}  // namespace plan
