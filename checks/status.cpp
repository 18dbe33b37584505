#include "checks/status.hpp"

#include <algorithm>

#include "checks/endpoints.hpp"
#include "checks/operators.hpp"
#include "checks/volumes.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

constexpr int milvus_port = 19530;

bool is_fully_ready(const kube::Object& workload) {
  return kube::integer(workload.at("status.readyReplicas")) >= kube::integer(workload.at("spec.replicas"), 1);
}

std::vector<std::string> waits_for(const Installation& installation, bool has_service) {
  std::vector<std::string> causes;
  for (const auto& release : installation.releases) {
    if (release.text("status") != "deployed")
      causes.push_back(fmt::format("release {} ({})", release.name(), release.text("status")));
  }
  for (const auto& workload : installation.workloads) {
    if (!is_fully_ready(workload)) causes.push_back(workload.kind() + " " + workload.name());
  }
  if (const auto* milvus = installation.milvus()) {
    for (const kube::Json& condition : milvus->at("status.conditions")) {
      if (kube::text(condition, "status") != "True")
        causes.push_back(
            fmt::format("{} ({})", kube::text(condition, "type"), kube::text(condition, "reason")));
    }
    if (!has_service)
      causes.emplace_back("the operator, which starts Milvus once its dependencies are ready");
  }
  if (causes.empty()) causes.emplace_back("a Ready pod that matches the Service's selector");
  return causes;
}

kube::Json describe_endpoint(const Snapshot& cluster, const Installation& installation) {
  const auto service = std::ranges::find_if(installation.services, [](const kube::Object& each) {
    const kube::Json& ports = each.at("spec.ports");
    return std::any_of(ports.begin(), ports.end(), [](const kube::Json& port) {
      return kube::at(port, "port") == milvus_port || kube::text(port, "targetPort") == "milvus";
    });
  });
  const bool has_service = service != installation.services.end();
  if (!has_service && installation.milvus() == nullptr) return nullptr;
  const bool ready = has_service && has_ready_endpoint(cluster, installation.ns, service->name());
  return {{"port", milvus_port},
          {"service", has_service ? kube::Json(service->name()) : kube::Json()},
          {"ready", ready},
          {"waitingFor", ready ? std::vector<std::string>() : waits_for(installation, has_service)}};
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

kube::Json describe_volume(const Snapshot& cluster, Installation& installation, const kube::Claim& claim) {
  kube::Json volume = {{"name", claim.name()},
                       {"phase", claim.text("status.phase")},
                       {"size", claim.requested_size().str()},
                       {"capacity", claim.capacity().str()},
                       {"class", claim.storage_class().value_or("")},
                       {"canGrow", nullptr}};
  installation.attempt([&] {
    if (claim.is_bound()) cluster.list(kinds::storage_class, "");  // we try no dry run in its place
    volume["canGrow"] = !obstacle_to_growth(cluster, claim, claim.requested_size());
  });
  return volume;
}

}  // namespace

kube::Json describe_installation(const Snapshot& cluster, Installation& installation) {
  const auto list = kube::Json::array();
  kube::Json view = {{"name", installation.name},
                     {"namespace", installation.ns},
                     {"deleted", installation.is_deleted()},
                     {"resources", kube::titles_of(installation.resources)},
                     {"releases", list},
                     {"components", list},
                     {"endpoint", nullptr},
                     {"volumes", list},
                     {"deletion", {{"removes", list}, {"keeps", list}}},
                     {"leftovers", list}};
  const auto file_under = [&](bool goes, const std::string& title) {
    (installation.is_deleted() ? view["leftovers"] : view["deletion"][goes ? "removes" : "keeps"])
        .push_back(title);
  };
  for (const auto& release : installation.releases) {
    view["releases"].push_back(
        {{"name", release.name()}, {"revision", release.at("revision")}, {"status", release.text("status")}});
    file_under(release_goes(installation, release.name()), "release " + release.name());
  }
  for (const auto& workload : installation.workloads) {
    view["components"].push_back({{"kind", workload.kind()},
                                  {"name", workload.name()},
                                  {"ready", kube::integer(workload.at("status.readyReplicas"))},
                                  {"replicas", kube::integer(workload.at("spec.replicas"), 1)}});
  }
  installation.attempt([&] { view["endpoint"] = describe_endpoint(cluster, installation); });
  for (const auto& claim : installation.claims) {
    view["volumes"].push_back(describe_volume(cluster, installation, kube::Claim(claim)));
    file_under(claim_goes(installation, claim), "claim " + claim.name());
  }
  return view;
}

}  // namespace checks
