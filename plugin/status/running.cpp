#include "plugin/status/running.hpp"

#include <algorithm>

#include "checks/context/store_health.hpp"
#include "checks/engine/engine.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/health.hpp"
#include "lib/util/text.hpp"
#include "plugin/status/volumes.hpp"

// Words each answer as a problem with its fix. What the checks need is a change, so the live objects are
// presented as a change to themselves.
namespace status {
namespace {

using checks::StoreHealth;

util::Command etcdctl_in(const StoreHealth& etcd, const kube::Object& pod, const util::Command& words) {
  constexpr std::int64_t usual_port = 2379;
  auto command = util::Command("kubectl exec {} -n {} -c {}", pod.name(), pod.ns(), etcd.container);
  auto inside = util::Command("etcdctl");
  if (etcd.client_port != usual_port && etcd.client_port != 0)
    inside = inside.with(util::Command("--endpoints localhost:{}", etcd.client_port));
  return command.running(inside.with(words));
}

// Returns the members that a rollout has still to give a larger quota, which another has already. It is empty
// unless their data outlasts their pods.
kube::Objects members_awaiting_quota(const StoreHealth& etcd) {
  kube::Objects pods;
  if (etcd.databases.empty() || kube::Workload(etcd.workload).templates().empty()) return pods;
  const auto largest = std::ranges::max(etcd.databases, {}, &checks::EtcdDatabase::quota);
  const auto is_updated = [&](const kube::Object& pod) {
    return pod.label("controller-revision-hash") == etcd.workload.text("status.updateRevision");
  };
  for (const auto& each : etcd.databases) {
    if (each.quota < largest.quota && is_updated(largest.pod) && !is_updated(each.pod))
      pods.push_back(each.pod);
  }
  return pods;
}

util::Message advice_for_quota(const Inspection& inspection, const StoreHealth& etcd) {
  const auto line = [&](const kube::Object& pod, const util::Command& words) {
    return "\n  " + util::Message(etcdctl_in(etcd, pod, words));
  };
  const auto disarm = etcd.is_out_of_space ? line(etcd.pod, util::Command("alarm disarm")) : "";
  if (!etcd.databases.empty() && !severity_of_fill(etcd.databases.front().percent()))
    return "It has room again, so disarm the alarm:" + disarm;
  if (const auto waiting = members_awaiting_quota(etcd); etcd.is_out_of_space && !waiting.empty()) {
    const std::string lead =
        "The rollout of the larger quota waits for a Ready pod, which the alarm prevents.";
    if (std::ssize(etcd.databases) < kube::wanted_pods(etcd.workload))
      return lead + " Ask again once every member runs.";
    return util::message(
        "{} So replace the next one, and ask again: {}", lead,
        util::Command("kubectl delete pod {}", waiting.front().name()).in(etcd.workload.ns()));
  }
  util::Message advice =
      "Drop its history, and shrink one member after the other. Add any TLS flags or user that etcdctl "
      "needs.";
  for (const auto& each : etcd.databases) {
    if (&each == &etcd.databases.front() && each.revision_to_compact)
      advice += line(each.pod,
                     util::Command("compact {} --physical --command-timeout 5m", *each.revision_to_compact));
    advice += line(each.pod, util::Command("defrag --command-timeout 5m"));
  }
  const bool is_of_chart = milvus::dependency_of(etcd.workload) == "etcd" &&
                           inspection.installation.milvus() == nullptr &&
                           std::ranges::any_of(inspection.installation.workloads, milvus::runs_milvus);
  return advice + disarm +
         fmt::format(
             "\nIf it stays full, raise ETCD_QUOTA_BACKEND_BYTES{}, to at most half of its volume. A larger "
             "volume alone "
             "does not help.",
             is_of_chart ? " in the Milvus chart's etcd.extraEnvVars" : "");
}

void report_quota(const Inspection& inspection, const StoreHealth& etcd) {
  const checks::EtcdDatabase* fullest = etcd.databases.empty() ? nullptr : &etcd.databases.front();
  const auto severity = etcd.is_out_of_space ? checks::Severity::blocker
                                             : severity_of_fill(fullest == nullptr ? 0 : fullest->percent());
  if (!severity) return;
  std::string message = etcd.is_out_of_space ? "etcd has the alarm NOSPACE, and takes no writes."
                                             : "etcd takes no writes once it reaches its backend quota.";
  if (fullest != nullptr) {
    message +=
        fmt::format("\nThe database of {} has {}, which is {}% of its quota of {}.", fullest->pod.name(),
                    readable_bytes(fullest->size), fullest->percent(), readable_bytes(fullest->quota));
  }
  auto& problems = inspection.entry.problems;
  // The alarm is what fails the probes.
  std::erase_if(problems, [&](const checks::Finding& each) {
    return etcd.is_out_of_space && each.check == "pod-not-ready" && each.is_about(etcd.workload);
  });
  problems.push_back(
      finding_of("etcd-quota", *severity, {etcd.workload, message, advice_for_quota(inspection, etcd)}));
}

util::Message advice_to_read_log(const kube::Object& pod, const std::string& container) {
  return util::message("Read its log: {}",
                       util::Command("kubectl logs {} -n {} -c {}", pod.name(), pod.ns(), container));
}

void inspect_store(const Inspection& inspection, const StoreHealth& health) {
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
  report_quota(inspection, health);
  // A pod that is not Ready has a problem already.
  const bool is_down = health.state == StoreHealth::State::down;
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
