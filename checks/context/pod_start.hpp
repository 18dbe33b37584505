#pragma once

#include "checks/context/change.hpp"

namespace checks {

// The cluster as the new pods of one workload or hook will find it. A hook that runs first meets only the
// hooks before it; other pods meet the new release, without what it drops. Its functions may throw Unknown.
class ClusterAtPodStart {
 public:
  ClusterAtPodStart(const Change& change, const kube::Object& workload);

  // The cluster as it is now.
  explicit ClusterAtPodStart(const Change& change) : m_change(change) {}

  // The manifest that will have been applied under this key by then, or null.
  const kube::Object* written(const kube::Key& key) const;

  // Whether the change will have deleted it by then.
  bool removes(const kube::Key& key) const;

  // Whether it will have been created, altered or deleted by then.
  bool changes(const kube::Key& key) const;

  // The objects of this kind that the change creates, alters or deletes. With no namespace: all of them.
  kube::Objects changed(const kube::Kind& kind, const std::string& ns) const;

  std::optional<kube::Object> find(const kube::Key& key) const;
  kube::Objects list(const kube::Kind& kind, const std::string& ns) const;

  // The hooks that will have run by then, or that run while the pods wait; and the ordinary objects.
  const kube::Objects& hooks() const { return m_hooks; }
  const kube::Objects& objects() const;

 private:
  const Change& m_change;
  kube::Objects m_hooks;
  kube::Objects m_spent_hooks;  // those among them that Helm has deleted again
  bool m_meets_objects = false;
};

// Whether it is a hook that runs before the ordinary objects, under Helm or Argo CD.
bool runs_first(const Change& change, const kube::Object& object);

}  // namespace checks
