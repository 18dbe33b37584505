#include "lib/gitops/invocation.hpp"

#include "lib/gitops/appliers.hpp"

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
      // SOPS leaves the keys, and encrypts the values.
      if (each.key() == kube::Key{key.group, key.kind, ns, key.name} && !each.json().contains("sops"))
        return each;
    }
  }
  return cluster ? cluster->find(key) : std::nullopt;
}

}  // namespace gitops
