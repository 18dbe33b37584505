#pragma once

#include <cstdint>
#include <string>

#include "lib/kube/model/object.hpp"

// Who applies an object, by the marks that each tool leaves on it, and whether that tool would prune it.
namespace gitops {

inline constexpr const char* argo_tracking_annotation = "argocd.argoproj.io/tracking-id";
inline constexpr const char* argo_sync_options = "argocd.argoproj.io/sync-options";
inline constexpr const char* kustomization_group = "kustomize.toolkit.fluxcd.io";
inline constexpr const char* helm_release_group = "helm.toolkit.fluxcd.io";

enum class Tool : std::uint8_t { unknown, argo_cd, flux_kustomization, flux_helm_release, helm };

struct Applier {
  Tool tool = Tool::unknown;
  std::string name;  // "" if only the tool is known
  std::string ns;    // Argo CD has it in the name, as in "team_vectors", unless it is Argo CD's own

  bool operator==(const Applier&) const = default;
  bool is_controller() const { return tool != Tool::unknown && tool != Tool::helm; }

  // "the Argo CD application vectors"
  std::string title() const;
};

// The application, Kustomization or release of this tool that the object belongs to. It has no name if there
// is none.
Applier applier_under(Tool tool, const kube::Object& object);

// The first tool, in the order of Tool, that has marked it.
Applier applier_of(const kube::Object& object);

// Whether the tool leaves this live object when its manifests no longer have it. If the tool is unknown, the
// protection of any counts.
bool spares(Tool tool, const kube::Object& live);

// Whether the object has this sync option of Argo CD, such as "Force", set to true.
bool has_argo_option(const kube::Object& object, const std::string& name);

// Whether Argo CD or Flux deletes it and creates it anew when it cannot be updated.
bool is_forced(const kube::Object& object);

// The annotations that it lacks for this tool to spare it. Empty if its author has already chosen.
util::Json missing_protection(Tool tool, const kube::Object& object);

// Returns the command that makes Flux try a failed HelmRelease again.
util::Command command_to_retry(const Applier& helm_release);

}  // namespace gitops
