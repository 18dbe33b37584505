#pragma once

#include "lib/operations/move/journal.hpp"

// Makes the writes with which a move changes the PVC that a PersistentVolume is bound to. Each is safe to
// repeat.
namespace operations {

// On a PVC, this finalizer keeps the name taken, so that no pod is scheduled with it. On a pod, it lets the
// move see when the pod has really stopped, and keeps the StatefulSet controller from creating the PVC again.
inline constexpr const char* move_finalizer = "helm-milvus/move";

bool has_move_finalizer(const kube::Object& object);

// Applies the patch that `patch_for` makes from the object's current state, and retries after a conflict.
// Does nothing if the patch is null or the object is gone. Throws TakenOver if another run has the journal.
void patch_for_move(const OpenJournal& journal, const kube::Resource& resource, const std::string& name,
                    const std::function<util::Json(const kube::Object&)>& patch_for);

// These return the patch that adds the move's finalizer, and the patch that removes finalizers. Both return
// null if there is nothing to do.
util::Json finalizer_patch(const kube::Object& object);
util::Json releasing_patch(const kube::Object& object, const util::Json& finalizers = {move_finalizer});

// Returns the patch that gives a volume this reclaim policy, or null if it has that already.
util::Json policy_patch(const kube::Object& volume, const std::string& policy);

// Reads a PVC of the move's namespace.
std::optional<kube::Claim> read_claim(const OpenJournal& journal, const std::string& name);

RetainedVolume read_volume(const Context& context, const std::string& name);

// Sets the volume's reclaim policy to Retain, so that it outlives its PVC.
void retain(const OpenJournal& journal, const RetainedVolume& volume);

// Restores the volume's original reclaim policy. Throws an Error instead unless the volume is bound to a PVC
// of this name that is not being deleted.
void restore_policy(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim);

// Points the volume's claimRef at the PVC of this name, whether or not that PVC exists yet.
void reserve(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim);

// Creates the PVC unless one of its name exists. A ResourceQuota still counts a deleted PVC for a moment, so
// this retries while the quota is exceeded.
void create_claim(const OpenJournal& journal, const kube::Object& claim);
void await_bound(const Context& context, const kube::Object& claim);

// Deletes the PVC of this name, if it exists and `may_go` returns true for its current state.
void delete_claim(const OpenJournal& journal, const std::string& name,
                  const std::function<bool(const kube::Claim&)>& may_go);

}  // namespace operations
