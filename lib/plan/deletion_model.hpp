#pragma once

#include <map>
#include <set>

#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"

// Predicts which PVCs Kubernetes deletes in reaction to a series of writes and deletions. It sends no write.
//
// It follows three controllers. The namespace and CRD controllers delete the contents of a Namespace and the
// instances of a CRD. The garbage collector deletes an object once all of its owners are gone. The
// StatefulSet controller sets the owners of PVCs by the retention policy.
namespace plan {

// The write or deletion from which the deletion of a PVC follows.
struct Trigger {
  enum class Kind : std::uint8_t {
    dropped,        // the manifests no longer have the object
    hook,           // a hook's delete policy makes Helm or Argo CD delete the object
    replaced,       // Argo CD deletes the object in order to create it again
    scaled_down,    // a StatefulSet stops running some ordinals
    pods_replaced,  // a workload replaces pods that own PVCs
    owner_missing,  // the object gets ownerReferences to owners that do not exist
  };

  Kind kind;
  kube::Object object;
};

struct Loss {
  kube::Claim claim;
  Trigger trigger;
};

// Simulates a change, one write or deletion at a time. A copy continues from the same state, so that several
// continuations can be compared.
class ClaimFates {
 public:
  // `namespaces` are searched if PVCs cannot be listed across the cluster. `is_complete` says that `cluster`
  // has every object. Otherwise an owner that it lacks may still exist.
  ClaimFates(kube::Snapshot cluster, std::set<std::string> namespaces, bool is_complete)
      : m_cluster(std::move(cluster)), m_namespaces(std::move(namespaces)), m_is_complete(is_complete) {}

  // Returns the object as the earlier steps have left it. This, write() and remove() may throw kube::Unknown.
  std::optional<kube::Object> find(const kube::Key& key);

  // Stores the object. It replaces one that find() returns, and is otherwise new.
  void write(const kube::Object& object);

  // Deletes the object with its dependents.
  void remove(const kube::Key& key, const Trigger& trigger);

  // Removes the Namespace from the ownerReferences of the PVCs that this StatefulSet uses.
  void disown_namespace(const kube::StatefulSet& set);

  // Returns what has deleted this live object, directly or through its owners, or null if it stays.
  const Trigger* trigger_of(const kube::Object& live);

  // Returns the Bound PVCs that have been deleted so far. The PVC of a generic ephemeral volume is left out,
  // since it is meant to be deleted with its pod.
  const std::map<kube::Key, Loss>& losses();

  // These say what could not be read. unread_claims() has the reasons why PVCs could not be listed.
  // unread_owners() has the reasons why an ownerReference could not be followed, keyed by the owner's API
  // group, or by `any_group` if the dependents could not be read.
  static constexpr const char* any_group = "*";
  const std::set<std::string>& unread_claims() const { return m_unread_claims; }
  const std::map<std::string, std::string>& unread_owners() const { return m_unread_owners; }

 private:
  // An object that was gone before the first step has no trigger.
  struct Fate {
    bool is_gone = false;
    const Trigger* trigger = nullptr;
  };

  const util::Json& owners_of(const kube::Object& object) const;
  std::optional<kube::Object> stored(const kube::Key& key) const;
  const Trigger* deletion_of(const kube::Key& key) const;

  Fate fate_of(const kube::Object& object);
  Fate fate_by_owners(const kube::Object& object, const util::Json& owners);
  Fate fate_of_owner(const kube::Object& dependent, const util::Json& reference);
  Fate fate_of_container(const kube::Object& object);

  std::vector<std::pair<kube::Claim, std::int64_t>> claims_with_ordinals(const kube::StatefulSet& set) const;
  bool has_pod(const kube::StatefulSet& set, std::int64_t ordinal);
  void apply_retention_policy(const std::optional<kube::Object>& before, const kube::StatefulSet& set);
  void collect_garbage();
  void note_if_deleted(const kube::Object& claim);

  kube::Snapshot m_cluster;
  std::set<std::string> m_namespaces;
  bool m_is_complete;

  std::map<kube::Key, kube::Object> m_written;
  std::map<kube::Key, Trigger> m_deleted;    // an entry stays when an object of that name is created again
  std::map<kube::Key, Trigger> m_reowned;    // objects whose ownerReferences a write has changed
  std::map<kube::Key, util::Json> m_owners;  // of PVCs, as the StatefulSet controller has set them
  std::set<std::string> m_to_collect;        // namespaces, where "" stands for all
  std::set<kube::Key> m_visiting;
  bool m_is_cluster_wide = false;  // whether a cluster-scoped object has been deleted
  int m_created = 0;

  std::map<kube::Key, Loss> m_losses;
  std::set<std::string> m_unread_claims;
  std::map<std::string, std::string> m_unread_owners;
};

// Returns the name of the pod that owns this PVC, or "" if there is none or that pod is the PVC's own
// StatefulSet replica. Such a PVC is deleted when that pod is replaced.
std::string owning_pod(const kube::Object& claim);

}  // namespace plan
