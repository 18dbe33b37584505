#include "lib/milvus/operators.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "lib/kube/model/workloads.hpp"
#include "lib/operations/move/binding.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/text.hpp"

// Keeps what the plugin knows about operators in two tables, so that another operator is one more row. One
// lists the fields of custom resources that size a StatefulSet's volumes, and the other their references to
// cluster-wide objects. explain_terminating() uses the references to say what a deletion waits for.
namespace milvus {
namespace {

constexpr const char* kubeblocks = "apps.kubeblocks.io";

// In `path`, [] stands for each item of a list. In the name patterns, {0} is the name of the custom resource,
// and {1} and {2} are the names of those list items.
struct SizeRow {
  const char* group;
  const char* kind;
  const char* path;
  const char* stateful_set;
  const char* claim_template;
  bool operator_resizes;
  const char* class_key = nullptr;  // the StorageClass field next to the size
};

constexpr std::array size_rows = {
    SizeRow{"milvus.io", "Milvus", "spec.dependencies.etcd.inCluster.values.persistence.size", "{0}-etcd",
            "data", true, "storageClass"},
    SizeRow{"milvus.io", "Milvus", "spec.dependencies.storage.inCluster.values.persistence.size", "{0}-minio",
            "export", false, "storageClass"},
    SizeRow{"milvus.io", "Milvus",
            "spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.journal.size", "{0}-pulsar-bookie",
            "*journal", false, "storageClassName"},
    SizeRow{"milvus.io", "Milvus",
            "spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.ledgers.size", "{0}-pulsar-bookie",
            "*ledgers", false, "storageClassName"},
    SizeRow{"milvus.io", "Milvus", "spec.dependencies.pulsar.inCluster.values.zookeeper.volumes.data.size",
            "{0}-pulsar-zookeeper", "*data", false, "storageClassName"},
    SizeRow{"milvus.io", "Milvus", "spec.dependencies.kafka.inCluster.values.persistence.size", "{0}-kafka",
            "data", false, "storageClass"},
    SizeRow{"milvus.io", "Milvus", "spec.dependencies.kafka.inCluster.values.zookeeper.persistence.size",
            "{0}-kafka-zookeeper", "data", false, "storageClass"},
    SizeRow{"awx.ansible.com", "AWX", "spec.postgres_storage_requirements.requests.storage",
            "{0}-postgres-[0-9]*", "postgres-*", false},
    SizeRow{kubeblocks, "Cluster",
            "spec.componentSpecs[].volumeClaimTemplates[].spec.resources.requests.storage", "{0}-{1}", "{2}",
            true},
};

// A field that names a cluster-wide object. The custom resource may be in any namespace.
struct ReferenceRow {
  const char* group;
  const char* kind;
  const char* path;
  const char* target_kind;
};

constexpr std::array reference_rows = {
    ReferenceRow{kubeblocks, "Cluster", "spec.clusterDefinitionRef", "ClusterDefinition"},
    ReferenceRow{kubeblocks, "Cluster", "spec.clusterDef", "ClusterDefinition"},
    ReferenceRow{kubeblocks, "Cluster", "spec.clusterVersionRef", "ClusterVersion"},
    ReferenceRow{kubeblocks, "Cluster", "spec.componentSpecs[].componentDef", "ComponentDefinition"},
    ReferenceRow{kubeblocks, "Cluster", "spec.shardings[].template.componentDef", "ComponentDefinition"},
    ReferenceRow{kubeblocks, "Cluster", "spec.shardings[].shardingDef", "ShardingDefinition"},
    ReferenceRow{kubeblocks, "Component", "spec.compDef", "ComponentDefinition"},
};

struct Match {
  util::Json value;
  std::vector<std::string> item_names;
};

std::vector<Match> matches_at(const util::Json& value, std::string_view path) {
  const auto list = path.find("[].");
  if (list == std::string_view::npos) return {{util::at(value, path), {}}};
  std::vector<Match> all;
  for (const util::Json& item : util::at(value, path.substr(0, list))) {
    for (Match& match : matches_at(item, path.substr(list + 3))) {
      match.item_names.insert(match.item_names.begin(), util::text(item, "name"));
      all.push_back(std::move(match));
    }
  }
  return all;
}

// In Bitnami's charts, global.storageClass wins over a volume's own.
void add_class(SizeField& field, const kube::Object& resource, const char* key) {
  constexpr std::string_view values = ".inCluster.values.";
  const auto global = field.path.substr(0, field.path.find(values) + values.size()) + "global.storageClass";
  const bool is_bitnamis =
      global.starts_with("spec.dependencies.etcd.") || global.starts_with("spec.dependencies.kafka.");
  field.class_path = is_bitnamis && !resource.text(global).empty()
                         ? global
                         : field.path.substr(0, field.path.rfind('.') + 1) + key;
  field.storage_class = resource.text(field.class_path);
}

}  // namespace

bool SizeField::sizes(const std::string& set_name, const std::string& template_name) const {
  return fnmatch(stateful_set.c_str(), set_name.c_str(), 0) == 0 &&
         fnmatch(claim_template.c_str(), template_name.c_str(), 0) == 0;
}

std::vector<SizeField> size_fields(const kube::Object& resource) {
  std::vector<SizeField> fields;
  for (const SizeRow& row : size_rows) {
    if (!resource.is(row.group, row.kind)) continue;
    for (Match& match : matches_at(resource.json(), row.path)) {
      std::string path = row.path;
      for (const auto& name : match.item_names) path.insert(path.find("[]") + 1, name.empty() ? "?" : name);
      match.item_names.resize(2);
      const auto filled = [&](const char* pattern) {
        return fmt::format(fmt::runtime(pattern), resource.name(), match.item_names[0], match.item_names[1]);
      };
      fields.push_back(
          {path, match.value, filled(row.stateful_set), filled(row.claim_template), row.operator_resizes});
      if (row.class_key != nullptr) add_class(fields.back(), resource, row.class_key);
    }
  }
  return fields;
}

std::vector<kube::Kind> kinds_with_size_fields() {
  std::vector<kube::Kind> found;
  for (const SizeRow& row : size_rows) {
    if (found.empty() || found.back().kind != row.kind) found.push_back({row.group, row.kind});
  }
  return found;
}

bool holds_or_mounts_data(const kube::Object& object) {
  return kube::is_claim(object) || kube::makes_pods(object) ||
         std::ranges::any_of(size_rows, [&](const SizeRow& row) { return object.is(row.group, row.kind); });
}

std::vector<kube::Kind> definition_kinds() {
  std::vector<kube::Kind> found = {{"apiextensions.k8s.io", "CustomResourceDefinition"}};
  for (const ReferenceRow& row : reference_rows) {
    if (std::ranges::count(found, row.target_kind, &kube::Kind::kind) == 0)
      found.push_back({row.group, row.target_kind});
  }
  return found;
}

std::vector<kube::Key> references_of(const kube::Object& object) {
  std::vector<kube::Key> keys;
  for (const ReferenceRow& row : reference_rows) {
    if (!object.is(row.group, row.kind)) continue;
    for (const Match& match : matches_at(object.json(), row.path)) {
      if (!util::text(match.value).empty())
        keys.push_back({row.group, row.target_kind, "", util::text(match.value)});
    }
  }
  return keys;
}

kube::Objects referrers_of(const kube::Snapshot& cluster, const kube::Object& target) {
  if (target.kind() == "CustomResourceDefinition")
    return cluster.list({target.text("spec.group"), target.text("spec.names.kind")}, "");
  kube::Objects referrers;
  std::string last_kind;
  for (const ReferenceRow& row : reference_rows) {
    if (!target.is(row.group, row.target_kind) || std::exchange(last_kind, row.kind) == row.kind) continue;
    std::ranges::copy_if(
        cluster.list({row.group, row.kind}, ""), std::back_inserter(referrers),
        [&](const kube::Object& each) { return std::ranges::count(references_of(each), target.key()) > 0; });
  }
  return referrers;
}

plan::Problem explain_terminating(const kube::Snapshot& cluster, const kube::Object& live) {
  if (operations::has_move_finalizer(live)) {
    return {live, "It has the plugin's finalizer, because its data is being moved to another volume.",
            fmt::format("Remove no finalizer: helm milvus status says how to finish the move.{}",
                        kube::is_claim(live)
                            ? " If its journal has been deleted, the data is on the PersistentVolume " +
                                  live.text("spec.volumeName") + "."
                            : "")};
  }
  std::vector<std::string> finalizers;
  for (const util::Json& each : live.at("metadata.finalizers")) finalizers.push_back(util::text(each));
  plan::Problem stuck{
      live,
      fmt::format("It is being deleted, and is blocked by {}.",
                  finalizers.empty() ? "its contents" : "the finalizer " + util::listed(finalizers)),
      "See the logs of the controller that owns the finalizer, and make sure that it is running."};
  if (kube::is_claim(live)) {
    if (const auto pods = plan::pods_mounting(cluster, live); !pods.empty()) {
      stuck.message +=
          fmt::format(" It waits for the pods {}, and will be deleted when they stop.", util::listed(pods));
      stuck.remedy = util::message("To keep the data, do this before any of them restarts: {}",
                                   util::Command("kubectl patch pv {} -p {}", live.text("spec.volumeName"),
                                                 R"({"spec":{"persistentVolumeReclaimPolicy":"Retain"}})"));
    }
  }
  if (const auto referrers = referrers_of(cluster, live); !referrers.empty()) {
    stuck.message +=
        fmt::format(" It waits for {}, which still {} it.", util::listed(kube::titles_of(referrers)),
                    referrers.size() == 1 ? "uses" : "use");
    stuck.remedy =
        "A deletion cannot be undone. Point those objects at another definition, or back them up and remove "
        "them; then apply this one again.";
  }
  for (const kube::Key& key : references_of(live)) {
    const auto target = cluster.find(key);
    if (target && !target->is_terminating()) continue;
    stuck.message += fmt::format(" Its controller needs {} {}, which {}.", key.kind, key.name,
                                 target ? "is being deleted too and waits for it" : "is gone");
    stuck.remedy =
        target
            ? util::message(
                  "Point it at a {} that is not being deleted, so that both can finish: {}", key.kind,
                  util::Command("kubectl edit {}.{} {}", util::lowercase(live.kind()), key.group, live.name())
                      .in(live.ns()))
            : fmt::format("Install that {} again, for example by rolling back the release that contained it.",
                          key.kind);
  }
  return stuck;
}

}  // namespace milvus
