// Checks that Milvus keeps looking for its data where it is.
#include <fmt/ranges.h>

#include <algorithm>

#include "checks/milvus/comparison.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/util/text.hpp"

// The check milvus-data-location, which blocks a change that points Milvus at another bucket, object store,
// etcd or root path. Nothing moves the data, so Milvus would start empty.
namespace checks {
namespace {

using milvus::Backend;

void check_etcd_will_exist(const Change& change, const Milvus& after, Findings& findings) {
  const auto backends = backends_of(after, "etcd.endpoints", change.next.objects);
  if (backends.empty() || std::ranges::any_of(backends, [](const Backend& each) {
        return each.in_release || each.service.empty();
      }))
    return;
  const auto& name = backends.front().service;
  const kube::Key key{"", "Service", after.object.ns(), name};
  if (change.find_previous(key) == nullptr) {
    // The chart names its own etcd after the release. Any other is the user's to provide.
    if (!name.starts_with(helm::release_label(after.object)) || !util::contains(name, "etcd") ||
        change.cluster.find(key))
      return;
    if (change.is_offline()) throw kube::Unknown("only the cluster knows whether Service {} exists", name);
  }
  findings.add(after.object, fmt::format("Its etcd is at Service {}, which will not exist.", name),
               setting_values(change, "Name another etcd under externalEtcd, or turn the chart's own on with",
                              after.values({{"etcd.enabled", "true"}})));
}

// What changes in each place where Milvus has data. A move to another store changes several of its settings
// at once, so each place is one finding.
struct LocationChanges {
  std::vector<std::string> of_object_store;
  std::vector<std::string> of_metadata;  // etcd, and the channels that it names
};

void compare_object_stores(const Change& change, const Milvus& before, const Milvus& after,
                           LocationChanges& changes, std::vector<std::string>& doubtful) {
  const auto port = setting_change(before, after, {"minio.port", "9000"});
  if (const auto move = backend_change(change, before, after, "minio.address")) {
    changes.of_object_store.push_back(
        fmt::format("The object store changes from {} to {}", move->from.name, move->to.name));
  } else if (port &&
             !milvus::backend_of(after.setting("minio.address"), after.object.ns(), change.next.objects)
                  .in_release) {
    doubtful.push_back(*port);
  }
}

void compare_etcds(const Change& change, const Milvus& before, const Milvus& after, LocationChanges& changes,
                   std::vector<std::string>& doubtful) {
  const auto move = backend_change(change, before, after, "etcd.endpoints");
  if (!move) return;
  const auto is_its_own = [&](const Backend& each) {
    return each.in_release || (after.is_resource && each.name == after.name + "-etcd");
  };
  (is_its_own(move->from) || is_its_own(move->to) ? changes.of_metadata : doubtful)
      .push_back(fmt::format("etcd changes from {} to {}", move->from.name, move->to.name));
}

void compare_locations(const Change& change, const Milvus& before, const Milvus& after, Findings& findings) {
  LocationChanges changes;
  std::vector<std::string> doubtful;
  findings.attempt([&] { compare_object_stores(change, before, after, changes, doubtful); });
  findings.attempt([&] { compare_etcds(change, before, after, changes, doubtful); });
  findings.for_each(milvus::location_settings, [&](const Setting& setting) {
    if (const auto what = setting_change(before, after, setting))
      (std::string_view(setting.key).starts_with("minio.") ? changes.of_object_store : changes.of_metadata)
          .push_back(*what);
  });
  findings.attempt([&] {
    if ((before.setting("common.storageType") == "local") != (after.setting("common.storageType") == "local"))
      changes.of_object_store.push_back(
          setting_change(before, after, {"common.storageType", "remote"}).value());
  });
  for (const auto& list : {changes.of_object_store, changes.of_metadata}) {
    if (list.empty()) continue;
    findings.add(
        after.object,
        fmt::format("{}. Nothing moves the data, so Milvus would not find it.", fmt::join(list, "; ")),
        "Keep the old value. If the data has been moved, give --skip milvus-data-location.");
  }
  for (const auto& what : doubtful)
    findings.add(after.object, what + ".", "Make sure that both lead to the same data.").severity =
        Severity::warning;
}

// Returns the ConfigMap with Milvus's settings if the change alters it. An environment variable may also set
// them.
const kube::Object* changed_settings(const Change& change, const Milvus& after) {
  const kube::Key key{"", "ConfigMap", after.object.ns(), after.name};
  const kube::Object* next = after.is_resource ? nullptr : change.find_next(key);
  const kube::Object* old = change.find_previous(key);
  return next != nullptr && old != nullptr && old->at("data") == next->at("data") ? nullptr : next;
}

void milvus_data_location(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    const Milvus* before = last_run == nullptr ? nullptr : &last_run->milvus;
    if (const kube::Object* settings = changed_settings(change, after))
      findings.set_subject(after.object, *settings);
    if (after.has_broken_settings && (before == nullptr || !before->has_broken_settings)) {
      findings.add(after.object,
                   fmt::format("Milvus could not read where its data is: {}.", after.why_no_settings.value()),
                   "Correct user.yaml. The chart does not quote values, so a key that begins with a sign "
                   "such as @ or * needs quotes of its own.");
      return;
    }
    if (!after.is_resource) findings.attempt([&] { check_etcd_will_exist(change, after, findings); });
    if (before != nullptr) compare_locations(change, *before, after, findings);
  });
}

}  // namespace

std::vector<Check> milvus_location_checks() {
  return {
      {.id = "milvus-data-location",
       .severity = Severity::blocker,
       .cause = Cause::data_loss,
       .rule = "The bucket, the object store, etcd, a root path or a channel prefix changes, the release's "
               "own etcd will not exist, or the settings are no longer YAML. Warns if an external etcd's "
               "name or an external store's port changes.",
       .run = milvus_data_location,
       .needs = Check::manifests,
       .guards = Check::running_milvus,
       .runs_in = Places::binary_hook,
       .explanation =
           {"Milvus would look for its data in another place: another bucket, object store, etcd, root path "
            "or channel prefix. Nothing moves the data, so it would come up empty. It also blocks if the "
            "release's own etcd will not exist, or the settings are no longer YAML.",
            "Keep the old value, or correct user.yaml. If you have moved the data, give --skip "
            "milvus-data-location.",
            "You installed with the bucket vectors, and the upgrade falls back to the chart's default. Give "
            "it again:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set minio.bucketName=vectors"}},
  };
}

}  // namespace checks
