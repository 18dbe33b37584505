#pragma once

#include <optional>
#include <string>

#include "renderers/options.hpp"

// The prepare hook is a Job, with its RBAC objects, that takes the storage steps before Helm, Argo CD or Flux
// applies the manifests. These functions render it, and inspect one that was rendered earlier.
namespace renderers {

// Helm 4 puts this on every document that it gives to a post-renderer.
inline constexpr const char* helm4_annotation = "postrenderer.helm.sh/postrender-filename";

// Whether this Job of the hook lets a volumeClaimTemplate shrink.
bool keeps_larger_volumes(const kube::Object& job);

// Whether the Job treats warnings as blockers, and the --skip values of a Job that does.
bool is_strict(const kube::Object& job);
std::vector<std::string> skips_of_strict(const kube::Object& job);

// Whether the Job must find the release's namespace at run time, for objects that name none; see
// shell_hook.hpp.
bool seeks_release_namespace(const kube::Object& job);

// Whether the Job is the binary hook, and not the shell hook.
bool is_binary_hook(const kube::Object& job);

// Returns the tool for which the prepare hook among these hooks was rendered.
gitops::Tool tool_that_runs(const kube::Objects& hooks);

// Returns the objects of the prepare hook in the order in which they are applied, or none if no hook is
// needed. The target must be helm4, argocd or flux.
kube::Objects prepare_hook(const kube::Objects& objects, const Options& options);

// Combines several Roles and their RoleBindings into one hook, a List. That saves time, since Helm compresses
// and stores the whole release again before each hook.
kube::Objects with_roles_in_one_list(const kube::Objects& hook);

// Returns the JSON text of a stored revision without the prepare hook of helm-milvus 0.1.0, or nothing if the
// revision is damaged or does not have that hook. That hook deletes a StatefulSet without suspending its
// retention policy first, which can delete PVCs, and a rollback would run it again.
std::optional<std::string> without_unsafe_hook(const std::string& revision);

}  // namespace renderers
