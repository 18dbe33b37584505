#pragma once

#include "lib/operations/move/journal.hpp"

// The writes with which a move changes which PVC a volume belongs to. Each may be repeated.
namespace operations {

// On a PVC, it keeps the name taken and so keeps every pod from being scheduled on it. On a pod, it shows
// when the pod has really stopped, and keeps a StatefulSet's controller from making the PVC anew.
inline constexpr const char* move_finalizer = "helm-milvus/move";

bool has_move_finalizer(const kube::Object& object);

// Patches an object with what `patch_for` makes of its present state, until that returns null or it is gone.
void amend(const OpenJournal& journal, const kube::Resource& resource, const std::string& name,
           const std::function<util::Json(const kube::Object&)>& patch_for);

// The patches that add the move's finalizer, and that take finalizers away. Null if there is nothing to do.
util::Json finalizer_patch(const kube::Object& object);
util::Json releasing_patch(const kube::Object& object, const util::Json& finalizers = {move_finalizer});

// The patch that gives a volume this reclaim policy, or null if it has that already.
util::Json policy_patch(const kube::Object& volume, const std::string& policy);

// Reads a PVC of the move's namespace.
std::optional<kube::Claim> read_claim(const OpenJournal& journal, const std::string& name);

RetainedVolume read_volume(const Context& context, const std::string& name);

// Sets its reclaim policy to Retain, so that it outlives its PVC.
void retain(const OpenJournal& journal, const RetainedVolume& volume);

// Gives it its reclaim policy back. Throws an Error, and does not, unless it is bound to a living PVC of this
// name.
void restore_policy(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim);

// Promises a retained volume to the PVC of this name, whether or not that exists yet.
void reserve(const OpenJournal& journal, const RetainedVolume& volume, const std::string& claim);

// Creates the PVC unless one of its name exists. A quota goes on counting a deleted PVC for a moment, so this
// waits for room.
void create_claim(const OpenJournal& journal, const kube::Object& claim);
void await_bound(const Context& context, const kube::Object& claim);

// Deletes the PVC of this name, if there is one and `may_go` says so of its present state.
void delete_claim(const OpenJournal& journal, const std::string& name,
                  const std::function<bool(const kube::Claim&)>& may_go);

}  // namespace operations
