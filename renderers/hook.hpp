#pragma once

#include "renderers/options.hpp"

namespace renderers {

// Helm 4 puts this on every document that it gives to a post-renderer.
inline constexpr const char* helm4_annotation = "postrenderer.helm.sh/postrender-filename";

// Whether this Job of the hook lets a volumeClaimTemplate shrink.
bool keeps_larger_volumes(const kube::Object& job);

// Whether it refuses a change for a warning, and then the values of --skip that it has.
bool is_strict(const kube::Object& job);
std::vector<std::string> skips_of_strict(const kube::Object& job);

// Whether it must find out where the objects that name no namespace are; see script_hook.hpp.
bool seeks_release_namespace(const kube::Object& job);

// Whether it runs helm-milvus, and not the script.
bool runs_the_program(const kube::Object& job);

// Whether it runs the script of release 0.1.0; see unsafe_hook.hpp.
bool runs_unsafe_script(const kube::Object& job);

// The tool for which the prepare hook among these hooks was rendered.
gitops::Tool tool_that_runs(const kube::Objects& hooks);

// The prepare hook for these objects, in the order in which it runs; nothing if none needs it.
// The target must be helm4, argocd or flux.
kube::Objects prepare_hook(const kube::Objects& objects, const Options& options);

// Helm compresses and stores the whole release again before each hook. So where one account has several
// Roles, they and their RoleBindings go out as one hook, a List.
kube::Objects with_roles_in_one_list(const kube::Objects& hook);

}  // namespace renderers
