// Checks that Milvus keeps looking for its data where it is.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "checks/milvus/pairs.hpp"
#include "checks/tables.hpp"
#include "helm/hooks.hpp"
#include "milvus/backend.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

using milvus::Backend;

std::vector<Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects) {
  std::vector<Backend> backends;
  for (const auto& address : util::split(milvus.setting(key), ','))
    backends.push_back(milvus::backend_of(address, milvus.object.ns(), objects));
  return backends;
}

struct Move {
  Backend from;
  Backend to;
};

// Returns nothing if an old and a new address lead to the same backend.
std::optional<Move> move_of(const Change& change, const Milvus& before, const Milvus& after,
                            const char* key) {
  const auto from = backends_of(before, key, change.previous().objects);
  const auto to = backends_of(after, key, change.next().objects);
  const auto same = [](const Backend& a, const Backend& b) {
    return a.name == b.name || (!a.service.empty() && a.service == b.service);
  };
  if (from.empty() || to.empty() || std::ranges::find_first_of(from, to, same) != from.end())
    return std::nullopt;
  return Move{from.front(), to.front()};
}

Remedy keep_queue(const Change& change, const Milvus& before) {
  const auto with = [](const std::string& means) { return Remedy("Keep the old queue with " + means); };
  const auto with_values = [](const ChartValues& values) {
    std::vector<std::string> assignments;
    for (const auto& [path, value] : values) assignments.push_back(fmt::format("{}={}", path, value));
    return Remedy(fmt::format("Keep the old queue with --set {}", fmt::join(assignments, ",")), values);
  };
  const auto has = [&](const char* application) {
    return std::ranges::any_of(change.previous().objects, [&](const auto& each) {
      return kube::is_stateful_set(each) && milvus::application_of(each) == application;
    });
  };
  const auto type = milvus::queue_of(before);
  if (before.is_resource)
    return with("spec.dependencies.msgStreamType: " + type + ", with its old endpoints");
  if (!before.is_cluster() && type != "pulsar" && type != "kafka")
    return with_values({{"standalone.messageQueue", type}});
  if (type == "woodpecker" || (type == "kafka" && has("kafka")))
    return with_values({{type + ".enabled", "true"}, {"pulsarv3.enabled", "false"}});
  if (type == "kafka") return with("the old values under externalKafka");
  if (has("pulsar")) return with_values({{"pulsar.enabled", "true"}, {"pulsarv3.enabled", "false"}});
  if (!has("pulsarv3")) return with("the old values under externalPulsar");
  return with_values({{"pulsarv3.enabled", "true"},
                      {"pulsar.enabled", "false"},
                      {"kafka.enabled", "false"},
                      {"woodpecker.enabled", "false"}});
}

struct Setting {
  const char* key;
  const char* otherwise;  // Milvus's default
};

// Says how the setting changes. Returns nothing if it does not.
std::optional<std::string> setting_change(const Milvus& before, const Milvus& after, const Setting& setting) {
  const auto value = [&](const Milvus& milvus) {
    auto text = milvus.setting(setting.key, setting.otherwise);
    while (text.ends_with('/')) text.pop_back();
    return text;
  };
  if (value(before) == value(after)) return std::nullopt;
  return fmt::format("{} changes from \"{}\" to \"{}\"", setting.key, value(before), value(after));
}

void milvus_queue_switch(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
    if (before == nullptr) return;
    const auto report = [&](const std::string& what, const Remedy& keep) {
      findings.add(after.object,
                   what + ". What Milvus has written to the old queue and not yet flushed would be lost.",
                   keep);
    };
    const auto type = milvus::queue_of(after);
    if (type != milvus::queue_of(*before))
      return report(fmt::format("The message queue changes from {} to {}", milvus::queue_of(*before), type),
                    keep_queue(change, *before));
    if (type == "pulsar" || type == "kafka") {
      if (const auto move =
              move_of(change, *before, after, type == "pulsar" ? "pulsar.address" : "kafka.brokerList")) {
        report(fmt::format("The {} brokers change from {} to {}", type, move->from.name, move->to.name),
               keep_queue(change, *before));
      }
    }
    std::vector<Setting> settings;
    if (type == "pulsar") settings = {{"pulsar.tenant", "public"}, {"pulsar.namespace", "default"}};
    if (type == "pulsar" && !before->setting("pulsar.chartVersion").empty())
      settings.push_back({"pulsar.chartVersion", ""});
    if (type == "woodpecker") settings = {{"woodpecker.storage.type", "minio"}};
    if (type == "woodpecker" && after.setting("woodpecker.storage.type") == "local")
      settings.push_back({"woodpecker.storage.rootPath", "/var/lib/milvus/woodpecker"});
    for (const Setting& setting : settings) {
      if (const auto what = setting_change(*before, after, setting))
        report(*what, "Keep the old queue with that setting's old value.");
    }
  });
}

