#include "plugin/status/view.hpp"

#include <algorithm>

#include "lib/kube/queries.hpp"
#include "lib/milvus/installation.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/operations/grow/growth.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/plan/retained_claims.hpp"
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

// Returns the images of the Milvus Deployments, newest version first. A Deployment that is scaled to 0 counts
// only if all are, because milvus-operator keeps an idle one with the previous image.
std::vector<std::string> milvus_images(const kube::Snapshot& cluster,
                                       const milvus::Installation& installation) {
  std::set<std::string> running;
  std::set<std::string> idle;
  for (const auto& workload : installation.workloads) {
    for (const auto& each : milvus::from_deployments({workload}, cluster, /*is_offline=*/true))
      (each.running_roles.empty() ? idle : running).insert(each.image);
  }
  const auto& chosen = running.empty() ? idle : running;
  std::vector<std::string> images(chosen.begin(), chosen.end());
  std::ranges::stable_sort(images, std::greater(), [](const std::string& image) {
    return milvus::Version::of_image(image).value_or(milvus::Version()).number;
  });
  return images;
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

// Returns the version, images and message queue of Milvus, or null if the installation has no Milvus.
util::Json describe_milvus(const kube::Snapshot& cluster, milvus::Installation& installation) {
  auto found = installation.milvus() != nullptr
                   ? std::vector{milvus::from_resource(*installation.milvus())}
                   : milvus::from_deployments(installation.workloads, cluster, /*is_offline=*/false);
  if (found.empty()) return nullptr;
  milvus::Milvus& instance = found.front();
  auto images = milvus_images(cluster, installation);
  if (!images.empty()) {
    instance.image = images.front();
  } else if (!instance.image.empty()) {
    images.push_back(instance.image);
  }
  auto version = milvus::Version::of_image(instance.image);
  if (!version) version = milvus::Version::parse(instance.declared_version);
  util::Json view = {{"version", version ? util::Json(version->str()) : util::Json()},
                     {"images", images},
                     {"queue", nullptr}};
  installation.attempt([&] { view["queue"] = milvus::queue_of(instance); });
  return view;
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
                     {"milvus", describe_milvus(cluster, installation)},
                     {"resources", kube::titles_of(installation.resources)},
                     {"releases", list},
                     {"components", list},
                     {"endpoint", nullptr},
                     {"volumes", list},
                     {"keptVolumes", list},
                     {"deletion", {{"removes", list}, {"keeps", list}}},
                     {"leftovers", list}};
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
    if (kube::is_job(workload)) continue;
    const auto progress = Progress::of(workload);
    view["components"].push_back({{"kind", workload.kind()},
                                  {"name", workload.name()},
                                  {"ready", progress.ready},
                                  {"replicas", progress.wanted}});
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
