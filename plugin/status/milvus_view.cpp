#include "plugin/status/milvus_view.hpp"

#include <algorithm>

#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/instance.hpp"
#include "lib/util/shown_values.hpp"
#include "plugin/status/workloads.hpp"

// Reads Milvus's version from its pod templates and from its pods, and where its data is from its settings.
namespace status {
namespace {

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

std::optional<milvus::Milvus> milvus_in(const kube::Snapshot& cluster,
                                        const milvus::Installation& installation) {
  if (installation.milvus() != nullptr) return milvus::from_resource(*installation.milvus());
  const auto found = milvus::from_deployments(installation.workloads, cluster, /*is_offline=*/false);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

// Returns the version, images and message queue of Milvus.
util::Json describe_milvus(const kube::Snapshot& cluster, milvus::Installation& installation,
                           milvus::Milvus instance) {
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

// Returns how many of Milvus's pods have each version, the oldest first. A version that only a paused or
// refused pod template has is listed with no pods. Returns null if pods cannot be read.
util::Json describe_milvus_pods(const kube::Snapshot& cluster, const milvus::Installation& installation) {
  std::map<std::pair<milvus::VersionNumber, std::string>, std::pair<int, int>> counts;
  const auto counts_of = [&](const kube::Object& each) -> auto& {
    const auto image = util::text(*milvus::milvus_container(each), "image");
    const auto version = milvus::Version::of_image(image);
    return counts[{version.value_or(milvus::Version()).number, version ? version->str() : image}];
  };
  for (const auto& workload : installation.workloads) {
    if (!milvus::runs_milvus(workload) || milvus::role_of(workload) == "cdc" ||
        kube::wanted_pods(workload) == 0)
      continue;
    const auto pods = kube::Known<const kube::Objects*>::from(
        [&] { return &cluster.list(kube::kinds::pod, workload.ns()); });
    if (!pods.is_known()) return nullptr;
    // A webhook may rewrite the images of pods, so a finished rollout is counted by its template alone.
    const auto progress = Progress::of(workload);
    auto& [wanted, wanted_ready] = counts_of(workload);
    if (progress.is_observed && progress.updated == progress.existing) {
      wanted += static_cast<int>(progress.existing);
      wanted_ready += static_cast<int>(progress.ready);
      continue;
    }
    for (const auto& pod : *pods.value()) {
      if (!selects_pod(workload, pod) || kube::is_finished_pod(pod) || pod.is_terminating() ||
          milvus::milvus_container(pod) == nullptr)
        continue;
      auto& [all, ready] = counts_of(pod);
      ++all;
      ready += kube::is_ready_pod(pod) ? 1 : 0;
    }
  }
  auto view = util::Json::array();
  for (const auto& [version, count] : counts)
    view.push_back({{"version", version.second}, {"pods", count.first}, {"ready", count.second}});
  return view;
}

// Returns where Milvus keeps its data. A part is null if it does not apply, or is not known.
util::Json describe_location(const milvus::Installation& installation, const milvus::Milvus& instance) {
  const auto setting = [&](std::string_view key) -> util::Json {
    const auto known = std::ranges::find(milvus::location_settings, key, &milvus::Setting::key);
    return util::shown(key, instance.setting(key, known->otherwise));
  };
  const auto servers = [&](const char* key) {
    std::vector<std::string> names;
    const auto list = key == nullptr ? "" : instance.setting(key);
    // A password before an @ may contain a comma.
    for (const auto& address : util::split(list.substr(list.rfind('@') + 1), ',')) {
      const auto name = milvus::backend_of(address, installation.ns, {}).name;
      const auto shown =
          util::may_show({"host"}, util::replaced(name, " ", "-")) ? name : std::string(util::hidden_value);
      if (std::ranges::count(names, shown) == 0) names.push_back(shown);
    }
    return names.empty() ? util::Json() : util::Json(util::listed(names, 3));
  };
  const auto unless_unknown = [](const auto& read) {
    return kube::Known<util::Json>::from(read).value_or_empty();
  };
  const auto is = [&](const char* key, const char* value) {
    return util::lowercase(instance.setting(key)) == value;
  };
  return {{"objectStore", unless_unknown([&] {
             return is("common.storageType", "local") ? "its own volume" : servers("minio.address");
           })},
          {"bucket", unless_unknown([&] {
             return is("common.storageType", "local") ? nullptr : setting("minio.bucketName");
           })},
          {"rootPath", unless_unknown([&] {
             return is("common.storageType", "local") ? nullptr : setting("minio.rootPath");
           })},
          {"etcd", unless_unknown([&] {
             return is("etcd.use.embed", "true") ? "embedded" : servers("etcd.endpoints");
           })},
          {"etcdRootPath", unless_unknown([&] { return setting("etcd.rootPath"); })},
          {"brokers",
           unless_unknown([&] { return servers(milvus::brokers_setting(milvus::queue_of(instance))); })}};
}

}  // namespace

util::Json milvus_fields(const kube::Snapshot& cluster, milvus::Installation& installation) {
  const auto instance = milvus_in(cluster, installation);
  return {{"milvus", instance ? describe_milvus(cluster, installation, *instance) : util::Json()},
          {"milvusPods", describe_milvus_pods(cluster, installation)},
          {"dataLocation", instance ? describe_location(installation, *instance) : util::Json()}};
}

}  // namespace status
