#pragma once

#include <vector>

#include "lib/operations/context.hpp"

// Keeps the garbage collector from deleting pods or PVCs while a workload is deleted with --cascade=orphan
// and created again.
//
// That deletion relies on two controllers. The garbage collector must be running, or the workload stays
// terminating. And the workload's controller must have nothing left to write, because the collector deletes
// whatever gets an ownerReference after it has listed what to orphan.
//
// The collector also deletes a PVC once all of its owners are gone, so the functions at the end of this file
// change the owners of a StatefulSet's PVCs.
namespace operations {

// The name of the throwaway ConfigMap that require_controllers() creates.
inline constexpr const char* probe_name = "helm-milvus-probe";

// Throws an Error unless the workload's controller has seen it, and the garbage collector then deletes a
// throwaway ConfigMap whose owner does not exist.
void require_controllers(const Context& context, const kube::Workload& set);

// Whether anything but its status differs between two versions of an object.
bool differs_beyond_status(const kube::Object& a, const kube::Object& b);

// A workload's pods, or a Deployment's ReplicaSets. While this stays the same, the controller has nothing new
// to act on.
struct PodSet {
  std::vector<std::string> uids;
  bool is_complete = false;  // each ordinal has a pod that the StatefulSet owns, and none is terminating

  bool operator==(const PodSet&) const = default;
};
PodSet read_pod_set(const Context& context, const kube::Workload& set);

// Whether status.observedGeneration is ahead of the generation, and so proves nothing. A slow controller can
// write the last status of a deleted StatefulSet onto its replacement.
bool has_foreign_status(const kube::Workload& set);

struct Reconciled {
  kube::Workload set;
  PodSet pods;
};

// Waits until the controller has acted on this generation of the workload. Returns nothing if someone changes
// or deletes it meanwhile, and throws an Error if the controller does not act.
std::optional<Reconciled> await_reconciled(const Context& context, const kube::Workload& set,
                                           bool had_foreign_status = false);

// Applies one of the plugin's ConfigMaps. A ResourceQuota still counts a deleted one for a moment, so this
// retries while the quota is exceeded.
kube::Response write_config_map(const Context& context, const kube::Object& config_map);

// Takes the StatefulSet out of its PVCs' ownerReferences. Under Retain its controller does the same, but
// skips PVCs that have no pod, and under OrderedReady those behind a pod that is not Ready.
void disown_claims(const Context& context, const kube::Workload& set);

// Adds the Namespace to the ownerReferences of each PVC in use. The Namespace outlives them, so they survive
// even if someone creates the absent StatefulSet with too few replicas and whenScaled: Delete.
void add_namespace_owners(const Context& context, const kube::Workload& set,
                          const std::string& namespace_uid);

// Adds the Namespace to the ownerReferences of one PVC. Throws an Error if that is refused.
void add_namespace_owner(const Context& context, const kube::Object& claim);

void warn_of_unprotected_claims(const Context& context, const kube::Workload& set, const std::string& cause);

// Undoes add_namespace_owners() for the PVCs that `live` uses. The others keep the Namespace as an owner,
// since they might otherwise be deleted at once.
void remove_namespace_owners(const Context& context, const kube::Workload& live,
                             const std::string& namespace_uid);

}  // namespace operations
