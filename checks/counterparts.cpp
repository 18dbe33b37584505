#include "checks/counterparts.hpp"

#include <set>

#include "helm/hooks.hpp"
#include "kube/workloads.hpp"
#include "milvus/operators.hpp"

namespace checks {
namespace {

using kube::Object;

// Whoever applied it: a Helm release, an Argo CD application or a Flux Kustomization.
std::string applier_of(const Object& object) {
  const auto tracking = object.annotation("argocd.argoproj.io/tracking-id");
  for (const auto& name :
       {object.annotation(helm::release_name_annotation), tracking.substr(0, tracking.find(':')),
        object.label("kustomize.toolkit.fluxcd.io/name")}) {
    if (!name.empty()) return name;
  }
  return "";
}

}  // namespace

kube::Objects live_counterparts(const kube::Objects& objects, const kube::Snapshot& cluster) {
  std::map<kube::Key, Object> found;
  std::set<std::string> appliers;
  std::set<std::string> releases;
  std::set<std::string> namespaces;
  try {
    for (const Object& object : objects) {
      if (object.kind() == "CustomResourceDefinition" || object.ns().empty()) continue;
      namespaces.insert(object.ns());
      releases.insert(helm::release_label(object));
      const bool matters = !kube::pod_spec(object).is_null() || object.kind() == "Service" ||
                           object.is(milvus::resource_kind.group, milvus::resource_kind.kind);
      if (const auto live = matters ? cluster.find(object.key()) : std::nullopt) {
        found.emplace(live->key(), *live);
        appliers.insert(applier_of(*live));
      }
    }
    appliers.erase("");
    releases.erase("");
    for (const auto& ns : namespaces) {
      for (const kube::Kind& kind :
           {kube::kinds::deployment, kube::kinds::stateful_set, kube::kinds::service}) {
        for (const Object& live : cluster.list(kind, ns)) {
          const bool ours =
              appliers.contains(applier_of(live)) || releases.contains(helm::release_label(live));
          if (ours && live.at("metadata.ownerReferences").empty()) found.emplace(live.key(), live);
        }
      }
    }
  } catch (const kube::Unknown& unknown) {
    throw util::Error("with no release to read, the live workloads must be readable: {}", unknown.what());
  }
  kube::Objects counterparts;
  for (const auto& [key, object] : found) counterparts.push_back(object);
  return counterparts;
}

}  // namespace checks
