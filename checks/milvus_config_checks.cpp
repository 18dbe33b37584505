// Checks that Milvus keeps looking for its data where it is.
#include <algorithm>
#include <array>

#include "checks/milvus.hpp"
#include "kube/hooks.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

// Where an address leads, however it is spelled.
struct Backend {
  std::string name;     // a workload of the release, else the host
  std::string service;  // the Service of this namespace that it seems to name, or ""
  bool in_release = false;
};

// A bucket's name is unique within each of these, so all their endpoints lead to the same data.
struct PublicStore {
  const char* domain;
  const char* label;  // how one label of the host begins
  const char* name;
};
constexpr std::array public_stores = {
    PublicStore{".amazonaws.com", ".s3", "Amazon S3"},
    PublicStore{".aliyuncs.com", ".oss", "Alibaba Cloud OSS"},
    PublicStore{".googleapis.com", ".storage", "Google Cloud Storage"},
    PublicStore{".myqcloud.com", ".cos", "Tencent Cloud COS"},
};

Backend backend_of(std::string address, const std::string& ns, const kube::Objects& objects) {
  if (const auto scheme = address.find("://"); scheme != std::string::npos) address.erase(0, scheme + 3);
  address.erase(0, address.rfind('@') + 1);
  auto host = kube::lowercase(
      address.substr(0, address.starts_with('[') ? address.find(']') + 1 : address.find_first_of(":/")));
  if (host.ends_with('.')) host.pop_back();
  for (const auto& store : public_stores) {
    if (host.ends_with(store.domain) && kube::contains("." + host, store.label)) return {store.name};
  }

  // [pod.]service[.namespace[.svc[.domain]]]
  auto labels = kube::split(host, '.');
  const auto svc = std::ranges::find(labels, "svc");
  const bool says_svc = svc != labels.end() && svc != labels.begin();
  if (says_svc) labels.erase(svc, labels.end());
  if (labels.size() > 1 && labels.back() == ns) {
    labels.pop_back();
  } else if (says_svc && labels.size() > 1) {
    return {labels[labels.size() - 2] + "." + labels.back()};
  }
  if (labels.empty() || labels.size() > 2) return {host};
  const auto service =
      std::ranges::find(objects, kube::Key{"", "Service", ns, labels.back()}, &kube::Object::key);
  if (service == objects.end())
    return labels.size() == 1 || says_svc ? Backend{labels.back(), labels.back()} : Backend{host};
  const auto workload = std::ranges::find_if(objects, [&](const kube::Object& each) {
    return each.key().group == "apps" && each.ns() == ns && !service->at("spec.selector").empty() &&
           kube::selects({{"matchLabels", service->at("spec.selector")}},
                         each.at("spec.template.metadata.labels"));
  });
  return {workload == objects.end() ? service->name() : workload->name(), service->name(), true};
}

std::vector<Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects) {
  std::vector<Backend> backends;
  for (const auto& address : kube::split(milvus.setting(key), ','))
    backends.push_back(backend_of(address, milvus.object.ns(), objects));
  return backends;
}

struct Move {
  Backend from;
  Backend to;
};

// Nothing if the old and the new addresses have one backend in common.
std::optional<Move> move_of(const Change& change, const Milvus& before, const Milvus& after,
                            const char* key) {
  const auto from = backends_of(before, key, change.previous.objects);
  const auto to = backends_of(after, key, change.next.objects);
  const auto same = [](const Backend& a, const Backend& b) {
    return a.name == b.name || (!a.service.empty() && a.service == b.service);
  };
  if (from.empty() || to.empty() || std::ranges::find_first_of(from, to, same) != from.end())
    return std::nullopt;
  return Move{from.front(), to.front()};
}

std::string queue_of(const Milvus& milvus) {
  auto type = milvus.setting("mq.type", "default");
  if (type == "default") type = milvus.setting("messageQueue");
  if (!type.empty()) return type;
  if (milvus.is_resource) {  // the operator's defaults
    if (milvus.is_cluster()) return "pulsar";
    return milvus.version().series() >= VersionNumber{2, 6, 0} ? "woodpecker" : "rocksmq";
  }
  if (!milvus.is_cluster()) return "rocksmq";
  return milvus.setting("pulsar.address").empty() && !milvus.setting("kafka.brokerList").empty() ? "kafka"
                                                                                                 : "pulsar";
}

