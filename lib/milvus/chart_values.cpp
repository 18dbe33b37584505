#include "lib/milvus/chart_values.hpp"

#include <algorithm>
#include <array>

#include "lib/kube/model/workloads.hpp"
#include "lib/milvus/upgrade_path.hpp"
#include "lib/util/text.hpp"

// Maps objects of a Milvus release to the chart values that control them: volume sizes and StorageClasses
// from a table, and the values for coordinators, nodes and the message queue. Suggested fixes use these.
namespace milvus {
namespace {

struct ValueRow {
  const char* application;  // its app.kubernetes.io/name or app label
  const char* volume;       // a part of the volume's name
  const char* prefix;
  const char* class_key;
};

constexpr std::array value_rows = {
    ValueRow{"etcd", "", "etcd.persistence", "storageClass"},
    ValueRow{"minio", "", "minio.persistence", "storageClass"},
    ValueRow{"pulsarv3", "journal", "pulsarv3.bookkeeper.volumes.journal", "storageClassName"},
    ValueRow{"pulsarv3", "ledgers", "pulsarv3.bookkeeper.volumes.ledgers", "storageClassName"},
    ValueRow{"pulsarv3", "zookeeper-data", "pulsarv3.zookeeper.volumes.data", "storageClassName"},
    ValueRow{"pulsar", "journal", "pulsar.bookkeeper.volumes.journal", "storageClassName"},
    ValueRow{"pulsar", "ledgers", "pulsar.bookkeeper.volumes.ledgers", "storageClassName"},
    ValueRow{"pulsar", "zookeeper-data", "pulsar.zookeeper.volumes.data", "storageClassName"},
    ValueRow{"kafka", "data", "kafka.persistence", "storageClass"},
    ValueRow{"zookeeper", "data", "kafka.zookeeper.persistence", "storageClass"},
    ValueRow{"milvus", "-logs", "log.persistence.persistentVolumeClaim", "storageClass"},
};

void collect_milvus_prefixes(const util::Json& values, const std::string& prefix,
                             std::vector<std::string>& found) {
  if (util::at(values, "image.all").is_object()) found.push_back(prefix);
  for (auto each = values.begin(); values.is_object() && each != values.end(); ++each)
    collect_milvus_prefixes(*each, prefix + helm::path_part(each.key()) + ".", found);
}

}  // namespace

std::optional<VolumeValues> volume_values(const kube::Object& object, const std::string& claim_template,
                                          const kube::Objects& objects) {
  const auto prefix = chart_prefix(object, objects);
  if (!prefix) return std::nullopt;
  auto application = application_of(object);
  // Under an alias, the Milvus chart labels its own objects with that name.
  if (!application.empty() && std::ranges::any_of(objects, [&](const kube::Object& each) {
        return runs_milvus(each) && application_of(each) == application;
      }))
    application = "milvus";
  const auto& volume = kube::is_claim(object) ? object.name() : claim_template;
  for (const ValueRow& row : value_rows) {
    if (application == row.application && util::contains(volume, row.volume)) {
      return VolumeValues{fmt::format("{}{}.size", *prefix, row.prefix),
                          fmt::format("{}{}.{}", *prefix, row.prefix, row.class_key)};
    }
  }
  if (application != "milvus" || !kube::is_claim(object)) return std::nullopt;
  return VolumeValues{*prefix + "standalone.persistence.persistentVolumeClaim.size",
                      *prefix + "standalone.persistence.persistentVolumeClaim.storageClass"};
}

std::optional<std::string> prefix_in_values(const util::Json& chart_values) {
  std::vector<std::string> found;
  collect_milvus_prefixes(chart_values, "", found);
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

std::optional<std::string> chart_prefix(const kube::Object& object, const kube::Objects& objects) {
  for (const auto& each : objects) {
    if (runs_milvus(each) && helm::values_prefix(object).starts_with(helm::values_prefix(each)))
      return helm::values_prefix(each);
  }
  return std::nullopt;
}

std::string dependency_of(const kube::Object& workload) {
  const auto application = application_of(workload);
  return application == "etcd" || application == "minio" ? application : bundled_queue_of(workload);
}

std::string section_of(const std::string& role) {
  if (role.ends_with("node")) return role.substr(0, role.size() - 4) + "Node";
  if (role.ends_with("coord")) return role.substr(0, role.size() - 5) + "Coordinator";
  return role == "proxy" ? role : "";
}

helm::Values mixed_coordinator_values() {
  return {{"mixCoordinator.enabled", "true"},
          {"rootCoordinator.enabled", "false"},
          {"indexCoordinator.enabled", "false"},
          {"queryCoordinator.enabled", "false"},
          {"dataCoordinator.enabled", "false"}};
}

helm::Values node_values(const Version& version) {
  const bool streams = version.series() >= streaming_series;
  return {{"streaming.enabled", streams ? "true" : "false"},
          {"indexNode.enabled", streams ? "false" : "true"}};
}

helm::Values queue_values(const Milvus& before, const Milvus& after) {
  const auto type = queue_of(before);
  const bool type_changes = type != queue_of(after);
  helm::Values values;
  if (type_changes && !before.is_cluster()) values.emplace_back("standalone.messageQueue", type);
  if (type_changes && before.is_cluster() && (type == "woodpecker" || queue_of(after) == "woodpecker"))
    values.emplace_back("woodpecker.enabled", type == "woodpecker" ? "true" : "false");
  for (const std::string queue : {"pulsar", "kafka", "pulsarv3"}) {
    const bool had = before.bundled_queues.contains(queue);
    // Pulsar v3 is on by default, so whoever turns on another bundled queue must also turn that off.
    const bool is_displaced = queue == "pulsarv3" && !had && before.bundled_queues != after.bundled_queues;
    if (had != after.bundled_queues.contains(queue) || is_displaced)
      values.emplace_back(queue + ".enabled", had ? "true" : "false");
  }
  return values;
}

}  // namespace milvus
