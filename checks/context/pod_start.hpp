#pragma once

#include "checks/context/change.hpp"

// Shows the cluster as it will be when a workload's new pods start, so that checks can tell whether the
// Secrets, quotas and policies that they meet will be in place.
namespace checks {

// The cluster as the new pods of one workload or hook will find it. A hook that runs first sees only the
// hooks before it. Other pods see the new release, without the objects that it drops. The functions may throw
// Unknown.
class ClusterAtPodStart {
 public:
  ClusterAtPodStart(const Change& change, const kube::Object& workload);

  // The cluster as it is now.
  explicit ClusterAtPodStart(const Change& change) : m_change(change) {}

  // Returns the manifest that will have been applied under this key when the pods start, or null.
  const kube::Object* written(const kube::Key& key) const;

  // Whether the change will have deleted the object when the pods start.
  bool removes(const kube::Key& key) const;

  // Whether the change will have created, altered or deleted the object when the pods start.
  bool changes(const kube::Key& key) const;

  // Returns the objects of this kind that the change creates, alters or deletes. An empty `ns` means all
  // namespaces.
  kube::Objects changed(const kube::Kind& kind, const std::string& ns) const;

  std::optional<kube::Object> find(const kube::Key& key) const;
  kube::Objects list(const kube::Kind& kind, const std::string& ns) const;

  // These return the hooks and the other objects that are applied before the pods start, or while they wait.
  const kube::Objects& hooks() const { return m_hooks; }
  const kube::Objects& objects() const;

 private:
  const Change& m_change;
  kube::Objects m_hooks;
  kube::Objects m_deleted_hooks;  // the hooks that Helm has deleted again by then
  bool m_sees_objects = false;
};

// Whether the object is a hook that runs before the other objects are applied, under Helm or Argo CD.
bool runs_first(const Change& change, const kube::Object& object);

}  // namespace checks
