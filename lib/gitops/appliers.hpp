#pragma once

#include <cstdint>
#include <string>

#include "lib/kube/model/object.hpp"

// Finds which tool applies an object (Argo CD, Flux or Helm), and whether that tool would prune it.
namespace gitops {

inline constexpr const char* argo_sync_options = "argocd.argoproj.io/sync-options";
inline constexpr const char* kustomization_group = "kustomize.toolkit.fluxcd.io";
inline constexpr const char* helm_release_group = "helm.toolkit.fluxcd.io";

enum class Tool : std::uint8_t { unknown, argo_cd, flux_kustomization, flux_helm_release, helm };

struct Applier {
  Tool tool = Tool::unknown;
  std::string name;  // "" if only the tool is known
  std::string ns;    // empty for Argo CD, which puts any namespace but its own in the name: "team_vectors"

  bool operator==(const Applier&) const = default;
  bool is_controller() const { return tool != Tool::unknown && tool != Tool::helm; }

  // Returns "the Argo CD application vectors".
  std::string title() const;
};

// Returns this tool's Application, Kustomization or release that the object belongs to. The result has no
// name if there is none.
Applier applier_under(Tool tool, const kube::Object& object);

// Returns the first applier, in the order of Tool, whose labels or annotations the object has.
Applier applier_of(const kube::Object& object);

// Whether the tool leaves this live object alone once its manifests no longer have it. If the tool is
// unknown, an annotation that protects it from any tool counts.
bool spares(Tool tool, const kube::Object& live);

// Whether the object has this sync option of Argo CD, such as "Force", set to true.
bool has_argo_option(const kube::Object& object, const std::string& name);

// Whether Argo CD or Flux deletes and recreates the object when it cannot be updated.
bool is_forced(const kube::Object& object);

// Returns the annotations that stop this tool from pruning the object, or none if its author set a policy.
util::Json missing_protection(Tool tool, const kube::Object& object);

// Returns the command that makes Flux try a failed HelmRelease again.
util::Command command_to_retry(const Applier& helm_release);

}  // namespace gitops
