#include "checks/installation.hpp"

#include <algorithm>

#include "checks/operators.hpp"
#include "kube/hooks.hpp"
#include "storage/plan.hpp"

namespace checks {
namespace {

void add_claims(Installation& installation, const kube::Objects& claims,
                const std::set<std::string>& instances) {
  std::set<std::string> used;
  for (const auto& workload : installation.workloads) {
    for (auto& name : kube::mounted_claims(workload)) used.insert(std::move(name));
    const kube::StatefulSet set(workload);
    for (const auto& each : set.templates()) {
      for (const auto& claim : storage::claims_of(set, each, claims)) used.insert(claim.name());
    }
  }
  std::ranges::copy_if(claims, std::back_inserter(installation.claims), [&](const kube::Object& claim) {
    return used.contains(claim.name()) || instances.contains(instance_of(claim));
  });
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

// How milvus-operator installed this release; null if it did not.
const kube::Json& in_cluster_settings(const Installation& installation, const std::string& release) {
  static const kube::Json none;
  for (const auto& dependency : milvus_dependencies) {
    if (installation.milvus() == nullptr || release != installation.name + dependency.suffix) continue;
    const kube::Json& fields = kube::at(installation.milvus()->at("spec.dependencies"), dependency.field);
    if (kube::at(fields, "external") != true) return kube::at(fields, "inCluster");
  }
  return none;
}

}  // namespace

bool release_goes(const Installation& installation, const std::string& release) {
  if (installation.resources.empty()) return release == installation.name;
  return kube::text(in_cluster_settings(installation, release), "deletionPolicy") == "Delete";
}

bool claim_goes(const Installation& installation, const kube::Object& claim) {
  const auto instance = instance_of(claim);
  const bool release_is_removed = release_goes(installation, instance);
  if (release_is_removed && kube::at(in_cluster_settings(installation, instance), "pvcDeletion") == true)
    return true;
  if (!claim.annotation(kube::helm_release_name).empty()) return release_is_removed && !kube::is_kept(claim);
  if (claim.has_owner("kind", "Namespace")) return false;  // it is pinned
  // Whatever owns it takes it along: a StatefulSet with whenDeleted: Delete, or the resource.
  for (const kube::Json& owner : claim.at("metadata.ownerReferences")) {
    const auto set = std::ranges::find(installation.workloads, kube::text(owner, "uid"), &kube::Object::uid);
    if (set == installation.workloads.end() || set->annotation(kube::helm_release_name).empty() ||
        release_goes(installation, instance_of(*set)))
      return true;
  }
  if (instance != installation.name) return false;
  return std::ranges::any_of(installation.resources, [](const kube::Object& resource) {
    const kube::Json& queue =
        kube::at(resource.at("spec.dependencies"), resource.text("spec.dependencies.msgStreamType"));
    return kube::at(queue, "persistence.pvcDeletion") == true ||
           kube::holds({"Delete", "WipeOut"}, resource.text("spec.terminationPolicy"));
  });
}

std::string instance_of(const kube::Object& object) {
  const auto release = object.annotation(kube::helm_release_name);
  return release.empty() ? kube::release_label(object) : release;
}

const kube::Object* Installation::milvus() const {
  const auto found = std::ranges::find(resources, kinds::milvus.kind, &kube::Object::kind);
  return found == resources.end() ? nullptr : &*found;
}

bool Installation::is_empty() const {
  return resources.empty() && releases.empty() && workloads.empty() && claims.empty() && definitions.empty();
}

bool Installation::is_deleted() const {
  const auto is_own_release = [&](const kube::Object& each) {
    return each.name() == name && each.text("status") != "uninstalled";
  };
  const auto is_own_workload = [&](const kube::Object& each) { return instance_of(each) == name; };
  return !is_empty() && resources.empty() && std::ranges::none_of(releases, is_own_release) &&
         std::ranges::none_of(workloads, is_own_workload);
}

Installation find_installation(const Snapshot& cluster, const std::string& ns, const std::string& name) {
  Installation found{name, ns};
  const auto gather = [&](const Kind& kind, const std::string& where, kube::Objects& into,
                          const auto& belongs) {
    found.attempt(
        [&] { std::ranges::copy_if(cluster.list(kind, where), std::back_inserter(into), belongs); });
  };
  const auto has_the_name = [&](const kube::Object& each) { return each.name() == name; };
  for (const Kind& kind : kinds_with_size_fields()) gather(kind, ns, found.resources, has_the_name);
  gather(kinds::helm_release, ns, found.releases, has_the_name);

  // Beside a release of this name, <name>-etcd is someone else's.
  std::set<std::string> instances = {name};
  if (found.milvus() != nullptr || (found.resources.empty() && found.releases.empty())) {
    for (const auto& dependency : milvus_dependencies) instances.insert(name + dependency.suffix);
  }
  gather(kinds::helm_release, ns, found.releases,
         [&](const kube::Object& each) { return each.name() != name && instances.contains(each.name()); });
  const auto belongs = [&](const kube::Object& each) {
    return instances.contains(instance_of(each)) || instances.contains(kube::release_label(each)) ||
           is_sized_by(found.resources, each) ||
           (!found.resources.empty() && each.label("app.kubernetes.io/part-of") == name);
  };
  for (const Kind& kind : {kinds::deployment, kinds::stateful_set})
    gather(kind, ns, found.workloads, belongs);
  gather(kinds::service, ns, found.services, belongs);
  found.attempt([&] { add_claims(found, cluster.list(kinds::claim, ns), instances); });
  for (const Kind& kind : definition_kinds()) {
    gather(kind, "", found.definitions, [&](const kube::Object& each) {
      return each.annotation(kube::helm_release_name) == name &&
             each.annotation(kube::helm_release_namespace) == ns;
    });
  }
  return found;
}

std::set<std::string> installation_names(const Snapshot& cluster, const std::string& ns) {
  std::set<std::string> resources;
  std::set<std::string> names;
  Installation ignored;  // each installation reports what is unreadable
  for (const Kind& kind : kinds_with_size_fields()) {
    ignored.attempt([&] {
      for (const auto& each : cluster.list(kind, ns)) resources.insert(each.name());
    });
  }
  ignored.attempt([&] {
    for (const auto& each : cluster.list(kinds::helm_release, ns)) names.insert(each.name());
  });
  for (const Kind& kind : {kinds::deployment, kinds::stateful_set, kinds::claim}) {
    for (const auto& each : cluster.list(kind, ns)) names.insert(instance_of(each));
  }
  ignored.attempt([&] {  // its StatefulSet may be absent
    for (const auto& each : cluster.list(kinds::journal, ns)) {
      const kube::Object set(kube::Json::parse(each.text("data.statefulSet"), nullptr, false));
      names.insert(instance_of(set).empty() ? set.name() : instance_of(set));
    }
  });
  names.erase("");
  for (const auto& name : resources) {
    for (const auto& dependency : milvus_dependencies) names.erase(name + dependency.suffix);
  }
  names.merge(resources);
  return names;
}

}  // namespace checks
