#include "status/software.hpp"

#include <algorithm>

#include "helm/store.hpp"
#include "milvus/instance.hpp"

namespace status {
namespace {

// From a label such as "milvus-5.0.19". Both the name and the version may hold dashes.
util::Json chart_of_label(const std::string& label) {
  for (auto dash = label.find('-'); dash != std::string::npos; dash = label.find('-', dash + 1)) {
    if (const auto version = label.substr(dash + 1); milvus::Version::parse(version))
      return {{"name", label.substr(0, dash)}, {"version", version}};
  }
  return nullptr;
}

// The images that its Milvus Deployments ask for, newest version first. One that is scaled to 0 counts only
// if all are, because milvus-operator keeps an idle Deployment with the previous image.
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

}  // namespace

util::Json describe_chart(const kube::Snapshot& cluster, milvus::Installation& installation,
                          const kube::Object& release) {
  util::Json chart;
  installation.attempt([&] {
    const auto contents = cluster.find(helm::contents_kind, installation.ns, release.name());
    if (!contents || contents->at("revision") != release.at("revision"))
      throw kube::Unknown("revision {} of release {} cannot be read", release.text("revision"),
                          release.name());
    chart = contents->at("chart");
  });
  return chart;
}

util::Json describe_own_chart(const kube::Snapshot& cluster, milvus::Installation& installation) {
  const auto release = std::ranges::find(installation.releases, installation.name, &kube::Object::name);
  if (release != installation.releases.end()) return describe_chart(cluster, installation, *release);
  const auto deployment = std::ranges::find_if(installation.workloads, milvus::runs_milvus);
  if (deployment == installation.workloads.end()) return nullptr;
  return chart_of_label(deployment->label("helm.sh/chart"));
}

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

}  // namespace status
