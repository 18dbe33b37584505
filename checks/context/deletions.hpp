#pragma once

#include "lib/plan/deletion_model.hpp"

// Works out which Bound PVCs a change deletes, directly or through owners, namespaces and retention policies.
// It replays what Helm or a GitOps controller will do on plan::ClaimFates, which models how Kubernetes
// reacts.
namespace checks {

class Change;

// What Helm does after a failure, if the user has asked for it.
enum class OnFailure : std::uint8_t { nothing, cleanup, rollback };

// The PVCs that are deleted for one reason.
struct Deletion {
  plan::Trigger trigger;
  OnFailure on_failure = OnFailure::nothing;  // `nothing` if the change itself deletes them
  kube::Objects claims;
};

struct Deletions {
  std::vector<Deletion> found;

  // Why more PVCs may be deleted than were found. `unchecked` concerns PVCs that the change is likely to
  // reach. `doubts` concerns those of other applications, behind an owner or in a namespace that cannot be
  // read.
  std::set<std::string> unchecked;
  std::set<std::string> doubts;

  // Whether the change itself deletes this PVC, or deletes PVCs through this object.
  bool deletes(const kube::Key& claim) const { return claims.contains(claim); }
  bool deletes_through(const kube::Key& key) const;

  std::set<kube::Key> claims;  // the PVCs that the change itself deletes
};

// Checks call Change::deletions instead, which caches the result.
Deletions derive_deletions(const Change& change);

// Whether deleting this object is likely to delete data.
bool may_hold_data(const kube::Object& object);

}  // namespace checks
