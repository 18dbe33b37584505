// What Helm and Argo CD read from an object's metadata.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "kube/object.hpp"

namespace kube {

inline constexpr const char* helm_hook = "helm.sh/hook";
inline constexpr const char* helm_hook_weight = "helm.sh/hook-weight";
inline constexpr const char* helm_resource_policy = "helm.sh/resource-policy";
inline constexpr const char* helm_release_name = "meta.helm.sh/release-name";
inline constexpr const char* helm_release_namespace = "meta.helm.sh/release-namespace";
inline constexpr const char* managed_by_label = "app.kubernetes.io/managed-by";
inline constexpr const char* argo_hook = "argocd.argoproj.io/hook";
inline constexpr const char* argo_sync_wave = "argocd.argoproj.io/sync-wave";

// These go by both annotations. An event is such as "pre-install" or "PreSync".
bool is_hook(const Object& object);
bool runs_at(const Object& object, std::string_view event);

// Whether it runs before the ordinary objects of an install, an upgrade or a sync.
bool is_pre_hook(const Object& object);

std::int64_t hook_weight(const Object& object);
std::int64_t sync_wave(const Object& object);

// The release that its labels name, or "".
std::string release_label(const Object& object);

// Whether Helm leaves it when it is dropped from the release.
bool is_kept(const Object& object);

// With the metadata by which Helm knows an object as that release's.
Object owned_by_release(const Object& object, const std::string& release, const std::string& ns);

}  // namespace kube
