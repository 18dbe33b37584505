#pragma once

#include <optional>
#include <string>

#include "renderers/options.hpp"

// Recognizes the prepare hook of release 0.1.0 in what Helm has stored. That hook deletes a StatefulSet
// without suspending its retention policy first, which can delete PVCs, and a rollback runs it again.
namespace renderers {

// Helm 4 puts this on every document that it gives to a post-renderer.
inline constexpr const char* helm4_annotation = "postrenderer.helm.sh/postrender-filename";

// Whether this Job of the hook lets a volumeClaimTemplate shrink.
bool keeps_larger_volumes(const kube::Object& job);

// Whether it refuses a change for a warning, and then the values of --skip that it has.
bool is_strict(const kube::Object& job);
std::vector<std::string> skips_of_strict(const kube::Object& job);

// Whether it must find out where the objects that name no namespace are; see shell_hook.hpp.
bool seeks_release_namespace(const kube::Object& job);

// Whether it runs helm-milvus, and not the script.
bool is_binary_hook(const kube::Object& job);

// Whether it runs the script of release 0.1.0; see unsafe_hook.hpp.
bool is_unsafe_shell_hook(const kube::Object& job);

// The tool for which the prepare hook among these hooks was rendered.
gitops::Tool tool_that_runs(const kube::Objects& hooks);

// The prepare hook for these objects, in the order in which it runs; nothing if none needs it.
// The target must be helm4, argocd or flux.
kube::Objects prepare_hook(const kube::Objects& objects, const Options& options);

// Helm compresses and stores the whole release again before each hook. So where one account has several
// Roles, they and their RoleBindings go out as one hook, a List.
kube::Objects with_roles_in_one_list(const kube::Objects& hook);

// The JSON text of a stored revision without that hook, and with every other value as it was. Returns nothing
// if the revision does not have the hook, or is damaged.
std::optional<std::string> without_unsafe_hook(const std::string& revision);

}  // namespace renderers