constexpr std::array location_settings = {
    Setting{"minio.bucketName", "a-bucket"},
    Setting{"minio.rootPath", "files"},
    Setting{"etcd.rootPath", "by-dev"},
    Setting{"etcd.metaSubPath", "meta"},
    Setting{"etcd.kvSubPath", "kv"},
    Setting{"msgChannel.chanNamePrefix.cluster", "by-dev"},
    Setting{"common.chanNamePrefix.cluster", "by-dev"},
};

void check_etcd_will_exist(const Change& change, const Milvus& after, Findings& findings) {
  const auto backends = backends_of(after, "etcd.endpoints", change.next().objects);
  if (backends.empty() || std::ranges::any_of(backends, [](const Backend& each) {
        return each.in_release || each.service.empty();
      }))
    return;
  const auto& name = backends.front().service;
  const kube::Key key{"", "Service", after.object.ns(), name};
  if (change.find_previous(key) == nullptr) {
    // The chart names its own etcd after the release. Any other is the user's to provide.
    if (!name.starts_with(helm::release_label(after.object)) || !util::contains(name, "etcd") ||
        change.cluster().find(key))
      return;
    if (change.settings().offline)
      throw kube::Unknown("only the cluster knows whether Service {} exists", name);
  }
  findings.add(
      after.object, fmt::format("Its etcd is at Service {}, which will not exist.", name),
      {"Set etcd.enabled=true, or name another etcd under externalEtcd.", {{"etcd.enabled", "true"}}});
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
  findings.for_each(location_settings, [&](const Setting& setting) {
    if (const auto what = setting_change(before, after, setting)) report(*what);
  });
  if ((before.setting("common.storageType") == "local") != (after.setting("common.storageType") == "local")) {
    report(setting_change(before, after, {"common.storageType", "remote"}).value());
  }
  findings.attempt([&] {
    const auto port = setting_change(before, after, {"minio.port", "9000"});
    if (const auto move = move_of(change, before, after, "minio.address")) {
      report(fmt::format("The object store changes from {} to {}", move->from.name, move->to.name));
    } else if (port &&
               !milvus::backend_of(after.setting("minio.address"), after.object.ns(), change.next().objects)
                    .in_release) {
      warn(*port);
    }
  });
  if (const auto move = move_of(change, before, after, "etcd.endpoints")) {
    const auto is_its_own = [&](const Backend& each) {
      return each.in_release || (after.is_resource && each.name == after.name + "-etcd");
    };
    const auto what = fmt::format("etcd changes from {} to {}", move->from.name, move->to.name);
    if (is_its_own(move->from) || is_its_own(move->to)) return report(what);
    warn(what);
  }
}

void milvus_data_location(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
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

std::vector<Check> milvus_config_checks() {
  return {
      {"milvus-queue-switch", Severity::blocker, Cause::data_loss,
       "The message queue's type, its brokers or Woodpecker's storage changes, as from Pulsar v2 to v3.",
       milvus_queue_switch, Check::manifests, Check::running_milvus},
      {"milvus-data-location", Severity::blocker, Cause::data_loss,
       "The bucket, the object store, etcd, a root path or a channel prefix changes, the release's own etcd "
       "will not exist, or the settings are no longer YAML. Warns if an external etcd's name or an external "
       "store's port changes.",
       milvus_data_location, Check::manifests, Check::running_milvus},
  };
}

}  // namespace checks
