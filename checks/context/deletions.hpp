#pragma once

#include "lib/plan/deletion_model.hpp"

// The fate of every Bound PVC in a change. It replays what Helm or a GitOps controller will do, in their
// order, on the model of Kubernetes in storage/fates.hpp.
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

  // Why there may be more. A gap hides PVCs that the change is likely to reach, and a doubt those of other
  // applications, behind an owner or in a namespace that cannot be read.
  std::set<std::string> unchecked;
  std::set<std::string> doubts;

  // Whether the change itself deletes this PVC, or deletes PVCs through this object.
  bool deletes(const kube::Key& claim) const { return claims.contains(claim); }
  bool deletes_through(const kube::Key& key) const;

  std::set<kube::Key> claims;  // those that the change itself deletes
};

// Checks use Change::deletions, which keeps the result.
Deletions derive_deletions(const Change& change);

// Whether deleting this object is likely to delete data.
bool may_hold_data(const kube::Object& object);

}  // namespace checks
