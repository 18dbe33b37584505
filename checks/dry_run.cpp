#include "checks/dry_run.hpp"

#include "checks/compare.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"

namespace checks {

kube::Object as_applied(const Change& change, const kube::Object& object) {
  return change.by_helm() && !kube::is_hook(object)
             ? kube::owned_by_release(object, change.release, change.ns)
             : object;
}

bool meets_its_leftover(const Change& change, const kube::Object& hook) {
  const auto policy = hook.annotation("helm.sh/hook-delete-policy");
  return change.by_helm() && !hook.name().empty() && !policy.empty() &&
         !kube::contains(policy, "before-hook-creation");
}

bool is_deployer(const Change& change) {
  const auto record = kube::Object::named("v1", "Secret", change.ns, "helm-milvus-dry-run");
  return change.flags.by_client ||
         (change.by_helm() && !change.cluster.attempt({Trial::Verb::create, record}).denied());
}

bool is_changed(const Change& change, const kube::Object& object) {
  const auto live = kube::is_hook(object) ? std::nullopt : change.cluster.find(object.key());
  return !live || change.flags.force_replace ||
         first_difference(live->json(), change.previous_manifest(object.key()), object.json());
}

const kube::Response& dry_run(const Change& change, const kube::Object& object) {
  const auto live = kube::is_hook(object) ? std::nullopt : change.cluster.find(object.key());
  kube::Object wanted = as_applied(change, object);
  if (kube::is_hook(object) && meets_its_leftover(change, object) && change.flags.server_side) {
    return change.cluster.attempt({Trial::Verb::apply, wanted});
  }
  if (!live) return change.cluster.attempt({Trial::Verb::create, wanted});

  if (kube::is_stateful_set(object)) {
    kube::Json fixed;
    for (const char* field : {"volumeClaimTemplates", "podManagementPolicy"})
      fixed["spec"][field] = kube::at(live->at("spec"), field);
    wanted = wanted.with(fixed);
  }
  if (change.flags.force_replace) {
    return change.cluster.attempt(
        {Trial::Verb::replace,
         wanted.with({{"metadata", {{"resourceVersion", live->at("metadata.resourceVersion")}}}})});
  }
  if (change.flags.server_side) return change.cluster.attempt({Trial::Verb::apply, wanted});

  const bool is_built_in = !kube::contains(object.key().group, ".");
  auto patch =
      client_side_patch(change.last_applied(*live), wanted.json(), is_built_in ? live->json() : kube::Json());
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
