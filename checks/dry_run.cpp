#include "checks/dry_run.hpp"

#include "checks/compare.hpp"
#include "kube/hooks.hpp"

namespace checks {

kube::Object as_applied(const Change& change, const kube::Object& object) {
  return change.by_helm() && !kube::is_hook(object)
             ? kube::owned_by_release(object, change.release, change.ns)
             : object;
}

bool is_changed(const Change& change, const kube::Object& object) {
  const auto live = kube::is_hook(object) ? std::nullopt : change.cluster.find(object.key());
  return !live || first_difference(live->json(), change.previous_manifest(object.key()), object.json());
}

const kube::Response& dry_run(const Change& change, const kube::Object& object) {
  const auto live = kube::is_hook(object) ? std::nullopt : change.cluster.find(object.key());
  kube::Object wanted = as_applied(change, object);
  if (!live) return change.cluster.attempt({Trial::Verb::create, wanted});

  if (kube::is_stateful_set(object)) {
    kube::Json fixed;
    for (const char* field : {"volumeClaimTemplates", "podManagementPolicy"})
      fixed["spec"][field] = kube::at(live->at("spec"), field);
    wanted = wanted.with(fixed);
  }
  if (change.flags.server_side) return change.cluster.attempt({Trial::Verb::apply, wanted});

  auto patch = client_side_patch(change.last_applied(*live), wanted.json());
  if (kube::is_deployment(object) && object.text("spec.strategy.type") == "Recreate" &&
      object.at("spec.strategy.rollingUpdate").is_null()) {
    patch["spec"]["strategy"]["rollingUpdate"] = nullptr;  // as a strategic merge would
  }
  return change.cluster.attempt({Trial::Verb::patch, wanted, patch});
}

bool server_accepts(const Change& change, const kube::Object& object) {
  try {
    return dry_run(change, object).ok();
  } catch (const Unknown&) {
    return false;
  }
}

}  // namespace checks
