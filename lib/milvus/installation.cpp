#include "lib/milvus/installation.hpp"

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/helm/release.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/operations/pending/pending.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/retained_claims.hpp"

// Finds the installations in a cluster, and the releases, workloads, Services and PVCs of each. An
// installation is a Helm release, or an operator's custom resource with the releases of its dependencies. It
// also predicts which releases and PVCs would be deleted with one.
namespace milvus {
namespace {

kube::Objects claims_among(const Installation& installation, const kube::Objects& claims) {
  std::set<std::string> used;
  for (const auto& workload : installation.workloads) {
    for (auto& name : kube::mounted_claims(workload)) used.insert(std::move(name));
    const kube::StatefulSet set(workload);
    for (const auto& each : set.templates()) {
      for (const auto& claim : plan::claims_of(set, each, claims)) used.insert(claim.name());
    }
  }
  kube::Objects own;
  std::ranges::copy_if(claims, std::back_inserter(own), [&](const kube::Object& claim) {
    return used.contains(claim.name()) || used.contains(claim.annotation(plan::retained_for_annotation)) ||
           installation.instances.contains(instance_of(claim));
  });
  return own;
}

bool is_sized_by(const kube::Objects& resources, const kube::Object& workload) {
  for (const auto& resource : resources) {
    for (const SizeField& field : size_fields(resource)) {
      for (const auto& each : kube::StatefulSet(workload).templates()) {
        if (field.sizes(workload.name(), each.name())) return true;
      }
    }
  }
  return false;
}

// Returns the inCluster settings with which milvus-operator installed this release, or null if it did not.
const util::Json& in_cluster_settings(const Installation& installation, const std::string& release) {
  static const util::Json none;
  for (const auto& dependency : operator_dependencies) {
    if (installation.milvus() == nullptr || release != installation.name + dependency.suffix) continue;
    const util::Json& fields = util::at(installation.milvus()->at("spec.dependencies"), dependency.field);
    if (util::at(fields, "external") != true) return util::at(fields, "inCluster");
  }
  return none;
}

// Whether Helm deletes this live object, when it uninstalls the releases that go with the installation.
bool is_uninstalled(const kube::Snapshot& cluster, const Installation& installation,
                    const kube::Object& object) {
  const auto own_release = object.annotation(helm::release_name_annotation);
  bool needs_manifest = !own_release.empty() && deletes_release(installation, own_release);
  for (const auto& release : installation.releases) {
    if (!deletes_release(installation, release.name())) continue;
    const auto contents = kube::Known<kube::Object>::from([&] { return last_contents_of(cluster, release); });
    if (!contents.is_known()) continue;
    if (helm::uninstall_deletes(contents.value(), object.key())) return true;
    if (release.name() == own_release) needs_manifest = false;
  }
  // The live object is only a hint at its manifest: good enough to warn, but not to promise that it stays.
  if (needs_manifest && helm::survives_uninstall(object))
    throw kube::Unknown("the stored manifest of release {} cannot be read, and it decides whether {} is kept",
                        own_release, object.title());
  return needs_manifest;
}

}  // namespace

kube::Object last_contents_of(const kube::Snapshot& cluster, const kube::Object& release) {
  const auto contents = cluster.find(helm::contents_kind, release.ns(), release.name());
  if (!contents || contents->at("revision") != release.at("revision"))
    throw kube::Unknown("revision {} of release {} cannot be read", release.text("revision"), release.name());
  return *contents;
}

bool deletes_release(const Installation& installation, const std::string& release) {
  if (installation.resources.empty()) return release == installation.name;
  return util::text(in_cluster_settings(installation, release), "deletionPolicy") == "Delete";
}

bool deletes_claim(const kube::Snapshot& cluster, const Installation& installation,
                   const kube::Object& claim) {
  const auto instance = instance_of(claim);
  const bool release_is_removed = deletes_release(installation, instance);
  if (release_is_removed && util::at(in_cluster_settings(installation, instance), "pvcDeletion") == true)
    return true;
  if (is_uninstalled(cluster, installation, claim) ||
      is_uninstalled(cluster, installation, kube::Object::named("v1", "Namespace", "", claim.ns())))
    return true;
  if (claim.has_owner("kind", "Namespace")) return false;  // an ownerReference to its Namespace keeps it
  // The garbage collector deletes a PVC with its owner: a StatefulSet with whenDeleted: Delete, or the custom
  // resource.
  for (const util::Json& owner : claim.at("metadata.ownerReferences")) {
    const auto set = std::ranges::find(installation.workloads, util::text(owner, "uid"), &kube::Object::uid);
    if (set == installation.workloads.end() || set->annotation(helm::release_name_annotation).empty() ||
        is_uninstalled(cluster, installation, *set))
      return true;
  }
  if (instance != installation.name || !claim.annotation(helm::release_name_annotation).empty()) return false;
  return std::ranges::any_of(installation.resources, [](const kube::Object& resource) {
    const util::Json& queue =
        util::at(resource.at("spec.dependencies"), resource.text("spec.dependencies.msgStreamType"));
    return util::at(queue, "persistence.pvcDeletion") == true ||
           util::holds({"Delete", "WipeOut"}, resource.text("spec.terminationPolicy"));
  });
}

std::string instance_of(const kube::Object& object) {
  auto release = object.annotation(helm::release_name_annotation);
  if (!release.empty()) return release;
  const auto kept_for = object.annotation(plan::retained_release_annotation);
  return kept_for.empty() ? helm::release_label(object) : kept_for;
}

const kube::Object* Installation::milvus() const {
  const auto found = std::ranges::find(resources, resource_kind.kind, &kube::Object::kind);
  return found == resources.end() ? nullptr : &*found;
}

bool Installation::includes(const kube::Object& object) const {
  // An object outside any release matches by its own name, or by the name of a PVC that it mounts.
  if (resources.empty() && releases.empty() && instance_of(object).empty())
    return object.name() == name || std::ranges::count(kube::mounted_claims(object), name) > 0;
  return instances.contains(instance_of(object)) || instances.contains(helm::release_label(object)) ||
         is_sized_by(resources, object) ||
         (!resources.empty() && object.label("app.kubernetes.io/part-of") == name);
}

bool Installation::is_empty() const {
  return resources.empty() && releases.empty() && workloads.empty() && claims.value_or_empty().empty() &&
         definitions.empty();
}

bool Installation::is_deleted() const {
  const auto is_own_release = [&](const kube::Object& each) {
    return each.name() == name && each.text("status") != "uninstalled";
  };
  const auto is_own_workload = [&](const kube::Object& each) {
    return instance_of(each) == name || instance_of(each).empty();
  };
  return !is_empty() && resources.empty() && std::ranges::none_of(releases, is_own_release) &&
         std::ranges::none_of(workloads, is_own_workload);
}

Installation find_installation(const kube::Snapshot& cluster, const std::string& ns,
                               const std::string& name) {
  Installation found{name, ns};
  const auto gather = [&](const kube::Kind& kind, const std::string& where, kube::Objects& into,
                          const auto& belongs) {
    found.attempt(
        [&] { std::ranges::copy_if(cluster.list(kind, where), std::back_inserter(into), belongs); });
  };
  const auto has_the_name = [&](const kube::Object& each) { return each.name() == name; };
  for (const kube::Kind& kind : kinds_with_size_fields()) gather(kind, ns, found.resources, has_the_name);
  gather(helm::release_kind, ns, found.releases, has_the_name);

  // If a Helm release has this name, then a release <name>-etcd is not an operator's dependency of it.
  found.instances = {name};
  if (found.milvus() != nullptr || (found.resources.empty() && found.releases.empty())) {
    for (const auto& dependency : operator_dependencies) found.instances.insert(name + dependency.suffix);
  }
  gather(helm::release_kind, ns, found.releases, [&](const kube::Object& each) {
    return each.name() != name && found.instances.contains(each.name());
  });
  const auto belongs = [&](const kube::Object& each) { return found.includes(each); };
  for (const kube::Kind& kind : {kube::kinds::deployment, kube::kinds::stateful_set})
    gather(kind, ns, found.workloads, belongs);
  gather(kube::kinds::service, ns, found.services, belongs);
  found.claims = kube::Known<kube::Objects>::from(
      [&] { return claims_among(found, cluster.list(kube::kinds::claim, ns)); });
  found.attempt([&] { found.claims.require(); });
  for (const kube::Kind& kind : definition_kinds()) {
    gather(kind, "", found.definitions, [&](const kube::Object& each) {
      return each.annotation(helm::release_name_annotation) == name &&
             each.annotation(helm::release_namespace_annotation) == ns;
    });
  }
  return found;
}

std::set<std::string> installation_names(const kube::Snapshot& cluster, const std::string& ns,
                                         std::set<std::string>& unread) {
  std::set<std::string> resources;
  std::set<std::string> names;
  Installation search;
  for (const kube::Kind& kind : kinds_with_size_fields()) {
    search.attempt([&] {
      for (const auto& each : cluster.list(kind, ns)) resources.insert(each.name());
    });
  }
  search.attempt([&] {
    for (const auto& each : cluster.list(helm::release_kind, ns)) names.insert(each.name());
  });
  for (const kube::Kind& kind : {kube::kinds::deployment, kube::kinds::stateful_set, kube::kinds::claim}) {
    for (const auto& each : cluster.list(kind, ns)) names.insert(instance_of(each));
  }
  // The workload of a pending operation may be absent.
  const auto pending = operations::pending_in(cluster, ns);
  for (const auto& each : pending.operations) {
    const auto instance = instance_of(each.object).empty() ? each.release : instance_of(each.object);
    names.insert(instance.empty() ? each.object.name() : instance);
  }
  if (pending.unread) unread.insert(pending.unread->what());
  names.erase("");
  for (const auto& name : resources) {
    for (const auto& dependency : operator_dependencies) names.erase(name + dependency.suffix);
  }
  names.merge(resources);
  unread.merge(search.unread);
  return names;
}

std::set<std::string> installation_namespaces(const kube::Snapshot& cluster, std::set<std::string>& unread) {
  std::set<std::string> namespaces;
  const auto add = [&](const kube::Kind& kind) {
    for (const auto& each : cluster.list(kind, "")) namespaces.insert(each.ns());
  };
  for (const kube::Kind& kind : {kube::kinds::deployment, kube::kinds::stateful_set, kube::kinds::claim})
    add(kind);
  auto other_kinds = kinds_with_size_fields();
  other_kinds.insert(other_kinds.end(), {helm::release_kind, operations::journal_kind});
  Installation search;
  for (const kube::Kind& kind : other_kinds) search.attempt([&] { add(kind); });
  unread.merge(search.unread);
  return namespaces;
}

}  // namespace milvus
