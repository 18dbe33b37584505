#include "plugin/status/running.hpp"

#include <algorithm>

#include "checks/context/store_health.hpp"
#include "checks/engine/engine.hpp"
#include "lib/milvus/health.hpp"
#include "lib/util/text.hpp"
#include "plugin/status/etcd_quota.hpp"

// Words each answer as a problem with its fix. What the checks need is a change, so the live objects are
// presented as a change to themselves.
namespace status {
namespace {

util::Message advice_to_read_log(const kube::Object& pod, const std::string& container) {
  return util::message("Read its log: {}",
                       util::Command("kubectl logs {} -n {} -c {}", pod.name(), pod.ns(), container));
}

void inspect_store(const Inspection& inspection, const checks::StoreHealth& health) {
  util::Json view = {{"program", health.store},
                     {"name", health.workload.name()},
                     {"health", std::array{"unknown", "healthy", "degraded", "down"}.at(
                                    static_cast<std::size_t>(health.state))}};
  if (!health.databases.empty() && health.databases.front().quota > 0) {
    const auto& fullest = health.databases.front();
    view["database"] = {{"bytes", fullest.size}, {"quota", fullest.quota}, {"percent", fullest.percent()}};
  }
  inspection.entry.view["programs"].push_back(std::move(view));
  if (!health.unasked.empty()) inspection.entry.gaps[health.unasked].insert(health.store);
  report_etcd_quota(inspection, health);
  // A pod that is not Ready has a problem already.
  const bool is_down = health.state == checks::StoreHealth::State::down;
  if (!health.has_fault() || health.is_out_of_space || (!is_down && !kube::is_ready_pod(health.pod))) return;
  inspection.entry.problems.push_back(
      finding_of("store-degraded", is_down ? checks::Severity::blocker : checks::Severity::warning,
                 {health.workload, health.fault,
                  "Restart no pod that still works. " + advice_to_read_log(health.pod, health.container)}));
}

// Whether the drift includes a Deployment that is gone or has been scaled down.
bool has_lost_pods(const Entry& entry) {
  return std::ranges::any_of(entry.problems, [](const checks::Finding& each) {
    return util::holds({"object-missing", "release-drift"}, each.check) &&
           each.severity == checks::Severity::blocker &&
           util::holds({"Deployment", "Release"}, each.object.kind());
  });
}

void inspect_milvus(const Inspection& inspection, const milvus::Milvus& milvus) {
  using State = milvus::Health::State;
  const auto health = milvus::ask_health(inspection.cluster, milvus);
  const auto count = [](const std::optional<std::int64_t>& each) {
    return each ? util::Json(*each) : util::Json();
  };
  // Only Ready pods are asked, so their answers say nothing of a component that has none.
  const bool lacks_component =
      has_lost_pods(inspection.entry) ||
      std::ranges::count(inspection.entry.problems, "milvus-components", &checks::Finding::check) > 0 ||
      std::ranges::any_of(milvus.deployments, [](const kube::Object& each) {
        return kube::wanted_pods(each) > 0 && kube::ready_pods(each) == 0;
      });
  const char* state = health.state == State::unhealthy ? "down" : "unknown";
  if (health.state == State::healthy) state = lacks_component ? "degraded" : "healthy";
  inspection.entry.view["programs"].push_back({{"program", "Milvus"},
                                               {"name", milvus.name},
                                               {"health", state},
                                               {"collections", count(health.collections.all)},
                                               {"loadedCollections", count(health.collections.loaded)}});
  if (health.state == State::unhealthy) {
    const util::Json* container = milvus::milvus_container(health.pod);
    inspection.entry.problems.push_back(finding_of(
        "milvus-unhealthy", checks::Severity::blocker,
        {health.pod, fmt::format("It is Ready, but Milvus says that it is not healthy: {}.", health.why),
         advice_to_read_log(health.pod, container == nullptr ? "milvus" : util::text(*container, "name"))}));
  } else if (health.state != State::healthy) {
    inspection.entry.gaps[health.why].insert("Milvus");
  }
}

void add_risks(const Inspection& inspection, const checks::Change& change) {
  Entry& entry = inspection.entry;
  const auto report = checks::find_standing_risks(change);
  for (const auto& each : report.not_checked) entry.gaps[each.reason].insert("some standing risks");
  const bool is_explained = has_lost_pods(entry);
  for (const auto& each : report.findings) {
    if (each.check == "milvus-components" && is_explained) continue;
    (each.severity == checks::Severity::blocker ? entry.problems : entry.risks).push_back(each);
  }
}

// Without a stored release, a Service with no pod is the only sign of a store that is gone.
void report_absent_stores(const Inspection& inspection, const milvus::Milvus& milvus) {
  const auto& services = inspection.installation.services;
  for (const char* key :
       {"etcd.endpoints", "minio.address", milvus::brokers_setting(milvus::queue_of(milvus))}) {
    const auto addresses = util::split(key == nullptr ? "" : milvus.setting(key), ',');
    if (addresses.empty()) continue;
    const auto name = milvus::backend_of(addresses.front(), milvus.object.ns(), services).service;
    const auto service = std::ranges::find(services, name, &kube::Object::name);
    if (service == services.end() || service->at("spec.selector").empty()) continue;
    const auto is_selected = [&](const kube::Object& pod) {
      return kube::selects({{"matchLabels", service->at("spec.selector")}}, pod.at("metadata.labels"));
    };
    if (std::ranges::any_of(inspection.cluster.list(kube::kinds::pod, service->ns()), is_selected)) continue;
    inspection.entry.problems.push_back(
        finding_of("address-unreachable", checks::Severity::blocker,
                   {*service, fmt::format("Milvus's {} leads to it, and it selects no pod.", key),
                    "Its workload is gone or has no replicas. Make sure that its PVCs still exist, and then "
                    "apply the manifests again."}));
  }
}

}  // namespace

void inspect_running_programs(const Inspection& inspection) {
  const milvus::Installation& installation = inspection.installation;
  inspection.entry.view["programs"] = util::Json::array();
  if (installation.workloads.empty() && installation.resources.empty()) return;
  auto objects = installation.workloads;
  for (const auto* more : {&installation.services, &installation.resources})
    objects.insert(objects.end(), more->begin(), more->end());
  inspection.attempt("the stores and the standing risks", [&] {
    const checks::Change change({.cluster = inspection.cluster,
                                 .ns = installation.ns,
                                 .release = installation.name,
                                 .next = {objects},
                                 .baseline = {{objects}}});
    add_risks(inspection, change);
    for (const auto& each : change.milvus().after) {
      if (each.running_roles.empty()) continue;
      if (inspection.entry.problems.empty())
        inspection.attempt("Milvus", [&] { report_absent_stores(inspection, each); });
      inspect_milvus(inspection, each);
    }
    for (const auto& workload : installation.workloads) {
      inspection.attempt(workload.name(), [&] {
        if (const auto health = checks::ask_store(change, workload)) inspect_store(inspection, *health);
      });
    }
  });
}

}  // namespace status
