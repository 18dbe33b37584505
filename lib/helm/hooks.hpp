#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lib/kube/model/object.hpp"

// Reads and writes the metadata that Helm and Argo CD act on: hooks, their order and delete policies, the
// resource policy, and which release owns an object.
namespace helm {

inline constexpr const char* hook_annotation = "helm.sh/hook";
inline constexpr const char* hook_weight_annotation = "helm.sh/hook-weight";
inline constexpr const char* resource_policy_annotation = "helm.sh/resource-policy";
inline constexpr const char* release_name_annotation = "meta.helm.sh/release-name";
inline constexpr const char* release_namespace_annotation = "meta.helm.sh/release-namespace";
inline constexpr const char* managed_by_label = "app.kubernetes.io/managed-by";
inline constexpr const char* argo_hook = "argocd.argoproj.io/hook";
inline constexpr const char* argo_sync_wave = "argocd.argoproj.io/sync-wave";

// These read the hook annotation of Helm and that of Argo CD. An event is a name such as "pre-install" or
// "PreSync".
bool is_hook(const kube::Object& object);
bool runs_at(const kube::Object& object, std::string_view event);

// Whether the hook runs before the ordinary objects of an install, an upgrade or a sync.
bool is_pre_hook(const kube::Object& object);

// The moments at which a hook's delete policy can make Helm delete it.
enum class Moment : std::uint8_t { before_creation, after_success };
bool is_deleted_at(const kube::Object& hook, Moment moment);

std::int64_t hook_weight(const kube::Object& object);
std::int64_t sync_wave(const kube::Object& object);

// Returns the release that the object's labels name, or "".
std::string release_label(const kube::Object& object);

// Whether an upgrade or a rollback leaves the object in the cluster when it is dropped from the release.
// Those read the policy from the live object.
bool is_kept(const kube::Object& object);

// Whether an uninstall leaves the object with this manifest. An uninstall reads the policy from the manifest
// of the last revision, even a failed one, and never from the live object. Any value counts as "keep".
bool survives_uninstall(const kube::Object& manifest);

// Returns the object with the label and annotations by which Helm recognises it as part of that release.
kube::Object owned_by_release(const kube::Object& object, const std::string& release, const std::string& ns);

// Returns an ordinary object as Helm sends it: owned by the release, with "" for a null label or annotation.
kube::Object as_applied(const kube::Object& object, const std::string& release, const std::string& ns);

// Whether the object is part of the plugin's own hook, which the post-renderer adds.
bool is_prepare_hook(const kube::Object& object);

}  // namespace helm
