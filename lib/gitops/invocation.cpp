#include "lib/gitops/invocation.hpp"

#include "lib/gitops/appliers.hpp"

// Recognises Flux HelmReleases and Argo CD Applications, and looks up the objects that they refer to: first
// among the given manifests, then in the cluster.
namespace gitops {

bool is_helm_release(const kube::Object& object) {
  return object.is(helm_release_group, "HelmRelease");
}

bool is_application(const kube::Object& object) {
  return object.is("argoproj.io", "Application");
}

std::optional<kube::Object> RenderContext::find(const kube::Key& key) const {
  for (const auto& ns : {key.ns, std::string()}) {
    for (const kube::Object& each : manifests) {
      // Skips manifests that SOPS has encrypted, since their values cannot be read.
      if (each.key() == kube::Key{key.group, key.kind, ns, key.name} && !each.json().contains("sops"))
        return each;
    }
  }
  return cluster ? cluster->find(key) : std::nullopt;
}

}  // namespace gitops
