#pragma once

#include <functional>
#include <optional>

#include "lib/operations/context.hpp"

// Makes the updates to live objects that several operations share: a patch that is retried after a conflict,
// restoring field managers, and scaling a Deployment to 0.
namespace operations {

// The field manager of the plugin's own writes.
inline constexpr const char* field_manager = "helm-milvus";

// Makes a merge patch for an object as it is now. It returns null if there is nothing to change.
using MakePatch = std::function<util::Json(const kube::Object&)>;

// Applies the patch on the condition that the object has not changed, and starts over if it has. Returns the
// object afterwards, or nothing if it no longer exists.
std::optional<kube::Object> update(const Context& context, const kube::Resource& resource,
                                   const kube::Object& object, const MakePatch& make_patch);

// Whoever writes a field becomes its manager, and Helm's next server-side apply of another value would then
// conflict with the plugin. This returns the managedFields `live` without the plugin's entry. Each other
// manager gets back the fields that it had in `earlier`, unless it has written since.
util::Json restored_field_managers(const util::Json& live, const util::Json& earlier);

// Writes the result of restored_field_managers() to the live object. Returns the object afterwards, or
// nothing if it no longer exists.
std::optional<kube::Object> restore_field_managers(const Context& context, const kube::Resource& resource,
                                                   const kube::Object& object,
                                                   const util::Json& earlier = nullptr);

// Scales a Deployment to 0, and waits until its pods have stopped. Returns false at the timeout.
//
// The patch of `make_note` goes into the same write, so that a later run knows the number of replicas to
// restore. If it is null, the Deployment is not scaled.
bool scale_to_zero(const Context& context, const kube::Object& deployment, const MakePatch& make_note);

// The Deployment controller copies annotations to its ReplicaSets, from where kubectl rollout undo would
// bring them back. This removes them there too, after the caller has removed them from the Deployment.
void remove_from_replica_sets(const Context& context, const kube::Object& deployment,
                              const std::vector<std::string>& annotations);

// Lists the live pods of a Deployment's ReplicaSets.
kube::Objects pods_owned_by(const Context& context, const kube::Object& deployment);

}  // namespace operations
