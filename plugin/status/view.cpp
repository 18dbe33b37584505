#include "plugin/status/view.hpp"

#include <algorithm>

#include "lib/kube/queries.hpp"
#include "lib/milvus/installation.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/plan/retained_claims.hpp"
#include "plugin/status/milvus_view.hpp"
#include "plugin/status/workloads.hpp"

// Builds the JSON that `status` shows for one installation: its chart, Milvus version, releases, components,
// endpoint and volumes, and what deleting it would remove. A part that cannot be read is null, and is
// recorded in the installation as not checked.
namespace status {
namespace {

// Parses a label such as "milvus-5.0.19". Both the chart's name and its version may hold dashes.
util::Json chart_of_label(const std::string& label) {
  for (auto dash = label.find('-'); dash != std::string::npos; dash = label.find('-', dash + 1)) {
    if (const auto version = label.substr(dash + 1); milvus::Version::parse(version))
      return {{"name", label.substr(0, dash)}, {"version", version}};
  }
  return nullptr;
}

// Returns the `name` and `version` of the chart of a release's last revision, or null if that cannot be read.
util::Json describe_chart(const kube::Snapshot& cluster, milvus::Installation& installation,
                          const kube::Object& release) {
  util::Json chart;
  installation.attempt([&] { chart = milvus::last_contents_of(cluster, release).at("chart"); });
  return chart;
}

// Returns the chart of the release that has the installation's name. With no such release, as under Argo CD,
// the chart comes from the label of a Milvus Deployment. Returns null if there is neither.
util::Json describe_own_chart(const kube::Snapshot& cluster, milvus::Installation& installation) {
  const auto release = std::ranges::find(installation.releases, installation.name, &kube::Object::name);
  if (release != installation.releases.end()) return describe_chart(cluster, installation, *release);
  const auto deployment = std::ranges::find_if(installation.workloads, milvus::runs_milvus);
  if (deployment == installation.workloads.end()) return nullptr;
  return chart_of_label(deployment->label("helm.sh/chart"));
}

util::Json describe_component(const kube::Snapshot& cluster, const kube::Object& workload) {
  const auto progress = Progress::of(workload);
  const auto updated_ready =
      kube::Known<std::int64_t>::from([&] { return ready_updated_pods(cluster, workload); });
  return {{"kind", workload.kind()},
          {"name", workload.name()},
          {"ready", progress.ready},
          {"replicas", progress.wanted},
          {"updated", progress.updated},
          {"updatedReady", updated_ready.is_known() ? util::Json(updated_ready.value()) : util::Json()},
          {"old", std::max<std::int64_t>(progress.existing - progress.updated, 0)}};
}

constexpr int milvus_port = 19530;

// Returns the likely reasons why Milvus's port has no endpoint.
std::vector<std::string> waits_for(const milvus::Installation& installation, bool has_service) {
  std::vector<std::string> causes;
  for (const auto& release : installation.releases) {
    if (release.text("status") != "deployed")
      causes.push_back(fmt::format("release {} ({})", release.name(), release.text("status")));
  }
  for (const auto& workload : installation.workloads) {
    if (const auto progress = Progress::of(workload); progress.ready < progress.wanted)
      causes.push_back(workload.kind() + " " + workload.name());
  }
  if (const auto* milvus = installation.milvus()) {
    for (const util::Json& condition : milvus->at("status.conditions")) {
      if (util::text(condition, "status") != "True")
        causes.push_back(
            fmt::format("{} ({})", util::text(condition, "type"), util::text(condition, "reason")));
    }
    if (!has_service)
      causes.emplace_back("the operator, which starts Milvus once its dependencies are ready");
  }
  if (causes.empty()) causes.emplace_back("a Ready pod that matches the Service's selector");
  return causes;
}

util::Json describe_endpoint(const kube::Snapshot& cluster, const milvus::Installation& installation) {
  const auto service = std::ranges::find_if(installation.services, [](const kube::Object& each) {
    const util::Json& ports = each.at("spec.ports");
    return std::any_of(ports.begin(), ports.end(), [](const util::Json& port) {
      return util::at(port, "port") == milvus_port || util::text(port, "targetPort") == "milvus";
    });
  });
  const bool has_service = service != installation.services.end();
  if (!has_service && installation.milvus() == nullptr) return nullptr;
  const bool ready = has_service && kube::has_ready_endpoint(cluster, installation.ns, service->name());
  return {{"port", milvus_port},
          {"service", has_service ? util::Json(service->name()) : util::Json()},
          {"ready", ready},
          {"waitingFor", ready ? std::vector<std::string>() : waits_for(installation, has_service)}};
}

util::Json describe_volume(const kube::Snapshot& cluster, milvus::Installation& installation,
                           const kube::Claim& claim) {
  util::Json volume = {{"name", claim.name()},
                       {"phase", claim.text("status.phase")},
                       {"size", claim.requested_size().str()},
                       {"capacity", claim.capacity().str()},
                       {"class", claim.storage_class().value_or("")},
                       {"canGrow", nullptr}};
  installation.attempt([&] {
    // Throws Unknown if StorageClasses cannot be read, since status sends no dry-run request instead.
    if (claim.is_bound()) cluster.list(kube::kinds::storage_class, "");
    volume["canGrow"] = !operations::why_cannot_grow(cluster, claim, claim.requested_size());
  });
  return volume;
}

util::Json describe_retained(const kube::Snapshot& cluster, const kube::Object& retained,
                             const util::ClusterChoice& chosen) {
  const auto only_copy = plan::why_only_copy(retained, cluster.list(kube::kinds::claim, retained.ns()));
  const auto kept_for = retained.annotation(plan::retained_for_annotation);
  return {
      {"name", retained.name()},
      {"keptFor", kept_for},
      {"keptForExists", cluster.find(kube::kinds::claim, retained.ns(), kept_for).has_value()},
      {"keptBy", retained.annotation(plan::retained_by_annotation)},
      {"since", retained.text("metadata.creationTimestamp")},
      {"onlyCopy", only_copy ? util::Json(*only_copy) : util::Json()},
      {"free",
       only_copy ? "" : operations::command_to_delete_retained(retained.name(), retained.ns()).str(chosen)},
      {"restore", operations::command_to_restore(retained.name(), retained.ns()).str(chosen)}};
}

}  // namespace

util::Json describe_installation(const kube::Snapshot& cluster, milvus::Installation& installation,
                                 const util::ClusterChoice& chosen) {
  const auto list = util::Json::array();
  util::Json view = {{"name", installation.name},
                     {"namespace", installation.ns},
                     {"deleted", installation.is_deleted()},
                     {"chart", describe_own_chart(cluster, installation)},
                     {"resources", kube::titles_of(installation.resources)},
                     {"releases", list},
                     {"components", list},
                     {"endpoint", nullptr},
                     {"volumes", list},
                     {"keptVolumes", list},
                     {"deletion", {{"removes", list}, {"keeps", list}}},
                     {"leftovers", list}};
  view.update(milvus_fields(cluster, installation));
  const auto file_under = [&](bool is_removed, const std::string& title) {
    (installation.is_deleted() ? view["leftovers"] : view["deletion"][is_removed ? "removes" : "keeps"])
        .push_back(title);
  };
  for (const auto& release : installation.releases) {
    view["releases"].push_back({{"name", release.name()},
                                {"revision", release.at("revision")},
                                {"status", release.text("status")},
                                {"chart", describe_chart(cluster, installation, release)}});
    file_under(milvus::deletes_release(installation, release.name()), "release " + release.name());
  }
  for (const auto& workload : all_workloads(cluster, installation)) {
    if (!kube::is_job(workload)) view["components"].push_back(describe_component(cluster, workload));
  }
  installation.attempt([&] { view["endpoint"] = describe_endpoint(cluster, installation); });
  for (const auto& claim : installation.claims.value_or_empty()) {
    view["volumes"].push_back(describe_volume(cluster, installation, kube::Claim(claim)));
    if (plan::is_retained(claim)) view["keptVolumes"].push_back(describe_retained(cluster, claim, chosen));
    // A PVC whose fate is unknown is in neither list. That does not count against the installation's health,
    // since Flux may store a healthy release in another namespace.
    const auto is_removed = kube::Known<bool>::from(
        [&] { return !installation.is_deleted() && milvus::deletes_claim(cluster, installation, claim); });
    if (is_removed.is_known()) file_under(is_removed.value(), "claim " + claim.name());
  }
  return view;
}

}  // namespace status
