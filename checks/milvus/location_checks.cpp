// Checks that Milvus keeps looking for its data where it is.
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
               {"Set etcd.enabled=true, or name another etcd under externalEtcd.",
                after.values({{"etcd.enabled", "true"}})});
}

void compare_locations(const Change& change, const Milvus& before, const Milvus& after, Findings& findings) {
  const auto report = [&](const std::string& what) {
    findings.add(after.object, what + ". Nothing moves the data, so Milvus would not find it.",
                 "Keep the old value. If the data has been moved, give --skip milvus-data-location.");
  };
  const auto warn = [&](const std::string& what) {
    findings.add(after.object, what + ".", "Make sure that both lead to the same data.").severity =
        Severity::warning;
  };
  findings.for_each(milvus::location_settings, [&](const Setting& setting) {
    if (const auto what = setting_change(before, after, setting)) report(*what);
  });
  if ((before.setting("common.storageType") == "local") != (after.setting("common.storageType") == "local")) {
    report(setting_change(before, after, {"common.storageType", "remote"}).value());
  }
  findings.attempt([&] {
    const auto port = setting_change(before, after, {"minio.port", "9000"});
    if (const auto move = backend_change(change, before, after, "minio.address")) {
      report(fmt::format("The object store changes from {} to {}", move->from.name, move->to.name));
    } else if (port &&
               !milvus::backend_of(after.setting("minio.address"), after.object.ns(), change.next.objects)
                    .in_release) {
      warn(*port);
    }
  });
  if (const auto move = backend_change(change, before, after, "etcd.endpoints")) {
    const auto is_its_own = [&](const Backend& each) {
      return each.in_release || (after.is_resource && each.name == after.name + "-etcd");
    };
    const auto what = fmt::format("etcd changes from {} to {}", move->from.name, move->to.name);
    if (is_its_own(move->from) || is_its_own(move->to)) return report(what);
    warn(what);
  }
}

void milvus_data_location(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    const Milvus* before = last_run == nullptr ? nullptr : &last_run->milvus;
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