std::string values_that_keep_queue(const Change& change, const Milvus& before) {
  const auto type = queue_of(before);
  if (before.is_resource) return "spec.dependencies.msgStreamType: " + type + ", with its old endpoints";
  const auto has = [&](const char* application) {
    return std::ranges::any_of(change.previous.objects, [&](const auto& each) {
      return kube::is_stateful_set(each) && application_of(each) == application;
    });
  };
  if (!before.is_cluster() && type != "pulsar" && type != "kafka")
    return "--set standalone.messageQueue=" + type;
  if (type == "woodpecker") return "--set woodpecker.enabled=true,pulsarv3.enabled=false";
  if (type == "kafka")
    return has("kafka") ? "--set kafka.enabled=true,pulsarv3.enabled=false"
                        : "the old values under externalKafka";
  if (has("pulsar")) return "--set pulsar.enabled=true,pulsarv3.enabled=false";
  return has("pulsarv3")
             ? "--set pulsarv3.enabled=true,pulsar.enabled=false,kafka.enabled=false,woodpecker.enabled=false"
             : "the old values under externalPulsar";
}

struct Setting {
  const char* key;
  const char* otherwise;  // Milvus's default
};

std::string setting_change(const Milvus& before, const Milvus& after, const Setting& setting) {
  const auto value = [&](const Milvus& milvus) {
    auto text = milvus.setting(setting.key, setting.otherwise);
    while (text.ends_with('/')) text.pop_back();
    return text;
  };
  return value(before) == value(after)
             ? ""
             : fmt::format("{} changes from \"{}\" to \"{}\"", setting.key, value(before), value(after));
}

void milvus_queue_switch(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const Milvus* before, const Milvus& after) {
    if (before == nullptr) return;
    const auto report = [&](const std::string& what, const std::string& keep) {
      if (what.empty()) return;
      findings.add(after.object,
                   what + ". What Milvus has written to the old queue and not yet flushed would be lost.",
                   "Keep the old queue with " + keep);
    };
    const auto type = queue_of(after);
    if (type != queue_of(*before))
      return report(fmt::format("The message queue changes from {} to {}", queue_of(*before), type),
                    values_that_keep_queue(change, *before));
    if (type == "pulsar" || type == "kafka") {
      if (const auto move =
              move_of(change, *before, after, type == "pulsar" ? "pulsar.address" : "kafka.brokerList")) {
        report(fmt::format("The {} brokers change from {} to {}", type, move->from.name, move->to.name),
               values_that_keep_queue(change, *before));
      }
    }
    std::vector<Setting> settings;
    if (type == "pulsar") settings = {{"pulsar.tenant", "public"}, {"pulsar.namespace", "default"}};
    if (type == "pulsar" && !before->setting("pulsar.chartVersion").empty())
      settings.push_back({"pulsar.chartVersion", ""});
    if (type == "woodpecker") settings = {{"woodpecker.storage.type", "minio"}};
    if (type == "woodpecker" && after.setting("woodpecker.storage.type") == "local")
      settings.push_back({"woodpecker.storage.rootPath", "/var/lib/milvus/woodpecker"});
    for (const Setting& setting : settings)
      report(setting_change(*before, after, setting), "that setting's old value.");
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
  const auto backends = backends_of(after, "etcd.endpoints", change.next.objects);
  if (backends.empty() || std::ranges::any_of(backends, [](const Backend& each) {
        return each.in_release || each.service.empty();
      }))
    return;
  const auto& name = backends.front().service;
  const kube::Key key{"", "Service", after.object.ns(), name};
  if (change.find_previous(key) == nullptr) {
    // The chart names its own etcd after the release. Any other is the user's to provide.
    if (!name.starts_with(kube::release_label(after.object)) || !kube::contains(name, "etcd") ||
        change.cluster.find(key))
      return;
    if (change.flags.offline) throw Unknown("only the cluster knows whether Service {} exists", name);
  }
  findings.add(after.object, fmt::format("Its etcd is at Service {}, which will not exist.", name),
               "Set etcd.enabled=true, or name another etcd under externalEtcd.");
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
    if (const auto what = setting_change(before, after, setting); !what.empty()) report(what);
  });
  if ((before.setting("common.storageType") == "local") != (after.setting("common.storageType") == "local")) {
    report(setting_change(before, after, {"common.storageType", "remote"}));
  }
  findings.attempt([&] {
    const auto port = setting_change(before, after, {"minio.port", "9000"});
    if (const auto move = move_of(change, before, after, "minio.address")) {
      report(fmt::format("The object store changes from {} to {}", move->from.name, move->to.name));
    } else if (!port.empty() &&
               !backend_of(after.setting("minio.address"), after.object.ns(), change.next.objects)
                    .in_release) {
      warn(port);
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
                   fmt::format("Milvus could not read where its data is: {}.", after.why_no_settings),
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
      {"milvus-queue-switch", Severity::blocker,
       "The message queue's type, its brokers or Woodpecker's storage changes, as from Pulsar v2 to v3.",
       milvus_queue_switch, Check::manifests, Check::data},
      {"milvus-data-location", Severity::blocker,
       "The bucket, the object store, etcd, a root path or a channel prefix changes, the release's own etcd "
       "will not exist, or the settings are no longer YAML. Warns if an external etcd's name or an external "
       "store's port changes.",
       milvus_data_location, Check::manifests, Check::data},
  };
}

}  // namespace checks
